import type { Estimate } from './intervals.js';
import { headCount, WHOLE_WIN } from './leaders.js';
import { Ratio } from './ratio.js';

/** Each figure is a mean over the seats held. */
export interface EntrantFigures {
  /** A win counts 1, and a draw is shared among those who tie. */
  score: Estimate;
  winRate: Estimate;
  /** How often it was among those who tied in a draw. */
  tieRate: Estimate;
}

/** A ratio, with the sums of the sample that is still open. */
class OpenRatio {
  amount = 0;
  weight = 0;

  constructor(readonly closed = new Ratio()) {}

  add(amount: number, weight: number): void {
    this.amount += amount;
    this.weight += weight;
  }

  close(): void {
    this.closed.add(this.amount, this.weight);
    this.amount = this.weight = 0;
  }
}

const newEntrant = () => ({
  points: new OpenRatio(),
  wins: new OpenRatio(),
  ties: new OpenRatio(),
});
/** The gap in points in the games that seated both, and in all games. */
const newPair = () => ({ games: 0, together: new OpenRatio(new Ratio(2)), overall: new Ratio() });

/** A tournament's sums. Games that share dice or line-ups go into one sample. */
export class Scoreboard {
  private readonly entrants: ReturnType<typeof newEntrant>[];
  /** By the later entrant in the list, then the earlier. */
  private readonly pairs: ReturnType<typeof newPair>[][];
  private readonly limits = new OpenRatio();
  private readonly held: Int32Array;
  private readonly led: Int32Array;

  constructor(entrants: number) {
    this.entrants = Array.from({ length: entrants }, newEntrant);
    this.pairs = this.entrants.map((_, later) => Array.from({ length: later }, newPair));
    this.held = new Int32Array(entrants);
    this.led = new Int32Array(entrants);
  }

  /** `lineUp` has the entrant in each seat, and `leaders` a bit for each seat that won or tied. */
  addGame(lineUp: readonly number[], leaders: number, atLimit: number): void {
    const [held, led] = [this.held.fill(0), this.led.fill(0)];
    const heads = headCount(leaders);
    const share = WHOLE_WIN / heads;
    lineUp.forEach((entrant, seat) => {
      held[entrant]++;
      led[entrant] += (leaders >> seat) & 1;
    });
    this.limits.add(atLimit, 1);
    this.entrants.forEach(({ points, wins, ties }, later) => {
      if (held[later] === 0) return;
      points.add(led[later] * share, held[later]);
      wins.add(heads === 1 ? led[later] : 0, held[later]);
      ties.add(heads === 1 ? 0 : led[later], held[later]);
      this.pairs[later].forEach((pair, earlier) => {
        if (held[earlier] === 0) return;
        pair.games++;
        // Over the mean of the seats that the two held.
        pair.together.add(2 * (led[later] - led[earlier]) * share, held[later] + held[earlier]);
      });
    });
  }

  /** Ends a sample, in which every entrant must have held as many seats. Only ended ones count. */
  endSample(): void {
    const { entrants } = this;
    this.pairs.forEach((row, later) => {
      const { amount, weight } = entrants[later].points;
      row.forEach(({ together, overall }, earlier) => {
        overall.add(amount - entrants[earlier].points.amount, weight);
        together.close();
      });
    });
    for (const { points, wins, ties } of entrants)
      for (const ratio of [points, wins, ties]) ratio.close();
    this.limits.close();
  }

  limitRate(): Estimate {
    return this.limits.closed.estimate(1);
  }

  summarise(entrant: number): EntrantFigures {
    const { points, wins, ties } = this.entrants[entrant];
    return {
      score: points.closed.estimate(WHOLE_WIN),
      winRate: wins.closed.estimate(1),
      tieRate: ties.closed.estimate(1),
    };
  }

  gamesTogether(first: number, second: number): number {
    return this.pairTally(first, second).games;
  }

  /** The first's score less the second's: in the games that seated both, or over all of their games. */
  gap(first: number, second: number, over: 'together' | 'overall'): Estimate {
    const { together, overall } = this.pairTally(first, second);
    const ratio = over === 'together' ? together.closed : overall;
    const { value, low, high } = ratio.estimate(WHOLE_WIN, -1);
    // A subtraction, unlike a minus sign, never gives -0.
    return first > second
      ? { value, low, high }
      : { value: 0 - value, low: 0 - high, high: 0 - low };
  }

  private pairTally(first: number, second: number) {
    return this.pairs[Math.max(first, second)][Math.min(first, second)];
  }
}
