// The browser's address and history: one entry for each screen that was visited.
import { isRecord } from '../../src/rules/field.js';

/** Browsers refuse a page that rewrites its address too often, as a replay otherwise would. */
const LEAST_MILLISECONDS_BETWEEN_WRITES = 400;

const readVisit = (entry: unknown) =>
  isRecord(entry) && typeof entry.visit === 'number' ? entry.visit : Math.random();

export class Address {
  /** Marks the entries that lead on from one opened link. */
  #visit = readVisit(history.state);
  #writtenAt = -Infinity;
  #due: { link: () => string; timer: ReturnType<typeof setTimeout> } | null = null;

  /** `onMove` hears of Back, Forward and pasted links, and whether the new address is of the same visit. */
  constructor(onMove: (isSameVisit: boolean) => void) {
    addEventListener('popstate', ({ state }) => {
      const former = this.#visit;
      this.#cancel();
      this.#visit = readVisit(state);
      onMove(this.#visit === former);
    });
  }

  push(link: string): void {
    if (this.#due) this.replace(this.#due.link());
    this.#write('pushState', link);
  }

  replace(link: string): void {
    this.#cancel();
    this.#writtenAt = performance.now();
    this.#write('replaceState', link);
  }

  replaceSoon(link: () => string): void {
    const wait = this.#writtenAt + LEAST_MILLISECONDS_BETWEEN_WRITES - performance.now();
    if (wait <= 0) return this.replace(link());
    this.#cancel();
    this.#due = { link, timer: setTimeout(() => this.replace(link()), wait) };
  }

  #write(how: 'pushState' | 'replaceState', link: string): void {
    try {
      history[how]({ visit: this.#visit }, '', link);
    } catch {
      // Refused as too frequent, as when Undo is held down. The next change writes it.
    }
  }

  #cancel(): void {
    clearTimeout(this.#due?.timer);
    this.#due = null;
  }
}
