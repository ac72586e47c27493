// Keeps the game under way, and those that were set aside, in the browser.
import { askToLast } from '../store/storage.js';
import * as storage from './kept.js';

const MOST_EARLIER = 5;
const NOT_KEPT =
  'This browser is not keeping your game: its storage is full or switched off. Play on, and save the game as a file before you leave.';

export class Shelf {
  earlier = storage.recallEarlier();
  isKept = true;

  constructor(private readonly tell: (text: string) => void) {}

  /** Throws if the game that is stored is damaged. */
  recall(): storage.SavedGame | null {
    this.earlier = storage.recallEarlier();
    return storage.recallGame();
  }

  keep(kept: storage.SavedGame): void {
    const isKept = storage.rememberGame(kept);
    if (this.isKept && !isKept) this.tell(NOT_KEPT);
    this.isKept = isKept;
    askToLast();
  }

  /** A moment of a review takes no real game's place: one is kept, and only if it was played on. */
  setAside(aside: storage.Earlier): boolean {
    if (aside.kept.isMoment && aside.kept.taps.length === 0) return false;
    const all = [aside, ...this.earlier];
    const games = all.filter(({ kept }) => !kept.isMoment).slice(0, MOST_EARLIER);
    this.#store([...games, ...all.filter(({ kept }) => kept.isMoment).slice(0, 1)]);
    return true;
  }

  remove(earlier: storage.Earlier): void {
    this.#store(this.earlier.filter((each) => each !== earlier));
  }

  #store(earlier: storage.Earlier[]): void {
    storage.rememberEarlier((this.earlier = earlier));
  }
}
