import type { Batch, PlayedBatch } from './batch.js';

export interface JournalEntry {
  readonly count: number;
  readonly played: unknown;
}

/** A record of a run's batches, in the order that they were taken in. The same run takes them in the same order. */
export interface Journal {
  /** The next batch that an earlier try played, until there are no more. */
  recall(): JournalEntry | null;
  note(entry: JournalEntry): void;
}

/** Begins a later part of a run, and passes over whatever an earlier release played in its place. */
export function beginPart({ journal }: Runner, name: string): void {
  for (let entry; (entry = journal?.recall());) if (entry.played === name) return;
  journal?.note({ count: 0, played: name });
}

/** Somewhere to play batches: here, on threads, or on other machines. */
export interface Runner {
  /** How many batches it should be given at a time. */
  readonly lanes: number;
  /** How long a batch should take, where that is not the usual. */
  readonly batchMilliseconds?: number;
  play(batch: Batch): Promise<PlayedBatch>;
  /** Hears about how much work is left, in milliseconds of one core, as a run goes on. */
  expect?(milliseconds: number): void;
  close(): Promise<void>;
  readonly journal?: Journal;
}

/** The same runner, but for these. */
export function runnerLike(runner: Runner, changes: Partial<Omit<Runner, 'lanes'>>): Runner {
  return {
    get lanes() {
      return runner.lanes;
    },
    batchMilliseconds: runner.batchMilliseconds,
    journal: runner.journal,
    play: (batch) => runner.play(batch),
    expect: (milliseconds) => runner.expect?.(milliseconds),
    close: () => runner.close(),
    ...changes,
  };
}

/** Long enough to hide the cost of a message, short enough for progress and Ctrl-C to feel prompt. */
const BATCH_MILLISECONDS = 50;
const FASTEST_GROWTH = 8;

/** Gives a pause for long work to await between its steps, so that Ctrl-C is heard. Most take no time. */
export function pauser(): () => Promise<void> {
  let pausedAt = performance.now();
  return async () => {
    if (performance.now() - pausedAt < BATCH_MILLISECONDS) return;
    await new Promise((resume) => setTimeout(resume));
    pausedAt = performance.now();
  };
}

function unlessAborted<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value | null> {
  return new Promise((resolve, reject) => {
    const giveUp = () => resolve(null);
    signal.addEventListener('abort', giveUp);
    work.finally(() => signal.removeEventListener('abort', giveUp)).then(resolve, reject);
  });
}

interface Schedule<Played> {
  readonly games: number;
  readonly largestBatch?: number;
  readonly signal?: AbortSignal;
  readonly play: (first: number, count: number) => Promise<Played>;
}

/**
 * Plays games 1 to `games` in batches sized by how long they take, and yields the batches in order.
 * Once `signal` is aborted it stops, and waits for no batch but the first.
 */
export async function* inBatches<Played extends { milliseconds: number }>(
  runner: Runner,
  { games, largestBatch = Infinity, signal, play }: Schedule<Played>,
): AsyncGenerator<Played> {
  const pending: { count: number; played: Promise<Played> }[] = [];
  let [size, done] = [1, 0];
  const pause = pauser();
  for (let entry; done < games && (entry = runner.journal?.recall());) {
    done += entry.count;
    yield entry.played as Played;
    await pause();
  }
  let next = done + 1;
  while (done < games && !(signal?.aborted && done > 0)) {
    while (next <= games && pending.length < runner.lanes) {
      // Batches shrink towards the end, so that no lane is left working alone.
      const count = Math.min(size, largestBatch, Math.ceil((games - next + 1) / runner.lanes));
      const played = play(next, count);
      // A failure is raised when its batch's turn comes, or never if the run has stopped by then.
      played.catch(() => undefined);
      pending.push({ count, played });
      next += count;
    }
    const [{ count, played }] = pending.splice(0, 1);
    const batch = await (signal && done > 0 ? unlessAborted(played, signal) : played);
    if (batch === null) return;
    const perGame = Math.max(batch.milliseconds, 0.01) / count;
    done += count;
    size = Math.max(
      1,
      Math.min(
        FASTEST_GROWTH * count,
        Math.floor((runner.batchMilliseconds ?? BATCH_MILLISECONDS) / perGame),
      ),
    );
    runner.expect?.(perGame * (games - done));
    runner.journal?.note({ count, played: batch });
    yield batch;
  }
}
