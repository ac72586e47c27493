import type { GameFile } from '../src/rules/game-file.js';
import { generatedBoard, plainBoard } from './boards.js';
import type { Chance } from './chance.js';

const SEATS = [2, 2, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4, 5, 6, 6, 8];

function houseRules(chance: Chance): GameFile['rules'] {
  const sometimes = (share: number, rules: GameFile['rules']) => chance.happens(share) && rules;
  return {
    ...sometimes(0.3, { pot: chance.pick([0, 100, 500, 500]) }),
    ...sometimes(0.15, { goBonus: 200 }),
    ...sometimes(0.25, { salary: chance.pick([50, 100, 150, 300, 400]) }),
    ...sometimes(0.3, { startCash: chance.pick([500, 1000, 2000, 2500, 4000, 8000]) }),
    ...sometimes(0.15, { auctions: false }),
    ...sometimes(0.1, { trading: false }),
    ...sometimes(0.08, { mortgages: false }),
    ...sometimes(0.15, { houses: chance.pick([null, null, 12, 20]) }),
    ...sometimes(0.15, { dealtDeeds: chance.pick([2, 4, 100]) }),
    ...sometimes(0.08, { rentInJail: false }),
    ...sometimes(0.08, { dice: chance.pick([[6], [4, 4], [8, 8]]) }),
    ...sometimes(0.2, {
      maxRounds: chance.pick([15, 25, 40, 80]),
      onLimit: chance.pick(['worth', 'worth', 'cash', 'draw'] as const),
    }),
  };
}

/** A game to learn from: the classic one most often, but also other rules and other boards. */
export function anyTable(chance: Chance): GameFile {
  const players = Array<string>(chance.pick(SEATS)).fill('player');
  const kind = chance.fraction();
  if (kind < 0.34) return { preset: 'classic', players };
  if (kind < 0.43) return { preset: 'short', players };
  if (kind < 0.45) return { preset: 'house-rules', players };
  if (kind < 0.47) return { preset: chance.pick(['business-house', 'real-estate']), players };
  if (kind < 0.5) return { preset: 'simple', board: plainBoard(chance, 250), players };
  const preset = chance.happens(0.1) ? 'short' : 'classic';
  if (kind < 0.65) return { preset, rules: houseRules(chance), players };
  return {
    preset,
    board: generatedBoard(chance, chance.pick([2, 3, 3, 4, 5, 6, 7, 8, 8, 10, 12, 16])),
    rules: chance.happens(0.5) ? houseRules(chance) : {},
    players,
  };
}
