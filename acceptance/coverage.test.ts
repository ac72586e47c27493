// A game small enough to solve. Two players have nothing, and each turn has an even chance of ending
// on a tax that they cannot pay. So the length is geometric, and the first player survives 1 time in 3.
import { compare, type Estimate, simulate } from 'rentier';
import { expect, test } from 'vitest';

const SEEDS = 2000;
const GAME = {
  preset: 'simple',
  board: { squares: [{ kind: 'rest' }, { kind: 'tax', amount: 1 }] },
  rules: { startCash: 0, salary: 0, dice: [2], order: 'fixed' },
  players: ['passive', 'passive'],
} as const;

async function coverage(truths: number[], estimatesOf: (seed: number) => Promise<Estimate[]>) {
  const covered = truths.map(() => 0);
  for (let seed = 1; seed <= SEEDS; seed++) {
    (await estimatesOf(seed)).forEach(
      ({ low, high }, index) =>
        (covered[index] += Number(low <= truths[index] && truths[index] <= high)),
    );
  }
  for (const times of covered) {
    expect.soft(times / SEEDS).toBeGreaterThanOrEqual(0.93);
    expect.soft(times / SEEDS).toBeLessThanOrEqual(0.97);
  }
}

test("simulate's intervals cover the truth 95% of the time", () =>
  coverage([2, 1 / 3], async (seed) => {
    const { turns, players } = await simulate(GAME, { games: 400, seed, threads: 1 });
    return [turns, players[0].winRate];
  }));

// With a three-sided die, a turn from square 0 is fatal 2 times in 3: a game takes 1.5 turns, and the first player wins 1 in 4.
test("compare's intervals cover the truth 95% of the time", () =>
  coverage([1.5 - 2, 1 / 4 - 1 / 3], async (seed) => {
    const { change } = await compare(GAME, { vs: { dice: [3] }, games: 400, seed, threads: 1 });
    return [change.turns, change.players[0].winRate];
  }));
