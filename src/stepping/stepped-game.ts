import type { Action, Decision } from '../engine/decisions/types.js';
import { isTie, ranking } from '../engine/ending.js';
import type { GameEvent } from '../engine/events.js';
import type { Game } from '../engine/game.js';
import { type Player, Status } from '../engine/player.js';
import { type Observation, observe } from '../engine/position.js';
import { detached } from '../rules/detached.js';
import { InputError } from '../rules/errors.js';
import { Field } from '../rules/field.js';
import type { GameFile } from '../rules/game-file.js';
import { readOptions } from '../rules/option.js';
import { readSeed, WHICH_GAME } from '../rules/seed.js';
import { readSetup, type Setup } from '../rules/setup.js';
import { choosePlayerStrategy, type OwnStrategies } from '../strategies/registry.js';
import { type GameRecord, readRealDice, readRecord, makeRecord } from './record.js';
import type { Controller } from './seat.js';
import { Stepper } from './stepper.js';

export interface SteppedOptions {
  /** Whose decisions the caller makes, by name or by index in the file's list. By default, the first, unless `watch` is given. */
  readonly control?: readonly (string | number)[];
  /** Whose strategies play, but only once the game has stopped at each of their decisions. */
  readonly watch?: readonly (string | number)[];
  readonly strategies?: OwnStrategies;
  /** Whether the game stops at each throw and card, to be told it. A record says so itself. */
  readonly realDice?: boolean;
}

export interface StepObservation {
  seed: number;
  gameNumber: number;
  /** The table at this very moment, which may be in the middle of a turn. */
  position: Observation;
  /** All that has happened since the last step. */
  events: GameEvent[];
  /** Null at the end. */
  question: Decision | null;
  /** What a watched player's strategy means to do; otherwise null. */
  intended: Action | null;
  done: boolean;
  /** Null until the end, and in a tie. */
  winner: string | null;
  /** Null until the end. */
  ranking: string[] | null;
  /** By name: 1 for a win, and a tie shared by those still in. Null until the end. */
  scores: Record<string, number> | null;
}

function readPlaces(field: Field, { players }: Setup): number[] {
  const names = players.map(({ name }) => name);
  return field
    .list('players')
    .map((each) =>
      typeof each.value === 'string'
        ? names.indexOf(each.oneOf('player', names))
        : each.integer(0, names.length - 1),
    );
}

function readControllers(
  setup: Setup,
  { control, watch, strategies }: SteppedOptions,
): Controller[] {
  const controlled = readPlaces(new Field(control, 'control').or(watch ? [] : [0]), setup);
  const watched = readPlaces(new Field(watch, 'watch'), setup);
  if (watched.some((place) => controlled.includes(place)))
    throw new InputError('a player cannot be both controlled and watched.', 'watch');
  return setup.players.map((_, place) =>
    controlled.includes(place)
      ? { chosen: null, stops: true }
      : { chosen: choosePlayerStrategy(setup, place, strategies), stops: watched.includes(place) },
  );
}

function illegalAction({ kind, choices, maxBid, mayTrade }: Decision): InputError {
  const legal = (kind === 'throw' ? choices.slice(0, 1) : choices).map((choice) =>
    JSON.stringify(choice),
  );
  if (maxBid !== undefined) legal.push(`any whole bid up to ${maxBid}`);
  if (kind === 'throw') legal.push('any other faces of those dice');
  if (mayTrade) legal.push('a trade that the rules allow');
  return new InputError(
    `that is not a legal answer to "${kind}". The legal ones are: ${legal.join(', ')}.`,
    'action',
  );
}

function outcome(game: Game) {
  const playerName = ({ listed }: Player) => game.setup.players[listed].name;
  const ranked = ranking(game);
  const sharers = isTie(game) ? ranked.filter(({ status }) => status !== Status.Out) : [ranked[0]];
  const share = (player: Player) => (sharers.includes(player) ? 1 / sharers.length : 0);
  return {
    winner: isTie(game) ? null : playerName(ranked[0]),
    ranking: ranked.map(playerName),
    scores: Object.fromEntries(game.players.map((player) => [playerName(player), share(player)])),
  };
}

