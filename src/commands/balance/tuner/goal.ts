// What a tuning aims at, and how far a board is from it.
import type { GameFile } from '../../../rules/game-file.js';
import { readSetup } from '../../../rules/setup.js';
import { turnCeiling } from '../../../stats/summary.js';
import { gapsIn, judgesPace, MANY_UNFINISHED, medianBy, NOTABLE_GAP } from '../findings.js';
import { freshTable } from '../tables.js';
import type { Holdings, Measured } from './measure.js';
import type { IsKept } from './redraw.js';

/** How far the typical game may be from the length that is wanted, as a share of it. */
export const LENGTH_TOLERANCE = 0.15;
/** Where games drag, their length is not kept, but brought within this share of the limit. */
const MOST_OF_LIMIT = 0.25;

export interface TuningGoal {
  readonly holdings: Holdings;
  /** The places in that list of the holdings to make equal. The rest are left out. */
  readonly tuned: readonly number[];
  /** The typical game's length at the middle size of table. */
  readonly turns: number;
  /** Set where games drag, and no length was asked for. */
  readonly mayBeShorter: boolean;
  /** False where a limit ends the game by design. */
  readonly mustEnd: boolean;
  readonly isKept: IsKept;
}

export const middleTable = (tables: readonly Measured[]) =>
  medianBy(tables, ({ players }) => players);

/** Every holding equal, any figure free to move, and the length that this table has. */
export function goalFor(game: GameFile, holdings: Holdings, table: Measured): TuningGoal {
  const setup = readSetup(freshTable(game, readSetup(game), table.players));
  const mustEnd = judgesPace(setup);
  const drags = mustEnd && table.limitRate.low > MANY_UNFINISHED;
  const turns = Math.min(table.medianTurns, drags ? MOST_OF_LIMIT * turnCeiling(setup) : Infinity);
  return {
    holdings,
    tuned: [...holdings.keys()],
    turns: Math.max(1, Math.round(turns)),
    mayBeShorter: drags,
    mustEnd,
    isKept: () => false,
  };
}

/** The typical game's length, as a multiple of the one that is wanted. */
export function lengthFactor(
  tables: readonly Measured[],
  { turns, mayBeShorter }: TuningGoal,
): number {
  return Math.max(middleTable(tables).medianTurns / turns, Number(mayBeShorter));
}

/** How far each tuned holding's gain is above the middle one of them. */
export const tunedGaps = ({ gains }: Measured, { tuned }: Pick<TuningGoal, 'tuned'>) =>
  gapsIn(tuned.map((at) => gains[at]));

/**
 * How far these tables are from the goal, where 1 is just within it. A holding counts by its mean over
 * the sizes of table, since no figure can mend how they differ.
 */
export function distanceFromGoal(tables: readonly Measured[], goal: TuningGoal): number {
  const gaps = tables.map((table) => tunedGaps(table, goal));
  const meanGaps = goal.tuned.map(
    (_, at) => gaps.reduce((sum, each) => sum + each[at], 0) / gaps.length,
  );
  const unfinished = goal.mustEnd ? tables.map(({ limitRate }) => limitRate.value) : [];
  return Math.hypot(
    Math.max(...meanGaps.map(Math.abs)) / NOTABLE_GAP,
    Math.max(0, ...unfinished.map((share) => (2 * share) / MANY_UNFINISHED - 1)),
    Math.log(lengthFactor(tables, goal)) / Math.log(1 + LENGTH_TOLERANCE),
  );
}
