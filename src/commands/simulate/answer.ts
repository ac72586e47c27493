import type { GameFile } from '../../rules/game-file.js';
import { readOptions } from '../../rules/option.js';
import { PRESETS } from '../../rules/presets.js';
import { readSeed } from '../../rules/seed.js';
import { readRandomSetup } from '../../run/random-setup.js';
import { inBatches, type Runner } from '../../run/runner.js';
import { type SimulateResult, summarise, turnCeiling, withMinutes } from '../../stats/summary.js';
import { emptyTally, mergeTally } from '../../stats/tally.js';
import { emptyTimeline, mergeTimeline } from '../../stats/timeline.js';
import { chooseStrategies } from '../../strategies/registry.js';
import type { CommandOptions, Work } from '../command.js';
import { SIMULATE } from './command.js';

/** Rows are held a batch at a time, so this bounds their memory. */
const MOST_ROWS_IN_BATCH = 2000;

function planRun(game: GameFile, options: CommandOptions<typeof SIMULATE>) {
  const setup = readRandomSetup(game);
  const {
    games = PRESETS[setup.preset].games,
    timeline,
    turnSeconds,
  } = readOptions(SIMULATE.options, options);
  return { setup, games, asksTimeline: timeline, turnSeconds };
}

export async function simulateOn(
  runner: Runner,
  game: GameFile,
  options: CommandOptions<typeof SIMULATE>,
): Promise<SimulateResult> {
  const { signal, onProgress, onRows } = options;
  const { setup, games, asksTimeline, turnSeconds } = planRun(game, options);
  const keys = chooseStrategies(setup, options.strategies).map(({ key }) => key);
  const seed = readSeed(options.seed);
  const tally = emptyTally(setup);
  const timeline = asksTimeline ? emptyTimeline(setup.players.length) : undefined;
  const resultSoFar = (): SimulateResult => ({
    ...withMinutes(summarise(setup, keys, seed, tally, timeline), turnSeconds),
    ...(tally.games < games && { partial: true }),
  });
  const batches = inBatches(runner, {
    games,
    signal,
    largestBatch: onRows && MOST_ROWS_IN_BATCH,
    play: (first, count) =>
      runner.play({ game, seed, first, count, rows: onRows !== undefined, timeline: asksTimeline }),
  });
  for await (const batch of batches) {
    mergeTally(tally, batch.tally);
    if (timeline) {
      if (!batch.timeline)
        throw new Error(
          'a worker of this queue is too old to keep a timeline: update its Rentier.',
        );
      mergeTimeline(timeline, batch.timeline);
    }
    await onRows?.(batch.rows, seed);
    onProgress?.({ done: tally.games, total: games, resultSoFar });
  }
  return resultSoFar();
}

export const work: Work<CommandOptions<typeof SIMULATE>, SimulateResult> = {
  answer: simulateOn,
  turns(game, options) {
    const { setup, games } = planRun(game, options);
    return games * turnCeiling(setup);
  },
};
