import { unplayed } from '../../engine/dealer.js';
import type { Game } from '../../engine/game.js';
import type { BaseGame } from '../../engine/strategy.js';
import { GameView } from '../../engine/view.js';
import type { GameFile } from '../../rules/game-file.js';
import { readSetup, type Setup } from '../../rules/setup.js';
import { estimateChances } from './network-value.js';

/**
 * Each player's chance of winning among good players, at a glance: of a game file, in the order of its
 * list, or of the `game` that a strategy is shown, by seat.
 */
export function winChances(game: GameFile | BaseGame): number[] {
  if (game instanceof GameView) return estimateChances(game);
  return estimateChances(new GameView(asWritten(readSetup(game))));
}

/** The position with nothing shuffled or dealt. */
export function asWritten(setup: Setup): Game {
  const rules = { ...setup.rules, dealtDeeds: 0 };
  return unplayed({ ...setup, order: 'fixed', throws: null, rules });
}
