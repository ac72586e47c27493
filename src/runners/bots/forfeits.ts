import type { Runner } from '../../analysis/runner.js';
import { forfeitWarnings } from '../../analysis/summary.js';
import { readSetup } from '../../rules/setup.js';

/** Watches a runner for forfeits, by strategy, for a question whose own result does not count them. */
export function watchForfeits(runner: Runner) {
  const noted: { strategy: string; first: number; forfeits: number }[] = [];
  const watched: Runner = {
    get lanes() {
      return runner.lanes;
    },
    async play(batch) {
      const played = await runner.play(batch);
      played.tally.forfeits.forEach((forfeits, player) => {
        if (forfeits === 0) return;
        const { strategy } = readSetup(batch.game).players[player];
        noted.push({ strategy, first: batch.first, forfeits });
      });
      return played;
    },
    expect: (milliseconds) => runner.expect?.(milliseconds),
    close: () => runner.close(),
  };
  /** An interrupted run has played batches that its result leaves out. */
  function warningsUpTo(lastGame: number): string[] {
    const totals = new Map<string, number>();
    for (const { strategy, first, forfeits } of noted)
      if (first <= lastGame) totals.set(strategy, (totals.get(strategy) ?? 0) + forfeits);
    return forfeitWarnings([...totals].sort().map(([name, forfeits]) => ({ name, forfeits })));
  }
  return { watched, warningsUpTo };
}
