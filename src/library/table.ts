// The table of commands, and each as the library offers it. Every named export is public.
import { ADVISE } from '../commands/advise/command.js';
import { BALANCE } from '../commands/balance/command.js';
import { BOARD } from '../commands/board/command.js';
import { COMPARE } from '../commands/compare/command.js';
import { EXACT } from '../commands/exact/command.js';
import { type Catalogue, listed } from '../commands/list/answer.js';
import { LIST, type ListName } from '../commands/list/command.js';
import { PLAY } from '../commands/play/command.js';
import { REVIEW } from '../commands/review/command.js';
import { SEARCH } from '../commands/search/command.js';
import { SIMULATE } from '../commands/simulate/command.js';
import { TOURNAMENT } from '../commands/tournament/command.js';
import { TUNE } from '../commands/tune/command.js';
import { boardResult, type BoardResult } from '../formats/board/use.js';
import { loadBoard } from '../formats/load.js';
import type { GameFile } from '../rules/game-file.js';
import { type Given, readOptions } from '../rules/option.js';
import type { GameRecord } from '../stepping/record.js';
import { ask, checkOptionNames } from './ask.js';
import { command } from './command.js';

/**
 * In the order of `rentier --help`. Each is also a route, `POST /api/NAME`.
 * @internal
 */
const COMMANDS = {
  simulate: command(SIMULATE, {
    work: () => import('../commands/simulate/answer.js'),
    report: () => import('../commands/simulate/report.js'),
    text: () => import('../commands/simulate/text.js'),
  }),
  play: command(PLAY, {
    work: () => import('../commands/play/answer.js'),
    report: () => import('../commands/play/report.js'),
    text: () => import('../commands/play/text.js'),
  }),
  exact: command(EXACT, {
    work: () => import('../commands/exact/answer.js'),
    report: () => import('../commands/exact/report.js'),
  }),
  compare: command(COMPARE, {
    work: () => import('../commands/compare/answer.js'),
    report: () => import('../commands/compare/report.js'),
  }),
  tournament: command(TOURNAMENT, {
    work: () => import('../commands/tournament/answer.js'),
    report: () => import('../commands/tournament/report.js'),
  }),
  board: command(BOARD, { work: () => import('../commands/board/answer.js') }),
  balance: command(BALANCE, {
    work: () => import('../commands/balance/answer.js'),
    report: () => import('../commands/balance/report.js'),
  }),
  tune: command(TUNE, {
    work: () => import('../commands/tune/answer.js'),
    report: () => import('../commands/tune/report.js'),
  }),
  advise: command(ADVISE, {
    work: () => import('../commands/advise/answer.js'),
    report: () => import('../commands/advise/report.js'),
  }),
  review: command(REVIEW, {
    work: () => import('../commands/review/answer.js'),
    report: () => import('../commands/review/report.js'),
  }),
  search: command(SEARCH, {
    work: () => import('../commands/search/answer.js'),
    report: () => import('../commands/search/report.js'),
  }),
  list: command(LIST, { work: () => import('../commands/list/answer.js') }),
};

/** @internal As the default, it is left out of the library's `export *`. */
export default COMMANDS;

export type { AdviseResult } from '../commands/advise/answer.js';
export type { BalanceResult } from '../commands/balance/answer.js';
export type { CompareResult } from '../commands/compare/answer.js';
export type { ExactResult } from '../commands/exact/answer.js';
export type { ReviewResult } from '../commands/review/answer.js';
export type { SearchResult } from '../commands/search/answer.js';
export type { TournamentResult } from '../commands/tournament/answer.js';
export type { TuneResult } from '../commands/tune/answer.js';

export type PlayOptions = Given<typeof PLAY.options>;
export type SimulateOptions = Given<typeof SIMULATE.options>;
export type TournamentOptions = Given<typeof TOURNAMENT.options>;
export type CompareOptions = Given<typeof COMPARE.options>;
export type SearchOptions = Given<typeof SEARCH.options>;
export type AdviseOptions = Given<typeof ADVISE.options>;
export type ReviewOptions = Given<typeof REVIEW.options>;
export type ExactOptions = Given<typeof EXACT.options>;
export type BalanceOptions = Given<typeof BALANCE.options>;
export type TuneOptions = Given<typeof TUNE.options>;

/** Plays one game, or goes through a record or a transcript, and gives all that happened in it. */
export const play = (game: GameFile | GameRecord | string = {}, options: PlayOptions = {}) =>
  ask(COMMANDS.play, game, options);

/** Plays many games, and says who wins, how long they last and where players land. */
export const simulate = (game: GameFile = {}, options: SimulateOptions = {}) =>
  ask(COMMANDS.simulate, game, options);

/** Ranks the game's players as entrants, who share the seats and the dice. */
export const tournament = (game: GameFile = {}, options: TournamentOptions = {}) =>
  ask(COMMANDS.tournament, game, options);

/** Plays a game and a variant of it on the same dice, and says what the change does. */
export const compare = (game: GameFile = {}, options: CompareOptions = {}) =>
  ask(COMMANDS.compare, game, options);

/** Finds the best settings, and measures them afresh against the game as it is. */
export const search = (game: GameFile = {}, options: SearchOptions = {}) =>
  ask(COMMANDS.search, game, options);

/** Says what a player should do in a position, or at a decision of a played game, by playing each option out. */
export const advise = (game: GameFile | GameRecord | string = {}, options: AdviseOptions = {}) =>
  ask(COMMANDS.advise, game, options);

/** Says where a played game was won or lost: its costliest decisions, and what each player owed to the dice. */
export const review = (record: GameRecord | string, options: ReviewOptions = {}) =>
  ask(COMMANDS.review, record, options);

/** Solves where players land in the long run, and how soon each deed pays back. */
export const exact = (game: GameFile = {}, options: ExactOptions = {}) =>
  ask(COMMANDS.exact, game, options);

/** Measures how well a board plays, and tries the changes that the measurements suggest. */
export const balance = (game: GameFile = {}, options: BalanceOptions = {}) =>
  ask(COMMANDS.balance, game, options);

/** Changes a board's rents, prices and house costs until it is balanced. */
export const tune = (game: GameFile = {}, options: TuneOptions = {}) =>
  ask(COMMANDS.tune, game, options);

/** Reads a spreadsheet or other board file, or a built-in board, and says all that it assumed. */
export async function board(
  source: string,
  options: Given<typeof BOARD.options> = {},
): Promise<BoardResult> {
  checkOptionNames(BOARD, options);
  const { columns, sheet } = readOptions(BOARD.options, options);
  return boardResult({}, await loadBoard(source, { columns, sheet }));
}

/** The presets, switches, boards and strategies that are built in, or one of those lists. */
export function list(): Catalogue;
export function list<Name extends ListName>(which: Name): Pick<Catalogue, Name>;
export function list(which?: ListName): Partial<Catalogue> {
  return listed(which);
}
