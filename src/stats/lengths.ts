// How a change moves the length of games, in figures that a far-off limit has no part in.
import { count, type Histogram, findMedian, computeMoments, sampleSize } from './histogram.js';
import {
  type Estimate,
  isClearDifference,
  meanEstimate,
  medianMargin,
  rateEstimate,
} from './intervals.js';
import type { Outcomes } from './outcomes.js';
import type { Count, Share } from './result.js';

/** A game drags on once it is this many times as long as the shorter of the two median games. */
export const DRAGS_AT = 3;
const CURVE_STEPS = 60;

export interface Dragging {
  /** A game drags on if it has more turns than this. */
  pastTurns: Count;
  before: Estimate;
  after: Estimate;
  change: Estimate;
  isClear: boolean;
}

/** The share of games with more than so many turns, before and after. */
export interface StillGoing {
  turns: Count;
  before: Share;
  after: Share;
}

/** Up to two figures, as 384 to 390. Pairs of lengths are kept so, which bounds their memory. */
function roundedUp(turns: number): number {
  let step = 1;
  while (turns > 100 * step) step *= 10;
  return Math.ceil(turns / step) * step;
}

function countPast(lengths: Histogram, most: number): number {
  let games = 0;
  for (const [turns, times] of lengths) if (turns > most) games += times;
  return games;
}

/** The lengths of the same games in two runs. */
export class PairedLengths {
  private readonly before: Histogram = new Map();
  private readonly after: Histogram = new Map();
  /** For each rounded length before, the rounded lengths after. */
  private readonly pairs = new Map<number, Histogram>();
  private differs = false;
  private shortestCutOff = Infinity;

  add(a: Outcomes, b: Outcomes): void {
    a.turns.forEach((before, game) => {
      const after = b.turns[game];
      count(this.before, before);
      count(this.after, after);
      const row = this.pairs.get(roundedUp(before)) ?? new Map<number, number>();
      this.pairs.set(roundedUp(before), row);
      count(row, roundedUp(after));
      this.differs ||= before !== after;
      if (a.atLimit[game]) this.shortestCutOff = Math.min(this.shortestCutOff, before);
      if (b.atLimit[game]) this.shortestCutOff = Math.min(this.shortestCutOff, after);
    });
  }

  /** Of the games: 1 for each that passes its mark only after, -1 only before, and otherwise 0. */
  private crossings(markBefore: number, markAfter: number): Histogram {
    const crossings: Histogram = new Map();
    for (const [before, row] of this.pairs)
      for (const [after, times] of row)
        count(crossings, Number(after > markAfter) - Number(before > markBefore), times);
    return crossings;
  }

  /** The two medians err together in so far as a game falls on the same side of both. */
  inMedian(longest: number): Estimate {
    const [before, after] = [this.before, this.after].map(findMedian);
    const value = after - before;
    const [marginA, marginB] = [this.before, this.after].map(medianMargin);
    if (marginA + marginB === Infinity) return { value, low: -longest, high: longest };
    if (!this.differs || marginA + marginB === 0) return { value, low: value, high: value };
    const games = sampleSize(this.before);
    const [markA, markB] = [before, after].map(roundedUp);
    const [pastA, pastB] = [countPast(this.before, markA), countPast(this.after, markB)];
    const [spreadA, spreadB] = [pastA, pastB].map((past) => (past * (games - past)) / games);
    // Two games are added to the disagreement, so that a few that agree do not claim certainty.
    const shared =
      (spreadA + spreadB - computeMoments(this.crossings(markA, markB)).spread - 2) / 2;
    const correlation = spreadA * spreadB === 0 ? 0 : shared / Math.sqrt(spreadA * spreadB);
    const variance = marginA ** 2 + marginB ** 2 - 2 * correlation * marginA * marginB;
    // A median moves by whole turns, so one turn shows nothing.
    const margin = Math.round(Math.sqrt(Math.max(0, variance))) + 1;
    return { value, low: value - margin, high: value + margin };
  }

  private dragsPast(): number {
    return roundedUp(DRAGS_AT * Math.min(findMedian(this.before), findMedian(this.after)));
  }

  /** Null where a limit stopped a game before it could show whether it drags. */
  inDragging(): Dragging | null {
    const pastTurns = this.dragsPast();
    if (this.shortestCutOff <= pastTurns) return null;
    const [before, after] = [this.before, this.after].map((lengths) =>
      rateEstimate(countPast(lengths, pastTurns), sampleSize(lengths)),
    );
    const moments = computeMoments(this.crossings(pastTurns, pastTurns));
    const change = meanEstimate(moments, -1, 1);
    return { pastTurns, before, after, change, isClear: isClearDifference(moments) };
  }

  /** As far as twice the length that drags, or twice the longer median, or the end of the last game. */
  stillGoing(): StillGoing[] {
    const games = sampleSize(this.before);
    const far = 2 * Math.max(this.dragsPast(), findMedian(this.before), findMedian(this.after));
    const step = Math.max(1, Math.ceil(far / CURVE_STEPS));
    const curve: StillGoing[] = [];
    for (let turns = 0; turns < far + step; turns += step) {
      const [before, after] = [this.before, this.after].map((all) => countPast(all, turns) / games);
      curve.push({ turns, before, after });
      if (before + after === 0) break;
    }
    return curve;
  }
}
