import { hotelsAt, housesAt } from '../rules/board.js';
import { Account, Status } from './constants.js';
import { owe } from './debts.js';
import { drawCard, moveJailCard } from './decks.js';
import { collectsRent } from './deeds.js';
import { throwDice } from './dice.js';
import type { Game } from './game.js';
import { sendToJail } from './jail.js';
import { type Deck, type DeckCard, Effect } from './layout.js';
import { transfer } from './money.js';
import { advanceTo, moveBackTo } from './moves.js';
import { land } from './squares.js';
import { tellThrow } from './telling.js';
import { ThrowBits } from './throw.js';

const RAILROAD_CARD_FACTOR = 2;
const UTILITY_CARD_FACTOR = 10;

function visitNearest(
  game: Game,
  seat: number,
  card: DeckCard,
  square: number,
  pips: number,
): void {
  const owner = game.owner[square];
  if (owner === seat || !collectsRent(game, square)) {
    land(game, seat, square, pips);
  } else if (card.effect === Effect.NearestRailroad) {
    owe(game, seat, owner, RAILROAD_CARD_FACTOR * game.toll[square], 'rent', square);
  } else {
    const thrown = throwDice(game, seat);
    tellThrow(game, seat, thrown, 'rent');
    owe(game, seat, owner, UTILITY_CARD_FACTOR * (thrown & ThrowBits.Total), 'rent', square);
  }
}

function settleWithEach(game: Game, drawer: number, amount: number): void {
  for (let after = 1; after < game.seatCount && game.status[drawer] !== Status.Out; after++) {
    const other = (drawer + after) % game.seatCount;
    if (game.status[other] === Status.Out) continue;
    if (amount > 0) owe(game, other, drawer, amount, 'card');
    else owe(game, drawer, other, -amount, 'card');
  }
}

function repairBill(game: Game, seat: number, { amount, hotelAmount }: DeckCard): number {
  let bill = 0;
  for (const { square, top } of game.layout.deeds) {
    const level = game.level[square];
    if (level > 0 && game.owner[square] === seat) {
      bill += housesAt(level, top) * amount + hotelsAt(level, top) * hotelAmount;
    }
  }
  return bill;
}

function obey(game: Game, seat: number, deck: Deck, card: DeckCard, pips: number): void {
  const destination = card.destinations[game.position[seat]];
  switch (card.effect) {
    case Effect.Cash:
      if (card.amount >= 0) transfer(game, Account.Bank, seat, card.amount, 'card');
      else owe(game, seat, game.treasury, -card.amount, 'card');
      break;
    case Effect.Advance:
      advanceTo(game, seat, destination);
      land(game, seat, destination, pips);
      break;
    case Effect.NearestRailroad:
    case Effect.NearestUtility:
      advanceTo(game, seat, destination);
      visitNearest(game, seat, card, destination, pips);
      break;
    case Effect.Back:
      moveBackTo(game, seat, destination);
      land(game, seat, destination, pips);
      break;
    case Effect.GoToJail:
      sendToJail(game, seat, 'card');
      break;
    case Effect.JailFree:
      moveJailCard(game, deck, Account.Nobody, seat);
      break;
    case Effect.Each:
      settleWithEach(game, seat, card.amount);
      break;
    case Effect.Repairs:
      owe(game, seat, game.treasury, repairBill(game, seat, card), 'card');
  }
}

/** Draws a card and does what it says. `pips` is the throw that led here. */
export function takeCard(game: Game, seat: number, deck: Deck, pips: number): void {
  const card = drawCard(game, deck);
  if (card === null) return;
  game.events?.push({ type: 'card', player: seat, deck: deck.name, card: card.id });
  obey(game, seat, deck, card, pips);
}
