import { randomUUID } from 'node:crypto';
import { deserialize } from 'node:v8';
import { Queue } from 'bullmq';
import type { Batch } from '../../analysis/batch.js';
import type { Address } from './address.js';
import { connectPair, failureOfRedis, isRefusal, withinPatience } from './connection.js';
import { lease, renew, withdraw } from './keys.js';
import {
  type Delivery,
  everyWorkerChannel,
  type Order,
  PREFIX,
  type Presence,
  presenceOf,
  QUEUE,
  runChannel,
} from './protocol.js';

/** A run's line to Redis. Anything sent may be lost, and anything delivered may be a repeat. */
export interface Link {
  newId(): string;
  send(id: string, batch: Batch): void;
  /** Who is at work, and which of these jobs are gone. Null while Redis is away. */
  survey(ids: readonly string[]): Promise<{ workers: Presence[]; missing: string[] } | null>;
  close(): Promise<void>;
}

interface Listeners {
  readonly onDelivery: (delivery: Delivery) => void;
  readonly onFailure: (error: Error) => void;
}

export async function openLink(
  address: Address,
  { onDelivery, onFailure }: Listeners,
): Promise<Link> {
  const run = randomUUID();
  const { commands, listener } = await connectPair(address, runChannel(address.db, run));
  const queue = new Queue<Order>(QUEUE, {
    connection: commands,
    prefix: PREFIX,
    skipMetasUpdate: true,
    skipVersionCheck: true,
    defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
  });
  function failIfRefused(error: unknown): null {
    if (isRefusal(error)) onFailure(failureOfRedis(error, address));
    return null;
  }
  queue.on('error', failIfRefused);
  listener.on('messageBuffer', (_: Buffer, message: Buffer) => {
    try {
      onDelivery(deserialize(message) as Delivery);
    } catch {
      onFailure(new Error("cannot read a worker's answer. Run the same version of Node on both."));
    }
  });

  const sending = new Set<Promise<unknown>>();
  let jobs = 0;
  return {
    newId: () => `${run}-${++jobs}`,
    send(id, batch) {
      const sent: Promise<unknown> = queue
        .add('batch', { run, batch }, { jobId: id })
        .then(() => lease(commands, id))
        .catch(failIfRefused)
        .finally(() => sending.delete(sent));
      sending.add(sent);
    },
    survey: (ids) =>
      Promise.all([
        commands.pubsub('CHANNELS', everyWorkerChannel(address.db)),
        renew(commands, ids),
      ]).then(
        ([channels, missing]) => ({ workers: (channels as string[]).map(presenceOf), missing }),
        failIfRefused,
      ),
    async close() {
      // What cannot be withdrawn now expires.
      await withinPatience(Promise.all(sending).then(() => withdraw(commands, run))).catch(
        () => undefined,
      );
      await queue.close().catch(() => undefined);
      commands.disconnect();
      listener.disconnect();
    },
  };
}
