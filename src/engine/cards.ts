import { owe } from './debts.js';
import { type Deck, type DeckCard, Effect } from './deck.js';
import { throwDice } from './dice.js';
import type { Game } from './game.js';
import { moveJailCard } from './jail-cards.js';
import { sendToJail } from './jail.js';
import { transfer } from './money.js';
import { advanceTo, moveBackTo } from './moves.js';
import { type Player, Status } from './player.js';
import { collector, railroadCardRent, utilityCardRent } from './rents.js';
import type { Space } from './space.js';
import { land } from './squares.js';
import { tellThrow } from './telling.js';
import { ThrowBits } from './throw.js';

function visitNearest(
  game: Game,
  player: Player,
  card: DeckCard,
  space: Space,
  pips: number,
): void {
  const owner = space.deed && collector(game, space.deed);
  if (owner === null || owner === player) {
    land(game, player, space, pips);
  } else if (card.effect === Effect.NearestRailroad) {
    owe(game, player, owner.purse, railroadCardRent(space), 'rent', space.square);
  } else {
    const thrown = throwDice(game, player);
    tellThrow(game, player, thrown, 'rent');
    owe(game, player, owner.purse, utilityCardRent(thrown & ThrowBits.Total), 'rent', space.square);
  }
}

function settleWithEach(game: Game, drawer: Player, amount: number): void {
  for (
    let other = drawer.successor;
    other !== drawer && drawer.status !== Status.Out && game.toGo > 0;
    other = other.successor
  ) {
    if (amount > 0) owe(game, other, drawer.purse, amount, 'card');
    else owe(game, drawer, other.purse, -amount, 'card');
  }
}

/** Draws a card and does what it says. `place` is the square's `cardPlace`, and `pips` the throw that led here. */
export function takeCard(
  game: Game,
  player: Player,
  deck: Deck,
  place: number,
  pips: number,
): void {
  const card = deck.draw();
  if (card === null) return;
  game.events?.push({ type: 'card', player: player.seat, deck: deck.name, card: card.id });
  const { amount, destinations } = card;
  switch (card.effect) {
    case Effect.Cash:
      if (amount >= 0) transfer(game, game.bank, player.purse, amount, 'card');
      else owe(game, player, game.treasury, -amount, 'card');
      break;
    case Effect.Advance:
      land(game, player, advanceTo(game, player, destinations[place]), pips);
      break;
    case Effect.NearestRailroad:
    case Effect.NearestUtility:
      visitNearest(game, player, card, advanceTo(game, player, destinations[place]), pips);
      break;
    case Effect.Back:
      land(game, player, moveBackTo(game, player, destinations[place]), pips);
      break;
    case Effect.GoToJail:
      sendToJail(game, player, 'card');
      break;
    case Effect.JailFree:
      moveJailCard(game, deck, null, player);
      break;
    case Effect.Each:
      settleWithEach(game, player, amount);
      break;
    case Effect.Repairs:
      owe(
        game,
        player,
        game.treasury,
        player.houses * amount + player.hotels * card.hotelAmount,
        'card',
      );
  }
}
