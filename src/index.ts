// The public library. All that it exports is a promise, so keep it small.
export type { AdviseResult, TradeQuestion } from './analysis/advise.js';
export type { SearchResult } from './analysis/search.js';
export type { ExactOptions, ExactResult } from './analysis/exact.js';
export type { Progress } from './analysis/simulate.js';
export type { SimulateResult } from './analysis/summary.js';
export type { TournamentResult } from './analysis/tournament.js';
export { defineStrategy, InputError, RealEstateGame, SteppedGame } from './core.js';
export type {
  Action,
  BaseBoard,
  BaseGame,
  BaseGroup,
  BasePlayer,
  BaseProperty,
  BoardFile,
  Context,
  GameEvent,
  GameFile,
  JailChoice,
  Manager,
  Offer,
  PlayResult,
  Position,
  Question,
  Rules,
  StepObservation,
  SteppedOptions,
  Strategy,
  StrategyDefinition,
  StrategyFunc,
  Trade,
} from './core.js';
export {
  advise,
  type AdviseOptions,
  exact,
  play,
  type PlayOptions,
  search,
  type SearchOptions,
  simulate,
  type SimulateOptions,
  tournament,
  type TournamentOptions,
} from './library.js';
export type { Estimate } from './stats/intervals.js';
export type { GameRow } from './stats/row.js';
export type { CompareResult } from './analysis/compare.js';
export { compare, type CompareOptions } from './library.js';
export type { BoardResult } from './formats/board/use.js';
export { board } from './library.js';
export type { BalanceResult } from './analysis/balance.js';
export { balance, type BalanceOptions } from './library.js';
