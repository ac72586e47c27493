import type { GameFile } from '../src/rules/game-file.js';
import { generatedBoard, plainBoard } from './boards.js';
import type { Chance } from './chance.js';

const SEATS = [2, 2, 2, 2, 2, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 5, 6, 6];
const CROWDS = [7, 8, 8, 10, 12, 16];
/** A game that has lasted so long is as good as drawn, and the rest of it would teach nothing. */
const MOST_ROUNDS = 400;

function houseRules(chance: Chance): GameFile['rules'] {
  // Most tables change only a rule or two.
  const often = chance.pick([0.4, 1]);
  const sometimes = (share: number, rules: GameFile['rules']) =>
    chance.happens(often * share) && rules;
  const rules = {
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
    ...sometimes(0.12, { speedDie: chance.pick(['after-lap', 'always'] as const) }),
    ...sometimes(0.04, { manageBetween: true }),
    ...sometimes(0.04, { firstLapBuying: false }),
    ...sometimes(0.04, { mortgageBuilt: true }),
    ...sometimes(0.04, { groupRent: chance.pick([1, 3]) }),
    ...sometimes(0.14, {
      endAt: chance.pick(['first-out', 'second-out'] as const),
      rankBy: chance.pick(['worth', 'cash'] as const),
    }),
    ...sometimes(0.12, { goalWorth: chance.pick([2500, 3000, 4000, 6000, 10_000]) }),
    ...sometimes(0.2, {
      maxRounds: chance.pick([8, 15, 25, 40, 80]),
      onLimit: chance.pick(['worth', 'worth', 'cash', 'draw'] as const),
    }),
  };
  // The speed die goes with the usual dice alone.
  return rules.dice ? { ...rules, speedDie: 'never' } : rules;
}

function unequal(chance: Chance) {
  return chance.pick([
    {},
    {},
    { cash: chance.pick([500, 1000, 2500, 4000]) },
    { rules: { salary: chance.pick([50, 100, 300, 400]) } },
    { rules: { turnIncome: chance.pick([10, 20, 50]) } },
    { rules: { dice: chance.pick([[6], [4, 4], [8, 8]]), salary: chance.pick([100, 200]) } },
  ]);
}

export function classicTable(chance: Chance, seats = chance.pick([2, 3, 4, 4, 4, 4])): GameFile {
  return {
    preset: 'classic',
    rules: { maxRounds: MOST_ROUNDS, order: 'rotate' },
    players: Array<string>(seats).fill('player'),
  };
}

/** A game to learn from: the classic one most often, but also other rules, boards and players. */
export function anyTable(chance: Chance): GameFile {
  const players = Array<string>(chance.pick(chance.happens(0.02) ? CROWDS : SEATS)).fill('player');
  const rules = { maxRounds: MOST_ROUNDS };
  const kind = chance.fraction();
  if (kind < 0.38) return { preset: 'classic', rules, players };
  if (kind < 0.45) return { preset: 'speed', rules, players };
  if (kind < 0.49) return { preset: 'short', rules, players };
  if (kind < 0.5) return { preset: 'house-rules', players };
  if (kind < 0.52)
    return { preset: chance.pick(['business-house', 'real-estate', 'simple']), players };
  if (kind < 0.535) return { preset: 'simple', board: plainBoard(chance, 250), rules, players };
  if (kind < 0.58) return { preset: 'classic', rules, players: players.map(() => unequal(chance)) };
  const preset = chance.happens(0.1) ? 'short' : 'classic';
  if (kind < 0.75) return { preset, rules: { ...rules, ...houseRules(chance) }, players };
  return {
    preset,
    board: generatedBoard(chance, chance.pick([2, 3, 4, 5, 5, 6, 6, 7, 8, 8, 9, 10, 12, 16])),
    rules: { ...rules, ...(chance.happens(0.35) && houseRules(chance)) },
    players,
  };
}
