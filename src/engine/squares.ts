import { offerDeed, offerUpgrade } from './buying.js';
import { owe } from './debts.js';
import { actOn, takeCard } from './effects.js';
import type { Game } from './game.js';
import { sendToJail } from './jail.js';
import { transfer } from './money.js';
import type { Player } from './player.js';
import { tollFor } from './rents.js';
import { Landing, type Space } from './space.js';

/**
 * A short cut to what `land` would do, for the usual case: a toll that the player can pay, unrecorded. Paying
 * nothing, or paying oneself, changes no balance, and not asking saves branches that cannot be predicted.
 */
export function paidAtOnce({ purse }: Player, space: Space, pips: number): boolean {
  const amount = tollFor(space, pips);
  if (space.landing !== Landing.Toll || purse.cash <= amount) return false;
  purse.cash -= amount;
  space.payee.cash += amount;
  return true;
}

/** The player's choice, which is always the lesser. Here a mortgaged deed counts in full. */
function incomeTax({ rules }: Game, { purse, deeds }: Player, { toll }: Space): number {
  const total = deeds.reduce(
    (sum, { price, builtCost, level }) => sum + price + builtCost[level],
    purse.cash,
  );
  return Math.max(0, Math.min(toll, Math.floor((total * (rules.incomeTaxPercent ?? 0)) / 100)));
}

function takePot(game: Game, player: Player): void {
  transfer(game, game.pot, player.purse, game.pot.cash, 'pot');
  transfer(game, game.bank, game.pot, game.rules.pot ?? 0, 'refill');
}

/** The square acts on a player who has just arrived by a throw of `pips`. It is kept short, so that V8 inlines it. */
export function land(game: Game, player: Player, space: Space, pips: number): void {
  const { landing, deck, deed } = space;
  if (deck !== null) takeCard(game, player, deck, pips);
  else if (deed !== null && landing === Landing.Offer) offerDeed(game, player, deed);
  else if (landing === Landing.GoToJail) sendToJail(game, player, 'square');
  else landElsewhere(game, player, space, pips);
}

function landElsewhere(game: Game, player: Player, space: Space, pips: number): void {
  const { landing, deed, payee } = space;
  if (landing === Landing.Bonus)
    transfer(game, game.bank, player.purse, space.toll, 'bonus', space.square);
  else if (landing === Landing.Effects) actOn(game, player, space, pips);
  else if (landing === Landing.TakePot) takePot(game, player);
  else if (landing === Landing.IncomeTax)
    owe(game, player, payee, incomeTax(game, player, space), 'tax', space.square);
  else if (payee !== player.purse)
    owe(game, player, payee, tollFor(space, pips), deed ? 'rent' : 'tax', space.square);
  else if (deed !== null && landing === Landing.TollOrUpgrade) offerUpgrade(game, player, deed);
}
