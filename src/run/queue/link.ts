import { randomUUID } from 'node:crypto';
import { deserialize } from 'node:v8';
import type { Batch } from '../batch.js';
import type { RedisAddress } from './address.js';
import { connectAll, failureOfRedis, isRefusal, withinPatience } from './connection.js';
import {
  type Delivery,
  everyWorkerChannel,
  type Presence,
  parsePresence,
  runChannel,
} from './protocol.js';

export interface QueueStatus {
  readonly workers: readonly Presence[];
  /** Those of the jobs asked about that are gone. */
  readonly missing: readonly string[];
  /** How many jobs of other runs the workers took before any of this one's. */
  readonly ahead: number;
}

/** A run's line to Redis. Anything sent may be lost, and anything delivered may be a repeat. */
export interface Link {
  newId(): string;
  send(id: string, batch: Batch): void;
  /** Null while Redis is away. */
  survey(ids: readonly string[]): Promise<QueueStatus | null>;
  close(): Promise<void>;
}

interface Listeners {
  readonly onDelivery: (delivery: Delivery) => void;
  readonly onFailure: (error: Error) => void;
}

export async function openLink(
  address: RedisAddress,
  { onDelivery, onFailure }: Listeners,
): Promise<Link> {
  const run = randomUUID();
  const { commands, listener, jobs } = await connectAll(address, runChannel(address.db, run));
  function failIfRefused(error: unknown): null {
    if (isRefusal(error)) onFailure(failureOfRedis(error, address));
    return null;
  }
  listener.on('messageBuffer', (_: Buffer, message: Buffer) => {
    try {
      onDelivery(deserialize(message) as Delivery);
    } catch {
      onFailure(new Error("cannot read a worker's answer. Run the same version of Node on both."));
    }
  });

  const sending = new Set<Promise<unknown>>();
  let sent = 0;
  return {
    newId: () => `${run}-${++sent}`,
    send(id, batch) {
      const adding: Promise<unknown> = jobs
        .add(id, { run, batch })
        .catch(failIfRefused)
        .finally(() => sending.delete(adding));
      sending.add(adding);
    },
    survey: (ids) =>
      Promise.all([
        commands.pubsub('CHANNELS', everyWorkerChannel(address.db)),
        jobs.survey(),
      ]).then(([channels, { all, taken }]) => {
        const present = new Set(all);
        const own = taken.findIndex((id) => id.startsWith(run));
        return {
          workers: (channels as string[]).map(parsePresence),
          missing: ids.filter((id) => !present.has(id)),
          ahead: own < 0 ? taken.length : own,
        };
      }, failIfRefused),
    async close() {
      // Workers drop the jobs of a run that no longer listens.
      const left = Promise.all([...sending, listener.unsubscribe()]);
      // What cannot be cleared now is left to a worker, or to the next run.
      await withinPatience(left.then(() => jobs.clearIfUnused())).catch(() => undefined);
      await jobs.close().catch(() => undefined);
      commands.disconnect();
      listener.disconnect();
    },
  };
}
