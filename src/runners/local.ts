import { availableParallelism } from 'node:os';
import type { Runner } from '../analysis/runner.js';
import { Field } from '../rules/field.js';
import { LIMITS } from '../rules/limits.js';
import type { OwnStrategies } from '../strategies/registry.js';
import { type BotSources, isProgram } from './bots/source.js';
import { inlineRunner } from './inline.js';

/** Until then the compiler is still warming up, and a run looks far longer than it is. */
const WARM_UP_MILLISECONDS = 150;
/** Threads take about this long to start and warm up. */
const WORTH_THREADS_MILLISECONDS = 600;

/** The bots of a run: loaded for this thread, and as sources for the others. */
interface SeatedBots {
  readonly loaded: OwnStrategies;
  readonly portable: BotSources;
}

async function startThreads(threads: number, bots?: SeatedBots): Promise<Runner> {
  return (await import('./threads.js')).threadRunner(threads, bots?.portable);
}

/** Plays inline, and moves to threads once the run shows itself long enough to gain. */
function growingRunner(threads: number, bots?: SeatedBots): Runner {
  let current = inlineRunner(bots?.loaded);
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
      starting ??= startThreads(threads, bots).then((runner) => void (current = runner));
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
export async function localRunner(threads: number | null, bots?: SeatedBots): Promise<Runner> {
  const most = threads ?? availableParallelism();
  // Waiting for a program blocks a thread, and this one must stay free to hear signals.
  if (Object.values(bots?.portable.sources ?? {}).some(isProgram)) return startThreads(most, bots);
  if (most === 1) return inlineRunner(bots?.loaded);
  return threads === null ? growingRunner(most, bots) : startThreads(most, bots);
}
