import type { BaseGame } from '../src/engine/strategy.js';
import type { Stage } from '../src/strategies/value/features.js';
import { inputsFor } from '../src/strategies/value/inputs.js';
import { readValue } from '../src/strategies/value/network-value.js';
import type { Network } from '../src/strategies/value/network.js';

/** Features are kept as 16-bit whole numbers, in these parts of 1. */
export const FEATURE_PARTS = 8192;

/** Some of a game's positions, in order. */
export interface PlayedGame {
  /** For each position, the network's inputs; and the seat of each player there. */
  readonly features: Int16Array;
  readonly seats: Uint8Array;
  /** For each position: how many are still in, and whether chance meddled next, so that what followed says nothing of it. */
  readonly sizes: Uint8Array;
  readonly cuts: Uint8Array;
  /** By seat, each player's share of the win. */
  readonly shares: readonly number[];
  /** The attacker's seat, or -1. */
  readonly attacker: number;
}

/** Notes positions as the network would be shown them. */
export class Notes {
  private features = new Int16Array(0);
  private length = 0;
  private seats: number[] = [];
  private sizes: number[] = [];
  private cuts: number[] = [];

  constructor(
    private readonly game: BaseGame,
    private readonly network: Network,
  ) {}

  note(stage: Stage, attacker: number, cut = false): void {
    const value = readValue(this.game, stage, this.network);
    const { stillIn, features } = value;
    const { inputs } = this.network;
    const count = inputsFor(stillIn);
    value.attacker = attacker;
    value.describe();
    value.attacker = -1;
    for (let place = 0; place < stillIn; place++) this.seats.push(features.holdings[place].seat);
    if (this.features.length < this.length + count) {
      const larger = new Int16Array(2 * (this.length + count));
      larger.set(this.features);
      this.features = larger;
    }
    const { features: kept, length } = this;
    for (let at = 0; at < count; at++) kept[length + at] = inputs[at] * FEATURE_PARTS;
    if (inputs.subarray(0, count).includes(NaN)) throw new Error('a feature is not a number');
    this.length += count;
    this.sizes.push(stillIn);
    this.cuts.push(Number(cut));
  }

  /** Hands over what has been noted, and starts afresh. */
  finish(shares: readonly number[], attacker: number): PlayedGame {
    const [seats, sizes, cuts] = [this.seats, this.sizes, this.cuts].map((list) =>
      Uint8Array.from(list),
    );
    const features = this.features.slice(0, this.length);
    [this.length, this.seats, this.sizes, this.cuts] = [0, [], [], []];
    return { features, seats, sizes, cuts, shares, attacker };
  }
}
