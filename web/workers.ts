import { unwrapReply, type ThreadReply } from '../src/run/reply.js';
import type { Runner } from '../src/run/runner.js';
import type { PageJobs } from './worker.js';

const MOST_WORKERS = 8;
const LANES_FOR_EACH_WORKER = 3;

type Input<Job extends keyof PageJobs> = Parameters<PageJobs[Job]>[0];
type JobResult<Job extends keyof PageJobs> = ReturnType<PageJobs[Job]>;

export class Helper {
  readonly #worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  readonly #waiting = new Map<number, (reply: ThreadReply<never>) => void>();
  #asked = 0;
  #failure: string | null = null;

  constructor() {
    this.#worker.onmessage = ({
      data: { id, reply },
    }: MessageEvent<{ id: number; reply: ThreadReply<never> }>) => {
      this.#waiting.get(id)?.(reply);
      this.#waiting.delete(id);
    };
    this.#worker.onerror = () => {
      const failure = 'The engine could not be loaded. Reload the page.';
      this.#failure = failure;
      for (const settle of this.#waiting.values()) settle({ failure });
    };
  }

  get load(): number {
    return this.#waiting.size;
  }

  async ask<Job extends keyof PageJobs>(job: Job, input: Input<Job>): Promise<JobResult<Job>> {
    if (this.#failure !== null) throw new Error(this.#failure);
    const id = this.#asked++;
    this.#worker.postMessage({ id, job, input });
    return unwrapReply<JobResult<Job>>(
      await new Promise((settle) => this.#waiting.set(id, settle)),
    );
  }
}

const helpers = Array.from(
  { length: Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 2) },
  () => new Helper(),
);

/** Gives a job to whichever worker has least to do. */
export function askWorker<Job extends keyof PageJobs>(
  job: Job,
  input: Input<Job>,
): Promise<JobResult<Job>> {
  return helpers
    .reduce((idlest, helper) => (helper.load < idlest.load ? helper : idlest))
    .ask(job, input);
}

export const workerRunner: Runner = {
  lanes: LANES_FOR_EACH_WORKER * helpers.length,
  play: (batch) => askWorker('batch', batch),
  close: () => Promise.resolve(),
};
