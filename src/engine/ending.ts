import { Status } from './constants.js';
import type { Game } from './game.js';
import { worth } from './money.js';

export function isDraw(game: Game): boolean {
  return game.left > 1 && game.rules.onLimit === 'draw';
}

/** A round that has begun counts. */
export function roundsBegun(game: Game): number {
  return game.rounds + (game.midRound ? 1 : 0);
}

/** The seats from first to last: those still in by cash or worth, then those out, the last to leave first. */
export function ranking(game: Game): number[] {
  const ranked: number[] = [];
  const measures: number[] = [];
  for (let seat = 0; seat < game.seatCount; seat++) {
    if (game.status[seat] === Status.Out) continue;
    measures[seat] = game.rules.onLimit === 'cash' ? game.cash[seat] : worth(game, seat);
    // Insertion keeps a tie in turn order, and is quicker than sorting so few.
    let place = ranked.length;
    for (; place > 0 && measures[ranked[place - 1]] < measures[seat]; place--)
      ranked[place] = ranked[place - 1];
    ranked[place] = seat;
  }
  for (let rank = game.left + 1; rank <= game.seatCount; rank++)
    ranked.push(game.exitRank.indexOf(rank));
  return ranked;
}
