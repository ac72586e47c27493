import { Account } from './constants.js';
import type { Party, PaymentReason } from './events.js';
import type { Game } from './game.js';

export function partyOf(account: Account | number): Party {
  return account === Account.Bank ? 'bank' : account === Account.Pot ? 'pot' : account;
}

export function tellPayment(
  game: Game,
  from: number,
  to: number,
  amount: number,
  reason: PaymentReason,
  square: number | null,
): void {
  if (amount !== 0) {
    game.events?.push({
      type: 'pay',
      from: partyOf(from),
      to: partyOf(to),
      amount,
      reason,
      square,
    });
  }
}

/** Moves money, whether or not the payer has it. A debt goes through `owe`. */
export function transfer(
  game: Game,
  from: number,
  to: number,
  amount: number,
  reason: PaymentReason,
  square: number | null = null,
): void {
  game.cash[from] -= amount;
  game.cash[to] += amount;
  if (game.events !== null) tellPayment(game, from, to, amount, reason, square);
}

/** The cash that a player may part with by choice. */
export function spendable(game: Game, seat: number): number {
  return game.cash[seat] - game.floor;
}

/** Cash, deeds at their price (half if mortgaged), and buildings at cost. */
export function worth(game: Game, seat: number): number {
  let total = game.cash[seat];
  for (const { square, price, builtCost } of game.layout.deeds) {
    if (game.owner[square] !== seat) continue;
    total +=
      (game.mortgaged[square] ? Math.floor(price / 2) : price) + builtCost[game.level[square]];
  }
  return total;
}
