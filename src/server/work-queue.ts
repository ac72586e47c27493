import { HTTPException } from 'hono/http-exception';
import { Tinypool } from 'tinypool';
import { answerOf, type Reply } from '../analysis/reply.js';
import { builtFile } from '../installed.js';
import { SERVER_LIMITS } from './limits.js';
import type { Asked, Jobs } from './worker.js';

/** Some threads, and a bounded number of jobs that wait for them. */
export class WorkQueue {
  readonly #pool: Tinypool;
  #room: number;

  constructor(threads: number, mostWaiting: number, onFailure: (error: unknown) => void) {
    this.#room = threads + mostWaiting;
    this.#pool = new Tinypool({
      filename: builtFile('server/worker.js').href,
      minThreads: threads,
      maxThreads: threads,
      // The parent's flags, such as a loader's, are not the thread's.
      execArgv: [],
    });
    this.#pool.on('error', onFailure);
  }

  /** Aborting takes a waiting job out of the queue, and ends the thread of a running one. */
  async run<Job extends keyof Jobs>(
    job: Job,
    asked: Asked,
    leaving: AbortSignal,
    seconds: number = SERVER_LIMITS.answerSeconds,
  ): Promise<Jobs[Job]> {
    if (this.#room === 0) {
      throw new HTTPException(503, { message: 'the queue is full: try again in a few seconds.' });
    }
    this.#room--;
    const controller = new AbortController();
    const { signal } = controller;
    const stop = () => controller.abort();
    const deadline = setTimeout(stop, 1000 * seconds);
    if (leaving.aborted) stop();
    leaving.addEventListener('abort', stop);
    try {
      return answerOf((await this.#pool.run(asked, { name: job, signal })) as Reply<Jobs[Job]>);
    } catch (error) {
      if (!signal.aborted || leaving.aborted) throw error;
      throw new HTTPException(422, {
        message: `no answer within the limit of ${seconds} seconds: ask for less, or use the command.`,
      });
    } finally {
      clearTimeout(deadline);
      leaving.removeEventListener('abort', stop);
      this.#room++;
    }
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
