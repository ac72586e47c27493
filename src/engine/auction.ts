import { Account, Status } from './constants.js';
import { owe } from './debts.js';
import { setOwner } from './deeds.js';
import type { Game } from './game.js';
import type { Deed } from './layout.js';
import { spendable } from './money.js';
import { raisable } from './raising.js';

function limitOf(game: Game, seat: number, deed: Deed): number {
  if (game.status[seat] === Status.Out) return 0;
  const named = game.seats[seat].bid(deed);
  if (named <= spendable(game, seat)) return named;
  return Math.max(0, Math.min(named, raisable(game, seat) - game.floor));
}

/** Sells a deed as an open auction in steps of 1 would, given the limit that each player names. */
export function auction(game: Game, deed: Deed): void {
  const limits = game.events && new Array<number>(game.seatCount).fill(0);
  let winner = -1;
  let highest = 0;
  let second = 0;
  for (let after = 0; after < game.seatCount; after++) {
    const seat = (game.current + after) % game.seatCount;
    const limit = limitOf(game, seat, deed);
    if (limits) limits[seat] = limit;
    second = Math.max(second, Math.min(limit, highest));
    if (limit > highest) {
      highest = limit;
      winner = seat;
    }
  }
  if (limits)
    game.events?.push({
      type: 'auction',
      square: deed.square,
      limits,
      winner: winner < 0 ? null : winner,
    });
  if (winner < 0) return;
  owe(game, winner, Account.Bank, Math.min(second + 1, highest), 'auction', deed.square);
  setOwner(game, deed, winner);
}
