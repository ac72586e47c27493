import type { Game } from './game.js';
import { worth } from './money.js';
import { type Player, Status } from './player.js';
import type { Ending } from './strategy.js';

/** Whether the game ended by players going out or by the goal, as against at a limit. */
export function isWon(game: Game): boolean {
  return game.outsToEnd === 0;
}

export function isTie(game: Game): boolean {
  return game.outsToEnd > 0 && game.rules.onLimit === 'draw';
}

/** A round that has begun counts. */
export function roundsBegun(game: Game): number {
  return game.rounds + (game.midRound ? 1 : 0);
}

export function describeEnding(game: Game): Ending {
  const ranked = ranking(game).map(({ seat }) => seat);
  return { winner: isTie(game) ? null : ranked[0], ranking: ranked };
}

/** From first to last: whoever reached the goal, those still in by cash or worth, then those out, the last to leave first. */
export function ranking({ players, rules, outsToEnd, goalSeat }: Game): Player[] {
  const byCash = goalSeat < 0 && (outsToEnd > 0 ? rules.onLimit : rules.rankBy) === 'cash';
  const ranked = players.slice();
  const measures = players.map((player) => (byCash ? player.purse.cash : worth(player)));
  if (goalSeat >= 0) measures[goalSeat] = Infinity;
  let stillIn = 0;
  for (const player of players) {
    // Insertion keeps a tie in turn order, and is quicker than sorting so few.
    let place = player.status === Status.Out ? player.exitRank - 1 : stillIn++;
    while (
      player.status !== Status.Out &&
      place > 0 &&
      measures[ranked[place - 1].seat] < measures[player.seat]
    ) {
      ranked[place] = ranked[--place];
    }
    ranked[place] = player;
  }
  return ranked;
}
