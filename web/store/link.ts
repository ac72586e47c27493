// All that the page shows is in its address, so that a link repeats what its sender saw.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { ADVISE } from '../../src/commands/advise/command.js';
import { ENGINE, readEngine } from '../../src/engine/version.js';
import { withPreset } from '../../src/rules/amend.js';
import { InputError } from '../../src/rules/errors.js';
import { Field, isRecord } from '../../src/rules/field.js';
import type { GameFile } from '../../src/rules/game-file.js';
import { LIMITS } from '../../src/rules/limits.js';
import { type PresetName, PRESETS } from '../../src/rules/presets.js';
import { readSeed } from '../../src/rules/seed.js';
import { readSetup } from '../../src/rules/setup.js';
import { turnSeconds } from '../../src/stats/minutes.js';
import { chooseStrategies } from '../../src/strategies/registry.js';
import { type Statistic, STATISTICS } from '../../src/views/board/heat.js';
import { type AskForm, isAdvice, readAskForm } from '../ask/ask-form.js';

/** Format 2 has `packed` in place of `game`. A short game is left readable, as format 1. */
const LINK_FORMAT = 2;
const LONGEST_READABLE_GAME = 600;

export const VIEWS = ['home', 'setup', 'play', 'watch', 'analyse', 'ask'] as const;

export interface PageState {
  readonly view: (typeof VIEWS)[number];
  /** Whether Play shows its game's review. */
  readonly reviewing: boolean;
  readonly game: GameFile;
  readonly seed: number;
  /** The game being watched, and the turns shown of it. Past its end, the ending is shown. */
  readonly gameNumber: number;
  readonly turn: number;
  /** The games to analyse, and how many had been played if the run was stopped. */
  readonly games: number;
  readonly stoppedAt: number | null;
  readonly statistic: Statistic;
  /** Whether the run is followed round by round. */
  readonly timeline: boolean;
  /** The time for a turn, where the run's length is to be told in minutes too. */
  readonly turnSeconds?: number;
  readonly question: AskForm;
}

export const THE_END = LIMITS.turns * LIMITS.players.max;

export const NAMES = ['Ann', 'Bob', 'Cy', 'Di', 'Eve', 'Fay', 'Gus', 'Hal'];

/** A preset as it comes. Players of one strategy get names, which tell them apart better than numbers. */
export function freshGame(preset: PresetName): GameFile {
  const { players } = PRESETS[preset];
  if (new Set(players).size > 1) return { preset };
  return { preset, players: players.map((strategy, seat) => ({ name: NAMES[seat], strategy })) };
}

export function freshState(): PageState {
  return {
    view: 'home',
    reviewing: false,
    game: freshGame('classic'),
    seed: readSeed(undefined),
    gameNumber: 1,
    turn: 0,
    games: 10_000,
    stoppedAt: null,
    statistic: 'landed',
    timeline: false,
    question: readAskForm(new Field({})),
  };
}

/** The same game with its preset named. Throws if it cannot be played. */
export function checkedGame(game: GameFile): GameFile {
  chooseStrategies(readSetup(game));
  return withPreset(game);
}

const showsAdvice = ({ view, question }: Pick<PageState, 'view' | 'question'>) =>
  view === 'ask' && question.asked && isAdvice(question.kind);

/** Deflated, then in the base 64 of addresses. */
function pack(text: string): string {
  const base64 = btoa(strFromU8(deflateSync(strToU8(text), { level: 9 }), true));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function unpack({ value, place }: Field): Field {
  try {
    const bytes = strToU8(atob(String(value).replaceAll('-', '+').replaceAll('_', '/')), true);
    // Deflate shrinks by at most 1,032 to 1. What passes a file's limit is cut off, and so refused.
    const out = new Uint8Array(Math.min(LIMITS.fileBytes, 1032 * bytes.length));
    return new Field(strFromU8(inflateSync(bytes, { out })), place);
  } catch {
    return new Field('', place);
  }
}

/** The question's form is left out where it is not on show, unless the link is to be `whole`. */
export function makeLink(
  { game, reviewing, stoppedAt, timeline, turnSeconds, question, ...rest }: PageState,
  whole = false,
): string {
  const text = JSON.stringify({ ...game, engine: undefined });
  const isLong = text.length > LONGEST_READABLE_GAME;
  const parts = {
    format: isLong ? LINK_FORMAT : 1,
    engine: readEngine(game),
    ...rest,
    ...(stoppedAt !== null && { stoppedAt }),
    ...(reviewing && { reviewing }),
    ...(timeline && { timeline }),
    ...(turnSeconds && { turnSeconds }),
    ...(showsAdvice({ ...rest, question }) && { method: ADVISE.method }),
    ...((whole || rest.view === 'ask') && { question: JSON.stringify(question) }),
    ...(isLong ? { packed: pack(text) } : { game: text }),
  };
  return `#${new URLSearchParams(Object.entries(parts).map(([key, value]) => [key, String(value)])).toString()}`;
}

function parseJson({ value, place }: Field): unknown {
  try {
    return JSON.parse(String(value));
  } catch {
    throw new InputError('it is damaged, and may have been cut short.', place);
  }
}

export function parseLink(hash: string): { state: PageState; notice: string | null } {
  const link = new Field(Object.fromEntries(new URLSearchParams(hash.slice(1))));
  if (link.at('format').integer(1, Infinity) > LINK_FORMAT)
    link.fail('it was made by a newer Rentier.');
  const fresh = freshState();
  const read = (key: keyof PageState) => link.at(key).or(fresh[key]);
  const engine = link.at('engine').or(ENGINE).integer(1, Infinity);
  const game = parseJson(link.at('packed').given ? unpack(link.at('packed')) : link.at('game'));
  const state: PageState = {
    view: link.at('view').or('watch').oneOf('view', VIEWS),
    game: checkedGame((engine < ENGINE && isRecord(game) ? { ...game, engine } : game) as GameFile),
    reviewing: read('reviewing').boolean(),
    seed: read('seed').integer(0, LIMITS.seed),
    gameNumber: read('gameNumber').integer(1, LIMITS.games),
    turn: read('turn').integer(0, THE_END),
    games: read('games').integer(1, LIMITS.games),
    stoppedAt: read('stoppedAt').given ? read('stoppedAt').integer(1, LIMITS.games) : null,
    statistic: read('statistic').oneOf('statistic', STATISTICS),
    timeline: read('timeline').boolean(),
    turnSeconds: read('turnSeconds').given ? turnSeconds.read(read('turnSeconds')) : undefined,
    question: readAskForm(new Field(parseJson(link.at('question').or('{}')), 'question')),
  };
  const isOldAdvice =
    showsAdvice(state) && link.at('method').or(1).integer(1, Infinity) < ADVISE.method;
  const notice =
    engine > ENGINE
      ? `This link was made with engine ${engine}. The set-up is the same, but engine ${ENGINE} plays its seed differently.`
      : isOldAdvice
        ? 'This link was made when advice was worked out in an earlier way. The question is the same, but it is answered afresh.'
        : null;
  return { state, notice };
}
