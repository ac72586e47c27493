/** How often each whole number came up. Merging is exact, in any order. */
export type Histogram = Map<number, number>;

export function count(histogram: Histogram, value: number, times = 1): void {
  histogram.set(value, (histogram.get(value) ?? 0) + times);
}

export function mergeInto(total: Histogram, part: Histogram): Histogram {
  for (const [value, times] of part) count(total, value, times);
  return total;
}

export function sampleSize(histogram: Histogram): number {
  let size = 0;
  for (const times of histogram.values()) size += times;
  return size;
}

/** The same counts, under other values. */
export function mapped(histogram: Histogram, change: (value: number) => number): Histogram {
  const result: Histogram = new Map();
  for (const [value, times] of histogram) count(result, change(value), times);
  return result;
}

export interface Moments {
  readonly size: number;
  readonly mean: number;
  /** The sum of squared distances from the mean. */
  readonly spread: number;
}

/** The moments of the values, each divided by `unit`. The sums are exact, so order cannot change a digit. */
export function computeMoments(histogram: Histogram, unit = 1): Moments {
  let [size, sum, squares] = [0n, 0n, 0n];
  for (const [value, times] of histogram) {
    size += BigInt(times);
    sum += BigInt(value) * BigInt(times);
    squares += BigInt(value) ** 2n * BigInt(times);
  }
  return momentsOfSums(size, sum, squares, unit);
}

export function momentsOfSums(size: bigint, sum: bigint, squares: bigint, unit = 1): Moments {
  return {
    size: Number(size),
    mean: Number(sum) / (Number(size) * unit),
    spread: Number(size * squares - sum * sum) / (Number(size) * unit * unit),
  };
}

/** The smallest value has rank 1. */
export function valueAtRank(histogram: Histogram, rank: number): number {
  let seen = 0;
  for (const value of Float64Array.from(histogram.keys()).sort()) {
    seen += histogram.get(value) ?? 0;
    if (seen >= rank) return value;
  }
  return NaN;
}

export function findMedian(histogram: Histogram): number {
  const middle = (sampleSize(histogram) + 1) / 2;
  return (
    (valueAtRank(histogram, Math.floor(middle)) + valueAtRank(histogram, Math.ceil(middle))) / 2
  );
}
