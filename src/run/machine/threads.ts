import { randomUUID } from 'node:crypto';
import { BroadcastChannel } from 'node:worker_threads';
import { Tinypool } from 'tinypool';
import { builtFile } from '../../formats/installed.js';
import type { Batch, PlayedBatch } from '../batch.js';
import type { BotSources } from '../bots/source.js';
import { unwrapReply, type ThreadReply } from '../reply.js';
import type { Runner } from '../runner.js';
import type { ThreadTask } from './thread.js';

/** Batches come back in order, so a slow one holds up new ones unless a few are waiting. */
const LANES_FOR_EACH_THREAD = 4;
/** A thread closes its bots between batches, so one that is deep in a game has to be cut off. */
const CLOSING_MILLISECONDS = 1500;

export interface ThreadRunner extends Runner {
  /** Aborting ends the batch's thread, and another takes its place. Give every batch a signal, or none. */
  play(batch: Batch, signal?: AbortSignal): Promise<PlayedBatch>;
}

export function threadRunner(threads: number, bots?: BotSources): ThreadRunner {
  const pool = new Tinypool({
    filename: builtFile('run/machine/thread.js').href,
    minThreads: threads,
    maxThreads: threads,
    // The next batch is already at the thread when it ends one, so it never waits for a message.
    concurrentTasksPerWorker: 2,
    // The parent's flags, such as a loader's, are not the thread's.
    execArgv: [],
    // With atomics, a thread sleeps between batches, and its event loop stands still.
    ...(bots && { useAtomics: false, teardown: 'closeBots' }),
  });
  /** Of a module's asynchronous work, which may fail even as the pool closes. */
  let failure: Error | undefined;
  let inHand = 0;
  const failures = randomUUID();
  const channel = new BroadcastChannel(failures);
  channel.onmessage = (event) => (failure ??= new Error((event as { data: string }).data));

  async function run(task: ThreadTask, signal?: AbortSignal): Promise<unknown> {
    try {
      return await pool.run(task, { signal });
    } catch (error) {
      if (!signal || signal.aborted) throw error;
      // The pool can hand a batch to a thread that it is ending for the sake of another.
      return pool.run(task, { signal });
    }
  }

  return {
    lanes: LANES_FOR_EACH_THREAD * threads,
    async play(batch, signal) {
      inHand++;
      const reply = await run({ batch, bots, failures }, signal).finally(() => inHand--);
      if (failure) throw failure;
      return unwrapReply(reply as ThreadReply<PlayedBatch>);
    },
    async close() {
      const { threads: workers } = pool;
      const cutOff = setTimeout(() => {
        if (inHand > 0) for (const worker of workers) void worker.terminate();
      }, CLOSING_MILLISECONDS);
      await pool.destroy().finally(() => {
        clearTimeout(cutOff);
        channel.close();
      });
      if (failure) throw failure;
    },
  };
}
