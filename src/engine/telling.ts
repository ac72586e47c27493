// The events of every turn. They are built here to keep the turn's own functions small enough to inline.
import { Account } from './constants.js';
import type { Game } from './game.js';
import { tellPayment } from './money.js';
import { facesOf, type Throw } from './throw.js';

export function tellTurn({ events, current, turns, rounds }: Game): void {
  events?.push({ type: 'turn', player: current, turn: turns + 1, round: rounds + 1 });
}

export function tellThrow(
  game: Game,
  seat: number,
  thrown: Throw,
  purpose: 'move' | 'jail' | 'rent',
): void {
  game.events?.push({
    type: 'throw',
    player: seat,
    dice: facesOf(thrown, game.rules.dice.length),
    purpose,
  });
}

export function tellMove(game: Game, seat: number, from: number, salary: number): void {
  game.events?.push({ type: 'move', player: seat, from, to: game.position[seat] });
  tellPayment(game, Account.Bank, seat, salary, 'salary', null);
}
