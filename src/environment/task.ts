import { unplayed } from '../engine/dealer.js';
import type { Action, Decision } from '../engine/decisions/types.js';
import type { GameEvent } from '../engine/events.js';
import type { Game } from '../engine/game.js';
import type { Player } from '../engine/player.js';
import { withPreset } from '../rules/amend.js';
import { detached } from '../rules/detached.js';
import { InputError } from '../rules/errors.js';
import { Field, isRecord } from '../rules/field.js';
import type { GameFile } from '../rules/game-file.js';
import { readGameKeys } from '../rules/played-game.js';
import { readSetup, type Setup } from '../rules/setup.js';
import { readStrategyRef } from '../rules/strategy-ref.js';
import type { Controller } from '../stepping/seat.js';
import { choosePlayerStrategy, type OwnStrategies } from '../strategies/registry.js';
import { cachedLayout } from './agent-side.js';

const REWARDS = ['win', 'value'] as const;

export interface EnvironmentOptions {
  /** The places in the game's list of players that the caller plays, or `all`. By default, the first. */
  readonly seats?: readonly number[] | 'all';
  /** `win`, the default, pays the share of the win at the end. `value` pays each step's change in the position's value. */
  readonly reward?: (typeof REWARDS)[number];
  /** Whether a seat that has said `done` is left alone until its position has changed. */
  readonly skipUnchanged?: boolean;
  readonly strategies?: OwnStrategies;
}

/** A rival for one game that lives outside it, as a program does, and so must hear of nothing twice. */
export interface Guest {
  /** `news` gives the events since it was last called. */
  decide(decision: Decision, news: () => GameEvent[]): Action;
  end(events: GameEvent[]): void;
}

/** By the name of a strategy. */
export type Guests = Readonly<Partial<Record<string, (game: Game, player: Player) => Guest>>>;

function readSeats(field: Field, { players }: Setup): number[] {
  if (typeof field.value === 'string') {
    field.oneOf('choice of seats', ['all']);
    return [...players.keys()];
  }
  const places = field.or([0]).list('places', 1, players.length);
  return places.map((place) => place.integer(0, players.length - 1));
}

/** What all the episodes of a set-up share. */
export class Task {
  readonly file: GameFile;
  readonly setup: Setup;
  readonly seats: readonly number[];
  readonly paysValue: boolean;
  readonly skipsUnchanged: boolean;
  readonly controllers: readonly Controller[];
  /** The name of each player's strategy. */
  readonly strategyNames: readonly string[];
  readonly observationNames: readonly string[];
  readonly actionNames: readonly string[];

  constructor(
    file: GameFile,
    private readonly options: EnvironmentOptions,
    private readonly guestNames: readonly string[] = [],
  ) {
    const setup = (this.setup = readSetup(file));
    const seats = (this.seats = readSeats(new Field(options.seats, 'seats'), setup));
    if (seats.every((place) => setup.players[place].out))
      throw new InputError(
        'the agent plays here, so this player cannot be out.',
        `players.${seats[0]}.out`,
      );
    this.file = detached(file);
    this.paysValue =
      new Field(options.reward, 'reward').or('win').oneOf('reward', REWARDS) === 'value';
    this.skipsUnchanged = new Field(options.skipUnchanged, 'skipUnchanged').or(false).boolean();
    this.strategyNames = setup.players.map(
      ({ strategy }) => readStrategyRef(new Field(strategy)).name,
    );
    this.controllers = this.strategyNames.map((name, place) =>
      seats.includes(place) || guestNames.includes(name)
        ? { chosen: null, stops: true }
        : { chosen: choosePlayerStrategy(setup, place, options.strategies), stops: false },
    );
    const { features, menu } = cachedLayout(unplayed(setup));
    this.observationNames = features.names;
    this.actionNames = menu.names;
  }

  /** The same task from a position, which has this game's board, rules and strategies unless it gives its own. */
  from(position: GameFile): Task {
    readGameKeys(new Field(position, 'game'));
    const { engine, preset, board, rules } = withPreset(this.file);
    const usual = this.setup.players.map(({ strategy }) => ({ strategy }));
    const { players = usual } = position;
    const seated = Array.isArray(players)
      ? players.map((player: unknown, place) =>
          isRecord(player) ? { ...usual[place], ...player } : player,
        )
      : players;
    const file = { engine, preset, board, rules, ...position, players: seated } as GameFile;
    const task = new Task(file, this.options, this.guestNames);
    const layout = ({ observationNames, actionNames }: Task) =>
      JSON.stringify([observationNames, actionNames]);
    if (layout(task) !== layout(this))
      throw new InputError(
        "this position has other observations or actions than the environment's game. Keep its squares, its number of players and what its rules allow, or make another environment.",
        'game',
      );
    return task;
  }
}
