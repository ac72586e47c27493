import { scaleOfBoard } from '../../formats/board/scale.js';
import { likelySlips } from '../../formats/board/slips.js';
import { applySetting } from '../../rules/amend.js';
import type { Board } from '../../rules/board.js';
import { InputError } from '../../rules/errors.js';
import { Field } from '../../rules/field.js';
import type { GameFile } from '../../rules/game-file.js';
import { readOptions } from '../../rules/option.js';
import { printedBoard } from '../../rules/presets.js';
import { readSeed } from '../../rules/seed.js';
import { readSetup } from '../../rules/setup.js';
import { readStrategyRef } from '../../rules/strategy-ref.js';
import { readRandomSetup } from '../../run/random-setup.js';
import type { Runner } from '../../run/runner.js';
import { turnsIn } from '../../stats/minutes.js';
import { type Count, type ResultHeader, resultHeader } from '../../stats/result.js';
import { turnCeiling } from '../../stats/summary.js';
import { type ProposedChange, medianBy } from '../balance/findings.js';
import { listHoldings } from '../balance/holdings.js';
import { DEFAULT_GAMES, defaultGames, expectingMore, RunSeries } from '../balance/series.js';
import { freshTable } from '../balance/tables.js';
import { goalFor, middleTable } from '../balance/tuner/goal.js';
import { measure, type Measured } from '../balance/tuner/measure.js';
import { type ChangedFigure, changesBetween } from '../balance/tuner/redraw.js';
import { tuneInRounds } from '../balance/tuner/rounds.js';
import { isBalanced } from '../balance/verdict.js';
import type { CommandOptions, Work } from '../command.js';
import { TUNE } from './command.js';
import { readKeep } from './keep.js';
import { changesFor, type Obstacle, obstaclesIn } from './obstacles.js';

const MOST_HOLDINGS = 40;
/** The games for tuning, in rounds of full size. */
const MOST_ROUNDS = 6;
const MOST_SUGGESTIONS = 4;
/** The strategies that check a tuned board, each with its share of a full run. A game of `master` costs some thirty of `trader`. */
const CHECKERS = { trader: 1, master: 0.1 };

export interface RuleSuggestion extends ProposedChange {
  /** The place in `obstacles` of what it is meant to get round. */
  obstacle: Count;
  /** How the tuned board played with it. */
  table: Measured;
}

export interface TuneResult extends ResultHeader {
  seed: Count;
  /** In each run that checks the board. */
  games: Count;
  /** Set where it was interrupted. `board` is then the best so far, and `after` is from the games that chose it. */
  partial?: true;
  board: Board;
  changes: ChangedFigure[];
  /** As the balance report means it, at every number of players; null where the games played cannot tell. */
  balanced: boolean | null;
  /** The length that was aimed at, for the middle number of players. */
  goalTurns: Count;
  /** Whether any shorter length would do, as where games drag and no length was asked for. */
  mayBeShorter: boolean;
  turnSeconds: number;
  rounds: Count;
  /** Games played, in all. */
  played: Count;
  holdings: { name: string; squares: Count[]; leftOut: boolean }[];
  /** For each number of players. */
  before: Measured[];
  /** The same for the tuned board, on games that had no part in its rounds. */
  after: Measured[];
  /** The tuned board at the middle number of players, with another strategy in every seat. */
  checks: { strategy: string; table: Measured }[];
  obstacles: Obstacle[];
  suggestions: RuleSuggestion[];
  warnings: string[];
}

type TuneRequest = CommandOptions<typeof TUNE>;

function planTuning(game: GameFile, options: TuneRequest) {
  const setup = readRandomSetup(game);
  const { turns, minutes, turnSeconds, keep = [], ...given } = readOptions(TUNE.options, options);
  const seats = [given.seats ?? setup.players.length].flat().map(Number);
  const tables = seats.map((players) => readSetup(freshTable(game, setup, players)));
  const middle = medianBy(tables, ({ players }) => players.length);
  const holdings = listHoldings(setup.board, null);
  if (holdings.length === 0)
    throw new InputError('this board has no deeds, so there is nothing to tune.');
  if (holdings.length > MOST_HOLDINGS)
    throw new InputError(
      `this board has ${holdings.length} groups and lone deeds, and tune takes ${MOST_HOLDINGS} at most. Put its streets in groups.`,
    );
  const printed = printedBoard(game);
  const kept = readKeep(keep, printed, holdings);
  if (kept.tuned.length === 0) throw new InputError('this leaves out every holding.', 'keep');
  if (turns !== undefined && minutes !== undefined)
    throw new InputError('give the length in turns or in minutes, and not both.', 'minutes');
  const wanted = minutes === undefined ? turns : turnsIn(minutes, turnSeconds);
  if (wanted !== undefined && wanted > turnCeiling(middle))
    throw new InputError(
      `a game of ${wanted} turns is past this game's limit of ${turnCeiling(middle)}.`,
      minutes === undefined ? 'turns' : 'minutes',
    );
  const checkers = Object.entries(CHECKERS).filter(([name]) =>
    setup.players.some(({ strategy }) => readStrategyRef(new Field(strategy)).name !== name),
  );
  const checkRuns = checkers.reduce((sum, [, share]) => sum + share, 0);
  const mostRuns =
    Math.ceil((1 + holdings.length) * (seats.length * (2 + MOST_ROUNDS) + checkRuns)) +
    MOST_SUGGESTIONS;
  const mostTurns = Math.max(...tables.map(turnCeiling));
  return {
    ...given,
    setup,
    seats,
    middle,
    holdings,
    printed,
    keep,
    kept,
    wanted,
    turnSeconds,
    checkers,
    mostRuns,
    mostTurns,
  };
}

