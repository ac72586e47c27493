import type { Count, ResultHeader, Share } from '../../stats/result.js';
import type { Finding } from './findings.js';
import type { WeighedHolding } from './grants.js';
import type { Quality } from './quality.js';
import type { QuietSquare } from './quiet-squares.js';
import type { TableSize } from './tables.js';
import type { Trial } from './trials.js';

export interface BalanceResult extends ResultHeader {
  seed: Count;
  /** In each run. */
  games: Count;
  /** Set where it was interrupted: later parts are then missing, and the last has fewer games. */
  partial?: true;
  /** The game's own number of players, at which all but `tables` is measured. */
  players: Count;
  /** At that number of players; null where the games played cannot tell. */
  balanced: boolean | null;
  tables: TableSize[];
  holdings: WeighedHolding[];
  /** More than `holdings` has, where that is a selection. */
  holdingsOnBoard: Count;
  /** Why `exact` refused the game, if it did: there are then no paybacks. */
  unsolved: string | null;
  /** Where players' dice differ, the one from whom paybacks are counted; otherwise null. */
  solvedFor: string | null;
  /** Each square's share of throws: solved, if that holds for all players, or else as played. */
  landed: Share[];
  quietSquares: QuietSquare[];
  findings: Finding[];
  trials: Trial[];
  /** How far the furthest holding's gain is from the middle one's, here and on `classic` with as many players; null if not measured. */
  widestGap: { game: Share; classic: Share } | null;
  /** Null where the report was stopped before it. */
  quality: Quality | null;
  /** The time for a turn, on which the report's minutes rest. */
  turnSeconds: number;
  warnings: string[];
}
