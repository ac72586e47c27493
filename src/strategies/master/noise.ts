import { Random } from '../../engine/random.js';
import type { Misjudgement } from '../value/network-value.js';

/** A whole group is at stake for this many times its price. */
const WHOLE = 3;

const random = new Random();

/**
 * One who has a taste of their own for each family of deeds, and for building on it, and keeps it for the game.
 * So they misjudge alike however often they are asked, and cannot be led round in a circle.
 */
export function misjudgement(seed: number, size: number, families: number): Misjudgement {
  random.seed(seed, 0, 0);
  // The sum of three has a bell's shape, and a standard deviation of 1.
  const taste = () => size * (2 * (random.fraction() + random.fraction() + random.fraction()) - 3);
  const tastes = Array.from({ length: families }, () => ({ deeds: taste(), buildings: taste() }));
  return (game, seat) => {
    let error = 0;
    game.families.forEach(({ deeds, wholeOwner, held }, index) => {
      if (held[seat] === 0) return;
      for (const { owner, price, builtCost, level } of deeds)
        if (owner?.seat === seat)
          error +=
            tastes[index].deeds * price * (wholeOwner ? WHOLE : 1) +
            tastes[index].buildings * builtCost[level];
    });
    return error;
  };
}
