// Runs and answers belong to the page. They go on while another view is shown, and what was stopped can go on from there.
import { useEffect } from 'preact/hooks';
import type { Progress } from '../../src/run/options.js';
import { type Journal, type JournalEntry, type Runner, runnerLike } from '../../src/run/runner.js';
import { describeProblem } from '../problem.js';
import { workerRunner } from '../workers.js';
import { Observable, useObserved } from './observable.js';
import { recall, remember } from './storage.js';

/** Drawing takes time from playing, so a run is shown only this often. */
const MILLISECONDS_BETWEEN_DRAWINGS = 250;
/** Longer than the time between taps that follow one another. */
const MILLISECONDS_BEFORE_SIDE_WORK = 700;
const STOPPED_KEY = 'rentier-stopped';
const KEPT_OF_A_KIND = 8;
/** A few minutes of play. Past it, going on after a stop plays the rest again. */
const MOST_BATCHES_KEPT = 10_000;

export interface WorkControls<Result> {
  /** It remembers what this work played before it was stopped. */
  readonly runner: Runner;
  readonly signal: AbortSignal;
  readonly onProgress: (progress: Progress & { resultSoFar?: () => Result }) => void;
}

export interface WorkState<Result> {
  readonly result?: Result;
  /** Set while it runs. */
  readonly progress?: Progress;
  readonly error?: string;
  /** Whether the user stopped it, so that its result is of fewer games. */
  readonly stopped?: boolean;
  readonly stop: () => void;
  /** Goes on from where it ended. */
  readonly resume: () => void;
}

type Start<Result> = (controls: WorkControls<Result>) => Promise<Result>;

/** As a checkpoint does, in memory. Entries are copied, since a run may add to what it is given. */
function makeJournal(entries: JournalEntry[], signal: AbortSignal): Journal {
  let read = 0;
  return {
    recall: () =>
      read < entries.length && !signal.aborted ? structuredClone(entries[read++]) : null,
    note(entry) {
      if (!signal.aborted && entries.length < MOST_BATCHES_KEPT)
        read = entries.push(structuredClone(entry));
    },
  };
}

class Job<Result> extends Observable implements WorkState<Result> {
  result?: Result;
  progress?: Progress = { done: 0, total: 1 };
  error?: string;
  stopped = false;
  #running: AbortController | null = null;
  readonly #played: JournalEntry[] = [];

  /** With a `name`, a result that was stopped is stored under it, and outlasts a reload. */
  constructor(private readonly name?: string) {
    super();
    const stored = recall(STOPPED_KEY);
    if (name === undefined || !stored?.startsWith(name)) return;
    this.result = JSON.parse(stored.slice(name.length)) as Result;
    this.stopped = true;
    this.progress = undefined;
  }

  get isDue(): boolean {
    return this.progress !== undefined && this.#running === null;
  }

  readonly stop = (): void => {
    this.stopped = this.#running !== null;
    this.#running?.abort();
  };

  readonly resume = (): void => {
    this.pause();
    this.progress ??= { done: 0, total: 1 };
    this.error = undefined;
    this.changed();
  };

  /** Makes way for other work, until this is wanted again. */
  pause(): void {
    if (this.#running) this.stopped = false;
    this.#running?.abort();
    this.#running = null;
  }

  run(start: Start<Result>): void {
    const own = (this.#running = new AbortController());
    const { signal } = own;
    let drawnAt = performance.now() - MILLISECONDS_BETWEEN_DRAWINGS / 2;
    const end = (ending: { result: Result } | { error: string }) => {
      if (this.#running !== own) return;
      Object.assign(this, ending, { progress: undefined });
      this.#running = null;
      if (this.name && this.stopped && 'result' in ending)
        remember(STOPPED_KEY, this.name + JSON.stringify(ending.result));
      else if (this.name && recall(STOPPED_KEY)?.startsWith(this.name)) remember(STOPPED_KEY, '');
      this.changed();
    };
    this.stopped = false;
    start({
      runner: runnerLike(workerRunner, { journal: makeJournal(this.#played, signal) }),
      signal,
      onProgress: ({ done, total, resultSoFar }) => {
        if (this.#running !== own || performance.now() - drawnAt < MILLISECONDS_BETWEEN_DRAWINGS)
          return;
        drawnAt = performance.now();
        this.progress = { done, total };
        this.result = resultSoFar?.();
        this.changed();
      },
    }).then(
      (result) => end({ result }),
      (error: unknown) => end({ error: describeProblem(error) }),
    );
  }
}

/** By kind, then by key, the last wanted last. */
const jobs = new Map<string, Map<string, Job<unknown>>>();

/** Other work of its kind makes way, also where no work is wanted. */
function jobFor<Result>(kind: string, key: string | null, isStored = false): Job<Result> | null {
  const ofKind = jobs.get(kind) ?? new Map<string, Job<unknown>>();
  for (const [otherKey, other] of ofKind) if (otherKey !== key) other.pause();
  if (key === null) return null;
  // The script's address changes with each version, whose results may differ in shape.
  const job = ofKind.get(key) ?? new Job(isStored ? `${import.meta.url} ${key}\n` : undefined);
  ofKind.delete(key);
  if (ofKind.size >= KEPT_OF_A_KIND) ofKind.delete([...ofKind.keys()][0]);
  jobs.set(kind, ofKind.set(key, job));
  return job as Job<Result>;
}

const NO_WORK: WorkState<never> = { stop: () => undefined, resume: () => undefined };

/** The work that `key` describes, begun by `start` if it is new. One of each kind runs at a time. With no key, nothing is begun. */
export function useWork<Result>(
  kind: string,
  key: string | null,
  start: Start<Result>,
  { isStored = false } = {},
): WorkState<Result> {
  const job = jobFor<Result>(kind, key, isStored);
  useObserved(job);
  useEffect(() => {
    if (job?.isDue) job.run(start);
  });
  return job ?? NO_WORK;
}

/** Work that nobody asked for. It waits until its key has stood a moment, and runs only while it is on show. */
export function useSideWork<Result>(
  kind: string,
  key: string | null,
  start: Start<Result>,
): WorkState<Result> {
  const job = jobFor<Result>(kind, key);
  useObserved(job);
  useEffect(() => {
    const timer = setTimeout(() => job?.isDue && job.run(start), MILLISECONDS_BEFORE_SIDE_WORK);
    return () => {
      clearTimeout(timer);
      job?.pause();
    };
  }, [job]);
  return job ?? NO_WORK;
}
