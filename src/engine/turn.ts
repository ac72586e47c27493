import { owe } from './debts.js';
import { throwDice, throwWithSpeedDie } from './dice.js';
import { bankrupt, endGame } from './elimination.js';
import type { Game } from './game.js';
import { leaveJail, release, sendToJail } from './jail.js';
import { transfer, worth } from './money.js';
import { moveForward, stepForward } from './moves.js';
import { type Player, Status } from './player.js';
import { askThrow } from './real-dice.js';
import { isTriple, moveBySpeedDie, throwsSpeedDie } from './speed-die.js';
import { land, paidAtOnce } from './squares.js';
import { tellThrow, tellTurn } from './telling.js';
import { type Throw, ThrowBits } from './throw.js';

function paySnakeEyes(game: Game, player: Player, thrown: Throw): void {
  if ((thrown & (ThrowBits.Doubles | ThrowBits.Total)) === (ThrowBits.SnakeEyes as number))
    transfer(game, game.bank, player.purse, game.rules.snakeEyesBonus, 'snake-eyes');
}

function throwInJail(game: Game, player: Player): void {
  const { jailThrows, fineAtLastThrow } = game.rules;
  const { jailFine } = player.rules;
  if (game.toldThrows > 0 && !askThrow(game, player, 'jail')) return;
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

const isIn = (game: Game, player: Player) => player.status !== Status.Out && game.outsToEnd > 0;

export function countTurnEnds(game: Game): void {
  const { goalWorth, manageBetween } = game.rules;
  game.turnEnds = Number(goalWorth !== null || manageBetween);
  for (const { agent, resigned, rules } of game.players)
    if (agent.managesAgain || resigned || rules.turnIncome > 0) game.turnEnds++;
}

/** The chance of all who are about to wait, in turn order. The next player has their own in a moment. */
function manageBetweenTurns(game: Game, next: Player): void {
  const { players } = game;
  for (let after = 1; after < players.length; after++) {
    const player = players[(next.seat + after) % players.length];
    if (isIn(game, player)) player.agent.manageBetween();
  }
}

export function takeResignations(game: Game): void {
  for (const player of game.players) {
    if (!player.resigned || !isIn(game, player)) continue;
    game.events?.push({ type: 'resign', player: player.seat });
    bankrupt(game, player, null);
    // From the top again, since anyone may resign while the estate is auctioned.
    takeResignations(game);
  }
}

function checkGoal(game: Game, player: Player, goal: number): void {
  if (!isIn(game, player) || player.resigned || worth(player) < goal) return;
  game.goalSeat = player.seat;
  game.events?.push({ type: 'goal', player: player.seat, worth: worth(player) });
  endGame(game);
}

export function endTurn(game: Game, player: Player): void {
  if (isIn(game, player)) player.agent.manageAgain();
  if (player.status !== Status.Out)
    transfer(game, game.bank, player.purse, player.rules.turnIncome, 'turn-income');
  if (game.rules.goalWorth !== null) checkGoal(game, player, game.rules.goalWorth);
  if (game.rules.manageBetween) manageBetweenTurns(game, player.successor);
  takeResignations(game);
}

function jailForDoubles(game: Game, player: Player, thrown: Throw): void {
  tellThrow(game, player, thrown, 'move');
  sendToJail(game, player, 'doubles');
  game.spaces[game.jail].landed++;
}

const mayThrowAgain = (game: Game, player: Player) =>
  player.status === Status.Free && game.outsToEnd > 0 && player.skips === 0;

/** One throw by every rule. Returns whether it earns another. */
function throwInFull(game: Game, player: Player, count: number): boolean {
  if (game.toldThrows > 0 && !askThrow(game, player, 'move')) return false;
  const hasThree = game.hasSpeedDie && throwsSpeedDie(game, player);
  const thrown = hasThree ? throwWithSpeedDie(game, player) : throwDice(game, player);
  if (count === game.doublesToJail && thrown & ThrowBits.Doubles && !isTriple(thrown)) {
    jailForDoubles(game, player, thrown);
    return false;
  }
  tellThrow(game, player, thrown, 'move');
  paySnakeEyes(game, player, thrown);
  if (hasThree) moveBySpeedDie(game, player, thrown);
  else {
    const pips = thrown & ThrowBits.Total;
    const space = moveForward(game, player, pips);
    if (game.events !== null || !paidAtOnce(player, space, pips)) land(game, player, space, pips);
  }
  game.spaces[player.position].landed++;
  return (thrown & game.againFlag) !== 0 && !isTriple(thrown) && mayThrowAgain(game, player);
}

/** Throws and moves, and again after doubles. Most throws need few of the rules, and take a short cut. */
function throwFreely(game: Game, player: Player): void {
  for (let count = 1; ; count++) {
    if ((game.longMoves | game.toldThrows) !== 0) {
      if (throwInFull(game, player, count)) continue;
      return;
    }
    const thrown = throwDice(game, player);
    const pips = thrown & ThrowBits.Total;
    if (count === game.doublesToJail && thrown & ThrowBits.Doubles) {
      jailForDoubles(game, player, thrown);
      return;
    }
    const space = stepForward(game, player, pips);
    if (paidAtOnce(player, space, pips)) {
      space.landed++;
    } else {
      land(game, player, space, pips);
      game.spaces[player.position].landed++;
      if (!mayThrowAgain(game, player)) return;
    }
    if ((thrown & game.againFlag) === 0) return;
  }
}

function missTurn(game: Game, player: Player): void {
  player.skips--;
  game.events?.push({ type: 'miss', player: player.seat });
}

export function isOver(game: Game): boolean {
  return game.turns >= game.turnLimit || game.rounds >= game.roundLimit;
}

/** Ends a player's turn on the clock. Returns whose turn is next. */
export function passTurn(game: Game, { seat, successor }: Player): Player {
  game.current = successor.seat;
  game.turns++;
  // 1 if play has come round to the top of the order again, without a branch.
  game.rounds += (successor.seat - seat - 1) >>> 31;
  return successor;
}

/** Plays until the game is over, or it has had `lastTurn` turns. */
export function playTurns(game: Game, lastTurn: number): void {
  let player = game.players[game.current];
  let seat = -1;
  while (game.turns < lastTurn && !isOver(game)) {
    if (game.events !== null) tellTurn(game);
    if (player.skips > 0) missTurn(game, player);
    else {
      if (player.purse.cash >= player.manageFrom) player.agent.manage();
      // The interest on a traded deed can end the game before a die is thrown.
      if (game.outsToEnd > 0 && (player.status === Status.Free || getsOutOfJail(game, player)))
        throwFreely(game, player);
      if (game.turnEnds !== 0) endTurn(game, player);
    }
    seat = player.seat;
    player = passTurn(game, player);
  }
  if (seat >= 0) game.midRound = game.current > seat;
}