interface Seated {
  readonly file: GameFile;
  readonly setup: Setup;
  readonly controllers: readonly Controller[];
  readonly realDice?: boolean;
}

/** A game that waits at each of the caller's decisions, for search, learning and play by hand. */
export class SteppedGame {
  /** Lets `clone` and `restore` pass the constructor a set-up that has been read already. */
  static #lent: Seated | null = null;

  readonly #seated: Seated;
  #stepper: Stepper | null = null;

  constructor(file: GameFile = {}, options: SteppedOptions = {}) {
    const lent = SteppedGame.#lent;
    SteppedGame.#lent = null;
    const setup = lent?.setup ?? readSetup(file);
    this.#seated = lent ?? {
      file: detached(file),
      setup,
      controllers: readControllers(setup, options),
      realDice: readRealDice(new Field(options.realDice, 'realDice'), setup),
    };
  }

  /** The game of a record, at the decision where it was saved. `control` and `watch` are the record's, unless one is given. */
  static restore(record: GameRecord, options: SteppedOptions = {}): SteppedGame {
    const { game: file, stepper, ...past } = readRecord(record);
    const { control, watch } = options.control || options.watch ? options : record;
    const controllers = readControllers(stepper.seating.setup, { ...options, control, watch });
    return SteppedGame.#at(new Stepper({ ...stepper.seating, controllers }, past), file);
  }

  static #at(stepper: Stepper, file: GameFile): SteppedGame {
    SteppedGame.#lent = { ...stepper.seating, file };
    const game = new SteppedGame();
    game.#stepper = stepper;
    return game;
  }

  /** Deals the game that `play` would, and plays to the first open question. */
  reset(options: { readonly seed?: number; readonly gameNumber?: number } = {}): StepObservation {
    const { setup, controllers, realDice } = this.#seated;
    const seed = readSeed(options.seed);
    const gameNumber = readOptions(WHICH_GAME, options).gameNumber;
    this.#stepper = new Stepper({ setup, controllers, realDice, seed, gameNumber });
    return this.observe();
  }

  observe(): StepObservation {
    const { seating, game, stop, events } = this.#dealt();
    return {
      seed: seating.seed,
      gameNumber: seating.gameNumber,
      position: observe(game, stop?.decision),
      events: detached(events),
      question: detached(stop?.decision ?? null),
      intended: detached(stop?.intended ?? null),
      done: stop === null,
      ...(stop ? { winner: null, ranking: null, scores: null } : outcome(game)),
    };
  }

  /** Other bids and trades may be legal too: see the question's `maxBid` and `mayTrade`. */
  legalActions(): Action[] {
    return detached(this.#dealt().stop?.decision.choices ?? []);
  }

  /** Answers the open question, by default as a watched strategy intends, and plays to the next. An illegal action changes nothing. */
  step(action?: Action): StepObservation {
    const stepper = this.#dealt();
    const { stop } = stepper;
    if (stop === null) throw new InputError('the game is over: call reset() to start another.');
    const legal = stepper.legal(action ?? stop.intended);
    if (legal === null) throw illegalAction(stop.decision);
    // A game that fails is left half way through a turn, and cannot go on.
    this.#stepper = null;
    stepper.step(stop.decision, legal);
    this.#stepper = stepper;
    return this.observe();
  }

  /** An independent copy. With a seed, all luck from this moment on is fresh. */
  clone(options: { readonly seed?: number } = {}): SteppedGame {
    const source = this.#dealt();
    const stepper = new Stepper(source.seating, source);
    if (options.seed !== undefined) stepper.changeLuck(readSeed(options.seed));
    return SteppedGame.#at(stepper, this.#seated.file);
  }

  /** The game so far as plain JSON, for `restore`. */
  save(): GameRecord {
    return makeRecord(this.#dealt(), this.#seated.file);
  }

  #dealt(): Stepper {
    if (this.#stepper === null) throw new InputError('no game is under way: call reset() first.');
    return this.#stepper;
  }
}
