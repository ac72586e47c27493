import type { RunOptions } from '../simulate.js';

/** Gives several runs one seed, one size and one count of progress. */
export class Series {
  private runsBegun = 0;

  constructor(
    private readonly options: RunOptions & { seed: number; games: number },
    private readonly mostRuns: number,
  ) {}

  /** The options for the next piece of work, which is as large as so many runs. */
  next(runs: number): RunOptions & { seed: number; games: number } {
    const { games, onProgress } = this.options;
    const before = this.runsBegun * games;
    this.runsBegun += runs;
    return {
      ...this.options,
      onProgress: ({ done }) => onProgress?.({ done: before + done, total: this.mostRuns * games }),
    };
  }

  /** Counts the runs that proved needless as done. */
  finish(): void {
    const total = this.mostRuns * this.options.games;
    this.options.onProgress?.({ done: total, total });
  }
}
