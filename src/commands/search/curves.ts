import type { Estimate } from '../../stats/intervals.js';
import type { Count } from '../../stats/result.js';
import type { Point } from './axes.js';
import { type SearchCandidate, isWorthShowing, type Trials } from './trials.js';

const MOST_SAMPLES = 9;

export interface Curve {
  path: string;
  /** How many values the search could choose from. */
  values: Count;
  /** What the game had before, where that can be told. */
  current?: unknown;
  /** The score at some of the values, with every other setting at its best. */
  points: { value: unknown; games: Count; score: Estimate }[];
}

/** Evenly spread from the first to the last, with the best among them. */
function sampledIndexes(values: number, best: number): number[] {
  const spread = Array.from({ length: MOST_SAMPLES }, (_, sample) =>
    Math.round((sample * (values - 1)) / (MOST_SAMPLES - 1)),
  );
  return [...new Set([...spread, best])].sort((a, b) => a - b);
}

/** Played afresh on shared dice, since the search's own scores flatter the candidates that it kept. */
export async function traceCurves(trials: Trials, best: Point): Promise<Curve[]> {
  const { axes, current, budgets } = trials.plan;
  const lines: SearchCandidate[][] = [];
  for (const [axis, { values }] of axes.entries()) {
    const line: SearchCandidate[] = [];
    for (const index of trials.cutShort ? [] : sampledIndexes(values.length, best[axis])) {
      const point = best.with(axis, index);
      if (await trials.isPlayable(point)) line.push(trials.candidateAt(point));
    }
    lines.push(line);
  }
  const games = Math.floor(budgets.curves / lines.flat().length);
  if (games > 0 && !trials.cutShort) await trials.play(lines.flat(), games);
  return axes.map(({ path, values }, axis) => ({
    path,
    values: values.length,
    ...(current[axis] !== undefined && { current: current[axis] }),
    points: lines[axis]
      .filter(({ tally }) => isWorthShowing(tally.games, games))
      .map((candidate) => ({
        value: values[candidate.point[axis]],
        games: candidate.tally.games,
        score: trials.estimateScore(candidate),
      })),
  }));
}
