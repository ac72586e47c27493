// The public library. All that it exports is a promise, so keep it small.
export type { Progress } from './analysis/simulate.js';
export type { SimulateResult } from './analysis/summary.js';
export type { TournamentResult } from './analysis/tournament.js';
export { defineStrategy, InputError, RealEstateGame } from './core.js';
export type {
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
  PlayOptions,
  PlayResult,
  Position,
  Rules,
  Strategy,
  StrategyDefinition,
  StrategyFunc,
  Trade,
} from './core.js';
export {
  play,
  simulate,
  type SimulateOptions,
  tournament,
  type TournamentOptions,
} from './library.js';
export type { Estimate } from './stats/intervals.js';
export type { GameRow } from './stats/row.js';
