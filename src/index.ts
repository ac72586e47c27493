// The public library. All that it exports is a promise, so keep it small.
export type { AdviseResult } from './analysis/advise.js';
export type { BalanceResult } from './analysis/balance.js';
export type { CompareResult } from './analysis/compare.js';
export type { ExactResult } from './analysis/exact.js';
export type { SearchResult } from './analysis/search.js';
export type { Progress } from './analysis/simulate.js';
export type { SimulateResult } from './analysis/summary.js';
export type { TournamentResult } from './analysis/tournament.js';
export { defineStrategy, InputError, RealEstateGame, SteppedGame, winChances } from './core.js';
export type { BoardResult } from './formats/board/use.js';
export * from './library.js';
export type * from './public-types.js';
export type { Estimate } from './stats/intervals.js';
export type { GameRow } from './stats/row.js';
