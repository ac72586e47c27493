import { hotelsAt, housesAt } from '../rules/board.js';
import { Account } from './constants.js';
import { noteChange, wake } from './deeds.js';
import type { Game } from './game.js';
import type { Deed, Family } from './layout.js';
import { spendable, transfer } from './money.js';

export function setLevel(game: Game, deed: Deed, level: number): void {
  const { square, top } = deed;
  const former = game.level[square];
  if (level === former) return;
  const { houses, hotels } = game;
  game.houses += housesAt(former, top) - housesAt(level, top);
  game.hotels += hotelsAt(former, top) - hotelsAt(level, top);
  if ((houses === 0 && game.houses > 0) || (hotels === 0 && game.hotels > 0)) {
    for (let seat = 0; seat < game.seatCount; seat++) wake(game, seat);
  }
  game.builtLots[deed.family.index] += Math.sign(level) - Math.sign(former);
  game.level[square] = level;
  noteChange(game, deed);
  game.events?.push({ type: 'level', square, from: former, to: level });
}

/** The cost of a deed's next level; Infinity at the top. */
export function nextLevelCost(game: Game, { square, top, builtCost }: Deed): number {
  const level = game.level[square];
  return level < top ? builtCost[level + 1] - builtCost[level] : Infinity;
}

export function raiseLevel(game: Game, seat: number, deed: Deed): void {
  transfer(game, seat, Account.Bank, nextLevelCost(game, deed), 'building', deed.square);
  setLevel(game, deed, game.level[deed.square] + 1);
}

/** Whether a lot may go up a level in the owner's managing, cash aside. */
export function hasRoomToBuild(game: Game, seat: number, { square, family, top }: Deed): boolean {
  const level = game.level[square];
  if (game.rules.building !== 'groups' || level >= top) return false;
  if (game.wholeOwner[family.index] !== seat || game.mortgagedLots[family.index] > 0) return false;
  if ((level + 1 === top ? game.hotels : game.houses) === 0) return false;
  if (!game.rules.evenBuilding) return true;
  for (const lot of family.deeds) {
    if (game.level[lot.square] < Math.min(level, lot.top)) return false;
  }
  return true;
}

export function canBuild(game: Game, seat: number, deed: Deed): boolean {
  return hasRoomToBuild(game, seat, deed) && nextLevelCost(game, deed) <= spendable(game, seat);
}

export function buildingsSell({ rules }: Game): boolean {
  return rules.building === 'groups' && !rules.mortgageBuilt;
}

export function canSell(game: Game, seat: number, { square, family, top }: Deed): boolean {
  const level = game.level[square];
  if (!buildingsSell(game) || game.owner[square] !== seat || level === 0) return false;
  if (level === top && game.houses < top - 1) return false;
  return !game.rules.evenBuilding || family.deeds.every((lot) => game.level[lot.square] <= level);
}

export function canSellGroup(game: Game, seat: number, { index }: Family): boolean {
  return buildingsSell(game) && game.wholeOwner[index] === seat && game.builtLots[index] > 0;
}

export function sellDownTo(game: Game, seat: number, deed: Deed, level: number): void {
  const proceeds = deed.saleValue[game.level[deed.square]] - deed.saleValue[level];
  transfer(game, Account.Bank, seat, proceeds, 'sale', deed.square);
  setLevel(game, deed, level);
}

export function sellGroup(game: Game, seat: number, family: Family): void {
  for (const lot of family.deeds) sellDownTo(game, seat, lot, 0);
}
