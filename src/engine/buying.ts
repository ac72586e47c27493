import { auction } from './auction.js';
import { nextLevelCost, raiseLevel } from './building.js';
import { Account } from './constants.js';
import { owe } from './debts.js';
import { setOwner } from './deeds.js';
import type { Game } from './game.js';
import type { Deed } from './layout.js';
import { spendable } from './money.js';
import { raisable } from './raising.js';

export function canAfford(game: Game, seat: number, price: number): boolean {
  return price <= spendable(game, seat);
}

export function buy(game: Game, seat: number, deed: Deed): void {
  owe(game, seat, Account.Bank, deed.price, 'purchase', deed.square);
  setOwner(game, deed, seat);
}

function tellDeclined(
  game: Game,
  seat: number,
  { square }: Deed,
  price: number,
  upgrade: boolean,
): void {
  game.events?.push({
    type: 'decline',
    player: seat,
    square,
    price,
    upgrade,
    affordable: canAfford(game, seat, price),
  });
}

function wantsDeed(game: Game, seat: number, deed: Deed): boolean {
  const player = game.seats[seat];
  if (canAfford(game, seat, deed.price)) return game.rules.mustBuy || player.buys(deed, deed.price);
  return (
    player.borrowsToBuy &&
    deed.price + game.floor <= raisable(game, seat) &&
    player.raisesToBuy(deed)
  );
}

export function declineDeed(game: Game, seat: number, deed: Deed): void {
  tellDeclined(game, seat, deed, deed.price, false);
  if (game.rules.auctions) auction(game, deed);
}

export function offerDeed(game: Game, seat: number, deed: Deed): void {
  if (wantsDeed(game, seat, deed)) buy(game, seat, deed);
  else declineDeed(game, seat, deed);
}

/** Under `building=on-landing`, offers the owner of a street its next level. */
export function offerUpgrade(game: Game, seat: number, deed: Deed): void {
  if (game.mortgaged[deed.square]) return;
  const cost = nextLevelCost(game, deed);
  if (canAfford(game, seat, cost) && (game.rules.mustBuy || game.seats[seat].buys(deed, cost))) {
    raiseLevel(game, seat, deed);
  } else tellDeclined(game, seat, deed, cost, true);
}
