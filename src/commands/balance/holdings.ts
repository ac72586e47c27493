// The groups and lone deeds that the report weighs, with their payback.
import { type Board, listGroups, isDeed } from '../../rules/board.js';
import type { Count } from '../../stats/result.js';
import type { ExactResult } from '../exact/answer.js';
import type { LevelReturn } from '../exact/returns.js';

export const MOST_HOLDINGS = 12;

/** A colour group, all the railroads, all the utilities, or a street that is in no group. */
export interface Holding {
  name: string;
  squares: Count[];
  price: Count;
  /** Opponents' turns, with nothing built; null if never, or if the board was not solved. */
  paybackTurns: number | null;
  /** The same at the level that pays back soonest. */
  bestPaybackTurns: number | null;
}

export function quickestPayback(levels: readonly LevelReturn[]): number | null {
  const turns = levels.flatMap(({ paybackTurns }) => paybackTurns ?? []);
  return turns.length === 0 ? null : Math.min(...turns);
}

function listFamilies({ squares }: Board): [name: string, squares: number[]][] {
  const ofKind = (kind: string) => [...squares.keys()].filter((at) => squares[at].kind === kind);
  const families: [string, number[]][] = [
    ...listGroups(squares),
    ['railroads', ofKind('railroad')],
    ['utilities', ofKind('utility')],
  ];
  squares.forEach((square, at) => {
    if (square.kind === 'street' && square.group === undefined) families.push([square.name, [at]]);
  });
  return families.filter(([, lots]) => lots.length > 0);
}

export const deedsOn = (board: Board, squares: readonly number[]) =>
  squares.map((square) => board.squares[square]).filter(isDeed);

export const totalPrice = (board: Board, squares: readonly number[]) =>
  deedsOn(board, squares).reduce((sum, { price }) => sum + price, 0);

export function listHoldings(board: Board, exact: ExactResult | null): Holding[] {
  return listFamilies(board).map(([name, squares]) => {
    const returns =
      exact?.groups.find((group) => group.squares.includes(squares[0])) ??
      exact?.deeds.find(({ square }) => square === squares[0]);
    const levels = returns?.levels ?? [];
    return {
      name,
      squares,
      price: totalPrice(board, squares),
      paybackTurns: levels.at(0)?.paybackTurns ?? null,
      bestPaybackTurns: quickestPayback(levels),
    };
  });
}

/** All of them, or else the quickest to pay back, the slowest, and an even spread between. */
export function selectHoldings(holdings: Holding[], board: Board, solved: boolean): Holding[] {
  if (holdings.length <= MOST_HOLDINGS) return holdings;
  const slowness = ({ squares, price, bestPaybackTurns }: Holding) => {
    if (solved) return bestPaybackTurns ?? Number.MAX_VALUE;
    const rent = deedsOn(board, squares).reduce((sum, deed) => sum + Math.max(...deed.rent), 0);
    return rent === 0 ? Number.MAX_VALUE : price / rent;
  };
  const ranked = holdings.toSorted((a, b) => slowness(a) - slowness(b));
  const step = (ranked.length - 1) / (MOST_HOLDINGS - 1);
  const chosen = Array.from({ length: MOST_HOLDINGS }, (_, at) => ranked[Math.round(at * step)]);
  return holdings.filter((holding) => chosen.includes(holding));
}
