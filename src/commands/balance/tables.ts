// The fresh games that a board is measured in, at each size of table.
import type { GameFile } from '../../rules/game-file.js';
import { readSetup, type Setup } from '../../rules/setup.js';
import { type Estimate, rateEstimate } from '../../stats/intervals.js';
import type { Count } from '../../stats/result.js';
import { type SimulateResult, turnCeiling } from '../../stats/summary.js';

const USUAL_PLAYER_COUNTS = [2, 3, 4, 5, 6];

export interface TableSize {
  players: Count;
  games: Count;
  rounds: Estimate;
  medianTurns: number;
  limitRate: Estimate;
  /** Of the games with a winner, those that the first to move won; null if there were none. */
  firstSeat: Estimate | null;
}

export function tableSize({
  seats,
  games,
  rounds,
  medianTurns,
  limitRate,
}: SimulateResult): TableSize {
  const won = seats.reduce((sum, { wins }) => sum + wins, 0);
  const firstSeat = won === 0 ? null : rateEstimate(seats[0].wins, won);
  return { players: seats.length, games, rounds, medianTurns, limitRate, firstSeat };
}

export function playerCounts({ players }: Setup): number[] {
  return [...new Set([...USUAL_PLAYER_COUNTS, players.length])];
}

/** The game from its start. Seats are shuffled, so that a seat is not mistaken for a strategy. */
export function freshTable(game: GameFile, setup: Setup, count = setup.players.length) {
  return {
    engine: game.engine,
    preset: setup.preset,
    ...(game.board !== undefined && { board: game.board }),
    rules: { ...game.rules, order: 'random' as const },
    players: Array.from({ length: count }, (_, seat) => {
      const { strategy, rules } = setup.players[seat % setup.players.length];
      return { strategy, ...(rules && { rules }) };
    }),
  };
}

/** The same, but the first player listed begins with these deeds, having paid so much. */
export function grantedTable(
  game: GameFile,
  setup: Setup,
  deeds: readonly number[],
  paid: number,
): GameFile {
  const table = freshTable(game, setup);
  const [holder, ...others] = table.players;
  return {
    ...table,
    players: [{ ...holder, deeds, cash: setup.rules.startCash - paid }, ...others],
  };
}

/** The most turns in one game at each size of table, added up. */
export function turnsAtEachTable(game: GameFile, setup: Setup): number {
  return playerCounts(setup).reduce(
    (sum, count) => sum + turnCeiling(readSetup(freshTable(game, setup, count))),
    0,
  );
}
