// The figures come from other programs written to the same rules, at 100,000 games each.
// Their shares are stated to be good to 0.3 points, and their means to 0.5%.
import fc from 'fast-check';
import { type Estimate, type GameFile, simulate, type SimulateResult } from 'rentier';
import { beforeAll, describe, expect, test } from 'vitest';

const GAMES = 100_000;
const SHARE_PRECISION = 0.3;
const MEAN_PRECISION = 0.005;
/** Standard errors allowed for chance. With some 70 figures, a right engine fails under 1 run in 100. */
const ERRORS = 4;

const run = (game: GameFile) => simulate(game, { games: GAMES, seed: 1 });

/** The standard error of a share, both in points. */
const errorOf = (points: number, size: number) => Math.sqrt((points * (100 - points)) / size);

function expectNear(what: string, found: number, wanted: number, tolerance: number): void {
  expect
    .soft(Math.abs(found - wanted), `${what} is ${found}, against ${wanted}`)
    .toBeLessThanOrEqual(tolerance);
}

function expectShare(what: string, share: number, points: number): void {
  expectNear(what, 100 * share, points, SHARE_PRECISION + ERRORS * errorOf(points, GAMES));
}

function expectMean(what: string, { value, low, high }: Estimate, mean: number): void {
  const error = (high - low) / 2 / 1.96;
  expectNear(what, value, mean, MEAN_PRECISION * mean + ERRORS * error);
}

/** For a figure with no stated precision: its rounding, and the sampling error of both runs. */
function expectRounded(what: string, share: number, points: number, step: number, size: number) {
  expectNear(what, 100 * share, points, step / 2 + ERRORS * Math.SQRT2 * errorOf(points, size));
}

const buyers = (count: number): GameFile => ({
  preset: 'classic',
  rules: { maxTurns: 1000 },
  players: Array<string>(count).fill('buyer'),
});

test.for<[string, GameFile, number, number, 'players' | 'seats', number[]]>([
  ['simple', { preset: 'simple' }, 57.1, 1576, 'players', [38.7, 20.1, 25.4, 15.8]],
  ['simple-five', { preset: 'simple-five' }, 40.0, 892, 'players', [36.5, 32.9, 17.4, 13.2]],
  ['classic for 4', buyers(4), 67.9, 760, 'seats', [8.7, 8.6, 7.7, 7.1]],
  ['classic for 3', buyers(3), 48.7, 607, 'seats', [18.0, 17.3, 16.0]],
  ['classic for 2', buyers(2), 14.2, 300, 'seats', [43.3, 42.5]],
  ['real-estate', { preset: 'real-estate' }, 0.0, 259, 'seats', [38.0, 33.1, 29.0]],
  ['business-house', { preset: 'business-house' }, 100, 30, 'seats', [39.7, 33.0, 27.3]],
  ['house-rules', { preset: 'house-rules' }, 59.5, 706, 'seats', [14.8, 13.6, 12.1]],
])('%s: games at the limit, mean turns and wins', async ([, game, atLimit, turns, by, wins]) => {
  const result = await run(game);
  expectShare('the share at the limit', result.atLimit / GAMES, atLimit);
  expectMean('the mean of turns', result.turns, turns);
  expect(result[by]).toHaveLength(wins.length);
  wins.forEach((points, index) =>
    expectShare(`the win rate of ${by}.${index}`, result[by][index].winRate.value, points),
  );
});

describe('the deeds in house-rules', () => {
  let result: SimulateResult;
  let deeds: SimulateResult['squares'];
  beforeAll(async () => {
    result = await run({ preset: 'house-rules' });
    deeds = result.squares.filter(({ ownedByWinner }) => ownedByWinner > 0);
  });

  test('winners most often own Boardwalk and Park Place', () => {
    const [first, second] = deeds.toSorted((a, b) => b.ownedByWinner - a.ownedByWinner);
    const won = GAMES - result.atLimit;
    expect([first.name, second.name]).toEqual(['Boardwalk', 'Park Place']);
    expectRounded(first.name, first.ownedByWinner, 71, 1, won);
    expectRounded(second.name, second.ownedByWinner, 70, 1, won);
  });

  test('Mediterranean and Baltic are least landed on', () => {
    const [first, second] = deeds.toSorted((a, b) => a.landed - b.landed);
    // Every turn has at least one throw.
    const throws = GAMES * result.turns.value;
    expect(deeds).toHaveLength(28);
    expect([first.name, second.name]).toEqual(['Mediterranean Avenue', 'Baltic Avenue']);
    expectRounded(first.name, first.landed, 2.11, 0.01, throws);
    expectRounded(second.name, second.landed, 2.15, 0.01, throws);
  });
});

describe.for<[string, number[], number, number, number]>([
  ['brown', [1, 3], 120, 20.3, 18.9],
  ['light blue', [6, 8, 9], 320, 63.1, 60.5],
  ['pink', [11, 13, 14], 440, 83.1, 76.0],
  ['orange', [16, 18, 19], 560, 94.5, 91.3],
  ['red', [21, 23, 24], 680, 94.5, 84.2],
  ['yellow', [26, 27, 29], 800, 95.3, 80.7],
  ['green', [31, 32, 34], 920, 93.2, 71.3],
  ['dark blue', [37, 39], 750, 90.6, 79.6],
])('in house-rules, the first player starts with the %s group', ([, deeds, price, free, paid]) => {
  test.for<[string, number, number]>([
    ['free', 1500, free],
    ['with its price paid', 1500 - price, paid],
  ])('%s', async ([, cash, wins]) => {
    const { players } = await run({ preset: 'house-rules', players: [{ deeds, cash }, {}, {}] });
    expectShare('the win rate', players[0].winRate.value, wins);
  });
});

test('on random boards of the simple game, demanding or cautious usually leads', async () => {
  // Prices that the starting 300 can meet, and rents on both sides of the 50 that demanding asks.
  const street = fc.record({
    kind: fc.constant('street' as const),
    price: fc.integer({ min: 50, max: 300 }),
    rent: fc.tuple(fc.integer({ min: 10, max: 100 })),
  });
  const boards = fc.sample(fc.array(street, { minLength: 20, maxLength: 20 }), {
    seed: 1,
    numRuns: 100,
    unbiased: true,
  });
  let led = 0;
  for (const squares of boards) {
    const { best } = await simulate(
      { preset: 'simple', board: { squares } },
      { games: 2000, seed: 1 },
    );
    if (best === 'demanding' || best === 'cautious') led++;
  }
  // More than half, by more than chance would give.
  expect(led).toBeGreaterThan(50 + 1.96 * errorOf(50, boards.length));
});
