import { availableParallelism } from 'node:os';
import type { Runner } from '../analysis/runner.js';
import { Field } from '../rules/field.js';
import { LIMITS } from '../rules/limits.js';
import { inlineRunner } from './inline.js';

/** Until then the compiler is still warming up, and a run looks far longer than it is. */
const WARM_UP_MILLISECONDS = 150;
/** Threads take about this long to start and warm up. */
const WORTH_THREADS_MILLISECONDS = 600;

async function startThreads(threads: number): Promise<Runner> {
  return (await import('./threads.js')).threadRunner(threads);
}

/** Plays inline, and moves to threads once the run shows itself long enough to gain. */
function growingRunner(threads: number): Runner {
  let current = inlineRunner();
  let starting: Promise<void> | undefined;
  const started = performance.now();
  return {
    get lanes() {
      return current.lanes;
    },
    async play(batch) {
      await starting;
      return current.play(batch);
    },
    expect(milliseconds) {
      if (
        milliseconds < WORTH_THREADS_MILLISECONDS ||
        performance.now() - started < WARM_UP_MILLISECONDS
      )
        return;
      starting ??= startThreads(threads).then((runner) => void (current = runner));
    },
    async close() {
      await starting;
      await current.close();
    },
  };
}

export function readThreads(threads: unknown): number | null {
  const field = new Field(threads, 'threads');
  return field.given ? field.integer(1, LIMITS.threads) : null;
}

/** Plays on this machine: on so many threads, or by default on every core where that gains. */
export async function localRunner(threads: number | null): Promise<Runner> {
  if ((threads ?? availableParallelism()) === 1) return inlineRunner();
  return threads === null ? growingRunner(availableParallelism()) : startThreads(threads);
}
