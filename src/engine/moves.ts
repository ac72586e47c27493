import { Account } from './constants.js';
import type { Game } from './game.js';
import { transfer } from './money.js';
import { tellMove } from './telling.js';

function payGoBonus(game: Game, seat: number): void {
  if (game.position[seat] === 0) transfer(game, Account.Bank, seat, game.rules.goBonus, 'go-bonus');
}

/** Moves a player forward, with a salary for each time they reach square 0. Returns where they end. */
export function moveForward(game: Game, seat: number, steps: number): number {
  const { cash, position, layout } = game;
  const from = position[seat];
  const square = layout.squareAt[from + steps];
  const salary = layout.salaryAt[from + steps];
  position[seat] = square;
  cash[seat] += salary;
  cash[Account.Bank] -= salary;
  if (game.events !== null) tellMove(game, seat, from, salary);
  if (game.rules.goBonus !== 0) payGoBonus(game, seat);
  return square;
}

export function advanceTo(game: Game, seat: number, square: number): void {
  const ahead = square - game.position[seat];
  moveForward(game, seat, ahead > 0 ? ahead : ahead + game.layout.squares.length);
}

export function moveBackTo(game: Game, seat: number, square: number): void {
  const from = game.position[seat];
  game.position[seat] = square;
  tellMove(game, seat, from, 0);
  payGoBonus(game, seat);
}
