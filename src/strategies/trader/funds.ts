// Buildings sell for half their cost, so only a deed that completes a group, or blocks one, is worth selling them for.
import type { BaseGame, BaseProperty, Context, Offer, Trade } from '../../engine/strategy.js';
import { isTradable } from '../../engine/trades.js';
import { stateBehind } from '../../engine/view.js';

/** What a player can pay with no building sold, after giving up the deeds on these squares. */
function fundsWithout({ game, player }: Context, given: readonly number[]): number {
  let funds = player.spendable;
  if (!game.rules.mortgages) return funds;
  const state = stateBehind(game);
  for (const deed of state.players[player.seat].deeds)
    if (!deed.mortgaged && isTradable(state, deed) && !given.includes(deed.square))
      funds += deed.loan;
  return funds;
}

/** The most to pay for a deed that is worth `worth` in ready money. */
export function mostToPay(offer: Offer, worth: number): number {
  const { game, player, property } = offer;
  if (worth <= player.spendable) return worth;
  const funds = fundsWithout(offer, []);
  if (worth <= funds) return worth;
  const { family, group } = property;
  const isLast = game.players.some(({ seat }) => family.heldBy(seat) === family.lots.length - 1);
  return group !== null && isLast ? (funds + worth) / 2 : funds;
}

export const deedsOn = ({ board }: BaseGame, squares: readonly number[]) =>
  squares.map((square) => board.propertyAt(square) as BaseProperty);

/** What deeds cost from the bank, less what is owed on them. */
export function faceValue(deeds: readonly BaseProperty[]): number {
  let sum = 0;
  for (const { price, loan, mortgaged } of deeds) sum += mortgaged ? price - loan : price;
  return sum;
}

/** What whoever receives these deeds owes the bank at once. */
export function interestOn(deeds: readonly BaseProperty[]): number {
  let interest = 0;
  for (const deed of deeds) if (deed.mortgaged) interest += deed.liftCost - deed.loan;
  return interest;
}

/** Whether a trade's cash and interest can be met with no building sold. */
export function canMeet(context: Context, { give, take, cash }: Trade): boolean {
  const interest = interestOn(deedsOn(context.game, take));
  return interest === 0 || cash + interest <= fundsWithout(context, give);
}
