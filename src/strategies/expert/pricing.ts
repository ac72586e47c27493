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
