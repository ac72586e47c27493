import { offerDeed, offerUpgrade } from './buying.js';
import { takeCard } from './cards.js';
import { Account, Action } from './constants.js';
import { owe } from './debts.js';
import type { Game } from './game.js';
import { sendToJail } from './jail.js';
import { transfer } from './money.js';

/** Fills in what each square does while nobody owns anything. */
export function layOutSquares(game: Game): void {
  const { action, toll, payee, layout, rules } = game;
  payee.fill(Account.Bank);
  layout.squares.forEach((square, index) => {
    if ('amount' in square) toll[index] = square.amount;
    if ('price' in square) action[index] = Action.Offer;
    else if (square.kind === 'tax') payee[index] = game.treasury;
    else if (square.kind === 'bonus') action[index] = Action.Bonus;
    else if (square.kind === 'card') action[index] = Action.Card;
    else if (square.kind === 'parking' && rules.pot !== null) action[index] = Action.TakePot;
    else if (square.kind === 'go-to-jail' && layout.jail >= 0) action[index] = Action.GoToJail;
  });
}

function oweToll(game: Game, seat: number, square: number, amount: number): void {
  const payee = game.payee[square];
  if (payee !== seat)
    owe(game, seat, payee, amount, payee < game.seatCount ? 'rent' : 'tax', square);
}

function payToll(game: Game, seat: number, square: number, pips: number): void {
  const { cash } = game;
  const amount = game.toll[square] + game.tollPerPip[square] * pips;
  const left = cash[seat] - amount;
  // Paying nothing, or paying oneself, changes no balance. Not asking which it is saves a branch
  // that the processor cannot predict.
  if (left > 0 && game.events === null) {
    cash[seat] = left;
    cash[game.payee[square]] += amount;
  } else oweToll(game, seat, square, amount);
}

function takePot(game: Game, seat: number): void {
  transfer(game, Account.Pot, seat, game.cash[Account.Pot], 'pot');
  transfer(game, Account.Bank, Account.Pot, game.rules.pot ?? 0, 'refill');
}

function act(game: Game, seat: number, square: number, pips: number): void {
  switch (game.action[square]) {
    case Action.Card:
      takeCard(game, seat, game.layout.deckAt[square], pips);
      break;
    case Action.Offer:
      offerDeed(game, seat, game.layout.deedAt[square]);
      break;
    case Action.GoToJail:
      sendToJail(game, seat, 'square');
      break;
    case Action.TollOrUpgrade:
      if (game.owner[square] === seat) offerUpgrade(game, seat, game.layout.deedAt[square]);
      else payToll(game, seat, square, pips);
      break;
    case Action.Bonus:
      transfer(game, Account.Bank, seat, game.toll[square], 'bonus', square);
      break;
    case Action.TakePot:
      takePot(game, seat);
  }
}

/** The square acts on a player who has just arrived by a throw of `pips`. */
export function land(game: Game, seat: number, square: number, pips: number): void {
  if (game.action[square] === Action.Toll) payToll(game, seat, square, pips);
  else act(game, seat, square, pips);
}
