// What each goal measures.
import { computeMoments, sampleSize } from '../../stats/histogram.js';
import {
  type Estimate,
  meanEstimate,
  medianEstimate,
  rateEstimate,
} from '../../stats/intervals.js';
import { countPoints, makeStanding, WHOLE_WIN } from '../../stats/leaders.js';
import type { Outcomes } from '../../stats/outcomes.js';
import { seatSpread } from '../../stats/seat-spread.js';
import { allTurns, type Tally } from '../../stats/tally.js';
import { parseGoal, type Goal, type GOALS } from './command.js';

export interface Measure {
  /** How good a score is: higher is better. */
  readonly merit: (score: Estimate) => Estimate;
  readonly score: (tally: Tally, mostTurns: number) => Estimate;
  /** Where the score is a mean over games: one game's part in its merit, as a whole number of `unit`. */
  readonly perGame?: {
    readonly of: (outcomes: Outcomes, index: number) => number;
    readonly unit: number;
    readonly isShare: boolean;
  };
}

const FIRST_PLAYER = 1;

const higher = (score: Estimate) => score;
const lower = ({ value, low, high }: Estimate) => ({ value: -value, low: -high, high: -low });

function distance({ value, low, high }: Estimate, from: number): Estimate {
  return {
    value: Math.abs(value - from),
    low: Math.max(0, low - from, from - high),
    high: Math.max(high - from, from - low),
  };
}

const MEASURES: Readonly<Record<(typeof GOALS)[number], Measure>> = {
  win: {
    merit: higher,
    score: ({ leaders }) => makeStanding('', FIRST_PLAYER, leaders).score,
    perGame: {
      of: ({ leaders }, index) => countPoints(leaders[index], FIRST_PLAYER),
      unit: WHOLE_WIN,
      isShare: true,
    },
  },
  short: {
    merit: lower,
    score: (tally, mostTurns) => meanEstimate(computeMoments(allTurns(tally)), 0, mostTurns),
    perGame: { of: ({ turns }, index) => -turns[index], unit: 1, isShare: false },
  },
  finish: {
    merit: higher,
    score: ({ finishedTurns, games }) => rateEstimate(sampleSize(finishedTurns), games),
    perGame: { of: ({ atLimit }, index) => 1 - atLimit[index], unit: 1, isShare: true },
  },
  fair: { merit: lower, score: ({ seatWins }) => seatSpread(seatWins) },
};

export const typicalTurns = (tally: Tally, mostTurns: number) =>
  medianEstimate(allTurns(tally), 0, mostTurns);

export function chooseMeasure({
  goal,
  turnSeconds,
}: {
  goal: Goal;
  turnSeconds?: number;
}): Measure {
  const aim = parseGoal(goal, turnSeconds);
  if (aim.kind !== 'turns') return MEASURES[aim.kind];
  return {
    merit: (score) => lower(distance(score, aim.turns)),
    score: typicalTurns,
  };
}
