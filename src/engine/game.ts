import { type DeedSquare, isDeed, jailSquare } from '../rules/board.js';
import { taxSquares } from '../rules/board-under-rules.js';
import type { Setup } from '../rules/setup.js';
import { countsLaps, type Rules, rulesFor } from '../rules/switches.js';
import { Deck } from './deck.js';
import { Deed, Family } from './deed.js';
import { compileEffects } from './effects.js';
import type { GameEvent } from './events.js';
import { Player, Purse } from './player.js';
import { Landing, landingOn, Space } from './space.js';
import { allThrows, ThrowBits } from './throw.js';

/** Past this many ways for the dice to fall, each die is thrown by itself. */
const LARGEST_THROW_TABLE = 10_000;

function makeThrowTable(dice: readonly number[]): Int32Array | null {
  const falls = dice.reduce((product, faces) => product * faces);
  return falls <= LARGEST_THROW_TABLE ? Int32Array.from(allThrows(dice)) : null;
}

/** Takes events as they happen. A list will do. */
export interface Listener {
  push(event: GameEvent): unknown;
}

/** The state of one game. It is dealt again for the next, so that playing allocates next to nothing. */
export class Game {
  readonly rules: Rules;
  /** In turn order. */
  readonly players: readonly Player[];
  /** The bank's balance is kept even where the rules do not count it. */
  readonly bank = new Purse('bank', null);
  readonly pot = new Purse('pot', null);
  /** Who is paid taxes and fines. */
  readonly treasury: Purse;
  readonly spaces: readonly Space[];
  /** By a square plus the steps taken from it: where the move ends, and the salary on the way. */
  readonly arrivals: readonly Space[];
  readonly salaries: Float64Array;
  readonly deeds: Deed[] = [];
  readonly families: Family[] = [];
  readonly decks: readonly Deck[];
  /** The jail's square, or -1. */
  readonly jail: number;
  /** The least cash that a payment by choice must leave. */
  readonly floor: number;
  /** The switch, or 0 on a board that jails nobody. */
  readonly doublesToJail: number;
  /** The flag of a throw that earns another, or 0 if none does. */
  readonly againFlag: number;
  readonly hasSpeedDie: boolean;
  /** By place in the set-up's list. */
  private readonly own: readonly Pick<Player, 'rules' | 'throwTable'>[];
  readonly script: Setup['throws'];
  scriptUsed = 0;
  /** How many more times the game asks for a throw before it makes its own, and whether it asks for its cards. */
  toldThrows = 0;
  toldCards = false;

  /** The seat whose turn it is. */
  current = 0;
  turns = 0;
  /** Rounds completed. */
  rounds = 0;
  /** Whether a turn has been taken in the round after those. */
  midRound = false;
  /** Falls to 0 once the game is won or its scripted dice are spent. */
  turnLimit = 0;
  roundLimit = 0;
  /** Players still in. */
  left = 0;
  /** How many more must go out for the game to be won. */
  outsToEnd = 0;
  /** Who has won by reaching the goal, or -1. */
  goalSeat = -1;
  /** The bank's stock. */
  houses = 0;
  hotels = 0;
  /** Rises whenever the bank gets back a piece that it had run out of. */
  restocks = 0;
  /** Rises whenever a deed changes hands. */
  transfers = 0;
  /** How many things happen at the end of a turn: an income, a chance to manage, a resignation. */
  turnEnds = 0;

  /** Not 0 where a move goes the long way: it may earn a bonus or end a first lap, is by the speed die or a player's own rules, or is recorded. */
  longMoves = 0;

  /** While events are recorded: the last debt that cash did not cover. */
  debt: Extract<GameEvent, { type: 'pay' }> | null = null;

  /** Where to record what happens, if anywhere. Set it through `listen`. */
  events: Listener | null = null;
  private listeners: readonly Listener[] = [];
  /** Throws that ended in jail, over all games since this was last cleared. */
  landedInJail = 0;

