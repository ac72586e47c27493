// Games from the side of the caller's seats, stopped only where one of those has a choice on the menu.
import type { Decision, Subject } from '../engine/decisions/types.js';
import type { GameEvent } from '../engine/events.js';
import type { Player } from '../engine/player.js';
import { GameView } from '../engine/view.js';
import { InputError, quote } from '../rules/errors.js';
import { Stepper } from '../stepping/stepper.js';
import { estimateChances } from '../strategies/value/network-value.js';
import { AgentSide } from './agent-side.js';
import type { Open } from './menu.js';
import type { Guest, Guests, Task } from './task.js';

export interface Step {
  /** From -1 to 1, in the order of `observationNames`, from the side of `seat`. */
  observation: Float32Array;
  /** 1 for each open action, in the order of `actionNames`. At the end, only the first is marked. */
  mask: Uint8Array;
  /** Who acts next, by their place in the game's list. At the end, who acted last. */
  seat: number;
  /** For the seat that acted. */
  reward: number;
  /** For every place in the game's list. */
  rewards: number[];
  /** The game is over, as it is at its limit too, or all the caller's seats are out. */
  terminated: boolean;
  /** Always false, since a game's own limit is part of the game. */
  truncated: boolean;
}

const NOTHING_TO_DO: Open = new Map([[0, { type: 'done' }]]);

/** A guest, and the events that it has yet to hear: those of earlier steps, and this step's from `heard` on. */
interface SeatedGuest {
  readonly guest: Guest;
  earlier: GameEvent[];
  heard: number;
}

export class Episode {
  readonly stepper: Stepper;
  open = NOTHING_TO_DO;
  /** Who acts next, or at the end, who acted last. */
  seat = 0;
  /** Set once a step has told of the end. A game with no choice in it still takes that one step. */
  isOver = false;
  private readonly view: GameView;
  /** These three are by place in the game's list. */
  private sides: (AgentSide | undefined)[] = [];
  private seated: (SeatedGuest | undefined)[] = [];
  private values: number[] = [];

  constructor(
    readonly task: Task,
    seed: number,
    gameNumber: number,
    private readonly guests: Guests = {},
  ) {
    const { setup, controllers } = task;
    this.stepper = new Stepper({
      setup,
      controllers,
      seed,
      gameNumber,
      answer: this.answer,
      // A guest is told of the game at its deal.
      hearTurn: (stepper) => {
        if (stepper.turnStart.game === null)
          for (const player of stepper.game.players) this.guestAt(stepper, player);
      },
    });
    this.view = new GameView(this.stepper.game);
    this.begin();
  }

  get player(): Player {
    const { players } = this.stepper.game;
    return players[players.findIndex(({ listed }) => listed === this.seat)];
  }

  /** Another game, in the same memory. */
  dealAgain(seed: number, gameNumber: number): this {
    [this.sides, this.seated] = [[], []];
    this.stepper.dealAgain(seed, gameNumber);
    this.begin();
    return this;
  }

  observe(rewards = this.values.map(() => 0), acted = this.seat): Step {
    const { stepper, seat, isOver } = this;
    const mask = new Uint8Array(this.task.actionNames.length);
    for (const index of this.open.keys()) mask[index] = 1;
    const observation = this.sideFor(stepper, this.player).observation(
      stepper.stop?.decision ?? null,
    );
    return {
      observation,
      mask,
      seat,
      reward: rewards[acted],
      rewards,
      terminated: isOver,
      truncated: false,
    };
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
    const { stepper, seat, values: before } = this;
    const action = this.open.get(index);
    if (stepper.stop && action) {
      this.sideFor(stepper, this.player).took(action, stepper.stop.decision);
      stepper.step(stepper.stop.decision, action);
      this.arrive();
    }
    this.isOver = stepper.stop === null;
    if (this.isOver || this.task.paysValue) this.values = this.chances();
    return this.observe(
      this.values.map((value, place) => value - before[place]),
      seat,
    );
  }

  private begin(): void {
    const { task, stepper } = this;
    this.isOver = false;
    this.seat = task.seats[0];
    this.arrive();
    this.values = task.paysValue && stepper.stop ? this.chances() : task.controllers.map(() => 0);
  }

  /** Takes note of where the stepper has stopped. */
  private arrive(): void {
    const { stepper } = this;
    const { stop, game } = stepper;
    if (stop) this.seat = game.players[stop.decision.seat].listed;
    else this.open = NOTHING_TO_DO;
    for (const player of game.players) {
      const seated = this.guestAt(stepper, player);
      if (!seated) continue;
      const news = newsFor(seated, stepper);
      [seated.earlier, seated.heard] = [news, 0];
      if (!stop) seated.guest.end(news);
    }
  }

  private chances(): number[] {
    const bySeat = estimateChances(this.view);
    const byPlace = bySeat.slice();
    for (const { listed, seat } of this.stepper.game.players) byPlace[listed] = bySeat[seat];
    return byPlace;
  }

  private sideFor({ game }: Stepper, player: Player): AgentSide {
    return (this.sides[player.listed] ??= new AgentSide(game, player, this.task.skipsUnchanged));
  }

  private guestAt({ game }: Stepper, player: Player): SeatedGuest | undefined {
    const { seats, strategyNames } = this.task;
    const { listed } = player;
    const sit = seats.includes(listed) ? undefined : this.guests[strategyNames[listed]];
    return sit && (this.seated[listed] ??= { guest: sit(game, player), earlier: [], heard: 0 });
  }

  /** Answers all that need not stop the game, since a stop costs its turn again. */
  private readonly answer = (
    stepper: Stepper,
    player: Player,
    subject: Subject,
    decision: () => Decision,
  ) => {
    const seated = this.guestAt(stepper, player);
    if (seated) return seated.guest.decide(decision(), () => newsFor(seated, stepper));
    const open = this.sideFor(stepper, player).choiceAt(subject, decision);
    if ('type' in open) return open;
    this.open = open;
    return null;
  };
}

function newsFor(seated: SeatedGuest, { events }: Stepper): GameEvent[] {
  const news = seated.earlier.concat(events.slice(seated.heard));
  [seated.earlier, seated.heard] = [[], events.length];
  return news;
}
