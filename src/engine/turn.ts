import { Account, Status } from './constants.js';
import { owe } from './debts.js';
import { throwDice } from './dice.js';
import type { Game } from './game.js';
import { leaveJail, release, sendToJail } from './jail.js';
import { transfer } from './money.js';
import { moveForward } from './moves.js';
import { land } from './squares.js';
import { tellThrow, tellTurn } from './telling.js';
import { type Throw, ThrowBits } from './throw.js';

function paySnakeEyes(game: Game, seat: number, thrown: Throw): void {
  if ((thrown & (ThrowBits.Doubles | ThrowBits.Total)) === (ThrowBits.SnakeEyes as number)) {
    transfer(game, Account.Bank, seat, game.rules.snakeEyesBonus, 'snake-eyes');
  }
}

function moveBy(game: Game, seat: number, thrown: Throw): void {
  const pips = thrown & ThrowBits.Total;
  if (game.rules.snakeEyesBonus !== 0) paySnakeEyes(game, seat, thrown);
  land(game, seat, moveForward(game, seat, pips), pips);
}

function throwInJail(game: Game, seat: number): void {
  const { jailThrows, fineAtLastThrow, jailFine } = game.rules;
  const thrown = throwDice(game, seat);
  const doubles = (thrown & ThrowBits.Doubles) !== 0;
  tellThrow(game, seat, thrown, 'jail');
  if (doubles || game.failedThrows[seat] + 1 === jailThrows) {
    if (!doubles && fineAtLastThrow) owe(game, seat, game.treasury, jailFine, 'fine');
    if (game.status[seat] !== Status.Out) {
      release(game, seat, doubles ? 'doubles' : 'time');
      moveBy(game, seat, thrown);
    }
  } else {
    game.failedThrows[seat]++;
    game.landedInJail++;
    game.events?.push({ type: 'stay', player: seat, failedThrows: game.failedThrows[seat] });
  }
  game.landed[game.position[seat]]++;
}

/** Throws and moves, and again after doubles. */
function throwFreely(game: Game, seat: number): void {
  const { rules } = game;
  for (let doubles = 1; ; doubles++) {
    const thrown = throwDice(game, seat);
    const isDoubles = (thrown & ThrowBits.Doubles) !== 0;
    if (game.events !== null) tellThrow(game, seat, thrown, 'move');
    if (doubles === rules.doublesToJail && isDoubles && game.layout.jail >= 0)
      sendToJail(game, seat, 'doubles');
    else moveBy(game, seat, thrown);
    game.landed[game.position[seat]]++;
    if (!isDoubles || !rules.doublesAgain || game.status[seat] !== Status.Free || game.left < 2)
      return;
  }
}

/** Plays a prisoner's part of the turn. Returns true if they go on to have an ordinary turn. */
function getsOutOfJail(game: Game, seat: number): boolean {
  if (game.status[seat] === Status.Out) return false;
  leaveJail(game, seat, game.seats[seat].choosesInJail());
  if (game.status[seat] === Status.Free) return true;
  throwInJail(game, seat);
  return false;
}

function endTurn(game: Game, seat: number): void {
  if (game.status[seat] !== Status.Out && game.left > 1) game.seats[seat].manageAgain();
  if (game.status[seat] !== Status.Out)
    transfer(game, Account.Bank, seat, game.rules.turnIncome, 'turn-income');
}

function takeTurn(game: Game, seat: number): void {
  if (game.events !== null) tellTurn(game);
  if (game.cash[seat] >= game.manageFrom[seat]) game.seats[seat].manage();
  // The interest on a traded deed can end the game before a die is thrown.
  if (game.left > 1 && (game.status[seat] === Status.Free || getsOutOfJail(game, seat)))
    throwFreely(game, seat);
  if (game.hasTurnEnd) endTurn(game, seat);
}

export function isOver(game: Game): boolean {
  return game.left < 2 || game.turns >= game.turnLimit || game.rounds >= game.roundLimit;
}

/** Plays until the game is over, or it has had `lastTurn` turns. */
export function playTurns(game: Game, lastTurn: number): void {
  let seat = -1;
  while (game.turns < lastTurn && !isOver(game)) {
    seat = game.current;
    takeTurn(game, seat);
    const next = game.successor[seat];
    game.current = next;
    game.turns++;
    // 1 if play has come round to the top of the order again, without a branch.
    game.rounds += (next - seat - 1) >>> 31;
  }
  if (seat >= 0) game.midRound = game.current > seat;
}
