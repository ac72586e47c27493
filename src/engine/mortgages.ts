import type { Deed } from './deed.js';
import type { Game } from './game.js';
import { spendable, transfer } from './money.js';
import { wake } from './ownership.js';
import type { Player } from './player.js';
import { refreshToll } from './rents.js';

export function setMortgaged(game: Game, owner: Player, deed: Deed, mortgaged: boolean): void {
  if (deed.mortgaged === mortgaged) return;
  const change = mortgaged ? 1 : -1;
  deed.mortgaged = mortgaged;
  deed.family.mortgagedLots += change;
  owner.mortgages += change;
  owner.loans -= change * deed.loan;
  wake(owner);
  refreshToll(game, deed);
  game.events?.push({ type: 'mortgage', square: deed.square, mortgaged });
}

export function canMortgage({ rules }: Game, { mortgaged, family }: Deed): boolean {
  return rules.mortgages && !mortgaged && (rules.mortgageBuilt || family.builtLots === 0);
}

export function mortgage(game: Game, owner: Player, deed: Deed): void {
  transfer(game, game.bank, owner.purse, deed.loan, 'loan', deed.square);
  setMortgaged(game, owner, deed, true);
}

export function canLift(game: Game, owner: Player, deed: Deed, cost = deed.liftCost): boolean {
  return deed.mortgaged && cost <= spendable(game, owner);
}

export function lift(game: Game, owner: Player, deed: Deed, cost = deed.liftCost): void {
  transfer(game, owner.purse, game.bank, cost, 'lift', deed.square);
  setMortgaged(game, owner, deed, false);
}
