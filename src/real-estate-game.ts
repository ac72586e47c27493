import { buy, canAfford } from './engine/buying.js';
import type { Game } from './engine/game.js';
import { moveForward } from './engine/moves.js';
import type { Player } from './engine/player.js';
import { land } from './engine/squares.js';
import { PRICE_IN_RENTS, realEstateBoard } from './rules/boards/small.js';
import { InputError, quote } from './rules/errors.js';
import { Field } from './rules/field.js';
import { LIMITS } from './rules/limits.js';
import { readSetup } from './rules/setup.js';
import { unknownName } from './rules/suggest.js';
import { makeDealer } from './strategies/registry.js';

const SPACES = 24;
const LONGEST_MOVE = 6;

/** Every seat is laid from the start, so that players can join at any time. None buys by itself. */
function layTable(salary: number, rents: number[]): Game {
  const setup = readSetup({
    preset: 'real-estate',
    rules: { salary, startCash: 0 },
    board: realEstateBoard(rents),
    players: Array<string>(LIMITS.players.max).fill('passive'),
  });
  const dealer = makeDealer(setup);
  dealer.deal(0, 1);
  return dealer.game;
}

/** The `real-estate` game, with the caller choosing each move and purchase. */
export class RealEstateGame {
  readonly #names: string[] = [];
  #game = layTable(0, Array<number>(SPACES).fill(0));
  #hasSpaces = false;

  /** Lays out GO and 24 spaces, each priced at five times its rent. */
  createSpaces(moneyOnGo: number, rents: readonly number[]): void {
    const salary = new Field(moneyOnGo, 'moneyOnGo').amount();
    const checked = new Field(rents, 'rents')
      .list('rents', SPACES, SPACES)
      .map((rent) => rent.integer(0, LIMITS.amount / PRICE_IN_RENTS));
    if (this.#hasSpaces) throw new InputError('the spaces have already been created.');
    const game = layTable(salary, checked);
    for (const { seat, purse } of this.#game.players) game.players[seat].purse.cash = purse.cash;
    this.#game = game;
    this.#hasSpaces = true;
  }

  createPlayer(name: string, balance: number): void {
    const field = new Field(name, 'name');
    if (typeof name !== 'string' || name === '') field.expected('a name');
    if (this.#names.includes(name)) field.fail(`there is already a player named ${quote(name)}.`);
    if (this.#names.length === LIMITS.players.max)
      field.fail(`too many players: the limit is ${LIMITS.players.max}.`);
    this.#game.players[this.#names.length].purse.cash = new Field(balance, 'balance').integer(
      0,
      LIMITS.balance,
    );
    this.#names.push(name);
  }

  getPlayerAccountBalance(name: string): number {
    return this.#player(name).purse.cash;
  }

  /** GO is 0. */
  getPlayerCurrentPosition(name: string): number {
    return this.#player(name).position;
  }

  /** Buys the player's space if it is for sale and their balance is above its price. */
  buySpace(name: string): boolean {
    const player = this.#player(name);
    const game = this.#game;
    const { deed } = game.spaces[player.position];
    if (deed === null || deed.owner !== null || !canAfford(game, player, deed.price)) return false;
    buy(game, player, deed);
    return true;
  }

  /** Moves 1 to 6 spaces and pays any rent. A player with no money stays put. */
  movePlayer(name: string, spaces: number): void {
    const player = this.#player(name);
    const steps = new Field(spaces, 'spaces').integer(1, LONGEST_MOVE);
    if (!this.#hasSpaces) throw new InputError('create the spaces before moving a player.');
    const game = this.#game;
    if (player.purse.cash > 0) land(game, player, moveForward(game, player, steps), steps);
  }

  /** The winner's name when one player alone has money, and otherwise "". */
  checkGameOver(): string {
    const solvent = this.#names.filter((_, seat) => this.#game.players[seat].purse.cash > 0);
    return solvent.length === 1 ? solvent[0] : '';
  }

  create_spaces(moneyOnGo: number, rents: readonly number[]): void {
    this.createSpaces(moneyOnGo, rents);
  }

  create_player(name: string, balance: number): void {
    this.createPlayer(name, balance);
  }

  get_player_account_balance(name: string): number {
    return this.getPlayerAccountBalance(name);
  }

  get_player_current_position(name: string): number {
    return this.getPlayerCurrentPosition(name);
  }

  buy_space(name: string): boolean {
    return this.buySpace(name);
  }

  move_player(name: string, spaces: number): void {
    this.movePlayer(name, spaces);
  }

  check_game_over(): string {
    return this.checkGameOver();
  }

  #player(name: string): Player {
    const seat = this.#names.indexOf(name);
    if (seat >= 0) return this.#game.players[seat];
    const field = new Field(name, 'name');
    return typeof name === 'string'
      ? field.fail(unknownName('player', name, this.#names))
      : field.expected("a player's name");
  }
}
