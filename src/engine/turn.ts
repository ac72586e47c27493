import { owe } from './debts.js';
import { throwDice } from './dice.js';
import type { Game } from './game.js';
import { leaveJail, release, sendToJail } from './jail.js';
import { transfer } from './money.js';
import { moveForward } from './moves.js';
import { type Player, Status } from './player.js';
import { land, paidAtOnce } from './squares.js';
import { tellThrow, tellTurn } from './telling.js';
import { type Throw, ThrowBits } from './throw.js';

function paySnakeEyes(game: Game, player: Player, thrown: Throw): void {
  if ((thrown & (ThrowBits.Doubles | ThrowBits.Total)) === (ThrowBits.SnakeEyes as number)) {
    transfer(game, game.bank, player.purse, game.rules.snakeEyesBonus, 'snake-eyes');
  }
}

function throwInJail(game: Game, player: Player): void {
  const { jailThrows, fineAtLastThrow, jailFine } = game.rules;
  const thrown = throwDice(game, player);
  const doubles = (thrown & ThrowBits.Doubles) !== 0;
  const pips = thrown & ThrowBits.Total;
  tellThrow(game, player, thrown, 'jail');
  if (doubles || player.failedThrows + 1 === jailThrows) {
    if (!doubles && fineAtLastThrow) owe(game, player, game.treasury, jailFine, 'fine');
    if (player.status !== Status.Out) {
      release(game, player, doubles ? 'doubles' : 'time');
      paySnakeEyes(game, player, thrown);
      land(game, player, moveForward(game, player, pips), pips);
    }
  } else {
    player.failedThrows++;
    game.landedInJail++;
    game.events?.push({ type: 'stay', player: player.seat, failedThrows: player.failedThrows });
  }
  game.spaces[player.position].landed++;
}

/** Plays a prisoner's part of the turn. Returns true if they go on to have an ordinary turn. */
function getsOutOfJail(game: Game, player: Player): boolean {
  if (player.status === Status.Out) return false;
  leaveJail(game, player, player.agent.choosesInJail());
  if (player.status === Status.Free) return true;
  throwInJail(game, player);
  return false;
}

function endTurn(game: Game, player: Player): void {
  if (player.status !== Status.Out && game.left > 1) player.agent.manageAgain();
  if (player.status !== Status.Out)
    transfer(game, game.bank, player.purse, game.rules.turnIncome, 'turn-income');
}

/** Throws and moves, and again after doubles. */
function throwFreely(game: Game, player: Player): void {
  const { rules } = game;
  for (let count = 1; ; count++) {
    const thrown = throwDice(game, player);
    const pips = thrown & ThrowBits.Total;
    if (game.events !== null) tellThrow(game, player, thrown, 'move');
    if (count === rules.doublesToJail && thrown & ThrowBits.Doubles && game.jail >= 0) {
      sendToJail(game, player, 'doubles');
      game.spaces[game.jail].landed++;
      return;
    }
    if (rules.snakeEyesBonus !== 0) paySnakeEyes(game, player, thrown);
    const space = moveForward(game, player, pips);
    if (paidAtOnce(game, player, space, pips)) space.landed++;
    else {
      land(game, player, space, pips);
      game.spaces[player.position].landed++;
      if (player.status !== Status.Free || game.left < 2) return;
    }
    if ((thrown & ThrowBits.Doubles) === 0 || !rules.doublesAgain) return;
  }
}

function takeTurn(game: Game, player: Player): void {
  if (game.events !== null) tellTurn(game);
  if (player.purse.cash >= player.manageFrom) player.agent.manage();
  // The interest on a traded deed can end the game before a die is thrown.
  if (game.left > 1 && (player.status === Status.Free || getsOutOfJail(game, player)))
    throwFreely(game, player);
  if (game.turnEnds !== 0) endTurn(game, player);
}

export function isOver(game: Game): boolean {
  return game.left < 2 || game.turns >= game.turnLimit || game.rounds >= game.roundLimit;
}

/** Plays until the game is over, or it has had `lastTurn` turns. */
export function playTurns(game: Game, lastTurn: number): void {
  let player = game.players[game.current];
  let seat = -1;
  while (game.turns < lastTurn && !isOver(game)) {
    takeTurn(game, player);
    seat = player.seat;
    player = player.successor;
    game.current = player.seat;
    game.turns++;
    // 1 if play has come round to the top of the order again, without a branch.
    game.rounds += (player.seat - seat - 1) >>> 31;
  }
  if (seat >= 0) game.midRound = game.current > seat;
}
