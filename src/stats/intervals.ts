import jstat from 'jstat';
import { type Histogram, findMedian, type Moments, sampleSize, valueAtRank } from './histogram.js';

/** A figure with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

const Z = 1.959963984540054;
/** jstat's t quantile goes wrong far above this, where it equals the normal one anyway. */
const LARGEST_T_SAMPLE = 1e6;

/** Wilson's interval, which holds up near 0 and 1 and in small samples. */
function wilson(value: number, size: number): Estimate {
  const pull = (Z * Z) / size;
  const centre = (value + pull / 2) / (1 + pull);
  const half = Math.sqrt(pull * (value * (1 - value) + pull / 4)) / (1 + pull);
  return { value, low: value === 0 ? 0 : centre - half, high: value === 1 ? 1 : centre + half };
}

export function rateEstimate(hits: number, size: number): Estimate {
  return wilson(hits / size, size);
}

/**
 * The mean of shares between 0 and 1. They vary less than hits and misses would, so this is Wilson's
 * interval on a sample made larger in proportion. One is added to each spread, so that a run of
 * equal shares does not claim certainty.
 */
export function shareEstimate({ size, mean, spread }: Moments): Estimate {
  return wilson(mean, (size * (size * mean * (1 - mean) + 1)) / (spread + 1));
}

/** The quantile is slow to find, and a timeline asks for the same one thousands of times. */
let latest = { size: 0, quantile: NaN };

function studentQuantile(size: number): number {
  if (size > LARGEST_T_SAMPLE) return Z;
  if (latest.size !== size) latest = { size, quantile: jstat.studentt.inv(0.975, size - 1) };
  return latest.quantile;
}

/** Student's interval for a mean that must lie from `min` to `max`. */
export function meanEstimate({ size, mean, spread }: Moments, min: number, max: number): Estimate {
  if (size < 2) return { value: mean, low: Math.min(min, mean), high: Math.max(max, mean) };
  const half = studentQuantile(size) * Math.sqrt(spread / (size - 1) / size);
  return {
    value: mean,
    low: Math.min(mean, Math.max(min, mean - half)),
    high: Math.max(mean, Math.min(max, mean + half)),
  };
}

/** A median's interval lies between two ranks. Where there are too few values, it is from `min` to `max`. */
export function medianEstimate(values: Histogram, min: number, max: number): Estimate {
  const value = findMedian(values);
  const size = sampleSize(values);
  const rank = Math.floor((size + 1 - Z * Math.sqrt(size)) / 2);
  if (rank < 1) return { value, low: min, high: max };
  return { value, low: valueAtRank(values, rank), high: valueAtRank(values, size + 1 - rank) };
}

/** Half the width of a median's interval. Infinite where there are too few values. */
export function medianMargin(values: Histogram): number {
  const { low, high } = medianEstimate(values, -Infinity, Infinity);
  return (high - low) / 2;
}

export function scaled({ value, low, high }: Estimate, factor: number): Estimate {
  return { value: value * factor, low: low * factor, high: high * factor };
}

/** How much wider an interval must be to hold for the most striking of so many (Bonferroni's correction). */
export const wideningFor = (among: number) =>
  among === 1 ? 1 : jstat.normal.inv(1 - 0.025 / among, 0, 1) / Z;

/**
 * Whether paired differences of at most 1 have a mean beyond chance, at 95%. This is McNemar's test
 * with its continuity correction, extended to shared draws.
 */
export function isClearDifference({ size, mean, spread }: Moments, among = 1): boolean {
  return (
    Math.abs(size * mean) - 1 > Z * wideningFor(among) * Math.sqrt(spread + size * mean * mean)
  );
}

/** Whether an estimate is clear of zero, even as the most striking of `among`. */
export function excludesZero({ value, low, high }: Estimate, among = 1): boolean {
  return Math.abs(value) > wideningFor(among) * (value > 0 ? value - low : high - value);
}
