import { bankrupt, putOut } from './elimination.js';
import type { PaymentReason } from './events.js';
import type { Game } from './game.js';
import { transfer } from './money.js';
import type { Player, Purse } from './player.js';
import { raisable, raiseCash } from './raising.js';

/** Settles a debt: from cash, by raising money, or as the rules deal with one who cannot pay. */
export function owe(
  game: Game,
  debtor: Player,
  creditor: Purse,
  amount: number,
  reason: PaymentReason,
  square: number | null = null,
): void {
  if (debtor.purse.cash - amount >= game.floor)
    transfer(game, debtor.purse, creditor, amount, reason, square);
  else if (amount > 0) oweMoreThanCash(game, debtor, creditor, amount, reason, square);
}

function oweMoreThanCash(
  game: Game,
  debtor: Player,
  creditor: Purse,
  amount: number,
  reason: PaymentReason,
  square: number | null,
): void {
  const { shortfall, outAt } = game.rules;
  const { purse } = debtor;
  const needed = amount + game.floor;
  if (game.events !== null)
    game.debt = { type: 'pay', from: purse.party, to: creditor.party, amount, reason, square };
  if (game.rules.debtTrading) debtor.agent.tradeForDebt(needed);
  const enough = raisable(game, debtor) >= needed;
  if (!enough)
    game.events?.push({
      type: 'short',
      player: debtor.seat,
      owed: amount,
      creditor: creditor.party,
    });
  if (!enough && shortfall === 'bankrupt') {
    bankrupt(game, debtor, creditor.holder);
    return;
  }
  raiseCash(game, debtor, enough ? needed : Infinity);
  transfer(
    game,
    purse,
    creditor,
    shortfall === 'forgive' ? Math.min(amount, purse.cash) : amount,
    reason,
    square,
  );
  if (outAt !== 'never' && purse.cash < game.floor) putOut(game, debtor);
}
