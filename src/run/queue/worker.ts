import { randomUUID } from 'node:crypto';
import { serialize } from 'node:v8';
import { type Job, Worker } from 'bullmq';
import { usableThreads } from '../machine/local.js';
import { threadRunner } from '../machine/threads.js';
import { catchAsReply } from '../reply.js';
import { readAddress } from './address.js';
import { whileHeard } from './audience.js';
import {
  connectAll,
  failureOfRedis,
  isRefusal,
  WAIT_FOR_REDIS,
  withinPatience,
} from './connection.js';
import {
  type Delivery,
  type BatchJob,
  PREFIX,
  QUEUE,
  runChannel,
  workerChannel,
} from './protocol.js';

/** The next batch is already here when a thread ends one, so it never waits for Redis. */
const BATCHES_FOR_EACH_THREAD = 2;
/** A batch whose worker has been silent for this long is sent again. */
const LOCK_MILLISECONDS = 4000;
const CLEAR_MILLISECONDS = 5000;
const RETRY_MILLISECONDS = 500;

export interface QueueWorker {
  /** The host and port of its Redis. */
  readonly label: string;
  /** Ends the batches in hand, and takes no more. */
  close(): Promise<void>;
}

export async function startWorker(
  text: string,
  askedThreads: number,
  onNotice: (message: string) => void,
): Promise<QueueWorker> {
  const address = readAddress(text);
  const threads = usableThreads(askedThreads);
  const { commands, listener, jobs } = await connectAll(
    address,
    workerChannel(address.db, threads, randomUUID()),
    WAIT_FOR_REDIS,
  );
  // It is given no bots, so a batch can name only what is built in.
  const runner = threadRunner(threads);
  let mayHaveKeys = true;

  async function play({ id = '', data: { run, batch } }: Job<BatchJob>): Promise<void> {
    mayHaveKeys = true;
    const channel = runChannel(address.db, run);
    await whileHeard(commands, channel, async (unheard) => {
      const delivery: Delivery = {
        id,
        reply: await catchAsReply(() => runner.play(batch, unheard)),
      };
      // A run that was only cut off for a moment sends the batch again.
      if (!unheard.aborted) await commands.publish(channel, serialize(delivery));
    });
  }

  let lastNotice = '';
  function tell(message: string): void {
    if (message !== lastNotice) onNotice(message);
    lastNotice = message;
  }
  // Other errors come of a job that was withdrawn or lost, which is for its run to mend.
  function tellIfRefused(error: unknown): void {
    if (isRefusal(error)) tell(failureOfRedis(error, address).message);
  }

  const worker = new Worker<BatchJob>(QUEUE, play, {
    connection: commands,
    prefix: PREFIX,
    concurrency: BATCHES_FOR_EACH_THREAD * threads,
    lockDuration: LOCK_MILLISECONDS,
    runRetryDelay: RETRY_MILLISECONDS,
    drainDelay: 1,
    // Runs look for stalled jobs. A worker that did would keep keys in an idle Redis.
    skipStalledCheck: true,
  }).on('error', tellIfRefused);
  listener
    .on('reconnecting', () => tell(`lost Redis at ${address.label}. Waiting for it to come back.`))
    .on('ready', () => tell(`Redis at ${address.label} is back.`));
  const isConnected = () => commands.status === 'ready';
  // A killed run cannot clear up after itself.
  async function clear(): Promise<void> {
    if (mayHaveKeys && isConnected()) mayHaveKeys = !(await jobs.clearIfUnused());
  }
  const clearing = setInterval(() => void clear().catch(tellIfRefused), CLEAR_MILLISECONDS);

  return {
    label: address.label,
    async close() {
      clearInterval(clearing);
      listener.disconnect();
      const closed = worker.close(!isConnected());
      await withinPatience(closed.then(clear)).catch(tellIfRefused);
      commands.disconnect();
      await runner.close();
    },
  };
}
