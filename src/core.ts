// `rentier/core`: the rules, the engine and the strategies. It imports no package and nothing from Node.
export { playGame, type PlayOptions, type PlayResult } from './analysis/play.js';
export { type StepObservation, SteppedGame, type SteppedOptions } from './analysis/stepping.js';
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
  Piece,
  PlayOut,
  Wish,
  Strategy,
  StrategyFunc,
  Trade,
} from './engine/strategy.js';
export { ENGINE } from './engine/version.js';
export { RealEstateGame } from './real-estate-game.js';
export type { Board, BoardFile, Card, Square } from './rules/board.js';
export { BOARDS } from './rules/boards/index.js';
export { InputError } from './rules/errors.js';
export type { GameFile, PlayerFile, Position } from './rules/game-file.js';
export { PRESETS } from './rules/presets.js';
export { type Rules, SWITCHES } from './rules/switches.js';
export { defineStrategy, type StrategyDefinition } from './strategies/definition.js';
export type { Action, Question } from './strategies/questions.js';
export { type OwnStrategies, STRATEGIES } from './strategies/registry.js';
