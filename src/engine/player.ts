import type { OwnRules } from '../rules/switches.js';
import type { Agent } from './agent.js';
import type { Deed } from './deed.js';
import type { Party } from './events.js';
import { Random } from './random.js';

export const enum Status {
  Free,
  Jailed,
  Out,
}

/** A player's throws are made a block at a time. The block's size does not change the throws. */
export const enum Block {
  Size = 64,
}

/** The money of a player, the bank or the pot. */
export class Purse {
  /** Not a number until the deal, which also has V8 keep it as a double from the start. */
  cash = NaN;

  constructor(
    readonly party: Party,
    readonly holder: Player | null,
  ) {}
}

/** A place in the turn order, and all that belongs to whoever sits there in this game. */
export class Player {
  readonly purse: Purse;
  position = 0;
  status = Status.Free;
  failedThrows = 0;
  /** Once out, how many were in before they left: the last to leave has the least. */
  exitRank = 0;
  /** The next player who is still in. */
  successor: Player = this;
  /** The cash from which the strategy wants to manage. */
  manageFrom = -Infinity;

  /** Whether they have been round the board; true from the start where that does not matter. */
  lapped = true;
  /** Turns still to be missed. */
  skips = 0;
  resigned = false;
  resignedFor: string | null = null;
  /** In an auction, a bid that they have called aloud, and so would pay in full. */
  called = 0;

  /** In board order. */
  readonly deeds: Deed[] = [];
  /** The loans still to be had on them, and what their buildings would sell for, rules permitting. */
  loans = 0;
  saleValue = 0;
  mortgages = 0;
  wholeGroups = 0;
  houses = 0;
  hotels = 0;
  jailCards = 0;

  readonly dice = new Random();
  readonly throws = new Int32Array(Block.Size);
  throwsLeft = 0;
  readonly speedDie = new Random();
  readonly strategyRandom = new Random();

  /** The place in the set-up's list of whoever sits here, and their strategy. */
  listed = 0;
  agent!: Agent;
  /** Their rules, and every way that their dice can fall; null if there are too many. */
  rules!: OwnRules;
  throwTable: Int32Array | null = null;

  constructor(readonly seat: number) {
    this.purse = new Purse(seat, this);
  }

  /** Clears what the last game left. */
  reset(): void {
    this.status = Status.Free;
    this.failedThrows = 0;
    this.exitRank = 0;
    this.resigned = false;
    this.resignedFor = null;
    this.manageFrom = -Infinity;
    // Setting the length would give up the array's memory, to be allocated again in every game.
    while (this.deeds.length > 0) this.deeds.pop();
    this.loans = 0;
    this.saleValue = 0;
    this.mortgages = 0;
    this.wholeGroups = 0;
    this.houses = 0;
    this.hotels = 0;
    this.jailCards = 0;
    this.throwsLeft = 0;
  }
}
