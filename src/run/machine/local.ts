import { availableParallelism } from 'node:os';
import type { GameFile } from '../../rules/game-file.js';
import type { OwnStrategies } from '../../strategies/registry.js';
import { type Batch, batchPlayer } from '../batch.js';
import { type BotSources, isProgram } from '../bots/source.js';
import type { Runner } from '../runner.js';
import { inlineRunner, takingTurns } from './inline.js';

/** Until then the compiler is still warming up, and a run looks far longer than it is. */
const WARM_UP_MILLISECONDS = 150;
/** Threads take about this long to start and warm up. */
const WORTH_THREADS_MILLISECONDS = 600;
/** While this thread plays, it cannot hear Ctrl-C. */
const LONGEST_INLINE_MILLISECONDS = 1000;
/** A review plays thousands of batches of such games, and timing one costs more than playing it. */
const SHORT_GAME_TURNS = 24;
/** More would only crowd out the thread that hears Ctrl-C. One that waits for a program is mostly idle. */
const MOST_THREADS_FOR_EACH_CORE = { playing: 2, waiting: 16 };

/** The bots of a run: loaded for this thread, and as sources for the others. */
interface SeatedBots {
  readonly loaded: OwnStrategies;
  readonly portable: BotSources;
}

async function startThreads(threads: number, bots?: SeatedBots): Promise<Runner> {
  return (await import('./threads.js')).threadRunner(threads, bots?.portable);
}

/** No preset has a long game, so the default run is spared the cost of being timed. */
const isPresetAlone = (game: GameFile) =>
  Object.entries(game).every(([key, value]) => key === 'preset' || value === undefined);

/** Plays inline, and moves to threads once the run shows itself long enough to gain, or a batch overruns. */
function growingRunner(threads: number, bots?: SeatedBots): Runner {
  const started = performance.now();
  const playBatch = batchPlayer(bots?.loaded);
  let lanes = 1;
  let threaded: Promise<Runner> | undefined;
  const grow = () =>
    (threaded ??= startThreads(threads, bots).then((runner) => {
      lanes = runner.lanes;
      return runner;
    }));
  const inline = takingTurns(async (batch: Batch) => {
    if (threaded) return null;
    const isShort = !bots && (batch.horizon ?? Infinity) <= SHORT_GAME_TURNS;
    if (isShort || isPresetAlone(batch.game)) return playBatch(batch);
    const { withinTime } = await import('./time-limit.js');
    const played = withinTime(LONGEST_INLINE_MILLISECONDS, () => playBatch(batch));
    if (!played) await grow();
    return played;
  });
  return {
    get lanes() {
      return lanes;
    },
    play: async (batch) =>
      (threaded ? null : await inline.play(batch)) ?? (await grow()).play(batch),
    expect(milliseconds) {
      const isWarm = performance.now() - started >= WARM_UP_MILLISECONDS;
      if (threads > 1 && isWarm && milliseconds >= WORTH_THREADS_MILLISECONDS) void grow();
    },
    async close() {
      await inline.close();
      await (await threaded)?.close();
    },
  };
}

/** As many of the threads that were asked for as this machine can use. */
export function usableThreads(
  asked: number,
  work: keyof typeof MOST_THREADS_FOR_EACH_CORE = 'playing',
): number {
  return Math.min(asked, MOST_THREADS_FOR_EACH_CORE[work] * availableParallelism());
}

/** Plays on this machine: on so many threads, or by default on every core where that gains. */
export async function localRunner(threads: number | null, bots?: SeatedBots): Promise<Runner> {
  const asked = threads ?? availableParallelism();
  // Waiting for a program blocks a thread, and this one must stay free to hear signals.
  if (Object.values(bots?.portable.sources ?? {}).some(isProgram))
    return startThreads(usableThreads(asked, 'waiting'), bots);
  // A module that learns from game to game would forget it all in a move to another thread.
  if (threads === 1 && bots) return inlineRunner(bots.loaded);
  if (threads === null || threads === 1) return growingRunner(asked, bots);
  return startThreads(usableThreads(asked), bots);
}
