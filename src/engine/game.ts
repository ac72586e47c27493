import type { Setup } from '../rules/setup.js';
import type { Rules } from '../rules/switches.js';
import { Arena } from './arena.js';
import { Account } from './constants.js';
import { Block } from './dice.js';
import type { GameEvent } from './events.js';
import { compileLayout, type Layout } from './layout.js';
import { Stream } from './random.js';
import type { Seat } from './seat.js';
import type { Throw } from './throw.js';

/** The state of one game. It is dealt again for the next, so that playing allocates nothing. */
export class Game {
  readonly setup: Setup;
  readonly rules: Rules;
  readonly layout: Layout;
  readonly seatCount: number;
  /** The least cash that a payment by choice must leave. */
  readonly floor: number;
  /** Who is paid taxes and fines. */
  readonly treasury: number;

  /** All the arrays below, but `landed`. */
  readonly bytes: Uint8Array;

  /** By account. The bank's is kept even where the rules do not count it. */
  readonly cash: Float64Array;

  // By seat, which is the place in the turn order.
  /** The seat's place in the set-up's list of players. */
  readonly playerAt: Int32Array;
  readonly position: Int32Array;
  readonly status: Int32Array;
  readonly failedThrows: Int32Array;
  /** For a seat that is out, how many were in before it left: the last to leave has the least. */
  readonly exitRank: Int32Array;
  /** The next seat that is still in. */
  readonly successor: Int32Array;
  readonly mortgageCount: Int32Array;
  /** The cash from which the seat's strategy wants to manage. */
  readonly manageFrom: Float64Array;
  readonly throwsLeft: Int32Array;
  readonly throwBlocks: Int32Array;

  // By square.
  readonly owner: Int32Array;
  readonly level: Int32Array;
  readonly mortgaged: Int32Array;
  readonly action: Int32Array;
  /** A visitor pays `toll`, and `tollPerPip` times the throw, to `payee`. Kept up to date on each change. */
  readonly toll: Float64Array;
  readonly tollPerPip: Float64Array;
  readonly payee: Int32Array;
  /** The owners just before the last elimination. */
  readonly lastOwners: Int32Array;

  // By family.
  /** Deeds held, at `family * seatCount + seat`. */
  readonly held: Int32Array;
  readonly wholeOwner: Int32Array;
  readonly builtLots: Int32Array;
  readonly mortgagedLots: Int32Array;

  // By deck. Each deck is a ring in `cardOrder`.
  readonly cardOrder: Int32Array;
  readonly deckTop: Int32Array;
  readonly deckSize: Int32Array;
  /** Cards held, at `deck * seatCount + seat`. */
  readonly jailCards: Int32Array;

  readonly luck: Int32Array;

  current = 0;
  turns = 0;
  /** Rounds completed. */
  rounds = 0;
  /** Whether a turn has been taken in the round after those. */
  midRound = false;
  left = 0;
  houses = 0;
  hotels = 0;
  /** Rises whenever a deed, a building or a mortgage changes. */
  changes = 0;
  turnLimit = 0;
  roundLimit = 0;
  script: readonly Throw[] | null = null;
  scriptUsed = 0;

  seats: Seat[] = [];
  /** Whether anything happens at the end of a turn in this game. */
  hasTurnEnd = false;
  events: GameEvent[] | null = null;

  /** Throws that ended on each square, and in jail, over all games since these were last cleared. */
  readonly landed: Float64Array;
  landedInJail = 0;
  /** Room for the faces of one throw. */
  readonly faces: number[];

  constructor(setup: Setup, layout = compileLayout(setup)) {
    const { rules } = setup;
    const seats = setup.players.length;
    const squares = layout.squares.length;
    const families = layout.families.length;
    const decks = layout.decks.length;
    this.setup = setup;
    this.rules = rules;
    this.layout = layout;
    this.seatCount = seats;
    this.floor = rules.outAt === 'zero' ? 1 : 0;
    this.treasury = rules.pot === null ? Account.Bank : Account.Pot;
    this.landed = new Float64Array(new ArrayBuffer(8 * squares));
    this.faces = [...rules.dice];

    const cards = layout.decks.reduce((sum, { capacity }) => sum + capacity, 0);
    // More than is needed: the arrays take their parts in turn, and `bytes` covers only those.
    const arena = new Arena(
      1024 + 256 * seats + 128 * (squares + decks) + 4 * (families * seats + cards),
    );
    this.cash = arena.doubles(Account.Count);
    this.manageFrom = arena.doubles(seats);
    this.toll = arena.doubles(squares);
    this.tollPerPip = arena.doubles(squares);
    this.playerAt = arena.integers(seats);
    this.position = arena.integers(seats);
    this.status = arena.integers(seats);
    this.failedThrows = arena.integers(seats);
    this.exitRank = arena.integers(seats);
    this.successor = arena.integers(seats);
    this.mortgageCount = arena.integers(seats);
    this.throwsLeft = arena.integers(seats);
    this.throwBlocks = arena.integers(seats * Block.Size);
    this.owner = arena.integers(squares);
    this.level = arena.integers(squares);
    this.mortgaged = arena.integers(squares);
    this.action = arena.integers(squares);
    this.payee = arena.integers(squares);
    this.lastOwners = arena.integers(squares);
    this.held = arena.integers(families * seats);
    this.wholeOwner = arena.integers(families);
    this.builtLots = arena.integers(families);
    this.mortgagedLots = arena.integers(families);
    this.cardOrder = arena.integers(cards);
    this.deckTop = arena.integers(decks);
    this.deckSize = arena.integers(decks);
    this.jailCards = arena.integers(decks * seats);
    this.luck = arena.integers((Stream.Deck + decks) * Stream.Words);
    this.bytes = arena.used();
  }
}
