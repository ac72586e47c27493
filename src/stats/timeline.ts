// Each player's worth, who is still in, and how unequal they are, round by round over many games.
import type { Game } from '../engine/game.js';
import { worth } from '../engine/money.js';
import { Status } from '../engine/player.js';
import { grouped } from '../rules/errors.js';
import { LIMITS } from '../rules/limits.js';
import { addProduct, emptySums, type ExactSums, mergeSums, sumAt } from './exact-sums.js';
import { giniCoefficient } from './gini.js';
import { momentsOfSums } from './histogram.js';
import { type Estimate, meanEstimate, rateEstimate } from './intervals.js';
import type { Count } from './result.js';

/** Each game's Gini coefficient is summed as a whole number of these parts. */
const GINI_UNIT = 1e12;

export interface TimelineRound {
  /** Rounds played since the start, which is round 0. A game that has ended keeps its last figures. */
  round: Count;
  /** The mean over games of the Gini coefficient of the players' worth. */
  gini: Estimate;
  /** In the order of the result's `players`. A player who is out has worth 0. */
  players: { worth: Estimate; stillIn: Estimate }[];
}

/** By round, the summed changes in a figure and in its square. A game that has ended adds no more. */
interface Series {
  readonly values: ExactSums;
  readonly squares: ExactSums;
}

/** What is kept of a run's rounds. Like a `Tally`, it merges exactly. */
export interface TimelineTally {
  lastRound: number;
  /** Games that went on past the last round that is kept. */
  cut: number;
  /** Whether any worth was below 0, which loosens the bounds of the intervals. */
  hasDebts: boolean;
  readonly gini: Series;
  readonly worth: readonly Series[];
  readonly stillIn: readonly Series[];
}

const emptySeries = (): Series => ({ values: emptySums(), squares: emptySums() });

export const emptyTimeline = (players: number): TimelineTally => ({
  lastRound: 0,
  cut: 0,
  hasDebts: false,
  gini: emptySeries(),
  worth: Array.from({ length: players }, emptySeries),
  stillIn: Array.from({ length: players }, emptySeries),
});

function noteChange({ values, squares }: Series, round: number, from: number, to: number): void {
  if (from === to) return;
  addProduct(values, round, to, 1);
  addProduct(values, round, from, -1);
  addProduct(squares, round, to, to);
  addProduct(squares, round, from, -from);
}

/** Gives a function to call at the start of this game, and after each of its rounds. */
export function roundNoter(tally: TimelineTally, { players }: Game): (round: number) => void {
  const [worths, stillIn] = [players.map(() => 0), players.map(() => 0)];
  let gini = 0;
  return (round) => {
    for (const player of players) {
      const { listed } = player;
      const isIn = Number(player.status !== Status.Out);
      const amount = isIn ? worth(player) : 0;
      noteChange(tally.worth[listed], round, worths[listed], amount);
      noteChange(tally.stillIn[listed], round, stillIn[listed], isIn);
      worths[listed] = amount;
      stillIn[listed] = isIn;
      tally.hasDebts ||= amount < 0;
    }
    const now = Math.round(giniCoefficient(worths) * GINI_UNIT);
    noteChange(tally.gini, round, gini, now);
    gini = now;
    tally.lastRound = Math.max(tally.lastRound, round);
  };
}

const allSeries = ({ gini, worth, stillIn }: TimelineTally) => [gini, ...worth, ...stillIn];

export function mergeTimeline(total: TimelineTally, part: TimelineTally): void {
  total.lastRound = Math.max(total.lastRound, part.lastRound);
  total.cut += part.cut;
  total.hasDebts ||= part.hasDebts;
  const parts = allSeries(part);
  allSeries(total).forEach(({ values, squares }, index) => {
    mergeSums(values, parts[index].values);
    mergeSums(squares, parts[index].squares);
  });
}

/** By round, the sums over all games of a figure and of its square. */
function runningSums({ values, squares }: Series, lastRound: number) {
  let [sum, squared] = [0n, 0n];
  return Array.from({ length: lastRound + 1 }, (_, round) => ({
    sum: (sum += sumAt(values, round)),
    squares: (squared += sumAt(squares, round)),
  }));
}

export function summariseTimeline(tally: TimelineTally, games: number): TimelineRound[] {
  const { lastRound, hasDebts } = tally;
  const means = (series: Series, min: number, max: number, unit = 1) =>
    runningSums(series, lastRound).map(({ sum, squares }) =>
      meanEstimate(momentsOfSums(BigInt(games), sum, squares, unit), min, max),
    );
  const worths = tally.worth.map((series) =>
    means(series, hasDebts ? -LIMITS.balance : 0, LIMITS.balance),
  );
  const stillIn = tally.stillIn.map((series) =>
    runningSums(series, lastRound).map(({ sum }) => rateEstimate(Number(sum), games)),
  );
  const mostUnequal = hasDebts ? LIMITS.balance : 1 - 1 / worths.length;
  return means(tally.gini, 0, mostUnequal, GINI_UNIT).map((gini, round) => ({
    round,
    gini,
    players: worths.map((each, player) => ({
      worth: each[round],
      stillIn: stillIn[player][round],
    })),
  }));
}

export function timelineWarnings({ cut, hasDebts }: TimelineTally): string[] {
  return [
    cut > 0 &&
      `The timeline stops at its limit of ${grouped(LIMITS.timelineRounds)} rounds, though ${grouped(cut)} of the games went on.`,
    hasDebts &&
      "A player's worth was below 0 at times, which can take the Gini coefficient past 1.",
  ].filter((warning) => warning !== false);
}
