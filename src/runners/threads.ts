import { Tinypool } from 'tinypool';
import type { PlayedBatch } from '../analysis/batch.js';
import { answerOf, type Reply } from '../analysis/reply.js';
import type { Runner } from '../analysis/runner.js';
import { builtFile } from '../installed.js';
import type { BotSources } from './bots/source.js';

/** Batches come back in order, so a slow one holds up new ones unless a few are waiting. */
const LANES_FOR_EACH_THREAD = 4;
/** A thread closes its bots between batches, so one that is deep in a game has to be cut off. */
const CLOSING_MILLISECONDS = 1500;

export function threadRunner(threads: number, bots?: BotSources): Runner {
  const pool = new Tinypool({
    filename: builtFile('runners/thread.js').href,
    minThreads: threads,
    maxThreads: threads,
    // The next batch is already at the thread when it ends one, so it never waits for a message.
    concurrentTasksPerWorker: 2,
    // The parent's flags, such as a loader's, are not the thread's.
    execArgv: [],
    workerData: bots,
    ...(bots && { teardown: 'closeBots' }),
  });
  return {
    lanes: LANES_FOR_EACH_THREAD * threads,
    play: async (batch) => answerOf((await pool.run(batch)) as Reply<PlayedBatch>),
    async close() {
      const { threads: workers } = pool;
      const cutOff = setTimeout(() => {
        for (const worker of workers) void worker.terminate();
      }, CLOSING_MILLISECONDS);
      await pool.destroy().finally(() => clearTimeout(cutOff));
    },
  };
}
