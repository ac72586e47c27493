import { count, type Histogram, computeMoments } from './histogram.js';
import { type Estimate, meanEstimate } from './intervals.js';
import { countPoints, WHOLE_WIN, countWins } from './leaders.js';
import type { Outcomes } from './outcomes.js';

const meanDifference = (differences: Histogram, unit: number, bound: number): Estimate =>
  meanEstimate(computeMoments(differences, unit), -bound, bound);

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
    return meanDifference(this.turns, 1, longest);
  }

  inLimitRate(): Estimate {
    return meanDifference(this.atLimit, 1, 1);
  }

  /** For one player, by their place in each run's list. */
  forPlayer(inA: number, inB: number): { winRate: Estimate; score: Estimate } {
    const change = (takings: typeof countWins, unit: number) => {
      const differences: Histogram = new Map();
      for (const [pair, times] of this.leaders) {
        count(
          differences,
          takings(pair % 0x10000, 1 << inB) - takings(Math.floor(pair / 0x10000), 1 << inA),
          times,
        );
      }
      return meanDifference(differences, unit, 1);
    };
    return { winRate: change(countWins, 1), score: change(countPoints, WHOLE_WIN) };
  }
}
