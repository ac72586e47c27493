import { ENGINE } from '../../engine/version.js';
import type { Batch, PlayedBatch } from '../batch.js';
import type { ThreadReply } from '../reply.js';

export const PREFIX = 'rentier';
/** Each engine has its own queue, so a worker never takes another's batches. */
export const QUEUE = `engine-${ENGINE}`;

/** What a job holds: JSON, and nothing that can be run. */
export interface BatchJob {
  readonly run: string;
  readonly batch: Batch;
}

/** What a worker publishes, by `v8.serialize`, which keeps maps and typed arrays. */
export interface Delivery {
  readonly id: string;
  readonly reply: ThreadReply<PlayedBatch>;
}

export interface Presence {
  readonly engine: number;
  readonly threads: number;
}

/** Channels, unlike keys, are shared by all the databases of a Redis. */
const channels = (db: number) => `${PREFIX}:${db}`;

/** A run listens here for its answers, which also shows that it is still there. */
export const runChannel = (db: number, run: string) => `${channels(db)}:run:${run}`;

export const everyRunChannel = (db: number) => runChannel(db, '*');

/** A worker shows itself by listening here. That takes no key, and ends when the worker dies. */
export const workerChannel = (db: number, threads: number, worker: string) =>
  `${channels(db)}:worker:${ENGINE}:${threads}:${worker}`;

export const everyWorkerChannel = (db: number) => `${channels(db)}:worker:*`;

export function parsePresence(channel: string): Presence {
  const [engine, threads] = channel.split(':').slice(3).map(Number);
  return { engine, threads };
}
