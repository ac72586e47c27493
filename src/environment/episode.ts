// One game from its first player's side, stopped only where that player has a choice on the menu.
import { unplayed } from '../engine/dealer.js';
import { isTie } from '../engine/ending.js';
import { type Player, Status } from '../engine/player.js';
import { GameView } from '../engine/view.js';
import type { GameEvent } from '../engine/events.js';
import { detached } from '../rules/detached.js';
import { InputError, quote } from '../rules/errors.js';
import type { GameFile } from '../rules/game-file.js';
import { LIMITS } from '../rules/limits.js';
import { readSetup, type Setup } from '../rules/setup.js';
import type { Sitter } from '../stepping/seat.js';
import { Table } from '../stepping/table.js';
import { chooseStrategyOf, type OwnStrategies } from '../strategies/registry.js';
import { chancesOf } from '../strategies/value/network-value.js';
import { AgentSide, layoutOf } from './agent-side.js';
import type { Open } from './menu.js';

export const REWARDS = ['win', 'value'] as const;
export type Reward = (typeof REWARDS)[number];

/** What all the episodes of a set-up share. */
export class Task {
  readonly file: GameFile;
  readonly setup: Setup;
  readonly sitters: readonly Sitter[];
  readonly observationNames: readonly string[];
  readonly actionNames: readonly string[];

  constructor(
    file: GameFile,
    readonly reward: Reward,
    strategies?: OwnStrategies,
  ) {
    const setup = (this.setup = readSetup(file));
    if (setup.players[0].out)
      throw new InputError('the agent is the first player, who cannot be out.', 'players.0.out');
    this.file = detached(file);
    this.sitters = setup.players.map((_, place) =>
      place === 0
        ? { chosen: null, stops: true }
        : { chosen: chooseStrategyOf(setup, place, strategies), stops: false },
    );
    const { features, menu } = layoutOf(unplayed(setup));
    this.observationNames = features.names;
    this.actionNames = menu.names;
  }
}

export interface Step {
  /** From -1 to 1, in the order of `observationNames`. */
  observation: Float32Array;
  /** 1 for each open action, in the order of `actionNames`. At the end, only the first is marked. */
  mask: Uint8Array;
  reward: number;
  /** The game has a winner, or the agent is out. */
  terminated: boolean;
  /** The game stopped at a limit that names no winner. */
  truncated: boolean;
}

const NOTHING_TO_DO: Open = new Map([[0, { type: 'done' }]]);

export class Episode {
  readonly table: Table;
  readonly me: Player;
  open = NOTHING_TO_DO;
  /** All that has happened since the agent's last step. */
  events: GameEvent[] = [];
  /** Set once a step has told of the end. A game with no choice in it still takes that one step. */
  isOver = false;
  private readonly view: GameView;
  private readonly side: AgentSide;
  private value = 0;

  /** It takes over the table of the `last` episode, which cannot then go on. */
  constructor(
    readonly task: Task,
    seed: number,
    gameNumber: number,
    last?: Episode | null,
  ) {
    const { setup, sitters } = task;
    this.table =
      last?.table.dealAgain(seed, gameNumber) ?? new Table({ setup, sitters, seed, gameNumber });
    const { game } = this.table;
    this.me = game.players[game.players.findIndex(({ listed }) => listed === 0)];
    this.view = last?.view ?? new GameView(game);
    this.side = new AgentSide(game, this.me);
    this.playToChoice();
    if (task.reward === 'value' && this.table.stop) this.value = this.chance();
  }

  observe(reward = 0): Step {
    const { table, task, me, isOver } = this;
    const mask = new Uint8Array(task.actionNames.length);
    for (const index of this.open.keys()) mask[index] = 1;
    const truncated = isOver && isTie(table.game) && me.status !== Status.Out;
    const observation = this.side.observation(table.stop?.decision ?? null);
    return { observation, mask, reward, terminated: isOver && !truncated, truncated };
  }

  /** Throws unless this action may be taken now. */
  check(index: unknown): void {
    const names = this.task.actionNames;
    if (this.isOver) throw new InputError('the game is over: call reset() to start another.');
    if (typeof index === 'number' && this.open.has(index)) return;
    const described = (at: number) => `${at} (${names[at]})`;
    const open = [...this.open.keys()].map(described).join(', ');
    const isListed = typeof index === 'number' && index in names;
    throw new InputError(
      `${isListed ? `${described(index)} is masked` : `there is no action ${quote(index)}`}. The open ones are ${open}.`,
      'action',
    );
  }

  step(index: number): Step {
    this.check(index);
    const { table, task } = this;
    const action = this.open.get(index);
    this.events = [];
    if (table.stop && action) {
      this.side.took(action);
      table.step(table.stop.decision, action);
      this.playToChoice();
    }
    this.isOver = table.stop === null;
    const before = this.value;
    if (this.isOver || task.reward === 'value') this.value = this.chance();
    return this.observe(this.value - before);
  }

  private chance(): number {
    return chancesOf(this.view)[this.me.seat];
  }

  private playToChoice(): void {
    const { table, side } = this;
    for (;;) {
      if (this.events.length < LIMITS.events) this.events = this.events.concat(table.events);
      this.open = table.stop ? side.openAt(table.stop.decision) : NOTHING_TO_DO;
      if (!table.stop || this.open.size > 1) return;
      table.step(table.stop.decision, table.stop.decision.choices[0]);
    }
  }
}
