// Which candidates are checked before a search plays: all of them, unless that would take too long.
import { pathKeys } from '../../rules/amend.js';
import type { Setup } from '../../rules/setup.js';
import type { Axis, Point } from './axes.js';

/** Of the boards checked, their length as JSON: a second or two. */
export const MOST_TO_CHECK = 15_000_000;

/** The paths on which a game's most turns depend. */
const BEARS_ON_TURNS = /^(preset|players|rules|rules\.max(Turns|Rounds))$/;

type ValuePicker = (axis: Axis) => number[];

export const boardSize = ({ board }: Setup) => JSON.stringify(board).length;

const every: ValuePicker = ({ values }) => [...values.keys()];

/** Of whole numbers, the lowest and the highest: a limit that any of them passes, one of these does. */
const extremes: ValuePicker = ({ values }) =>
  values.every((value): value is number => Number.isInteger(value))
    ? [values.indexOf(Math.min(...values)), values.indexOf(Math.max(...values))]
    : [];

const telling: ValuePicker = (axis) => (extremes(axis).length > 0 ? extremes(axis) : every(axis));

const bearsOnTurns = ({ path }: Axis) => BEARS_ON_TURNS.test(pathKeys(path).join('.'));

const withFirst =
  (choose: ValuePicker): ValuePicker =>
  (axis) => [...new Set([0, ...choose(axis)])];

/** One axis is added at a time, so that a refusal names the one at fault. */
const along = (axes: readonly Axis[], choose: ValuePicker): Point[] =>
  axes.flatMap((axis, at) => choose(axis).map((index) => [...Array<number>(at).fill(0), index]));

export function listGridPoints(axes: readonly Axis[], choose = every): Point[] {
  return axes.reduce<Point[]>(
    (points, axis) => points.flatMap((point) => choose(axis).map((index) => [...point, index])),
    [[]],
  );
}

/** What is checked until `MOST_TO_CHECK` is spent. Candidates may have larger boards than `setup`. */
export function pointsWorthChecking(axes: readonly Axis[], grid: readonly Point[], setup: Setup) {
  const all = [...along(axes, every), ...grid];
  return all.length * boardSize(setup) <= MOST_TO_CHECK ? all : along(axes, withFirst(telling));
}

/** What is checked in any case: each axis's ends, and whatever may give the longest game. */
export function pointsToCheckAlways(axes: readonly Axis[], triesAll: boolean): Point[] {
  const ends = along(
    axes,
    withFirst((axis) => (bearsOnTurns(axis) ? telling(axis) : extremes(axis))),
  );
  if (!triesAll) return ends;
  // Limits that are varied together may allow a longer game than each does alone.
  return [
    ...ends,
    ...listGridPoints(axes, (axis) => telling(axis).slice(bearsOnTurns(axis) ? 0 : -1)),
  ];
}
