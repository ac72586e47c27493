import { batchPlayer } from '../analysis/batch.js';
import type { Runner } from '../analysis/runner.js';
import type { OwnStrategies } from '../strategies/registry.js';

/** Plays on the calling thread, and lets its event loop turn between batches. */
export function inlineRunner(strategies?: OwnStrategies): Runner {
  const playBatch = batchPlayer(strategies);
  return {
    lanes: 1,
    async play(batch) {
      const played = playBatch(batch);
      await new Promise(setImmediate);
      return played;
    },
    close: () => Promise.resolve(),
  };
}
