import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readSetup } from '../src/rules/setup.js';
import { batchPlayer } from '../src/run/batch.js';
import { count, type Histogram, findMedian, computeMoments } from '../src/stats/histogram.js';
import {
  isClearDifference,
  meanEstimate,
  rateEstimate,
  shareEstimate,
} from '../src/stats/intervals.js';
import { countPoints, makeStanding, WHOLE_WIN } from '../src/stats/leaders.js';
import { summarise } from '../src/stats/summary.js';
import { emptyTally, mergeTally } from '../src/stats/tally.js';
import { anyGame } from './support/arbitraries.js';

function histogramOf(values: number[]): Histogram {
  const histogram: Histogram = new Map();
  for (const value of values) count(histogram, value);
  return histogram;
}

/** A histogram from value to count. */
const counts = (table: Record<number, number>): Histogram =>
  new Map(Object.entries(table).map(([value, times]) => [Number(value), times]));

describe("Wilson's interval", () => {
  // Newcombe (1998), Statistics in Medicine 17, 857-872: the score method with no correction.
  test.for([
    [81, 263, 0.2553, 0.3662],
    [15, 148, 0.0624, 0.1605],
    [0, 20, 0, 0.1611],
    [1, 29, 0.0061, 0.1718],
  ])('for %i of %i is as published', ([hits, size, low, high]) => {
    expect(rateEstimate(hits, size)).toEqual({
      value: hits / size,
      low: expect.closeTo(low, 4),
      high: expect.closeTo(high, 4),
    });
  });

  test('holds its value, stays from 0 to 1, and mirrors that of the misses', () => {
    const sample = fc
      .integer({ min: 1, max: 2e9 })
      .chain((size) => fc.tuple(fc.nat(size), fc.constant(size)));
    fc.assert(
      fc.property(sample, ([hits, size]) => {
        const { value, low, high } = rateEstimate(hits, size);
        const order = [0, low, value, high, 1];
        expect(order).toEqual(order.toSorted((a, b) => a - b));
        expect(high).toBeGreaterThan(low);
        expect(rateEstimate(size - hits, size).low).toBeCloseTo(1 - high, 9);
      }),
      { seed: 1 },
    );
  });
});

describe("Student's interval", () => {
  test.for([
    [1, 12.706],
    [2, 4.303],
    [5, 2.571],
    [10, 2.228],
    [30, 2.042],
    [120, 1.98],
    [999_999, 1.96],
    [1e10 - 1, 1.96],
  ])('with %i degrees of freedom reaches %f standard errors, as in the tables', ([freedom, t]) => {
    const size = freedom + 1;
    // This spread makes the standard error 1.
    expect(meanEstimate({ size, mean: 0, spread: freedom * size }, -99, 99)).toEqual({
      value: 0,
      low: expect.closeTo(-t, 3),
      high: expect.closeTo(t, 3),
    });
  });

  test("is as published for Student's own sleep data", () => {
    // The paired differences, in tenths of an hour.
    const gains = histogramOf([12, 24, 13, 13, 0, 10, 18, 8, 46, 14]);
    expect(meanEstimate(computeMoments(gains, 10), -99, 99)).toEqual({
      value: 1.58,
      low: expect.closeTo(0.7001142, 6),
      high: expect.closeTo(2.4598858, 6),
    });
  });

  test.for([[[5]], [[1, 9]]])('for %j is cut to what is possible', ([values]) => {
    expect(meanEstimate(computeMoments(histogramOf(values)), 0, 10)).toEqual({
      value: 5,
      low: 0,
      high: 10,
    });
  });

  test('loses no digits where the values are large and alike', () => {
    expect(computeMoments(counts({ 999_999: 5e9, 1_000_001: 5e9 }))).toEqual({
      size: 1e10,
      mean: 1e6,
      spread: expect.closeTo(1e10, 3),
    });
  });
});

describe('the median', () => {
  test.for<[number[], number]>([
    [[7], 7],
    [[100, 9, 20], 20],
    [[1, 2, 3, 10], 2.5],
    [[1, 1, 9, 9], 5],
    [[0, 0, 0, 9], 0],
  ])('of %j is %d', ([values, median]) => {
    expect(findMedian(histogramOf(values))).toBe(median);
  });

  test('is the middle of the sorted list', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(12), { minLength: 1 }), (values) => {
        const sorted = values.toSorted((a, b) => a - b);
        const middle = (values.length - 1) / 2;
        expect(findMedian(histogramOf(values))).toBe(
          (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2,
        );
      }),
      { seed: 1 },
    );
  });
});

