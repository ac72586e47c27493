import { count, type Histogram, momentsOf } from './histogram.js';
import { type Estimate, meanEstimate } from './intervals.js';
import { pointsOf, WHOLE_WIN, winsOf } from './leaders.js';
import type { Outcomes } from './outcomes.js';

const meanOf = (differences: Histogram, unit: number, bound: number): Estimate =>
  meanEstimate(momentsOf(differences, unit), -bound, bound);

/** How games differ between two runs on the same dice: always the second minus the first. */
export class PairedChange {
  private readonly turns: Histogram = new Map();
  private readonly atLimit: Histogram = new Map();
  /** How often each pair of sets of leaders came up. */
  private readonly leaders: Histogram = new Map();

  add(a: Outcomes, b: Outcomes): void {
    for (let game = 0; game < a.turns.length; game++) {
      count(this.turns, b.turns[game] - a.turns[game]);
      count(this.atLimit, b.atLimit[game] - a.atLimit[game]);
      count(this.leaders, a.leaders[game] * 0x10000 + b.leaders[game]);
    }
  }

  inTurns(longest: number): Estimate {
    return meanOf(this.turns, 1, longest);
  }

  inLimitRate(): Estimate {
    return meanOf(this.atLimit, 1, 1);
  }

  /** For one player, by their place in each run's list. */
  forPlayer(inA: number, inB: number): { winRate: Estimate; score: Estimate } {
    const change = (takings: typeof winsOf, unit: number) => {
      const differences: Histogram = new Map();
      for (const [pair, times] of this.leaders) {
        count(
          differences,
          takings(pair % 0x10000, 1 << inB) - takings(Math.floor(pair / 0x10000), 1 << inA),
          times,
        );
      }
      return meanOf(differences, unit, 1);
    };
    return { winRate: change(winsOf, 1), score: change(pointsOf, WHOLE_WIN) };
  }
}
