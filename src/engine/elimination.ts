import { auction } from './auction.js';
import { buildingsSell, sellDownTo, setLevel } from './building.js';
import { Account, Status } from './constants.js';
import { moveJailCards } from './decks.js';
import { deedsOf, setOwner } from './deeds.js';
import type { Game } from './game.js';
import type { Deed } from './layout.js';
import { transfer } from './money.js';
import { setMortgaged } from './mortgages.js';
import { settleMortgages } from './trades.js';

/** Points each seat at the next one that is still in. */
export function linkSeats({ successor, status, seatCount }: Game): void {
  for (let seat = 0; seat < seatCount; seat++) {
    let next = (seat + 1) % seatCount;
    while (status[next] === Status.Out) next = (next + 1) % seatCount;
    successor[seat] = next;
  }
}

function leave(game: Game, seat: number, isBankrupt: boolean): void {
  if (game.left === 2) game.lastOwners.set(game.owner);
  game.status[seat] = Status.Out;
  game.exitRank[seat] = game.left--;
  linkSeats(game);
  game.events?.push({ type: 'out', player: seat, bankrupt: isBankrupt });
}

function returnToBank(game: Game, seat: number, deeds: Deed[]): void {
  moveJailCards(game, seat, Account.Nobody);
  for (const deed of deeds) {
    setLevel(game, deed, 0);
    setMortgaged(game, deed, false);
    setOwner(game, deed, Account.Nobody);
  }
}

/** A player put out by `outAt` keeps their balance on record, and their deeds are for sale again. */
export function putOut(game: Game, seat: number): void {
  leave(game, seat, false);
  returnToBank(game, seat, deedsOf(game, seat));
}

export function bankrupt(game: Game, seat: number, creditor: number): void {
  const deeds = deedsOf(game, seat);
  leave(game, seat, true);
  for (const deed of deeds) {
    if (buildingsSell(game)) sellDownTo(game, seat, deed, 0);
    else setLevel(game, deed, 0);
  }
  transfer(game, seat, creditor, game.cash[seat], 'estate');
  if (creditor < game.seatCount) {
    moveJailCards(game, seat, creditor);
    for (const deed of deeds) setOwner(game, deed, creditor);
    settleMortgages(game, creditor, deeds);
    return;
  }
  returnToBank(game, seat, deeds);
  if (game.rules.auctions && game.left > 1) for (const deed of deeds) auction(game, deed);
}
