// Sets a command to run: its bots loaded, somewhere to play, and its checkpoint.
import { readEngine } from '../../engine/version.js';
import type { Output } from '../../formats/outputs.js';
import { InputError } from '../../rules/errors.js';
import { Field, isRecord } from '../../rules/field.js';
import type { GameFile } from '../../rules/game-file.js';
import { readOptions } from '../../rules/option.js';
import { readSeed } from '../../rules/seed.js';
import { readSetup } from '../../rules/setup.js';
import { chooseStrategies, type OwnStrategies } from '../../strategies/registry.js';
import { checkBotFiles } from '../bots/files.js';
import { openBots } from '../bots/open.js';
import { readBotSources } from '../bots/source.js';
import { type BotOptions, type RunOptions, WHERE_TO_PLAY } from '../options.js';
import { type Runner, runnerLike } from '../runner.js';
import { inlineRunner } from './inline.js';
import { localRunner } from './local.js';

/** Longer batches make a smaller checkpoint. */
const CHECKPOINT_BATCH_MILLISECONDS = 250;

type MachineOptions = Omit<RunOptions, 'strategies'> & BotOptions;

interface Named {
  readonly name: string;
  /** See `Declaration`. */
  readonly method?: number;
  readonly forCheckpoint?: (options: object) => object;
}

/** The run was played out, but its checkpoint could not be written to the end. */
export class CheckpointFailure<Answer> extends Error {
  constructor(
    message: string,
    readonly result: Answer,
  ) {
    super(message);
  }
}

/** The files that the library itself writes. */
export function outputsIn({ checkpoint }: MachineOptions): Output[] {
  return typeof checkpoint === 'string' ? [{ file: checkpoint, place: 'checkpoint' }] : [];
}

/** Loads the bots that are given as sources, and leaves none of them running. */
export async function withBots<Answer>(
  options: BotOptions,
  work: (strategies: OwnStrategies) => Answer | Promise<Answer>,
): Promise<Answer> {
  const bots = await openBots(readBotSources(options));
  try {
    return await work({ ...(options.strategies as OwnStrategies), ...bots.strategies });
  } finally {
    await bots.close();
  }
}

async function chooseRunner(options: MachineOptions, loaded: OwnStrategies): Promise<Runner> {
  const { queue, signal, onNotice } = options;
  const { threads = null } = readOptions(WHERE_TO_PLAY, options);
  const portable = readBotSources(options);
  const names = Object.keys(loaded);
  if (queue !== undefined) {
    if (names.length > 0)
      throw new InputError(
        'no code travels through a queue, so only the built-in strategies can play there.',
        'queue',
      );
    return (await import('../queue/runner.js')).queueRunner(queue, { signal, onNotice });
  }
  // A source can cross to a thread, but a function cannot. Any may be seated, if not by this game then by a variant.
  if (names.some((name) => !Object.hasOwn(portable.sources, name))) return inlineRunner(loaded);
  return localRunner(threads, names.length > 0 ? { loaded, portable } : undefined);
}

/** A game that names no engine takes that of its checkpoint, as a run with no seed takes the seed. */
export async function withCheckpointEngine(
  game: GameFile,
  { checkpoint, onNotice }: MachineOptions,
  method = 1,
): Promise<GameFile> {
  if (typeof checkpoint !== 'string' || !isRecord(game) || new Field(game.engine).given)
    return game;
  const engine = (await import('./checkpoint.js')).readEarlierEngine(checkpoint, method);
  if (engine === null) return game;
  onNotice?.(
    `${checkpoint} was begun by engine ${engine}, so that engine's bots play this run, and its figures are the same as before. For today's bots, name another checkpoint file.`,
  );
  return { ...game, engine };
}

async function openCheckpoint(
  { name: command, method = 1, forCheckpoint = (all) => all }: Named,
  game: GameFile,
  options: MachineOptions,
) {
  const { checkpoint, seed, signal, strategies = {} } = options;
  if (checkpoint === undefined) return null;
  if (typeof checkpoint !== 'string' || checkpoint === '')
    new Field(checkpoint, 'checkpoint').expected("a file's path");
  const beside = [...Object.keys(WHERE_TO_PLAY), 'seed', 'botTimeout', 'strategies'];
  // A function's code cannot be compared from run to run, but whether there is one can.
  const described = (entries: [string, unknown][]) =>
    Object.fromEntries(entries.map(([key, value]) => [key, typeof value === 'function' || value]));
  const run = {
    command,
    // The header holds the engine, whether or not the game names it.
    game: { ...game, engine: undefined },
    options: described(
      Object.entries(forCheckpoint(options)).filter(([key]) => !beside.includes(key)),
    ),
    strategies: described(Object.entries(strategies)),
  };
  const { Checkpoint } = await import('./checkpoint.js');
  return Checkpoint.open(
    checkpoint,
    run,
    { engine: readEngine(game), method },
    seed === undefined ? null : readSeed(seed),
    signal,
    options.onNotice,
  );
}

export async function running<Answer>(
  command: Named,
  game: GameFile,
  options: MachineOptions,
  work: (runner: Runner, game: GameFile, options: RunOptions) => Answer | Promise<Answer>,
): Promise<Answer> {
  await checkBotFiles(readBotSources(options), outputsIn(options));
  return withBots(options, async (strategies) => {
    // A record's own bots need not be at hand.
    if (!new Field(options).at('record').given) chooseStrategies(readSetup(game), strategies);
    options.signal?.throwIfAborted();
    const runner = await chooseRunner(options, strategies);
    try {
      const journal = await openCheckpoint(command, game, options);
      if (journal === null) return await work(runner, game, { ...options, strategies });
      let answer: Answer;
      try {
        const batchMilliseconds = Math.max(
          runner.batchMilliseconds ?? 0,
          CHECKPOINT_BATCH_MILLISECONDS,
        );
        answer = await work(runnerLike(runner, { journal, batchMilliseconds }), game, {
          ...options,
          strategies,
          seed: journal.seed,
        });
      } finally {
        journal.close();
      }
      if (journal.failure !== null) throw new CheckpointFailure(journal.failure, answer);
      return answer;
    } finally {
      await runner.close();
    }
  });
}
