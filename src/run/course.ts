import type { Dealer } from '../engine/dealer.js';
import { describeEnding } from '../engine/ending.js';
import { isOver } from '../engine/turn.js';
import { estimateChances } from '../strategies/value/network-value.js';

/** A player with this chance of winning is the favourite, and looks sure to win. */
export const NEARLY_SURE = 0.9;
/** Chances are read every round, and in a long game each time that it has grown by this share. */
const GROWTH_BETWEEN_READINGS = 0.02;

/** How one game went. Each moment is a number of turns played. */
export interface Course {
  readonly turns: number;
  /** When the winner first looked sure to win, or else the end. Null in a draw. */
  readonly knownAt: number | null;
  /** Whether the first player who looked sure to win did so. Null if nobody did look so. */
  readonly favouriteWon: boolean | null;
  readonly firstOutAt: number | null;
}

/** Plays a dealt game to its end, and notes its course. */
export function playCourse(dealer: Dealer, chancesIn = estimateChances): Course {
  const { game } = dealer;
  const seated = game.left;
  const sureAt = new Map<number, number>();
  let firstOutAt: number | null = null;
  while (!isOver(game)) {
    const favourite = chancesIn(dealer.view).findIndex((chance) => chance >= NEARLY_SURE);
    if (favourite >= 0 && !sureAt.has(favourite)) sureAt.set(favourite, game.turns);
    const next = game.turns + Math.max(game.left, Math.floor(game.turns * GROWTH_BETWEEN_READINGS));
    while (game.turns < next && !isOver(game)) {
      dealer.play(firstOutAt === null ? game.turns + 1 : next);
      if (game.left < seated) firstOutAt ??= game.turns;
    }
  }
  const { winner } = describeEnding(game);
  return {
    turns: game.turns,
    knownAt: winner === null ? null : (sureAt.get(winner) ?? game.turns),
    favouriteWon: sureAt.size === 0 ? null : [...sureAt.keys()][0] === winner,
    firstOutAt,
  };
}
