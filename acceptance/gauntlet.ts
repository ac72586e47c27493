// How the matches of the gauntlet are played.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type GameFile, simulate } from 'rentier';

export const SEED = 2026;
export const pathOf = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const SPARRING = {
  grabber: pathOf('../../shared/opponents/grabber.mjs'),
  prober: pathOf('../../shared/opponents/prober.mjs'),
};
export const canSpar = existsSync(SPARRING.prober);
export const FIELD = [
  'prober',
  'trader-v1',
  'grabber',
  'prober:trade=once',
  'planner-v1:effort=20',
  'buyer',
];

export const several = (count: number, strategy: string) => Array<string>(count).fill(strategy);
export const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
export const rotating = (players: string[], game: GameFile = {}) => ({
  preset: 'classic',
  ...game,
  rules: { ...game.rules, order: 'rotate' as const },
  players,
});

export function run(players: string[], games: number, game?: GameFile) {
  const spars = players.some((player) => /^(grabber|prober)/.test(player));
  return simulate(rotating(players, game), {
    games,
    seed: SEED,
    strategies: spars ? SPARRING : {},
  });
}
