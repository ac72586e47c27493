const STEPS = 5;
/** In log-odds. */
const CLOSE_ENOUGH = 0.005;

/**
 * The highest whole price from `low` to `high` at which a falling `surplus` is not below 0, as near as a
 * few tries find it. Null if there is none.
 */
export function priceLimit(
  surplus: (price: number) => number,
  low: number,
  high: number,
): number | null {
  if (low > high) return null;
  let atHigh = surplus(high);
  if (atHigh >= 0) return high;
  let atLow = surplus(low);
  if (atLow < 0) return null;
  // False position, in which an end that stays put counts for half, so that both ends close in.
  for (let step = 0, moved = 0; step < STEPS && high - low > 1; step++) {
    const price = Math.max(low + 1, Math.floor(low + ((high - low) * atLow) / (atLow - atHigh)));
    const found = surplus(price);
    if (found >= 0) {
      if (found < CLOSE_ENOUGH) return price;
      [low, atLow] = [price, found];
      if (moved > 0) atHigh /= 2;
    } else {
      [high, atHigh] = [price, found];
      if (moved < 0) atLow /= 2;
    }
    moved = found >= 0 ? 1 : -1;
  }
  return low;
}

const NEAR = { tries: 4, enough: 0.02 };

/**
 * The same less exactly, in about half the tries. It starts from a guess, and from about how far the surplus
 * falls with each unit of the price.
 */
export function limitNear(
  surplus: (price: number) => number,
  low: number,
  high: number,
  guess: number,
  fall: number,
): number | null {
  const within = (price: number) => Math.max(low, Math.min(high, Math.floor(price)));
  let limit: number | null = null;
  let price = within(guess);
  for (let tries = 0, slope = fall, last = NaN, atLast = NaN; tries < NEAR.tries; tries++) {
    const found = surplus(price);
    if (found >= 0) limit = Math.max(price, limit ?? price);
    if (tries > 0) slope = Math.max(fall / 8, (atLast - found) / (price - last));
    last = price;
    atLast = found;
    price = within(price + (found - NEAR.enough / 2) / slope);
    if (price === last || (found >= 0 && found < NEAR.enough)) break;
  }
  return limit;
}
