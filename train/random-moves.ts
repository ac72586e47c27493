// Good players make only some moves, and from those alone nobody could learn what the others are worth.
import type { Deed } from '../src/engine/deed.js';
import type { Game } from '../src/engine/game.js';
import { spendable, transfer } from '../src/engine/money.js';
import { setOwner } from '../src/engine/ownership.js';
import { type Player, Status } from '../src/engine/player.js';
import type { Manager } from '../src/engine/strategy.js';
import { isTradable, legalTrade, makeTrade } from '../src/engine/trades.js';
import type { Chance } from './chance.js';

/** Some of a player's deeds: most often all that they have of a family which the other shares. */
function anyDeeds(game: Game, chance: Chance, from: Player, to: Player): Deed[] {
  const free = from.deeds.filter((deed) => isTradable(game, deed));
  const shared = free.filter(({ family }) => family.held[to.seat] > 0);
  const completing = shared.filter(
    ({ family: { held, deeds } }) => held[from.seat] + held[to.seat] === deeds.length,
  );
  const among = [completing, shared, free].find(
    (deeds) => deeds.length > 0 && (deeds === free || chance.happens(0.5)),
  );
  if (!among) return [];
  const one = chance.pick(among);
  return chance.happens(0.25) ? [one] : free.filter(({ family }) => family === one.family);
}

/** Has two players make a trade that neither chose, or one give another some cash. */
export function tradeAtRandom(game: Game, chance: Chance): void {
  const stillIn = game.players.filter(({ status }) => status !== Status.Out);
  const player = chance.pick(stillIn);
  const partner = chance.pick(stillIn.filter((other) => other !== player));
  const funds = (payer: Player) => Math.max(0, spendable(game, payer));
  const unsold = game.deeds.filter(({ owner }) => owner === null);
  if (chance.happens((0.7 * unsold.length) / game.deeds.length)) {
    const one = chance.pick(unsold);
    const deeds = chance.happens(0.5)
      ? [one]
      : unsold.filter(({ family }) => family === one.family);
    const price = deeds.reduce((sum, deed) => sum + deed.price, 0) * chance.between(0, 2.5);
    transfer(game, player.purse, game.bank, Math.min(funds(player), Math.round(price)), 'auction');
    for (const deed of deeds) setOwner(game, deed, player);
    return;
  }
  const take = anyDeeds(game, chance, partner, player);
  const give = chance.happens(0.5) ? anyDeeds(game, chance, player, partner) : [];
  const totalPrice = (deeds: Deed[]) =>
    deeds.reduce((sum, { price }) => sum + price * chance.between(0, 3.5), 0);
  const squares = (deeds: Deed[]) => deeds.map(({ square }) => square);
  const cash = Math.round(totalPrice(take) - totalPrice(give));
  const deal = legalTrade(game, player, {
    with: partner.seat,
    give: squares(give),
    take: squares(take),
    cash: Math.max(-funds(partner), Math.min(funds(player), cash)),
  });
  if (deal && chance.happens(0.75)) makeTrade(game, player, deal);
  else
    transfer(
      game,
      player.purse,
      partner.purse,
      Math.floor(funds(player) * chance.fraction()),
      'trade',
    );
}

/** Builds anything from nothing to all that loans would pay for. */
export function buildAtRandom(manager: Manager, chance: Chance): void {
  const { properties } = manager.player;
  const borrows = chance.happens(0.5);
  for (let steps = chance.below(10); steps > 0; steps--) {
    const lots = properties.filter(({ square }) => manager.hasRoomToBuild(square));
    if (lots.length === 0) return;
    const { square, family } = chance.pick(lots);
    for (const other of borrows ? properties : [])
      if (other.family !== family && !manager.canBuild(square)) manager.mortgage(other.square);
    manager.build(square);
  }
}
