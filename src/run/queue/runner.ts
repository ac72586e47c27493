import { setTimeout as sleep } from 'node:timers/promises';
import { ENGINE } from '../../engine/version.js';
import type { Batch, PlayedBatch } from '../batch.js';
import { localRunner } from '../machine/local.js';
import { unwrapReply, type ThreadReply, catchAsReply } from '../reply.js';
import type { Runner } from '../runner.js';
import { readAddress } from './address.js';
import { openLink } from './link.js';
import type { Presence } from './protocol.js';

/** Longer than on threads, since a batch costs more to send. */
const BATCH_MILLISECONDS = 150;
/** Two are at each thread, and the rest cover for a slow batch, since they are used in order. */
const LANES_FOR_EACH_THREAD = 4;
const MOST_LANES = 4096;
const SURVEY_MILLISECONDS = 500;
/** Runs that share workers take turns far more often than this, unless one has very slow games. */
const QUIET_MILLISECONDS = 2000;

export interface QueueOptions {
  readonly signal?: AbortSignal;
  readonly onNotice?: (message: string) => void;
}

interface Request {
  readonly batch: Batch;
  readonly settle: (reply: ThreadReply<PlayedBatch>) => void;
}

/** Why nothing can be played for now, or null if something can. */
function findObstacle(workers: readonly Presence[] | undefined, label: string): string | null {
  if (!workers) return `lost Redis at ${label}. Waiting for it to come back.`;
  if (workers.some(({ engine }) => engine === ENGINE)) return null;
  if (workers.length === 0)
    return `no worker is at ${label}. Waiting for one: start it with "rentier worker --queue ADDRESS".`;
  const engines = [...new Set(workers.map(({ engine }) => engine))].join(' and ');
  return `the workers at ${label} have engine ${engines}, and refuse the work of engine ${ENGINE}. Waiting for one of this version.`;
}

/** Hands batches to workers. Playing one twice is harmless, so whatever goes missing is sent again. */
export async function queueRunner(
  text: string,
  { signal, onNotice }: QueueOptions = {},
): Promise<Runner> {
  const address = readAddress(text);
  const unsent: Request[] = [];
  const inFlight = new Map<string, Request>();
  const closing = new AbortController();
  const here = await localRunner(1);
  let lanes = LANES_FOR_EACH_THREAD;
  let obstacle: string | null = null;
  let failure: string | undefined;
  let servedAt = performance.now();
  let toldOfTurn = false;

  const link = await openLink(address, {
    onDelivery({ id, reply }) {
      servedAt = performance.now();
      inFlight.get(id)?.settle(reply);
      inFlight.delete(id);
      sendMore();
    },
    onFailure({ message }) {
      failure ??= message;
      for (const { settle } of [...inFlight.values(), ...unsent.splice(0)]) settle({ failure });
      inFlight.clear();
    },
  });

  function sendMore(): void {
    if (closing.signal.aborted) return;
    for (const request of unsent.splice(0, Math.max(0, lanes - inFlight.size))) {
      const id = link.newId();
      inFlight.set(id, request);
      link.send(id, request.batch);
    }
  }

  async function survey(): Promise<void> {
    const found = await link.survey([...inFlight.keys()]);
    if (closing.signal.aborted || failure !== undefined) return;
    const earlier = obstacle;
    obstacle = findObstacle(found?.workers, address.label);
    if (obstacle !== null && obstacle !== earlier) onNotice?.(obstacle);
    if (!found) return;
    const threads = found.workers
      .filter(({ engine }) => engine === ENGINE)
      .reduce((sum, worker) => sum + worker.threads, 0);
    lanes = Math.min(MOST_LANES, LANES_FOR_EACH_THREAD * (threads || 1));
    const isQuiet = inFlight.size > 0 && performance.now() - servedAt > QUIET_MILLISECONDS;
    if (obstacle === null && isQuiet && found.ahead >= threads) {
      obstacle = `the workers at ${address.label} are busy with another run. Waiting for a turn.`;
      if (!toldOfTurn) onNotice?.(obstacle);
      toldOfTurn = true;
    }
    for (const id of found.missing) {
      const request = inFlight.get(id);
      if (request) link.send(id, request.batch);
    }
    sendMore();
  }

  /** An interrupted run still needs the batch that it is waiting for, to give its partial result. */
  async function playStranded(): Promise<void> {
    for (const [id, { batch, settle }] of inFlight) {
      if (closing.signal.aborted) return;
      settle(await catchAsReply(() => here.play(batch)));
      inFlight.delete(id);
      sendMore();
      // The run may be closing by now, and need no more.
      await sleep(1);
    }
  }

  async function watch(): Promise<void> {
    for (;;) {
      await sleep(SURVEY_MILLISECONDS, null, { signal: closing.signal }).catch(() => undefined);
      if (closing.signal.aborted) return;
      await survey();
      if (signal?.aborted && obstacle !== null) await playStranded();
    }
  }

  await survey();
  const watching = watch();
  return {
    batchMilliseconds: BATCH_MILLISECONDS,
    get lanes() {
      return lanes;
    },
    async play(batch) {
      if (failure !== undefined) throw new Error(failure);
      return unwrapReply(
        await new Promise<ThreadReply<PlayedBatch>>((settle) => {
          unsent.push({ batch, settle });
          sendMore();
        }),
      );
    },
    async close() {
      closing.abort();
      await Promise.all([link.close(), watching, here.close()]);
    },
  };
}
