import { GOOD_PLAY } from '../../src/analysis/options.js';
import { adviseOn, type AdviseResult } from '../../src/commands/advise/answer.js';
import { ADVISE } from '../../src/commands/advise/command.js';
import { report as adviseReport } from '../../src/commands/advise/report.js';
import { balanceOn, type BalanceResult } from '../../src/commands/balance/answer.js';
import { BALANCE } from '../../src/commands/balance/command.js';
import { report as balanceReport } from '../../src/commands/balance/report.js';
import type { CommandOptions, Declaration } from '../../src/commands/command.js';
import { compareOn, type CompareResult } from '../../src/commands/compare/answer.js';
import { COMPARE } from '../../src/commands/compare/command.js';
import { report as compareReport } from '../../src/commands/compare/report.js';
import type { ExactResult } from '../../src/commands/exact/answer.js';
import { EXACT } from '../../src/commands/exact/command.js';
import { report as exactReport } from '../../src/commands/exact/report.js';
import { searchOn, type SearchResult } from '../../src/commands/search/answer.js';
import { SEARCH } from '../../src/commands/search/command.js';
import { report as searchReport } from '../../src/commands/search/report.js';
import { tuneOn, type TuneResult } from '../../src/commands/tune/answer.js';
import { report as tuneReport } from '../../src/commands/tune/report.js';
import { amend, valueText } from '../../src/rules/amend.js';
import { type Board, jailSquare } from '../../src/rules/board.js';
import { InputError } from '../../src/rules/errors.js';
import type { GameFile } from '../../src/rules/game-file.js';
import { readSetup, type Setup } from '../../src/rules/setup.js';
import type { Progress } from '../../src/run/options.js';
import type { Report } from '../../src/views/report/report.js';
import type { Theme } from '../../src/views/theme.js';
import { capitalised } from '../../src/views/wording.js';
import { settingPhrase, settingTitle, valueWords } from '../phrases.js';
import { ON_THE_PAGE, plainReport } from '../problem.js';
import type { WorkControls } from '../store/work.js';
import { askWorker } from '../workers.js';
import { type AskForm, linkedOptions } from './ask-form.js';
import { changeables, splitSettings } from './settings.js';
import { advisedSeat, readTradeForm } from './trade.js';

/** A change that an answer tried, and that can be made to the game. */
export interface OfferedChange {
  readonly title: string;
  readonly vs: string[];
}

export interface ShownAnswer {
  /** Drawn afresh for a theme, with no game played again. */
  readonly reportIn: (theme: Theme) => Report;
  readonly offers?: readonly OfferedChange[];
  /** A board that it made, to be saved. */
  readonly board?: Board;
}

/** What a question is about: a position, or a decision of a played game. */
export interface AskedPosition {
  readonly game: GameFile;
  readonly played?: Pick<CommandOptions<typeof ADVISE>, 'record' | 'turn' | 'decision' | 'build'>;
}

function adviceAsked(question: AskForm, setup: Setup): CommandOptions<typeof ADVISE> {
  const { kind, squares } = question;
  const whose = { for: setup.players[advisedSeat(question, setup)].name };
  if (kind === 'best') return whose;
  if (kind === 'bid') {
    if (squares.length === 0) throw new InputError('Tap the deed first.');
    return { ...whose, bid: squares[0] };
  }
  if (kind !== 'trade') return { ...whose, [kind]: true };
  const { proposer, partner, give, take, cash } = readTradeForm(question, setup);
  if (give.length + take.length === 0) throw new InputError('Tap the deeds of the trade first.');
  if (!setup.rules.trading) throw new InputError('These rules allow no trades. Allow them first.');
  const [by, other] = [proposer, partner].map((seat) => setup.players[seat].name);
  return { trade: { by, with: other, give, take, cash } };
}

/** The position in which it is the advised player who has just landed, on the deed that was tapped if one was. */
function landed(question: AskForm, game: GameFile, setup: Setup): GameFile {
  const seat = advisedSeat(question, setup);
  const square = question.squares.at(0);
  const moved = square === undefined ? game : amend(game, `players.${seat}.position`, square);
  return seat === setup.next ? moved : { ...moved, next: seat };
}

const bestSettings = ({ best }: SearchResult) =>
  Object.entries(best.settings).map(([path, value]) => `${path}=${valueText(value)}`);

/** A search's report, with each setting under its title. */
function titledSearchReport(result: SearchResult, setup: Setup): Report {
  const title = (path: string) => capitalised(settingTitle(path, setup));
  const shown = (value: unknown, path: string) =>
    typeof value === 'number' ? value : valueWords(value, path);
  const entries = Object.entries(result.best.settings);
  const settings = Object.fromEntries(
    entries.map(([path, value]) => [title(path), shown(value, path)]),
  );
  const curves = result.curves.map((curve) => ({
    ...curve,
    path: title(curve.path),
    ...(curve.current !== undefined && { current: shown(curve.current, curve.path) }),
    points: curve.points.map((point) => ({ ...point, value: shown(point.value, curve.path) })),
  }));
  const report = searchReport({ ...result, best: { ...result.best, settings }, curves }, setup);
  const lead = Object.keys(settings).reduce(
    (text, name, at) =>
      text.replace(`${name}=${settings[name]}`, () =>
        settingPhrase(bestSettings(result)[at], setup),
      ),
    report.lead.replace(/^Use /, 'Play with '),
  );
  return { ...report, lead };
}

