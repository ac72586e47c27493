import { grouped, InputError } from '../rules/errors.js';
import { LIMITS } from '../rules/limits.js';
import type { Setup } from '../rules/setup.js';
import { setLevel } from './building.js';
import { Account, Status } from './constants.js';
import { moveJailCard, shuffleDeck, stackDeck } from './decks.js';
import { setOwner } from './deeds.js';
import { linkSeats } from './elimination.js';
import { Game } from './game.js';
import { setJailed } from './jail.js';
import { setMortgaged } from './mortgages.js';
import { seedStream, shuffle, Stream } from './random.js';
import { Seat } from './seat.js';
import { layOutSquares } from './squares.js';
import type { StrategyMaker } from './strategy.js';
import { packThrow } from './throw.js';
import { isOver, playTurns } from './turn.js';

/** Stands for no limit. It is a small integer to V8, and no game or board can reach it. */
const UNLIMITED = 2 ** 29;

function placePlayer(game: Game, seat: number): void {
  const { cash, position, deeds, jail, jailCards, out } = game.setup.players[game.playerAt[seat]];
  game.cash[seat] = cash;
  game.position[seat] = position;
  if (out) {
    game.status[seat] = Status.Out;
    game.exitRank[seat] = game.left--;
  } else if (jail !== null) {
    setJailed(game, seat, true);
    game.failedThrows[seat] = jail;
  }
  for (const square of deeds) setOwner(game, game.layout.deedAt[square], seat);
  for (const name of jailCards) {
    for (const deck of game.layout.decks)
      if (deck.name === name) moveJailCard(game, deck, Account.Nobody, seat);
  }
}

function placePieces(game: Game): void {
  const { setup, rules, layout } = game;
  const stocked = rules.building === 'groups';
  game.houses = stocked ? (rules.houses ?? UNLIMITED) : UNLIMITED;
  game.hotels = stocked ? (rules.hotels ?? UNLIMITED) : UNLIMITED;
  game.left = game.seatCount;
  // From the last, so that those already out rank in the order listed.
  for (let seat = game.seatCount - 1; seat >= 0; seat--) placePlayer(game, seat);
  for (const [square, level] of setup.buildings) setLevel(game, layout.deedAt[square], level);
  for (const square of setup.mortgaged) setMortgaged(game, layout.deedAt[square], true);
  linkSeats(game);
}

function setClock(game: Game): void {
  const { setup, rules, status } = game;
  game.current = status[setup.next] === Status.Out ? game.successor[setup.next] : setup.next;
  game.midRound = game.current !== game.successor[game.seatCount - 1];
  game.turns = setup.played.turns;
  game.rounds = setup.played.rounds;
  game.turnLimit = game.script?.length === 0 ? 0 : (rules.maxTurns ?? UNLIMITED);
  game.roundLimit = rules.maxRounds ?? UNLIMITED;
  game.scriptUsed = 0;
}

function checkBalances(game: Game): void {
  const counted = game.rules.bank === null ? 0 : game.cash[Account.Bank];
  let largest = Math.max(Math.abs(counted), game.cash[Account.Pot]);
  for (let seat = 0; seat < game.seatCount; seat++)
    largest = Math.max(largest, Math.abs(game.cash[seat]));
  if (largest > LIMITS.balance) {
    throw new InputError(
      `by turn ${grouped(game.turns)} a balance had passed the limit of 2^53, where money is no longer exact.`,
    );
  }
}

/** Deals and plays the games of one set-up, one after another, in the same memory. */
export class Dealer {
  readonly game: Game;
  readonly #players: Seat[];
  readonly #emptyTable: Uint8Array;
  /** A balance that starts this high could pass the limit and come back unseen. */
  readonly #nearLimit: boolean;

  constructor(setup: Setup, strategies: readonly StrategyMaker[]) {
    const game = new Game(setup);
    this.game = game;
    this.#players = strategies.map((makeStrategy) => new Seat(game, makeStrategy));
    game.seats = [...this.#players];
    game.script = setup.throws?.map(packThrow) ?? null;
    game.owner.fill(Account.Nobody);
    game.wholeOwner.fill(Account.Nobody);
    game.manageFrom.fill(-Infinity);
    game.cash[Account.Bank] = setup.bankBalance ?? 0;
    game.cash[Account.Pot] = setup.potBalance ?? 0;
    layOutSquares(game);
    for (const deck of game.layout.decks) stackDeck(game, deck);
    this.#emptyTable = game.bytes.slice();
    const balances = [...setup.players.map(({ cash }) => cash), ...game.cash];
    this.#nearLimit = balances.some((balance) => Math.abs(balance) > LIMITS.balance / 32);
  }

  /** Sets up game `gameNumber` (from 1) of a seed. It depends on nothing else. */
  deal(seed: number, gameNumber: number): void {
    const { game } = this;
    game.bytes.set(this.#emptyTable);
    this.#seatPlayers(seed, gameNumber);
    placePieces(game);
    for (const deck of game.layout.decks) {
      seedStream(game.luck, Stream.Deck + deck.index, seed, gameNumber);
      shuffleDeck(game, deck);
    }
    setClock(game);
    game.changes = 0;
  }

  /** Plays to the end, or until the game has had `lastTurn` turns. */
  play(lastTurn = UNLIMITED): void {
    const { game } = this;
    do {
      playTurns(game, this.#nearLimit ? Math.min(game.turns + 1, lastTurn) : lastTurn);
      checkBalances(game);
    } while (game.turns < lastTurn && !isOver(game));
  }

  #seatPlayers(seed: number, gameNumber: number): void {
    const { game } = this;
    const { playerAt, seatCount, luck, setup } = game;
    const first = setup.order === 'rotate' ? (gameNumber - 1) % seatCount : 0;
    for (let seat = 0; seat < seatCount; seat++) playerAt[seat] = (first + seat) % seatCount;
    if (setup.order === 'random') {
      seedStream(luck, Stream.Order, seed, gameNumber);
      shuffle(playerAt, 0, seatCount, luck, Stream.Order);
    }
    game.hasTurnEnd = game.rules.turnIncome > 0;
    for (let seat = 0; seat < seatCount; seat++) {
      seedStream(luck, Stream.Dice + seat, seed, gameNumber);
      seedStream(luck, Stream.Strategy + seat, seed, gameNumber);
      const player = this.#players[playerAt[seat]];
      player.sitAt(seat);
      game.seats[seat] = player;
      game.hasTurnEnd ||= player.managesAgain;
    }
  }
}
