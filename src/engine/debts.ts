import { Account } from './constants.js';
import { bankrupt, putOut } from './elimination.js';
import type { PaymentReason } from './events.js';
import type { Game } from './game.js';
import { partyOf, transfer } from './money.js';
import { raisable, raiseCash } from './raising.js';

function fallShort(
  game: Game,
  debtor: number,
  creditor: number,
  amount: number,
  reason: PaymentReason,
  square: number | null,
): void {
  const { shortfall, outAt } = game.rules;
  game.events?.push({ type: 'short', player: debtor, owed: amount, creditor: partyOf(creditor) });
  if (shortfall === 'bankrupt') {
    bankrupt(game, debtor, creditor < game.seatCount ? creditor : Account.Bank);
    return;
  }
  raiseCash(game, debtor, Infinity);
  const paid = shortfall === 'overdraw' ? amount : Math.min(amount, game.cash[debtor]);
  transfer(game, debtor, creditor, paid, reason, square);
  if (outAt !== 'never' && game.cash[debtor] < game.floor) putOut(game, debtor);
}

/** Settles a debt: from cash, by raising money, or as the rules deal with one who cannot pay. */
export function owe(
  game: Game,
  debtor: number,
  creditor: number,
  amount: number,
  reason: PaymentReason,
  square: number | null = null,
): void {
  if (amount === 0) return;
  const needed = amount + game.floor;
  if (game.cash[debtor] < needed) {
    if (raisable(game, debtor) < needed) {
      fallShort(game, debtor, creditor, amount, reason, square);
      return;
    }
    raiseCash(game, debtor, needed);
  }
  transfer(game, debtor, creditor, amount, reason, square);
}
