import { Account, Action, Status } from './constants.js';
import type { Game } from './game.js';
import type { Deed, Family } from './layout.js';

const seatOrNull = (seat: number) => (seat < 0 ? null : seat);

export function heldBy(game: Game, seat: number, family: Family): number {
  return game.held[family.index * game.seatCount + seat];
}

/** The entry of a deed's rent list that applies at a level, or with so many of its family held. */
export function listedRent({ kind, rents }: Deed, level: number, held: number): number {
  return rents[kind === 'street' ? level : Math.min(held, rents.length) - 1];
}

export function collectsRent(game: Game, square: number): boolean {
  const owner = game.owner[square];
  if (owner < 0 || game.mortgaged[square]) return false;
  return game.rules.rentInJail || game.status[owner] !== Status.Jailed;
}

function rentOf(game: Game, deed: Deed): number {
  const { square, family } = deed;
  if (!collectsRent(game, square)) return 0;
  const level = game.level[square];
  const rent = listedRent(deed, level, heldBy(game, game.owner[square], family));
  const wholeGroup = family.group !== null && game.wholeOwner[family.index] >= 0;
  return wholeGroup && level === 0 ? rent * game.rules.groupRent : rent;
}

/** Works out again what landing on a deed does. Every change to a deed ends here. */
export function refreshToll(game: Game, deed: Deed): void {
  const { square } = deed;
  const owner = game.owner[square];
  const upgradable = game.level[square] < deed.top && game.rules.building === 'on-landing';
  game.action[square] = owner < 0 ? Action.Offer : upgradable ? Action.TollOrUpgrade : Action.Toll;
  game.payee[square] = owner < 0 ? Account.Bank : owner;
  (deed.kind === 'utility' ? game.tollPerPip : game.toll)[square] = rentOf(game, deed);
}

/** Has a seat's strategy asked to manage at its next chance, whatever its cash. */
export function wake(game: Game, seat: number): void {
  game.manageFrom[seat] = -Infinity;
}

export function noteChange(game: Game, deed: Deed): void {
  game.changes++;
  wake(game, game.owner[deed.square]);
  refreshToll(game, deed);
}

/** Hands a deed over as it stands, to a seat or to nobody. */
export function setOwner(game: Game, deed: Deed, seat: number): void {
  const { square, family } = deed;
  const former = game.owner[square];
  const row = family.index * game.seatCount;
  if (former >= 0) {
    game.held[row + former]--;
    game.mortgageCount[former] -= game.mortgaged[square];
    wake(game, former);
  }
  if (seat >= 0) {
    game.held[row + seat]++;
    game.mortgageCount[seat] += game.mortgaged[square];
    wake(game, seat);
  }
  game.owner[square] = seat;
  game.changes++;
  const wasWhole = game.wholeOwner[family.index] >= 0;
  const isWhole = seat >= 0 && game.held[row + seat] === family.deeds.length;
  game.wholeOwner[family.index] = isWhole ? seat : Account.Nobody;
  if (wasWhole || isWhole || deed.kind !== 'street') {
    for (const relative of family.deeds) refreshToll(game, relative);
  } else refreshToll(game, deed);
  game.events?.push({ type: 'deed', square, from: seatOrNull(former), to: seatOrNull(seat) });
}

export function deedsOf(game: Game, seat: number): Deed[] {
  return game.layout.deeds.filter(({ square }) => game.owner[square] === seat);
}
