// All that is settled and checked before a search plays its first game.
import { amend, pathKeys } from '../../rules/amend.js';
import { grouped, InputError, withPlace } from '../../rules/errors.js';
import type { GameFile } from '../../rules/game-file.js';
import { readOptions } from '../../rules/option.js';
import type { Setup } from '../../rules/setup.js';
import { readRandomSetup } from '../../run/random-setup.js';
import { pauser } from '../../run/runner.js';
import { minutesIn, USUAL_TURN_SECONDS } from '../../stats/minutes.js';
import { turnCeiling } from '../../stats/summary.js';
import { type ChosenStrategy, chooseStrategies } from '../../strategies/registry.js';
import { aboutMinutes, paceText } from '../../views/playing-time.js';
import type { CommandOptions } from '../command.js';
import { type Axis, type Point, readAxes, strategyAxes } from './axes.js';
import {
  listGridPoints,
  MOST_TO_CHECK,
  pointsToCheckAlways,
  pointsWorthChecking,
  boardSize,
} from './checked-points.js';
import { parseGoal, type Goal, SEARCH } from './command.js';

const SHARE_TO_CONFIRM = 0.2;
const SHARE_FOR_CURVES = 0.15;
/** With fewer games each, the first cut of a halving would be little better than a lottery. */
const LEAST_FIRST_GAMES = 25;
/** So few are always tried in full: evolution would start with as many. */
export const SMALLEST_POPULATION = 4;
const LARGEST_GRID = 5000;

export const roundsFor = (candidates: number) => Math.max(1, Math.ceil(Math.log2(candidates)));

function canHalve(candidates: number, budget: number): boolean {
  if (candidates <= SMALLEST_POPULATION) return true;
  return (
    candidates <= LARGEST_GRID && candidates * roundsFor(candidates) * LEAST_FIRST_GAMES <= budget
  );
}

export interface SearchPlan {
  readonly setup: Setup;
  readonly goal: Goal;
  /** Set where lengths are to be told in minutes too. */
  readonly turnSeconds?: number;
  readonly axes: readonly Axis[];
  /** What the game has now on each axis, where that can be told. */
  readonly current: readonly unknown[];
  readonly games: number;
  readonly budgets: { readonly find: number; readonly confirm: number; readonly curves: number };
  /** Every candidate, or null where there are too many to try them all. */
  readonly grid: readonly Point[] | null;
  /** No game that is played can take more turns than this. */
  readonly mostTurns: number;
  readonly gameAt: (point: Point) => GameFile;
  /** Values that are each allowed may still clash with each other. */
  readonly isPlayable: (point: Point) => boolean;
}

function currentValue(path: string, setup: Setup, chosen: readonly ChosenStrategy[]): unknown {
  const keys = pathKeys(path);
  const players = setup.players.map((player, index) =>
    keys.length > 3 ? { ...player, strategy: chosen[index].settings } : player,
  );
  return keys.reduce<unknown>(
    (parent, key) =>
      Object.hasOwn(Object(parent) as object, key)
        ? (parent as Record<string, unknown>)[key]
        : undefined,
    { rules: setup.rules, players, board: keys.length > 1 ? setup.board : setup.boardName },
  );
}

/** Makes a candidate's game. Neighbours differ in their last axes, so the steps to the last one are kept. */
function gameMaker(game: GameFile, axes: readonly Axis[]): (point: Point) => GameFile {
  const steps: { index: number; file: GameFile }[] = [];
  return (point) =>
    point.reduce((before, index, axis) => {
      if (steps.at(axis)?.index !== index) {
        const file = amend(before, axes[axis].path, axes[axis].values[index]);
        steps.splice(axis, Infinity, { index, file });
      }
      return steps[axis].file;
    }, game);
}

/** Yields after each candidate that it checks. */
function* planning(
  game: GameFile,
  options: CommandOptions<typeof SEARCH>,
): Generator<void, SearchPlan> {
  const setup = readRandomSetup(game);
  const chosen = chooseStrategies(setup, options.strategies);
  const { goal, games, vary, turnSeconds: seconds } = readOptions(SEARCH.options, options);
  const asked = readAxes(vary);
  const axes = asked.length > 0 ? asked : strategyAxes(chosen[0]);
  const confirm = Math.floor(games * SHARE_TO_CONFIRM);
  const curves = Math.floor(games * SHARE_FOR_CURVES);
  const find = games - confirm - curves;

  const gameAt = gameMaker(game, axes);

  function checked(point: Point): Setup {
    return withPlace(axes[point.length - 1].place, () => {
      const candidate = readRandomSetup(gameAt(point));
      chooseStrategies(candidate, options.strategies);
      return candidate;
    });
  }

  const size = axes.reduce((product, { values }) => product * values.length, 1);
  const grid = canHalve(size, find) ? listGridPoints(axes) : null;
  let mostTurns = turnCeiling(setup);
  function* checkEach(points: readonly Point[], allowance = Infinity): Generator<void> {
    for (const point of points) {
      const candidate = checked(point);
      mostTurns = Math.max(mostTurns, turnCeiling(candidate));
      if ((allowance -= boardSize(candidate)) < 0) return;
      yield;
    }
  }
  yield* checkEach(pointsWorthChecking(axes, grid ?? [], setup), MOST_TO_CHECK);
  yield* checkEach(pointsToCheckAlways(axes, grid !== null));

  const aim = parseGoal(goal, seconds);
  const turnSeconds = seconds ?? (aim.minutes && USUAL_TURN_SECONDS);
  if (aim.kind === 'turns' && aim.turns > mostTurns) {
    const time = turnSeconds
      ? `, which is ${aboutMinutes(minutesIn(mostTurns, turnSeconds))} at ${paceText(turnSeconds)}`
      : '';
    throw new InputError(
      `no game here can last more than ${grouped(mostTurns)} turns${time}. Ask for fewer, or raise maxTurns or maxRounds.`,
      `goal ${goal}`,
    );
  }

  function isPlayable(point: Point): boolean {
    try {
      return turnCeiling(checked(point)) <= mostTurns;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  const current = axes.map(({ path }) => currentValue(path, setup, chosen));
  const budgets = { find, confirm, curves };
  return {
    setup,
    goal,
    turnSeconds,
    axes,
    current,
    games,
    budgets,
    grid,
    mostTurns,
    gameAt,
    isPlayable,
  };
}

/** Plans with pauses, so that Ctrl-C is heard. */
export async function planSearch(
  game: GameFile,
  options: CommandOptions<typeof SEARCH>,
): Promise<SearchPlan> {
  const pause = pauser();
  for (const steps = planning(game, options); ; await pause()) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

export function planSearchAtOnce(
  game: GameFile,
  options: CommandOptions<typeof SEARCH>,
): SearchPlan {
  for (const steps = planning(game, options); ;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
