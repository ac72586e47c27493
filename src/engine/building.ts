import { hotelsAt, housesAt } from '../rules/board.js';
import type { Deed, Family } from './deed.js';
import type { Game } from './game.js';
import { spendable, transfer } from './money.js';
import { wake } from './ownership.js';
import type { Player } from './player.js';
import { refreshToll } from './rents.js';

export function setLevel(game: Game, owner: Player, deed: Deed, level: number): void {
  const { level: former, top } = deed;
  if (level === former) return;
  const houses = housesAt(level, top) - housesAt(former, top);
  const hotels = hotelsAt(level, top) - hotelsAt(former, top);
  if ((game.houses === 0 && houses < 0) || (game.hotels === 0 && hotels < 0)) {
    game.restocks++;
    game.players.forEach(wake);
  }
  game.houses -= houses;
  game.hotels -= hotels;
  owner.saleValue += deed.saleValue[level] - deed.saleValue[former];
  owner.houses += houses;
  owner.hotels += hotels;
  deed.family.builtLots += Math.min(level, 1) - Math.min(former, 1);
  deed.level = level;
  wake(owner);
  refreshToll(game, deed);
  game.events?.push({ type: 'level', square: deed.square, from: former, to: level });
}

export function raiseLevel(game: Game, owner: Player, deed: Deed, cost = deed.buildCost): void {
  transfer(game, owner.purse, game.bank, cost, 'building', deed.square);
  setLevel(game, owner, deed, deed.level + 1);
}

/** Whether a lot may go up a level in its owner's managing, cash aside. */
export function hasRoomToBuild(game: Game, { level, family, top }: Deed): boolean {
  if (game.rules.building !== 'groups' || level >= top) return false;
  if (family.wholeOwner === null || family.mortgagedLots > 0) return false;
  if ((level + 1 === top ? game.hotels : game.houses) === 0) return false;
  if (!game.rules.evenBuilding) return true;
  for (const lot of family.deeds) if (lot.level < level && lot.level < lot.top) return false;
  return true;
}

export function canBuild(game: Game, owner: Player, deed: Deed): boolean {
  return hasRoomToBuild(game, deed) && deed.buildCost <= spendable(game, owner);
}

export function buildingsSell({ rules }: Game): boolean {
  return rules.building === 'groups' && !rules.mortgageBuilt;
}

export function canSell(game: Game, { level, family, top }: Deed): boolean {
  if (!buildingsSell(game) || level === 0) return false;
  if (level === top && game.houses < top - 1) return false;
  return !game.rules.evenBuilding || family.deeds.every((lot) => lot.level <= level);
}

export function canSellGroup(game: Game, { builtLots }: Family): boolean {
  return buildingsSell(game) && builtLots > 0;
}

export function sellDownTo(game: Game, owner: Player, deed: Deed, level: number): void {
  const proceeds = deed.saleValue[deed.level] - deed.saleValue[level];
  transfer(game, game.bank, owner.purse, proceeds, 'sale', deed.square);
  setLevel(game, owner, deed, level);
}

export function sellGroup(game: Game, owner: Player, family: Family): void {
  for (const lot of family.deeds) sellDownTo(game, owner, lot, 0);
}
