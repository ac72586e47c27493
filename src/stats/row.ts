import { isTie, isWon, ranking, roundsBegun } from '../engine/ending.js';
import type { Game } from '../engine/game.js';
import { worth } from '../engine/money.js';
import { Status } from '../engine/player.js';

/** One game of a run, in brief. */
export interface GameRow {
  game: number;
  outcome: 'won' | 'limit';
  winner: string | null;
  turns: number;
  rounds: number;
  ranking: string[];
  /** In the order of the set-up's list. `seat` is the place in the turn order, from 1. */
  players: { name: string; seat: number; cash: number; worth: number; out: boolean }[];
}

export function makeRow(game: Game, gameNumber: number): GameRow {
  const { players } = game.setup;
  const ranked = ranking(game).map(({ listed }) => players[listed].name);
  return {
    game: gameNumber,
    outcome: isWon(game) ? 'won' : 'limit',
    winner: isTie(game) ? null : ranked[0],
    turns: game.turns,
    rounds: roundsBegun(game),
    ranking: ranked,
    players: game.players
      .toSorted((a, b) => a.listed - b.listed)
      .map((player) => ({
        name: players[player.listed].name,
        seat: player.seat + 1,
        cash: player.purse.cash,
        worth: worth(player),
        out: player.status === Status.Out,
      })),
  };
}
