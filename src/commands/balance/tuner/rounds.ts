// The rounds of a tuning: few games while the board is far from its goal, and more as it comes near.
import type { Board } from '../../../rules/board.js';
import type { GameFile } from '../../../rules/game-file.js';
import { printedBoard } from '../../../rules/presets.js';
import { readSetup } from '../../../rules/setup.js';
import type { Runner } from '../../../run/runner.js';
import type { RunSeries } from '../series.js';
import { type TuningGoal, distanceFromGoal } from './goal.js';
import { measure, type Measured } from './measure.js';
import { Tuner } from './tuner.js';

/** As a share of a full round, and in games: below that, luck would steer. */
const [SMALLEST_ROUND, FEWEST_GAMES] = [0.1, 100];
/** Misses: one that rents alone can mend, and one that leaves room for the luck of the games that will check it. */
const [NEAR, NEAR_ENOUGH] = [1.7, 0.4];
/** What luck may hide in a round of full size, as a miss. */
const LUCK = 0.3;

export interface Tuned {
  readonly board: Board;
  /** How it played in its own round. */
  readonly tables: readonly Measured[];
  readonly rounds: number;
}

/** Starts from how the game's own board played, and spends at most `budget` full rounds. Gives the best board that it tried. */
export async function tuneInRounds(
  runner: Runner,
  game: GameFile,
  goal: TuningGoal,
  start: readonly Measured[],
  budget: number,
  series: RunSeries,
): Promise<Tuned> {
  const printed = printedBoard(game);
  const tuner = new Tuner(printed, readSetup(game), goal);
  const full = series.next().games;
  let [tables, miss] = [start, distanceFromGoal(start, goal)];
  if (miss < 1) return { board: printed, tables, rounds: 0 };
  let best = { board: printed, tables, miss: miss + LUCK };
  // The games up to `full` are kept for checking.
  let [first, rounds, isNear] = [full + 1, 0, false];
  for (let left = budget * full; left >= 1 && best.miss > NEAR_ENOUGH + LUCK; rounds++) {
    // Rounds also grow as the games run out, since part of a goal may be out of reach.
    const share = Math.max(SMALLEST_ROUND, 1 / miss ** 2, 1 - left / (budget * full));
    const games = Math.ceil(Math.min(left, full, Math.max(FEWEST_GAMES, share * full)));
    isNear ||= rounds > 0 && miss < NEAR;
    const board = tuner.next(tables, isNear);
    const played: Measured[] = [];
    for (const { players } of start)
      if (!series.isStopped)
        played.push(
          await measure(runner, { ...game, board }, players, goal.holdings, {
            ...series.next(),
            first,
            games,
          }),
        );
    if (series.isStopped) break;
    [tables, miss] = [played, distanceFromGoal(played, goal)];
    const atWorst = miss + LUCK * Math.sqrt(full / games);
    if (atWorst < best.miss) best = { board, tables, miss: atWorst };
    first += games;
    left -= games;
  }
  return { board: best.board, tables: best.tables, rounds };
}
