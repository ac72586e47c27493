// All that is settled and checked before a search plays its first game.
import { amend, pathKeys } from '../../rules/amend.js';
import { InputError, withPlace } from '../../rules/errors.js';
import { Field } from '../../rules/field.js';
import type { GameFile } from '../../rules/game-file.js';
import { LIMITS } from '../../rules/limits.js';
import type { Setup } from '../../rules/setup.js';
import {
  type ChosenStrategy,
  chooseStrategies,
  type OwnStrategies,
} from '../../strategies/registry.js';
import { pauser } from '../runner.js';
import { readRandomSetup } from '../simulate.js';
import { turnCeiling } from '../summary.js';
import { type Axis, type Point, readAxes, strategyAxes } from './axes.js';
import { type Goal, GOALS } from './goals.js';
import { canHalve } from './halving.js';

export const SEARCH_GAMES = { default: 100_000, min: 100 } as const;
const SHARE_TO_CONFIRM = 0.2;
const SHARE_FOR_CURVES = 0.15;
/** Candidates times the length of their board as JSON: about two seconds of checking. */
const MOST_TO_CHECK = 15_000_000;

interface Wishes {
  readonly vary?: unknown;
  readonly goal?: unknown;
  readonly games?: unknown;
  readonly strategies?: OwnStrategies;
}

export interface SearchPlan {
  readonly setup: Setup;
  readonly goal: Goal;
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

function gridOf(axes: readonly Axis[]): Point[] {
  return axes.reduce<Point[]>(
    (points, { values }) => points.flatMap((point) => values.map((_, index) => [...point, index])),
    [[]],
  );
}

/** Of whole numbers, the lowest and the highest: a limit that any of them passes, one of these does. */
function tellingIndexes(values: readonly unknown[]): number[] {
  if (!values.every((value): value is number => Number.isInteger(value))) return [...values.keys()];
  return [values.indexOf(Math.min(...values)), values.indexOf(Math.max(...values))];
}

/** What to check before playing: every value and candidate, unless that would take too long. */
function pointsToCheck(axes: readonly Axis[], grid: readonly Point[], { board }: Setup): Point[] {
  // One axis is added at a time, so that a refusal names the one at fault.
  const along = (indexesOf: (values: readonly unknown[]) => number[]) =>
    axes.flatMap(({ values }, axis) =>
      indexesOf(values).map((index) => [...Array<number>(axis).fill(0), index]),
    );
  const all = [...along((values) => [...values.keys()]), ...grid];
  if (all.length * JSON.stringify(board).length <= MOST_TO_CHECK) return all;
  // Limits that are varied together may allow a longer game than each does alone.
  const highest = axes.map(({ values }) => tellingIndexes(values).at(-1) ?? 0);
  const ends = along((values) => [...new Set([0, ...tellingIndexes(values)])]);
  return grid.length > 0 ? [...ends, highest] : ends;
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

export async function planSearch(game: GameFile, wishes: Wishes): Promise<SearchPlan> {
  const setup = readRandomSetup(game);
  const chosen = chooseStrategies(setup, wishes.strategies);
  const goal = new Field(wishes.goal, 'goal').or('win').oneOf('goal', GOALS);
  const games = new Field(wishes.games, 'games')
    .or(SEARCH_GAMES.default)
    .integer(SEARCH_GAMES.min, LIMITS.games);
  const asked = readAxes(wishes.vary);
  const axes = asked.length > 0 ? asked : strategyAxes(chosen[0]);
  const confirm = Math.floor(games * SHARE_TO_CONFIRM);
  const curves = Math.floor(games * SHARE_FOR_CURVES);
  const find = games - confirm - curves;

  const gameAt = (point: Point) =>
    point.reduce(
      (file, index, axis) => amend(file, axes[axis].path, axes[axis].values[index]),
      game,
    );

  function checkedTurns(point: Point): number {
    return withPlace(axes[point.length - 1].place, () => {
      const candidate = readRandomSetup(gameAt(point));
      chooseStrategies(candidate, wishes.strategies);
      return turnCeiling(candidate);
    });
  }

  const size = axes.reduce((product, { values }) => product * values.length, 1);
  const grid = canHalve(size, find) ? gridOf(axes) : null;
  const pause = pauser();
  let mostTurns = turnCeiling(setup);
  for (const point of pointsToCheck(axes, grid ?? [], setup)) {
    mostTurns = Math.max(mostTurns, checkedTurns(point));
    await pause();
  }

  function isPlayable(point: Point): boolean {
    try {
      return checkedTurns(point) <= mostTurns;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  const current = axes.map(({ path }) => currentValue(path, setup, chosen));
  const budgets = { find, confirm, curves };
  return { setup, goal, axes, current, games, budgets, grid, mostTurns, gameAt, isPlayable };
}
