// What a command's folder holds: its declaration in command.ts, and its work in answer.ts.
import type { GameFile } from '../rules/game-file.js';
import type { Given, Options } from '../rules/option.js';
import type { Loaded } from '../run/options.js';
import type { Runner } from '../run/runner.js';

/** Every start loads every declaration, so one imports none of its command's work. */
export interface Declaration {
  readonly name: string;
  /** For OpenAPI. */
  readonly summary: string;
  /** For `--help`. Without it, the command line has no such command. */
  readonly help?: string;
  readonly examples?: string;
  /** In the order of `--help`. With `games` among them, it gets threads, the queue, checkpoints and Ctrl-C. */
  readonly options: Options;
  /** Fills in the command's own defaults for a game, before `-p` and `--set` apply. */
  readonly withDefaults?: (game: GameFile) => GameFile;
  /** Rises when the same options are answered by other games than before, so that an old checkpoint is of no use. */
  readonly method?: number;
  /** The options by which a checkpoint knows the run, where some of them change only how it is told. */
  readonly forCheckpoint?: (options: object) => object;
  readonly takesScriptedDice?: true;
}

/** The options that a command's work is given. It checks them with `readOptions`. */
export type CommandOptions<Declared extends Declaration> = Loaded<
  Given<Declared['options'], 'cli'>
>;

/** OpenAPI describes the answer from the type `Result`, with its comments. */
export interface Work<Values, Result> {
  answer(this: void, runner: Runner, game: GameFile, options: Values): Result | Promise<Result>;
  /**
   * Its cost, for the server's limits and lines: the most turns that the answer could take, found without
   * playing. It may be cut off at any point. Left out where the answer is immediate, and so never queues.
   */
  turns?(this: void, game: GameFile, options: Values): number;
  /** For an answer that tells every turn: the same, with `list` in the place of a list too long to hold. */
  tell?(this: void, game: GameFile, options: Values, list: { add(items: object[]): void }): object;
  /**
   * For options that make further games, whose board files `load` puts in place. Gives the answer on
   * those, and the options by which a checkpoint knows the run.
   */
  withGamesLoaded?(
    this: void,
    game: GameFile,
    options: Values,
    load: (game: GameFile) => Promise<GameFile>,
  ): Promise<Pick<Work<Values, Result>, 'answer'> & { changed: Partial<Values> }>;
}
