import type { GameFile } from '../../rules/game-file.js';
import { count, type Histogram, computeMoments, sampleSize } from '../../stats/histogram.js';
import {
  type Estimate,
  isClearDifference,
  meanEstimate,
  rateEstimate,
  scaled,
} from '../../stats/intervals.js';
import { minutesIn } from '../../stats/minutes.js';
import type { Count } from '../../stats/result.js';
import { chooseMeasure, typicalTurns } from './goals.js';
import { type Trialled, isWorthShowing, type Trials } from './trials.js';

export interface Confirmation {
  /** False where the search was stopped too soon: the figures then rest on a few games, or on one. */
  checked: boolean;
  /** The games that each of the two played afresh. */
  freshGames: Count;
  score: Estimate;
  baseline: Estimate;
  /** How much better the best is than the baseline: above 0 is better, whatever the goal. */
  gain: Estimate;
  gainIsClear: boolean;
  /** The shares of those games that reached a limit. */
  limitRate: { best: Estimate; baseline: Estimate };
  /** Where the time for a turn was given, or the goal is in minutes: that time, and the typical length of those games. */
  turnSeconds?: number;
  medianMinutes?: { best: Estimate; baseline: Estimate };
}

/** For a score that is no mean over games, and so cannot be paired: all that the two intervals allow. */
function gapBetween(higher: Estimate, lower: Estimate): Estimate {
  return {
    value: higher.value - lower.value,
    low: higher.low - lower.high,
    high: higher.high - lower.low,
  };
}

/** Measures the winner against the game as it is, on games that had no part in choosing it. */
export async function confirm(
  trials: Trials,
  winner: GameFile,
  original: GameFile,
): Promise<Confirmation> {
  const { budgets, mostTurns, turnSeconds } = trials.plan;
  const { merit, perGame } = chooseMeasure(trials.plan);
  const entries = [winner, original].map((game) => trials.makeEntry(() => game));
  const gains: Histogram = new Map();
  const games = Math.floor(budgets.confirm / 2);
  await trials.play(entries, games, ([ofWinner, ofOriginal]) => {
    if (!perGame) return;
    for (let index = 0; index < ofWinner.tally.games; index++) {
      const change = perGame.of(ofWinner.outcomes, index) - perGame.of(ofOriginal.outcomes, index);
      count(gains, change);
    }
  });
  const [score, baseline] = entries.map((entry) => trials.estimateScore(entry));
  const [bestAtLimit, baselineAtLimit] = entries.map(({ tally }) =>
    rateEstimate(sampleSize(tally.limitTurns), tally.games),
  );
  const freshGames = entries[0].tally.games;
  const checked = isWorthShowing(freshGames, games);
  const typicalMinutes = ({ tally }: Trialled, seconds: number) =>
    scaled(typicalTurns(tally, mostTurns), minutesIn(1, seconds));
  const measured = {
    checked,
    freshGames,
    score,
    baseline,
    limitRate: { best: bestAtLimit, baseline: baselineAtLimit },
    ...(turnSeconds && {
      turnSeconds,
      medianMinutes: {
        best: typicalMinutes(entries[0], turnSeconds),
        baseline: typicalMinutes(entries[1], turnSeconds),
      },
    }),
  };
  if (!perGame) {
    const gain = gapBetween(merit(score), merit(baseline));
    return { ...measured, gain, gainIsClear: checked && gain.low > 0 };
  }
  const moments = computeMoments(gains, perGame.unit);
  const most = perGame.isShare ? 1 : mostTurns;
  const gain = meanEstimate(moments, -most, most);
  const gainIsClear = checked && gain.low > 0 && (!perGame.isShare || isClearDifference(moments));
  return { ...measured, gain, gainIsClear };
}
