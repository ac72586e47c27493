import type { GameFile } from '../../rules/game-file.js';
import { settingWarnings } from '../../rules/number-names.js';
import { readSeed } from '../../rules/seed.js';
import { readSetup } from '../../rules/setup.js';
import { setupWarnings } from '../../rules/warnings.js';
import type { Runner } from '../../run/runner.js';
import type { Estimate } from '../../stats/intervals.js';
import { type Count, type ResultHeader, resultHeader } from '../../stats/result.js';
import type { CommandOptions, Work } from '../command.js';
import type { Point } from './axes.js';
import type { Goal, SEARCH } from './command.js';
import { confirm, type Confirmation } from './confirm.js';
import { type Curve, traceCurves } from './curves.js';
import { evolve } from './evolution.js';
import { halve } from './halving.js';
import { planSearch, planSearchAtOnce } from './plan.js';
import { Trials } from './trials.js';

/** The rest of the games for finding go to halving its last generation. */
const SHARE_TO_EVOLVE = 0.6;

export interface SearchResult extends ResultHeader, Omit<Confirmation, 'score'> {
  seed: Count;
  goal: Goal;
  /** Games played, in all. */
  games: Count;
  method: 'halving' | 'evolution';
  best: { settings: Record<string, unknown>; score: Estimate };
  curves: Curve[];
  warnings: string[];
  partial?: true;
}

async function findBest(trials: Trials): Promise<Point> {
  const { grid, budgets } = trials.plan;
  const points = grid ?? (await evolve(trials, Math.floor(budgets.find * SHARE_TO_EVOLVE)));
  return halve(trials, points, budgets.find - trials.played);
}

export async function searchOn(
  runner: Runner,
  game: GameFile,
  options: CommandOptions<typeof SEARCH>,
): Promise<SearchResult> {
  const plan = await planSearch(game, options);
  const trials = new Trials(runner, plan, readSeed(options.seed), options);
  const point = await findBest(trials);
  const winner = plan.gameAt(point);
  const { score, ...confirmed } = await confirm(trials, winner, game);
  const curves = await traceCurves(trials, point);
  const settings = Object.fromEntries(
    plan.axes.map(({ path, values }, axis) => [path, values[point[axis]]]),
  );
  return {
    ...resultHeader(plan.setup),
    seed: trials.seed,
    goal: plan.goal,
    games: trials.played,
    method: plan.grid ? 'halving' : 'evolution',
    best: { settings, score },
    ...confirmed,
    curves,
    warnings: [
      ...setupWarnings(readSetup(winner)),
      ...settingWarnings(
        plan.axes.map(({ path, values }) => [path, values.flat()]),
        plan.setup,
      ),
    ],
    ...(trials.cutShort && { partial: true }),
  };
}

export const work: Work<CommandOptions<typeof SEARCH>, SearchResult> = {
  answer: searchOn,
  turns(game, options) {
    const { games, mostTurns } = planSearchAtOnce(game, options);
    return games * mostTurns;
  },
};
