import { InputError } from '../rules/errors.js';
import { Field } from '../rules/field.js';
import type { GameFile } from '../rules/game-file.js';
import { readOptions } from '../rules/option.js';
import { readSeed, WHICH_GAME } from '../rules/seed.js';
import { type GameRecord, makeRecord } from '../stepping/record.js';
import { Episode, type Step } from './episode.js';
import { type EnvironmentOptions, Task } from './task.js';

interface ResetOptions {
  readonly seed?: number;
  readonly gameNumber?: number;
  /** A position to start from. It has the environment's board, rules and strategies unless it gives its own. */
  readonly game?: GameFile;
}

/** A game as numbers and numbered actions, for agents that learn. The agent is the first player of the game file, or those in `seats`. */
export class Environment {
  readonly #task: Task;
  #episode: Episode | null = null;

  constructor(game: GameFile = {}, options: EnvironmentOptions = {}) {
    this.#task = new Task(game, options);
  }

  get observationNames(): string[] {
    return [...this.#task.observationNames];
  }

  get actionNames(): string[] {
    return [...this.#task.actionNames];
  }

  /** Deals the game that `play` would, and plays to the agent's first choice. */
  reset(options: ResetOptions = {}): Step {
    new Field(options, 'options').onlyKeys('option', ['seed', 'gameNumber', 'game']);
    const [seed, { gameNumber }] = [readSeed(options.seed), readOptions(WHICH_GAME, options)];
    const task = options.game === undefined ? this.#task : this.#task.from(options.game);
    const last = this.#episode;
    this.#episode =
      last?.task === task ? last.dealAgain(seed, gameNumber) : new Episode(task, seed, gameNumber);
    return this.#episode.observe();
  }

  /** Takes the action at an index, and plays to the agent's next choice. A masked one throws, and changes nothing. */
  step(action: number): Step {
    return this.#dealt().step(action);
  }

  /** The game so far, for `review` and `SteppedGame.restore`. */
  save(): GameRecord {
    const { stepper, task } = this.#dealt();
    return makeRecord(stepper, task.file);
  }

  #dealt(): Episode {
    if (this.#episode === null) throw new InputError('no game is under way: call reset() first.');
    return this.#episode;
  }
}
