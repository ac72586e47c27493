// What deeds earn from one opponent, and how soon that repays them.
import { type Deed, DeedKind, type Family } from '../../engine/deed.js';
import type { Game } from '../../engine/game.js';
import { setOwner } from '../../engine/ownership.js';
import { RAILROAD_CARD_FACTOR, refreshToll, UTILITY_CARD_FACTOR } from '../../engine/rents.js';
import type { Setup } from '../../rules/setup.js';
import type { Count } from '../../stats/result.js';
import { bareGame } from './probe.js';
import type { Visits } from './turns.js';

interface Investment {
  /** How many deeds of its group or kind the owner holds. */
  held: Count;
  level: Count;
  /** The price, and all that is built. */
  cost: Count;
  /** Expected, for one turn of one opponent. */
  rentPerTurn: number;
}

export interface LevelReturn extends Investment {
  /** Opponents' turns until the rent equals the cost; null if it never does. */
  paybackTurns: number | null;
  /** The same for the cost and the rent that this entry adds to the one before. */
  stepPaybackTurns: number | null;
}

export interface DeedReturns {
  square: Count;
  name: string;
  levels: LevelReturn[];
}

export interface GroupReturns {
  name: string;
  squares: Count[];
  levels: LevelReturn[];
}

function payback(cost: number, rentPerTurn: number): number | null {
  const turns = cost / rentPerTurn;
  return rentPerTurn > 0 && Number.isFinite(turns) ? turns : null;
}

function withPayback(stakes: readonly Investment[]): LevelReturn[] {
  return stakes.map((stake, index) => {
    const before = index === 0 ? { cost: 0, rentPerTurn: 0 } : stakes[index - 1];
    return {
      ...stake,
      paybackTurns: payback(stake.cost, stake.rentPerTurn),
      stepPaybackTurns: payback(stake.cost - before.cost, stake.rentPerTurn - before.rentPerTurn),
    };
  });
}

function rentPerTurn(game: Game, { kind, square }: Deed, rent: number, visits: Visits): number {
  const byNearest = visits.byNearest[square];
  if (kind !== DeedKind.Utility)
    return rent * (visits.stops[square] + (RAILROAD_CARD_FACTOR - 1) * byNearest);
  const meanThrow = game.rules.dice.reduce((sum, faces) => sum + (faces + 1) / 2, 0);
  return rent * visits.pips[square] + UTILITY_CARD_FACTOR * meanThrow * byNearest;
}

/** From the deed alone to all that it can be. Its whole family must have one owner. */
function listInvestments(game: Game, deed: Deed, visits: Visits): Investment[] {
  const whole = deed.family.deeds.length;
  const stake = (held: number, level: number, rent: number): Investment => ({
    held,
    level,
    cost: deed.price + deed.builtCost[level],
    rentPerTurn: rentPerTurn(game, deed, rent, visits),
  });
  const bare = (held: number) => stake(held, 0, deed.listedRent(0, held));
  if (deed.kind !== DeedKind.Street)
    return Array.from({ length: Math.min(whole, deed.rents.length) }, (_, more) => bare(1 + more));
  const built = deed.builtCost.map((_, level) => {
    deed.level = level;
    refreshToll(game, deed);
    return stake(whole, level, deed.space.toll);
  });
  return whole > 1 ? [bare(1), ...built] : built;
}

function groupReturns({ group, deeds }: Family, each: readonly DeedReturns[]): GroupReturns {
  const [{ kind }] = deeds;
  const length = 1 + Math.max(...deeds.map(({ top }) => top));
  const stakes = Array.from({ length }, (_, level) => {
    const sum = { held: deeds.length, level, cost: 0, rentPerTurn: 0 };
    for (const { index, top } of deeds) {
      const { levels } = each[index];
      const lot = levels[levels.length - 1 - Math.max(0, top - level)];
      sum.cost += lot.cost;
      sum.rentPerTurn += lot.rentPerTurn;
    }
    return sum;
  });
  return {
    name: group ?? (kind === DeedKind.Railroad ? 'railroads' : 'utilities'),
    squares: deeds.map(({ square }) => square),
    levels: withPayback(stakes),
  };
}

export function computeReturns(
  setup: Setup,
  visits: Visits,
): { deeds: DeedReturns[]; groups: GroupReturns[] } {
  const game = bareGame(setup);
  for (const deed of game.deeds) setOwner(game, deed, game.players[0]);
  const deeds = game.deeds.map((deed) => ({
    square: deed.square,
    name: deed.printed.name,
    levels: withPayback(listInvestments(game, deed, visits)),
  }));
  const groups = game.families
    .filter((family) => family.group !== null || family.deeds[0].kind !== DeedKind.Street)
    .map((family) => groupReturns(family, deeds));
  return { deeds, groups };
}
