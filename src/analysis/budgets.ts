// How much each caller may play. It is all that sets one apart from another.
import { type Depth, GOOD_PLAY } from './options.js';

export interface Budget {
  /** How many options go on after the quick look. */
  readonly options: number;
  /** At each depth, the numbers of games after which the answer is looked at. */
  readonly looks: Readonly<Record<Depth, readonly number[]>>;
  /** Left out, it goes as deep as the question needs. */
  readonly depth?: Depth;
}

export const QUICK_LOOK = [32];
export const NORMAL_LOOKS = [64, 128, 256];
/** A good player's game takes some twenty times as long as the others'. */
const DEEP_LOOKS = { others: [1000, 2000, 4000, 8000], good: [250, 500, 1000] };

/** About half a second in a browser. */
export const COACH_BUDGET: Budget = {
  options: 3,
  looks: { quick: QUICK_LOOK, normal: [32, 64, 96], deep: [64] },
};

/** With `games`, exactly so many are played. */
export function adviceBudget(
  strategies: readonly string[],
  { games, depth }: { games?: number; depth?: Depth } = {},
): Budget {
  const isSlow = strategies.some((strategy) => strategy.startsWith(GOOD_PLAY));
  const or = (looks: number[]) => (games === undefined ? looks : [games]);
  const quick = depth === 'quick' ? or(QUICK_LOOK) : QUICK_LOOK;
  const deep = or(DEEP_LOOKS[isSlow ? 'good' : 'others']);
  return { options: 8, looks: { quick, normal: or(NORMAL_LOOKS), deep }, depth };
}

/** The games at each price are a share of those of a long first look, within bounds. */
const AT_A_PRICE = { share: 8, least: 1000, most: 100_000 };

export function gamesAtAPrice([games]: readonly number[]): number {
  const { share, least, most } = AT_A_PRICE;
  return Math.min(games, most, Math.max(least, Math.ceil(games / share)));
}
