// Short play-outs: a few rounds on fresh dice, after which the position's value says how the game would end.
import type { Scenario } from '../../engine/decisions/apply.js';
import type { GameFile } from '../../rules/game-file.js';
import { LIMITS } from '../../rules/limits.js';
import { inBatches, type Runner } from '../../run/runner.js';
import { type Estimate, meanEstimate } from '../../stats/intervals.js';
import type { Fork } from './options.js';

/** How far and how often something is played out. Each depth has dice of its own, so that what one picks, the next measures fairly. */
export interface Depth {
  readonly rounds: number;
  readonly games: number;
  readonly stage: number;
}

/** The games that each of so many gets, of a fixed budget, within bounds. */
const shareOf = (budget: number, among: number, least: number, most: number) =>
  Math.max(least, Math.min(most, Math.round(budget / among)));

/** To pick the best option at each of so many decisions. One round is too few: what an auction costs its winner shows later. */
export const glance = (among: number): Depth => ({
  rounds: 4,
  games: shareOf(3000, among, 24, 100),
  stage: 0,
});
/** To measure what each of so many picks gains. */
export const look = (among: number): Depth => ({
  rounds: 6,
  games: shareOf(5000, among, 60, 200),
  stage: 1,
});
export const closely = (games: number): Depth => ({ rounds: 8, games, stage: 2 });

/** More than any stage plays, so that no two share a game's number. */
const GAMES_OF_A_STAGE = LIMITS.games / 10;

/** Some ways on from one position, all on the same dice. */
export interface Task {
  readonly branches: readonly { readonly game: GameFile; readonly scenario: Scenario }[];
  readonly turns: number;
  readonly first: number;
  readonly games: number;
  readonly seed: number;
}

/** For each branch, then each game, every seat's chance of winning. */
export type Chances = readonly (readonly (readonly number[])[])[];

export function taskOf(fork: Fork, options: readonly number[], depth: Depth, seed: number): Task {
  const stillIn = fork.start.players?.filter((player) => typeof player === 'string' || !player.out);
  return {
    branches: options.map((at) => ({ game: fork.start, scenario: fork.options[at].scenario })),
    // The first is the turn of the decision itself.
    turns: 1 + depth.rounds * (stillIn?.length ?? 0),
    first: 1 + depth.stage * GAMES_OF_A_STAGE,
    games: depth.games,
    seed,
  };
}

/** A seed for each of many things, so that their errors do not add up. */
export const seedFor = (seed: number, place: number) =>
  (seed % 2 ** 26) * 2 ** 26 + ((Math.floor(seed / 2 ** 26) + place) % 2 ** 26);

/** Plays tasks side by side, and yields them in order. */
export async function* playTasks(
  runner: Runner,
  tasks: readonly Task[],
  signal?: AbortSignal,
): AsyncGenerator<[at: number, chances: Chances]> {
  async function play(number: number) {
    const { branches, turns, first, games, seed } = tasks[number - 1];
    const batches = await Promise.all(
      branches.map((branch) =>
        runner.play({ ...branch, seed, first, count: games, horizon: turns }),
      ),
    );
    const chances = batches.map(({ winChances }) => {
      if (!winChances)
        throw new Error('a worker of the queue is too old to review a game: update it.');
      return winChances;
    });
    return { chances, milliseconds: batches.reduce((sum, each) => sum + each.milliseconds, 0) };
  }
  if (signal?.aborted) return;
  let at = 0;
  for await (const { chances } of inBatches(runner, {
    games: tasks.length,
    largestBatch: 1,
    signal,
    play,
  }))
    yield [at++, chances];
}

export const meanOf = (values: readonly number[]) =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export function estimateOf(values: readonly number[]): Estimate {
  const mean = meanOf(values);
  const spread = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return meanEstimate({ size: values.length, mean, spread }, -1, 1);
}

/** What a seat gains by one branch over another, game by game. */
export const gainOf = (chances: Chances, branch: number, over: number, seat: number) =>
  estimateOf(chances[branch].map((game, at) => game[seat] - chances[over][at][seat]));

/** The branch that is best for a seat; of those that are level, the first. */
export function bestOf(chances: Chances, seat: number): number {
  const means = chances.map((games) => meanOf(games.map((game) => game[seat])));
  return means.indexOf(Math.max(...means));
}

/** The sum of estimates that were made on dice of their own. */
export function sumOf(estimates: readonly Estimate[]): Estimate {
  const value = estimates.reduce((sum, each) => sum + each.value, 0);
  const half = Math.sqrt(
    estimates.reduce((sum, { low, high }) => sum + ((high - low) / 2) ** 2, 0),
  );
  return { value, low: value - half, high: value + half };
}
