// `rentier/core`: the rules, the engine and the strategies. It imports no package and nothing from Node.
export { winChances } from './strategies/value/chances.js';
export { playGame, type PlayGameOptions as PlayOptions } from './run/play.js';
export { SteppedGame } from './stepping/stepped-game.js';
export { Environment } from './environment/environment.js';
export { ENGINE } from './engine/version.js';
export type * from './public-types.js';
export { RealEstateGame } from './real-estate-game.js';
export { BOARDS } from './rules/boards/index.js';
export { InputError } from './rules/errors.js';
export { PRESETS } from './rules/presets.js';
export { SWITCHES } from './rules/switches.js';
export { defineStrategy } from './strategies/definition.js';
export { STRATEGIES } from './strategies/registry.js';
