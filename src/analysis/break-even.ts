import type { Estimate } from '../stats/intervals.js';

/** The prices that suit a player best and worst, the first to try, and how far from it to try next. */
export interface Range {
  readonly best: number;
  readonly worst: number;
  readonly first: number;
  readonly step: number;
}

interface PricePoint {
  readonly price: number;
  readonly gain: Estimate;
}

/** Whether a gain's sign is known. One that is the same in every game is known, even if it is 0. */
const isKnown = ({ gain: { low, high } }: PricePoint) => low > 0 || high <= 0;
const gains = ({ gain }: PricePoint) => gain.value > 0;

/** The price at which a figure that falls from point to point stops being above 0, by its first or its last such fall. */
function crossing(points: readonly PricePoint[], key: keyof Estimate, byLast: boolean): number {
  const isAbove = ({ gain }: PricePoint) => gain[key] > 0;
  const first = points.findIndex((point) => !isAbove(point));
  const at = byLast || first < 0 ? points.findLastIndex(isAbove) : first - 1;
  if (at < 0 || at === points.length - 1) return points[Math.max(at, 0)].price;
  const [good, bad] = [points[at], points[at + 1]];
  const width = bad.price - good.price;
  const steps =
    Math.ceil((Math.abs(width) * good.gain[key]) / (good.gain[key] - bad.gain[key])) - 1;
  return good.price + Math.sign(width) * steps;
}

/** To the largest round figure within half the interval, which is widened to such figures too. */
function rounded({ value, low, high }: Estimate, least: number, most: number): Estimate {
  const half = Math.max(1, (high - low) / 2);
  const power = 10 ** Math.floor(Math.log10(half));
  const unit = half >= 5 * power ? 5 * power : power;
  const to = (round: (figure: number) => number, price: number) =>
    Math.max(least, Math.min(most, unit * round(price / unit))) + 0;
  return { value: to(Math.round, value), low: to(Math.floor, low), high: to(Math.ceil, high) };
}

export interface BreakEven {
  /** The worst price at which the stake still gains. Its interval holds every price at which the gain could be 0. */
  readonly price: Estimate;
  /** Set where it gains at every price that could be paid, or at none. The price is then the nearest. */
  readonly beyond?: 'always' | 'never';
}

/**
 * Steps out from the first price until the gain is known to be above 0 on one side and not on the other, then halves
 * that range until chance hides the gain. Between prices, the gain and its interval are taken to run straight.
 */
export async function breakEven(
  { best, worst, first, step }: Range,
  gainAt: (price: number) => Promise<Estimate>,
): Promise<BreakEven> {
  const [least, most] = [Math.min(best, worst), Math.max(best, worst)];
  const points: PricePoint[] = [];
  async function pointAt(price: number): Promise<PricePoint> {
    const point = { price, gain: await gainAt(price) };
    points.push(point);
    return point;
  }
  const start = await pointAt(Math.max(least, Math.min(most, first)));
  async function stepOut(end: number, wanted: boolean): Promise<PricePoint> {
    let point = start;
    for (
      let stride = step;
      point.price !== end && !(isKnown(point) && gains(point) === wanted);
      stride *= 2
    )
      point = await pointAt(
        Math.max(least, Math.min(most, start.price + Math.sign(end - start.price) * stride)),
      );
    return point;
  }
  const [good, bad] = [await stepOut(best, true), await stepOut(worst, false)];
  const inOrder = () => points.sort((a, b) => Math.abs(a.price - best) - Math.abs(b.price - best));
  for (;;) {
    const at = inOrder().findIndex(
      (point, place) => gains(point) && !gains(points.at(place + 1) ?? point),
    );
    if (
      at < 0 ||
      !isKnown(points[at]) ||
      !isKnown(points[at + 1]) ||
      Math.abs(points[at + 1].price - points[at].price) < 2
    )
      break;
    await pointAt(Math.floor((points[at].price + points[at + 1].price) / 2));
  }
  const ends = [crossing(points, 'low', false), crossing(points, 'high', true)];
  const value = Math.round(
    (crossing(points, 'value', false) + crossing(points, 'value', true)) / 2,
  );
  const price = rounded({ value, low: Math.min(...ends), high: Math.max(...ends) }, least, most);
  if (!points.some(gains) && isKnown(good)) return { price, beyond: 'never' };
  return points.every(gains) && isKnown(bad) ? { price, beyond: 'always' } : { price };
}

/** About the most prices that this tries: the first, those on the way out, and those that halve the range. */
export const MOST_PRICES = 20;
