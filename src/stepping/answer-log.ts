// The answers that a game has been given, and how far through them play has got.
import type { Reply, Subject } from '../engine/decisions/types.js';
import type { Game } from '../engine/game.js';

export interface Answer extends Reply {
  /** Set once the player has resigned. */
  readonly resigned?: true;
  /** Only where nothing could be done, but the player resigned or the game waited: the turn, from 1. */
  readonly turn?: number;
  /** These two are no part of a record. The last is the cash at which a strategy that is done has more to do. */
  when?: Subject['when'];
  restsUntil?: number;
}

/** A game's past is every seat's answers, and the seeds of any fresh luck among them. */
export type Entry = Answer | { readonly luck: number };

export interface Past {
  readonly entries: readonly Entry[];
  /** The place of the answer with which play last went on from a stop; -1 before the first. */
  readonly lastStep: number;
}

/** A point that play can be taken back to: the start of a turn, or with no game, the deal. */
export interface Mark {
  readonly game: Game | null;
  /** How many entries came before it. */
  readonly entries: number;
  /** And how many chances to manage that needed none. */
  readonly idles: number;
}

export const THE_DEAL: Mark = { game: null, entries: 0, idles: 0 };

export class AnswerLog implements Past {
  readonly entries: Entry[];
  lastStep: number;
  /** The next entry to be played. At the end of the list, play is new. */
  cursor = 0;
  private idles = 0;
  /** By the clock: the answers with no entry, where they say when a strategy has more to do. */
  private readonly rests: Map<number, Answer>;
  /** The entries before this came from a record, and are yet to be checked. */
  private unchecked: number;

  constructor(from: Past) {
    const source = from instanceof AnswerLog ? from : null;
    this.entries = from.entries.slice();
    this.lastStep = from.lastStep;
    this.rests = new Map(source?.rests);
    this.unchecked = source ? 0 : this.entries.length;
  }

  /** How far play has got, in entries and in chances to manage that needed none. */
  get clock(): number {
    return this.cursor + this.idles;
  }

  get isAtEnd(): boolean {
    return this.cursor === this.entries.length;
  }

  /** Whether a record's past is being played, in which a strategy that now fails is passed over. */
  get isRestoring(): boolean {
    return this.cursor < this.unchecked;
  }

  endRestoring(): void {
    this.unchecked = 0;
  }

  clear(): void {
    this.entries.length = 0;
    this.rests.clear();
    this.lastStep = -1;
  }

  mark(game: Game): Mark {
    return { game, entries: this.cursor, idles: this.idles };
  }

  goTo({ entries, idles }: Mark): void {
    this.cursor = entries;
    this.idles = idles;
  }

  /** Counts a chance to manage that needs no entry. Gives what a strategy said there before, if that was noted. */
  passIdle(): Answer | undefined {
    this.idles++;
    return this.rests.get(this.clock);
  }

  /** Notes the cash at which a strategy that has just said it is done has more to do. */
  noteRest(answer: Answer, cash: number): void {
    answer.restsUntil = cash;
    if (this.entries[this.cursor - 1] !== answer) this.rests.set(this.clock, answer);
  }
}
