import { unplayed } from '../../engine/dealer.js';
import type { BaseGame } from '../../engine/strategy.js';
import { GameView } from '../../engine/view.js';
import type { GameFile } from '../../rules/game-file.js';
import { readSetup } from '../../rules/setup.js';
import { chancesOf } from './network-value.js';

/**
 * Each player's chance of winning among good players, at a glance: of a game file, in the order of its
 * list, or of the `game` that a strategy is shown, by seat.
 */
export function winChances(game: GameFile | BaseGame): number[] {
  if (game instanceof GameView) return chancesOf(game);
  const setup = readSetup(game);
  // The position is taken as it is written, with nothing shuffled or dealt.
  const rules = { ...setup.rules, dealtDeeds: 0 };
  return chancesOf(new GameView(unplayed({ ...setup, order: 'fixed', throws: null, rules })));
}