describe('scores', () => {
  const [ANN, BOB, CY] = [1, 2, 4];
  const leaders = counts({ [ANN]: 4, [BOB]: 1, [ANN | BOB]: 2, [ANN | BOB | CY]: 3 });

  test.for<[string, number, number, number, number, number]>([
    ['Ann', ANN, 4, 5, 1, (4 + 2 / 2 + 3 / 3) / 10],
    ['Bob', BOB, 1, 5, 4, (1 + 2 / 2 + 3 / 3) / 10],
    ['Cy', CY, 0, 3, 7, 3 / 3 / 10],
    ['Bob and Cy, as a mean', BOB | CY, 0.5, 4, 5.5, 0.2],
  ])('count a win as 1 and share a draw: %s', ([name, players, wins, ties, losses, score]) => {
    expect(makeStanding(name, players, leaders)).toMatchObject({
      wins,
      ties,
      losses,
      winRate: { value: wins / 10 },
      tieRate: { value: ties / 10 },
      score: { value: expect.closeTo(score, 12) },
    });
  });

  test('a draw divides exactly among up to 16 players', () => {
    for (let heads = 1; heads <= 16; heads++) {
      const each = countPoints(2 ** heads - 1, ANN);
      expect([each % 1, each * heads]).toEqual([0, WHOLE_WIN]);
    }
  });

  test("shares that are all 0 or 1 get Wilson's interval", () => {
    expect(shareEstimate(computeMoments(counts({ 1: 81, 0: 182 })))).toMatchObject({
      low: expect.closeTo(0.2553, 4),
      high: expect.closeTo(0.3662, 4),
    });
  });

  test('many shares get the normal interval', () => {
    // Half are 1 and half are 1/2, so their deviation is 1/4.
    const half = (1.96 * 0.25) / Math.sqrt(1e6);
    expect(shareEstimate(computeMoments(counts({ 2: 5e5, 1: 5e5 }), 2))).toEqual({
      value: 0.75,
      low: expect.closeTo(0.75 - half, 5),
      high: expect.closeTo(0.75 + half, 5),
    });
  });

  test('a few equal shares do not claim certainty', () => {
    const { low, high } = makeStanding('Ann', ANN, counts({ [ANN | BOB]: 5 })).score;
    expect(low).toBeLessThan(0.5);
    expect(high).toBeGreaterThan(0.5);
  });

  // The critical values of the two-sided sign test at 5%: 0 of 6, 5 of 20 and 39 of 100.
  test.for<[number, number, boolean]>([
    [0, 0, false],
    [5, 0, false],
    [6, 0, true],
    [14, 6, false],
    [15, 5, true],
    [60, 40, false],
    [61, 39, true],
    [39, 61, true],
  ])('a lead of %i wins to %i is beyond chance: %s', ([ahead, behind, clear]) => {
    const gaps = counts({ 1: ahead, [-1]: behind, 0: 50 });
    expect(isClearDifference(computeMoments(gaps))).toBe(clear);
  });
});

test('batches of any sizes, merged in any order, give the same bytes as one batch', () => {
  const batches = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 2 }).chain((sizes) => {
    let next = 1;
    const spans = sizes.map((size) => ({ first: (next += size) - size, count: size }));
    return fc.shuffledSubarray(spans, { minLength: spans.length });
  });
  fc.assert(
    fc.property(anyGame(), fc.nat(), batches, (game, seed, spans) => {
      const setup = readSetup(game);
      const keys = setup.players.map(({ strategy }) => strategy);
      const playBatch = batchPlayer();
      const merged = emptyTally(setup);
      for (const span of spans) mergeTally(merged, playBatch({ game, seed, ...span }).tally);
      const games = spans.reduce((sum, span) => sum + span.count, 0);
      const { tally: whole } = batchPlayer()({ game, seed, first: 1, count: games });
      expect(merged).toEqual(whole);
      expect(JSON.stringify(summarise(setup, keys, seed, merged))).toBe(
        JSON.stringify(summarise(setup, keys, seed, whole)),
      );
    }),
    { seed: 2, numRuns: 60 },
  );
});