/** What a question's command found, as plain data. */
export type Found =
  | { kind: 'exact'; result: ExactResult }
  | { kind: 'balance'; result: BalanceResult }
  | { kind: 'tune'; result: TuneResult }
  | { kind: 'compare'; result: CompareResult }
  | { kind: 'search'; result: SearchResult }
  | { kind: 'advice'; result: AdviseResult };

/** Asks as the question's command would, in Web Workers. */
export async function findAnswer(
  question: AskForm,
  { game, played }: AskedPosition,
  seed: number,
  { runner, signal, onProgress }: WorkControls<Found>,
): Promise<Found> {
  const setup = readSetup(game);
  const { kind } = question;
  const optionsFor = <Declared extends Declaration>(command: Declared) => ({
    seed,
    signal,
    onProgress: ({ done, total }: Progress) => onProgress({ done, total }),
    games: question.games ?? undefined,
    ...linkedOptions(command, question),
  });
  switch (kind) {
    case 'exact': {
      const { turns, squares } = question;
      const inJail = question.inJail && jailSquare(setup.board.squares) >= 0;
      const after = turns > 0 ? { turns, ...(inJail ? { inJail } : { from: squares.at(0) }) } : {};
      const options = { game, ...linkedOptions(EXACT, question), ...after };
      return { kind, result: await askWorker('exact', options) };
    }
    case 'balance': {
      const solve = (table: GameFile) => askWorker('exact', { game: table });
      return { kind, result: await balanceOn(runner, game, optionsFor(BALANCE), solve) };
    }
    case 'tune': {
      const deeds = question.squares.map((square) => `board.squares.${square}`);
      const keep = [...(question.tune.keep ?? []), ...deeds];
      return {
        kind,
        result: await tuneOn(runner, game, { ...optionsFor(BALANCE), ...question.tune, keep }),
      };
    }
    case 'compare': {
      const vs = splitSettings(question.vs);
      if (vs.length === 0) throw new InputError('Tick a house rule, or add a change, first.');
      const oneByOne = question.oneByOne && vs.length > 1;
      return {
        kind,
        result: await compareOn(runner, game, { ...optionsFor(COMPARE), vs, oneByOne }),
      };
    }
    case 'search': {
      const vary = splitSettings(question.vary);
      const isTunable = changeables(setup, game).some(({ path }) =>
        path.startsWith('players.0.strategy.'),
      );
      if (vary.length === 0 && !isTunable) throw new InputError('Pick what to vary first.');
      const options = { ...optionsFor(SEARCH), ...(vary.length > 0 && { vary }) };
      return { kind, result: await searchOn(runner, game, options) };
    }
    default: {
      const position = !played && kind === 'buy' ? landed(question, game, setup) : game;
      // The notes of a played game list the turn's other decisions, which the form does here.
      const found = (result: AdviseResult): Found => ({
        kind: 'advice',
        result: played ? { ...result, notes: [] } : result,
      });
      const result = await adviseOn(runner, position, {
        ...optionsFor(ADVISE),
        ...(played ?? adviceAsked(question, setup)),
        assume: question.assume ?? GOOD_PLAY,
        onProgress: ({ resultSoFar: soFar, ...progress }) =>
          onProgress({ ...progress, resultSoFar: soFar && (() => found(soFar())) }),
      });
      return found(result);
    }
  }
}

function asReported({ kind, result }: Found, question: AskForm, setup: Setup): ShownAnswer {
  switch (kind) {
    case 'exact':
      return { reportIn: (theme) => exactReport(result, setup, { theme, words: ON_THE_PAGE }) };
    case 'balance':
      return {
        reportIn: (theme) => balanceReport(result, setup, { theme }),
        offers: result.trials.map(({ title, vs }) => ({ title: `Try it: ${title}`, vs })),
      };
    case 'tune': {
      const vs = result.changes.map(({ path, to }) => `${path}=${valueText(to)}`);
      return {
        reportIn: () => tuneReport(result, setup),
        offers: vs.length > 0 ? [{ title: 'Keep the tuned board', vs }] : [],
        board: result.board,
      };
    }
    case 'compare': {
      const vs = splitSettings(question.vs);
      const words = vs.map((setting) => settingPhrase(setting, setup));
      const alone = result.alone?.map((each, index) => ({ ...each, vs: words[index] }));
      return {
        reportIn: () => compareReport({ ...result, vs: words, alone }, setup),
        offers:
          vs.length === 1
            ? [{ title: 'Keep the change', vs }]
            : [
                { title: 'Keep all the changes', vs },
                ...vs.map((one, at) => ({ title: `Keep only: ${words[at]}`, vs: [one] })),
              ],
      };
    }
    case 'search':
      return {
        reportIn: () => titledSearchReport(result, setup),
        offers: result.checked
          ? [{ title: 'Keep the best settings', vs: bestSettings(result) }]
          : [],
      };
    case 'advice':
      return { reportIn: () => adviseReport(result, setup) };
  }
}

/** What was found, in the page's words. */
export function presentAnswer(
  found: Found,
  question: AskForm,
  setup: Setup,
  seed: number,
): ShownAnswer {
  const answer = asReported(found, question, setup);
  const repeat = found.kind === 'exact' ? 'No game was played' : `Played with seed ${seed}`;
  return {
    ...answer,
    reportIn: (theme) => ({ ...plainReport(answer.reportIn(theme), setup), repeat }),
  };
}