/** What the board reader would say of the tuned board, and did not of the first. */
function warningsFor(was: Board, now: Board): string[] {
  const subject = (slip: string) => slip.replace(/\d+/g, '');
  const known = likelySlips(was).map(subject);
  const slips = likelySlips(now).filter((slip) => !known.includes(subject(slip)));
  return scaleOfBoard(was) === scaleOfBoard(now)
    ? slips
    : [
        ...slips,
        'Prices have moved so far that a file of this board is played with another salary and starting cash, unless you set them.',
      ];
}

export async function tuneOn(
  runner: Runner,
  game: GameFile,
  options: TuneRequest,
): Promise<TuneResult> {
  const plan = planTuning(game, options);
  const { setup, seats, holdings, printed, mostRuns } = plan;
  const players = plan.middle.players.length;
  const { signal, onProgress, strategies } = options;
  const run = { signal, onProgress, strategies, seed: readSeed(options.seed) };
  const games = plan.games ?? (await defaultGames(runner, freshTable(game, setup, players), run));
  const series = new RunSeries({ ...run, games }, mostRuns);
  async function atEachSize(on: Runner, file: GameFile): Promise<Measured[]> {
    const tables: Measured[] = [];
    for (const size of seats) tables.push(await measure(on, file, size, holdings, series.next()));
    return tables;
  }

  const before = await atEachSize(expectingMore(runner, mostRuns / (1 + holdings.length)), game);
  const usual = goalFor(game, holdings, middleTable(before));
  const goal = {
    ...usual,
    ...plan.kept,
    ...(plan.wanted && { turns: plan.wanted, mayBeShorter: false }),
  };
  const { board, tables, rounds } = await tuneInRounds(
    runner,
    game,
    goal,
    before,
    MOST_ROUNDS,
    series,
  );
  const tuned = { ...game, board };
  const fresh = board === printed || series.isStopped ? tables : await atEachSize(runner, tuned);
  const isChecked = !series.isStopped;
  const after = [...(isChecked ? fresh : tables)];
  const obstacles = isChecked ? obstaclesIn(after, goal, [printed, board]) : [];

  const checks: TuneResult['checks'] = [];
  for (const [strategy, share] of plan.checkers) {
    const seated = {
      ...tuned,
      engine: undefined,
      players: setup.players.map(({ rules }) => ({ strategy, ...(rules && { rules }) })),
    };
    const some = { ...series.next(), games: Math.ceil(share * games) };
    if (!series.isStopped)
      checks.push({ strategy, table: await measure(runner, seated, players, holdings, some) });
  }
  const suggestions: RuleSuggestion[] = [];
  for (const [obstacle, each] of obstacles.entries()) {
    for (const change of changesFor(each, setup, plan.keep)) {
      const isNew = suggestions.every(({ title }) => title !== change.title);
      if (!isNew || suggestions.length === MOST_SUGGESTIONS || series.isStopped) continue;
      const changed = change.vs.reduce(applySetting, freshTable(tuned, setup));
      suggestions.push({
        ...change,
        obstacle,
        table: await measure(runner, changed, each.players, [], series.next()),
      });
    }
  }

  const verdicts = after.map((table) => isBalanced(setup, table, table.gains));
  const partial = series.isStopped;
  if (!partial) series.finish();
  return {
    ...resultHeader(setup),
    seed: run.seed,
    games,
    ...(partial && { partial }),
    board,
    changes: changesBetween(printed, board),
    balanced: !isChecked
      ? null
      : verdicts.includes(false)
        ? false
        : verdicts.includes(null)
          ? null
          : true,
    goalTurns: goal.turns,
    mayBeShorter: goal.mayBeShorter,
    turnSeconds: plan.turnSeconds,
    rounds,
    played: series.played,
    holdings: holdings.map(({ name, squares }, at) => ({
      name,
      squares,
      leftOut: !goal.tuned.includes(at),
    })),
    before,
    after,
    checks,
    obstacles,
    suggestions,
    warnings: warningsFor(printed, board),
  };
}

export const work: Work<TuneRequest, TuneResult> = {
  answer: tuneOn,
  turns(game, options) {
    const { games = DEFAULT_GAMES.most, mostRuns, mostTurns } = planTuning(game, options);
    return games * mostRuns * mostTurns;
  },
};
