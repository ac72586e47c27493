import { HTTPException } from 'hono/http-exception';
import { Tinypool } from 'tinypool';
import { builtFile } from '../formats/installed.js';
import { grouped } from '../rules/errors.js';
import { unwrapReply, type ThreadReply } from '../run/reply.js';
import { SERVER_LIMITS } from './limits.js';
import type { WorkerRequest, ServerJobs } from './worker.js';

/** Most jobs end sooner than a new thread would start, so one whose client has left gets this long. */
const GRACE_MILLISECONDS = 200;
const IDLE_MILLISECONDS = 10_000;

export interface QueueLimits {
  readonly threads: number;
  readonly waiting: number;
  /** For one job, once it has a thread. */
  readonly seconds: number;
  /** Whether its threads start only when there is work, and end once idle. */
  readonly onDemand?: boolean;
  readonly heapMegabytes?: number;
}

const pastLimit = (limit: string) =>
  new HTTPException(422, {
    message: `no answer within the limit of ${limit}: ask for less, or use the command line.`,
  });

/** Some threads, and a bounded number of jobs that wait for them. */
export class WorkQueue {
  readonly #pool: Tinypool;
  /** In the order of their coming: what starts each waiting job. */
  readonly #waiting = new Set<() => void>();
  readonly #heapMegabytes: number;
  #freeThreads: number;

  constructor(
    private readonly limits: QueueLimits,
    onFailure: (error: unknown) => void,
  ) {
    this.#freeThreads = limits.threads;
    this.#heapMegabytes = limits.heapMegabytes ?? SERVER_LIMITS.heapMegabytes;
    this.#pool = new Tinypool({
      filename: builtFile('server/worker.js').href,
      minThreads: limits.onDemand ? 0 : limits.threads,
      maxThreads: limits.threads,
      idleTimeout: IDLE_MILLISECONDS,
      resourceLimits: { maxOldGenerationSizeMb: this.#heapMegabytes },
      // The parent's flags, such as a loader's, are not the thread's.
      execArgv: [],
    });
    this.#pool.on('error', onFailure);
  }

  get isBusy(): boolean {
    return this.#freeThreads === 0;
  }

  /** Aborting takes a waiting job out of the queue, and ends the thread of a running one. */
  async run<Job extends keyof ServerJobs>(
    job: Job,
    asked: WorkerRequest,
    leaving: AbortSignal,
  ): Promise<ServerJobs[Job]> {
    await this.#takeThread(leaving);
    const { seconds } = this.limits;
    const controller = new AbortController();
    const { signal } = controller;
    const stop = () => controller.abort();
    const timers = [setTimeout(stop, 1000 * seconds)];
    const stopSoon = () => void timers.push(setTimeout(stop, GRACE_MILLISECONDS));
    leaving.addEventListener('abort', stopSoon);
    try {
      leaving.throwIfAborted();
      return unwrapReply(
        (await this.#pool.run(asked, { name: job, signal })) as ThreadReply<ServerJobs[Job]>,
      );
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY')
        throw pastLimit(`${grouped(this.#heapMegabytes)} MB of memory`);
      throw signal.aborted && !leaving.aborted ? pastLimit(`${seconds} seconds`) : error;
    } finally {
      timers.forEach(clearTimeout);
      leaving.removeEventListener('abort', stopSoon);
      this.#passThreadOn();
    }
  }

  close(): Promise<void> {
    this.#waiting.clear();
    return this.#pool.destroy();
  }

  async #takeThread(leaving: AbortSignal): Promise<void> {
    leaving.throwIfAborted();
    if (this.#freeThreads > 0) return void this.#freeThreads--;
    const full = new HTTPException(503, {
      message: 'the queue is full: try again in a few seconds.',
    });
    if (this.#waiting.size === this.limits.waiting) throw full;
    let patience: NodeJS.Timeout | undefined;
    await new Promise<void>((start, reject) => {
      const giveUp = () => this.#waiting.delete(start) && reject(full);
      this.#waiting.add(start);
      patience = setTimeout(giveUp, 1000 * SERVER_LIMITS.waitingSeconds).unref();
      leaving.addEventListener('abort', giveUp);
    }).finally(() => clearTimeout(patience));
  }

  #passThreadOn(): void {
    for (const start of this.#waiting) {
      this.#waiting.delete(start);
      return start();
    }
    this.#freeThreads++;
  }
}
