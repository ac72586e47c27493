// The types that both entries export. Each is a promise.
export type { PlayResult } from './run/play.js';
// `Question` is the released name of a decision.
export type { Action, Decision, Decision as Question } from './engine/decisions/types.js';
export type { GameEvent } from './engine/events.js';
export type {
  BaseBoard,
  BaseFamily,
  BaseGame,
  BaseGroup,
  BasePlayer,
  BaseProperty,
  Context,
  JailChoice,
  Manager,
  Offer,
  Strategy,
  StrategyFunc,
  Trade,
} from './engine/strategy.js';
export type { EnvironmentOptions } from './environment/task.js';
export type { Step as EnvironmentStep } from './environment/episode.js';
export type { Board, BoardFile } from './rules/board.js';
export type { GameFile, Position } from './rules/game-file.js';
export type { Rules } from './rules/switches.js';
export type { GameRecord } from './stepping/record.js';
export type { StepObservation, SteppedOptions } from './stepping/stepped-game.js';
export type { StrategyDefinition } from './strategies/definition.js';
