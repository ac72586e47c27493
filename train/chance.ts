import { Random } from '../src/engine/random.js';
import { exp } from '../src/strategies/value/arithmetic.js';

/** No game uses this stream. */
const STREAM = 1001;

/** Seeded choices, the same in every JavaScript engine. */
export class Chance extends Random {
  constructor(seed: number, number: number) {
    super();
    this.seed(seed, number, STREAM);
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.fraction();
  }

  happens(chance: number): boolean {
    return this.fraction() < chance;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    return items
      .map((item) => ({ item, place: this.word() }))
      .sort((a, b) => a.place - b.place)
      .map(({ item }) => item);
  }

  /** A factor near 1, whose logarithm is within `width`. */
  spread(width: number): number {
    return exp(this.between(-width, width));
  }
}
