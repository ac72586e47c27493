import { search, simulate } from 'rentier';
import { expect, it } from 'vitest';
import { plantedGame, plantedStrategy } from '../test/support/planted.js';

const [OPTIMUM, LAST, SLOPE] = [137, 199, 0.02];
const BUDGET = 80_000;
const SEEDS = Array.from({ length: 30 }, (_, index) => index + 1);
const strategies = { planted: plantedStrategy({ x: OPTIMUM }, LAST, SLOPE) };

async function bestOfFullGrid(seed: number, budget: number): Promise<number> {
  const scores: number[] = [];
  for (let x = 0; x <= LAST; x++) {
    const games = budget / (LAST + 1);
    const { players } = await simulate(plantedGame(`planted:x=${x}`), { strategies, games, seed });
    scores.push(players[0].score.value);
  }
  return scores.indexOf(Math.max(...scores));
}

it('finds a planted optimum as often as a full grid that plays five times the games', async () => {
  const hits = { search: 0, grid: 0 };
  for (const seed of SEEDS) {
    const { best, games } = await search(plantedGame(), { strategies, games: BUDGET, seed });
    expect(games).toBeLessThanOrEqual(BUDGET);
    hits.search += Number(best.settings['players.0.strategy.x'] === OPTIMUM);
    hits.grid += Number((await bestOfFullGrid(seed, 5 * BUDGET)) === OPTIMUM);
  }
  console.info(`The optimum was found in ${SEEDS.length} seeds by`, hits);
  expect(hits.search).toBeGreaterThanOrEqual(hits.grid);
  expect(hits.search).toBeGreaterThanOrEqual(0.9 * SEEDS.length);
});
