// The queue of batches, as both a run and a worker look after it. Its keys are BullMQ's own affair.
import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { everyRunChannel, type BatchJob, PREFIX, QUEUE } from './protocol.js';

export interface JobQueue {
  add(id: string, order: BatchJob): Promise<unknown>;
  /** Drops the jobs of dead workers. Gives the ids of the rest, and of those in workers' hands, oldest first. */
  survey(): Promise<{ all: string[]; taken: string[] }>;
  /** Clears the queue away unless a run is there, since BullMQ keeps its keys for ever. Says whether it did. */
  clearIfUnused(): Promise<boolean>;
  close(): Promise<void>;
}

/** Fails if the Redis is too old for BullMQ. */
export async function openJobs(connection: Redis, db: number): Promise<JobQueue> {
  const queue = new Queue<BatchJob>(QUEUE, {
    connection,
    prefix: PREFIX,
    // Opening then makes no key.
    skipMetasUpdate: true,
    defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
  });
  // Each call fails by itself too.
  queue.on('error', () => undefined);
  await queue.waitUntilReady();
  return {
    add: (jobId, order) => queue.add('batch', order, { jobId }),
    async survey() {
      const [all, taken, isPaused] = await Promise.all([
        queue.getRanges(['waiting', 'active'], 0, -1),
        queue.getRanges(['active'], 0, -1, true),
        queue.isPaused(),
      ]);
      // Clearing begins with a pause, and whoever began it may have died.
      if (isPaused) await queue.resume();
      // This spares every job whose worker still renews its lock, which Redis times. Any finite
      // grace would spare others too, since it sets this machine's clock against the worker's.
      if (taken.length > 0) await queue.clean(-Infinity, 0, 'active');
      return { all, taken };
    },
    async clearIfUnused() {
      const runs = await connection.pubsub('CHANNELS', everyRunChannel(db));
      if (runs.length > 0) return false;
      // A run that starts just now finds its jobs gone, and sends them again.
      await queue.obliterate({ force: true });
      return true;
    },
    close: () => queue.close(),
  };
}
