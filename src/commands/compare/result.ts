import type { Estimate } from '../../stats/intervals.js';
import type { Dragging, StillGoing } from '../../stats/lengths.js';
import type { Count, ResultHeader } from '../../stats/result.js';
import type { SimulateResult } from '../../stats/summary.js';

export interface Change {
  /** In the typical game. */
  medianTurns: Estimate;
  /** The same in minutes, where the time for a turn was given. */
  medianMinutes?: Estimate;
  /** In the share of very long games; null where a limit stops games before they are that long. */
  dragging: Dragging | null;
  /** In the mean, which counts a game that was cut off at the limit's length. */
  turns: Estimate;
  limitRate: Estimate;
  /** Those in both games: matched by name where the names agree, and otherwise by place in the list. */
  players: { name: string; nameInB: string; winRate: Estimate; score: Estimate }[];
}

export interface CompareResult extends ResultHeader {
  seed: Count;
  /** Of each variant. */
  games: Count;
  partial?: true;
  /** The changes, as `PATH=VALUE`. */
  vs: string[];
  /** The time for a turn, where it was given. */
  turnSeconds?: number;
  a: SimulateResult;
  b: SimulateResult;
  /** b minus a, game by game. */
  change: Change;
  verdict: string;
  /** The lengths of both variants' games, at the same steps. */
  stillGoing: StillGoing[];
  /** With `oneByOne`: what each change does by itself, on the same dice. */
  alone?: { vs: string; change: Change; verdict: string }[];
}
