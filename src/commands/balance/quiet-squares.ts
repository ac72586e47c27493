// Squares that hardly matter.
import { type Board, listsOn } from '../../rules/board.js';
import { findDestination, type Effect } from '../../rules/effects.js';
import type { Count } from '../../stats/result.js';
import type { SimulateResult } from '../../stats/summary.js';
import type { ExactResult } from '../exact/answer.js';
import { quickestPayback } from './holdings.js';

export const QUIET_REASONS = ['never-reached', 'rarely-reached', 'never-pays-back'] as const;

export interface QuietSquare {
  square: Count;
  name: string;
  reason: (typeof QUIET_REASONS)[number];
}

/** Of an even share of the throws. */
const RARE = 0.25;
const ROUNDING_ERROR = 1e-12;

const moves = (effect: Effect, from: number, squares: Board['squares']) =>
  findDestination(effect, from, squares) >= 0 || ('jail' in effect && effect.jail === 'go');

/** No throw need end on such a square for it to matter. */
function sendsPlayersOn({ squares, decks }: Board, at: number): boolean {
  const square = squares[at];
  if (square.kind === 'go-to-jail') return true;
  return listsOn(square, decks)
    .flat()
    .some((effect) => moves(effect, at, squares));
}

/** Whether a list can land a player on a square and then move them on, which play does not count. */
export function hasStopovers({ squares, decks }: Board): boolean {
  return squares.some((square, at) =>
    listsOn(square, decks).some(
      (effects) => effects.filter((effect) => moves(effect, at, squares)).length > 1,
    ),
  );
}

export function quietSquares(
  board: Board,
  exact: ExactResult | null,
  { squares, turns, players }: SimulateResult,
): QuietSquare[] {
  if (!exact && hasStopovers(board)) return [];
  const opponentsTurns = (turns.high * (players.length - 1)) / players.length;
  const paybacks = new Map(
    exact?.deeds.map(({ square, levels }) => [square, quickestPayback(levels) ?? Infinity]),
  );
  function reasonFor(square: number): QuietSquare['reason'] | null {
    if (sendsPlayersOn(board, square)) return null;
    // The long run leaves out squares that only the first lap reaches, so play counts too.
    const landed = Math.max(
      squares[square].landed,
      exact?.squares[square].landed ?? 0,
      exact ? exact.squares[square].visitsPerTurn / exact.throwsPerTurn : 0,
    );
    if (exact && landed < ROUNDING_ERROR) return 'never-reached';
    if (landed < RARE / squares.length) return 'rarely-reached';
    return (paybacks.get(square) ?? 0) > opponentsTurns ? 'never-pays-back' : null;
  }
  return squares.flatMap(({ name }, square) => {
    const reason = reasonFor(square);
    return reason ? [{ square, name, reason }] : [];
  });
}
