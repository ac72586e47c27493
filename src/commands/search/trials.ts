import type { GameFile } from '../../rules/game-file.js';
import { type PlayedBatch, setupsKept } from '../../run/batch.js';
import type { RunOptions } from '../../run/options.js';
import { pauser, type Runner, runnerLike } from '../../run/runner.js';
import { playVariants } from '../../run/variants.js';
import type { Estimate } from '../../stats/intervals.js';
import { emptyTally, mergeTally, type Tally } from '../../stats/tally.js';
import type { Point } from './axes.js';
import { chooseMeasure } from './goals.js';
import type { SearchPlan } from './plan.js';

const MOST_AT_ONCE = 32;
const LEAST_GAMES_IF_STOPPED = 100;

/** Whether a trial played all its games, or was stopped with enough to go by. */
export const isWorthShowing = (played: number, planned: number) =>
  played > 0 && played >= Math.min(planned, LEAST_GAMES_IF_STOPPED);

export interface Trialled {
  /** Made anew for each trial, since thousands of candidates may each have a large board. */
  readonly game: () => GameFile;
  tally: Tally;
}

export interface SearchCandidate extends Trialled {
  readonly point: Point;
}

/** Plays a search's games. Each trial takes game numbers that no earlier one has used. */
export class Trials {
  played = 0;
  /** Whether an abort has cost any game. */
  cutShort = false;
  #nextGame = 1;
  #milliseconds = 0;
  readonly #pause = pauser();
  readonly #noGames: Tally;
  /** Few enough that a thread keeps all their set-ups compiled. */
  readonly #atOnce: number;

  constructor(
    private readonly runner: Runner,
    readonly plan: SearchPlan,
    readonly seed: number,
    private readonly controls: Pick<RunOptions, 'signal' | 'onProgress'>,
  ) {
    this.#noGames = emptyTally(plan.setup);
    const { length } = JSON.stringify(plan.gameAt(plan.axes.map(() => 0)));
    this.#atOnce = Math.min(MOST_AT_ONCE, setupsKept(length));
  }

  makeEntry(game: () => GameFile): Trialled {
    return { game, tally: this.#noGames };
  }

  candidateAt(point: Point): SearchCandidate {
    return { point, ...this.makeEntry(() => this.plan.gameAt(point)) };
  }

  async isPlayable(point: Point): Promise<boolean> {
    await this.#pause();
    return this.plan.isPlayable(point);
  }

  estimateScore({ tally }: Trialled): Estimate {
    return chooseMeasure(this.plan).score(tally, this.plan.mostTurns);
  }

  /** Those that have played, best first. Of equals, the one whose worst case is better. */
  ranked(candidates: readonly SearchCandidate[]): SearchCandidate[] {
    const { merit } = chooseMeasure(this.plan);
    return candidates
      .filter(({ tally }) => tally.games > 0)
      .map((candidate) => ({ candidate, ...merit(this.estimateScore(candidate)) }))
      .sort((a, b) => b.value - a.value || b.low - a.low)
      .map(({ candidate }) => candidate);
  }

  /** Adds the same games to each entry's tally. After an abort, the first few still play one. */
  async play(
    entries: readonly Trialled[],
    games: number,
    onBatches?: (batches: readonly PlayedBatch[]) => void,
  ): Promise<void> {
    const { runner, seed } = this;
    const { signal } = this.controls;
    // The runner is told of the whole search's work, which one trial would understate.
    const untold = runnerLike(runner, { expect: undefined });
    const first = this.#nextGame;
    const due = this.played + entries.length * games;
    this.#nextGame += games;
    for (let start = 0; start < entries.length; start += this.#atOnce) {
      const group = entries.slice(start, start + this.#atOnce);
      const variants = group.map(({ game }) => game());
      for await (const batches of playVariants(untold, { variants, seed, first, games, signal })) {
        batches.forEach((batch, index) => this.#note(group[index], batch));
        onBatches?.(batches);
        this.#tellProgress();
      }
      if (signal?.aborted) break;
    }
    this.cutShort ||= this.played < due;
  }

  #note(entry: Trialled, { tally, milliseconds }: PlayedBatch): void {
    // A setting may change how many squares or players there are, so the first batch gives the shape.
    if (entry.tally === this.#noGames) entry.tally = structuredClone(tally);
    else mergeTally(entry.tally, tally);
    this.played += tally.games;
    this.#milliseconds += milliseconds;
  }

  #tellProgress(): void {
    const [done, total] = [this.played, this.plan.games];
    this.runner.expect?.((this.#milliseconds / done) * (total - done));
    this.controls.onProgress?.({ done, total });
  }
}