  constructor(readonly setup: Setup) {
    const { rules, board } = setup;
    const { length } = board.squares;
    // A player with several jail-free cards uses the first deck's, and the rules say that is Chance's.
    const isChance = (name: string) => Number(name.toLowerCase() === 'chance');
    const deckNames = Object.keys(board.decks).sort((a, b) => isChance(b) - isChance(a));
    const longestThrow = rules.dice.reduce((sum, faces) => sum + faces);
    this.rules = rules;
    this.players = Array.from(setup.players, (_, seat) => new Player(seat));
    this.treasury = rules.pot === null ? this.bank : this.pot;
    this.decks = Array.from(deckNames, (name) => new Deck(name, setup));
    this.jail = jailSquare(board.squares);
    this.floor = rules.outAt === 'zero' ? 1 : 0;
    this.doublesToJail = this.jail < 0 ? 0 : rules.doublesToJail;
    this.againFlag = rules.doublesAgain ? ThrowBits.Doubles : 0;
    this.hasSpeedDie = rules.speedDie !== 'never';
    const usual = makeThrowTable(rules.dice);
    this.own = setup.players.map((player) => ({
      rules: Object.freeze(rulesFor(rules, player.rules)),
      throwTable: player.rules?.dice ? makeThrowTable(player.rules.dice) : usual,
    }));
    for (const player of this.players) this.seat(player, player.seat);
    this.listen([]);
    this.script = setup.throws;
    this.spaces = Array.from(board.squares, (_, square) => this.layOut(square));
    const { income } = taxSquares(board.squares);
    if (rules.incomeTaxPercent !== null && income >= 0)
      this.spaces[income].landing = Landing.IncomeTax;
    const reach = { length: length + Math.max(length, longestThrow) };
    this.arrivals = Array.from(reach, (_, steps) => this.spaces[steps % length]);
    this.salaries = Float64Array.from(
      reach,
      (_, steps) => Math.floor(steps / length) * rules.salary,
    );
  }

  /** Gives a seat to the player at this place in the set-up's list. */
  seat(player: Player, listed: number): void {
    player.listed = listed;
    player.rules = this.own[listed].rules;
    player.throwTable = this.own[listed].throwTable;
  }

  addListener(listener: Listener): void {
    this.listen([...this.listeners, listener]);
  }

  removeListener(listener: Listener): void {
    this.listen(this.listeners.filter((each) => each !== listener));
  }

  listen(listeners: readonly Listener[]): void {
    const all = { push: (event: GameEvent) => listeners.forEach((each) => each.push(event)) };
    this.listeners = listeners;
    this.events = listeners.length > 1 ? all : (listeners.at(0) ?? null);
    this.longMoves = Number(
      this.events !== null ||
        this.hasSpeedDie ||
        this.rules.goBonus > 0 ||
        this.rules.snakeEyesBonus > 0 ||
        countsLaps(this.rules) ||
        this.setup.players.some(({ rules }) => rules),
    );
  }

  private layOut(square: number): Space {
    const printed = this.setup.board.squares[square];
    const space = new Space(square, printed.kind === 'tax' ? this.treasury : this.bank);
    const deck = printed.kind === 'card' && this.decks.find(({ name }) => name === printed.deck);
    if ('amount' in printed) space.toll = printed.amount;
    if (isDeed(printed)) {
      space.deed = new Deed(this.deeds.length, printed, space, this.familyFor(printed), this.rules);
      space.deed.family.deeds.push(space.deed);
      this.deeds.push(space.deed);
    }
    if (deck) space.deck = deck;
    if (printed.kind === 'action')
      space.acts = compileEffects(printed.do, this.setup.board.squares);
    space.landing = landingOn(printed, this.rules, this.jail >= 0);
    return space;
  }

  private familyFor(printed: DeedSquare): Family {
    const group = printed.kind === 'street' ? (printed.group ?? null) : null;
    const alone = printed.kind === 'street' && group === null;
    const known =
      !alone &&
      this.families.find(
        (family) => family.group === group && family.deeds[0].printed.kind === printed.kind,
      );
    if (known) return known;
    const family = new Family(this.families.length, group, this.players.length);
    this.families.push(family);
    return family;
  }
}
