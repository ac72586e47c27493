// A game whose best settings are known by arithmetic.
import type { GameFile, StrategyDefinition } from '../../src/core.js';

const BEST_SCORE = 0.7;
const WORST_SCORE = 0.2;

/** One round, which the richer first player wins unless it resigns. */
export function plantedGame(strategy = 'planted'): GameFile {
  return {
    preset: 'simple',
    rules: { maxRounds: 1 },
    players: [{ strategy, cash: 1000 }, 'passive'],
  };
}

/** Wins 70% at `optimum`, less `slope` for each step away from it, down to 20%. */
export function plantedStrategy(
  optimum: Readonly<Record<string, number>>,
  to: number,
  slope: number,
): StrategyDefinition {
  const names = Object.keys(optimum);
  const parameter = {
    help: 'A place',
    default: 0,
    min: 0,
    max: to,
    search: { from: 0, to, step: 1 },
  };
  return {
    stateless: true,
    parameters: Object.fromEntries(names.map((name) => [name, parameter])),
    create(settings) {
      const places = names.map((name) => Number(settings[name]));
      const distance = names.reduce(
        (sum, name, at) => sum + Math.abs(places[at] - optimum[name]),
        0,
      );
      const score = Math.max(WORST_SCORE, BEST_SCORE - slope * distance);
      // Each setting has luck of its own: on shared luck, the best could never trail.
      const scramble = 101 + places.reduce((sum, place) => sum * (to + 1) + place, 0);
      return {
        shouldBuy: () => false,
        manage({ random, resign }) {
          if ((random() * scramble) % 1 >= score) resign();
          return undefined;
        },
      };
    },
  };
}
