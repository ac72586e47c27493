// The many runs of one report: how large each is, and their progress.
import type { GameFile } from '../../rules/game-file.js';
import type { RunOptions } from '../../run/options.js';
import { type Runner, runnerLike } from '../../run/runner.js';
import { simulateOn } from '../simulate/answer.js';

/** In each run by default, with fewer where a pilot finds games longer than `usualTurns`. */
export const DEFAULT_GAMES = { most: 3000, least: 200, pilot: 40, usualTurns: 300 };

/** Goes by turns and not by the clock, so that a seed gives the same result anywhere. */
export async function defaultGames(
  runner: Runner,
  table: GameFile,
  options: RunOptions,
): Promise<number> {
  const { most, least, pilot, usualTurns } = DEFAULT_GAMES;
  const { turns } = await simulateOn(runner, table, {
    ...options,
    games: pilot,
    onProgress: undefined,
  });
  const affordable = 100 * Math.round((most * usualTurns) / turns.value / 100);
  return Math.max(least, Math.min(most, affordable));
}

/** A runner weighs starting threads against the work left, and one run is a small part of that. */
export function expectingMore(runner: Runner, runs: number): Runner {
  return runnerLike(runner, { expect: (milliseconds) => runner.expect?.(runs * milliseconds) });
}

/** Gives several runs one seed, one size and one count of progress. */
export class RunSeries {
  played = 0;

  constructor(
    private readonly options: RunOptions & { seed: number; games: number },
    private readonly mostRuns: number,
  ) {}

  get isStopped(): boolean {
    return this.options.signal?.aborted === true;
  }

  /** The options for the next piece of work. */
  next(): RunOptions & { seed: number; games: number } {
    const { games, onProgress } = this.options;
    const before = this.played;
    return {
      ...this.options,
      onProgress: ({ done }) => {
        this.played = before + done;
        onProgress?.({ done: this.played, total: this.mostRuns * games });
      },
    };
  }

  /** Tells the true total, without the runs that proved needless. */
  finish(): void {
    this.options.onProgress?.({ done: this.played, total: this.played });
  }
}
