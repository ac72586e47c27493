import { Account } from './constants.js';
import { noteChange } from './deeds.js';
import type { Game } from './game.js';
import type { Deed } from './layout.js';
import { spendable, transfer } from './money.js';

export function setMortgaged(game: Game, deed: Deed, mortgaged: boolean): void {
  const { square } = deed;
  const change = Number(mortgaged) - game.mortgaged[square];
  if (change === 0) return;
  game.mortgaged[square] += change;
  game.mortgagedLots[deed.family.index] += change;
  game.mortgageCount[game.owner[square]] += change;
  noteChange(game, deed);
  game.events?.push({ type: 'mortgage', square, mortgaged });
}

export function canMortgage(game: Game, seat: number, { square, family }: Deed): boolean {
  if (game.owner[square] !== seat || game.mortgaged[square] || !game.rules.mortgages) return false;
  return game.rules.mortgageBuilt || game.builtLots[family.index] === 0;
}

export function mortgage(game: Game, seat: number, deed: Deed): void {
  transfer(game, Account.Bank, seat, deed.loan, 'loan', deed.square);
  setMortgaged(game, deed, true);
}

export function liftCost({ loan, interest }: Deed): number {
  return loan + interest;
}

export function canLift(game: Game, seat: number, deed: Deed, cost = liftCost(deed)): boolean {
  const { square } = deed;
  return (
    game.owner[square] === seat && game.mortgaged[square] === 1 && cost <= spendable(game, seat)
  );
}

export function lift(game: Game, seat: number, deed: Deed, cost = liftCost(deed)): void {
  transfer(game, seat, Account.Bank, cost, 'lift', deed.square);
  setMortgaged(game, deed, false);
}
