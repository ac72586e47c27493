// The changes that the findings suggest, each tried on the same dice.
import { valueText } from '../../rules/amend.js';
import type { GameFile } from '../../rules/game-file.js';
import { printedBoard } from '../../rules/presets.js';
import { readSetup } from '../../rules/setup.js';
import { beginPart, type Runner } from '../../run/runner.js';
import type { Estimate } from '../../stats/intervals.js';
import type { Dragging } from '../../stats/lengths.js';
import type { Count } from '../../stats/result.js';
import { compareOn } from '../compare/answer.js';
import { type ProposedChange, type Finding, paceChanges } from './findings.js';
import { playGrants } from './grants.js';
import type { RunSeries } from './series.js';
import { goalFor } from './tuner/goal.js';
import { type Holdings, type Measured, startsWith } from './tuner/measure.js';
import { changesBetween } from './tuner/redraw.js';
import { tuneInRounds } from './tuner/rounds.js';

/** The games of the report's own tuning, in rounds of full size. */
const TUNING_ROUNDS = 1.5;
/** Two changes of pace and the tuned board, each beside the game as it is, and the same for one holder. */
const MOST_TRIAL_RUNS = 8;

export const mostTrialRuns = (holdings: number) =>
  Math.ceil(TUNING_ROUNDS * (1 + holdings)) + MOST_TRIAL_RUNS;

export interface Trial extends Finding, ProposedChange {
  games: Count;
  /** These five are from `compare`, on the game as it was given. */
  verdict: string;
  medianTurns: Estimate;
  dragging: Dragging | null;
  turns: Estimate;
  limitRate: Estimate;
  /** For the tuned board, the change in the score of a player who begins with `holding`. */
  holder: Estimate | null;
}

async function tryOut(
  runner: Runner,
  game: GameFile,
  proposal: Finding & ProposedChange,
  series: RunSeries,
): Promise<Trial> {
  const { games, verdict, change } = await compareOn(runner, game, {
    ...series.next(),
    vs: proposal.vs,
  });
  const { medianTurns, dragging, turns, limitRate } = change;
  return { ...proposal, games, verdict, medianTurns, dragging, turns, limitRate, holder: null };
}

/** A short tuning of the holdings that were weighed, and what it does to the one that stood out. */
async function tryTuning(
  runner: Runner,
  game: GameFile,
  finding: Finding,
  start: Measured,
  holdings: Holdings,
  series: RunSeries,
): Promise<Trial[]> {
  const goal = goalFor(game, holdings, start);
  const { board } = await tuneInRounds(runner, game, goal, [start], TUNING_ROUNDS, series);
  const vs = changesBetween(printedBoard(game), board).map(
    ({ path, to }) => `${path}=${valueText(to)}`,
  );
  if (vs.length === 0 || series.isStopped) return [];
  const trial = await tryOut(
    runner,
    game,
    { ...finding, title: 'The board roughly tuned', vs },
    series,
  );
  const [was, now] = [game, { ...game, board }].map(
    (each) => startsWith(each, start.players, goal.holdings).granted[finding.holding ?? 0],
  );
  const { gains } = await playGrants(runner, was, [now], series.next());
  return [{ ...trial, holder: gains[0] }];
}

/** `start` is how the game played with these holdings. */
export async function tryChanges(
  runner: Runner,
  game: GameFile,
  findings: readonly Finding[],
  start: Measured,
  holdings: Holdings,
  series: RunSeries,
): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const finding of findings.filter(({ holding }) => holding === null))
    for (const change of paceChanges(finding.kind === 'drags', readSetup(game)))
      if (!series.isStopped)
        trials.push(await tryOut(runner, game, { ...finding, ...change }, series));
  beginPart(runner, 'tuning');
  const outlier = findings.find(({ holding }) => holding !== null);
  if (!outlier || series.isStopped) return trials;
  return [...trials, ...(await tryTuning(runner, game, outlier, start, holdings, series))];
}
