import type { Point } from './axes.js';
import { roundsFor } from './plan.js';
import type { Trials } from './trials.js';

/** Successive halving: each round costs the same, and the better half go on with their games so far. */
export async function halve(
  trials: Trials,
  points: readonly Point[],
  budget: number,
): Promise<Point> {
  const end = trials.played + budget;
  let left = points.map((point) => trials.candidateAt(point));
  for (let rounds = roundsFor(left.length); rounds > 0 && !trials.cutShort; rounds--) {
    await trials.play(left, Math.floor((end - trials.played) / rounds / left.length));
    left = trials.ranked(left).slice(0, Math.ceil(left.length / 2));
  }
  return left[0].point;
}
