// A player at a table that can stop. Turns are played again, so it stands between the engine and the strategy:
// what the strategy has answered is done again for it, and the past has the last word.
import {
  type HookCall,
  goesOn,
  hooksFor,
  managerVia,
  type PhaseCall,
  takeAction,
} from '../engine/decisions/hooks.js';
import { actionOrFirst, isChance, legalAction } from '../engine/decisions/legal.js';
import type { Action } from '../engine/decisions/types.js';
import type { Player } from '../engine/player.js';
import { Random } from '../engine/random.js';
import type { Context, Strategy, StrategyMaker } from '../engine/strategy.js';
import type { ChosenStrategy } from '../strategies/registry.js';
import type { Answer, Mark, Stepper } from './stepper.js';

export interface Controller {
  /** Null where the caller decides. */
  readonly chosen: ChosenStrategy | null;
  /** Whether the game stops at this player's decisions. */
  readonly stops: boolean;
}

/** A strategy as it was at a time on the table's clock, and where play must go back to for it; null for the turn's start. */
interface StrategySnapshot {
  readonly make: StrategyMaker;
  readonly heard: number;
  /** Null where the deal seeds it. */
  readonly random: Random | null;
  readonly started: boolean;
  readonly mark: Mark | null;
}

const DONE: Action = { type: 'done' };
const OVERRULED = new Error('the strategy has been overruled');

function copyRandom(source: Random): Random {
  const random = new Random();
  random.copy(source);
  return random;
}

export class Seat {
  /** What the engine asks in the strategy's place. */
  readonly standIn: Strategy;
  private strategy: Strategy | null = null;
  private started = false;
  private ended = false;
  /** How far the strategy has got, by the table's clock. It is not asked about that again. */
  private heard = 0;
  /** Its random numbers at that point, until they are put back in the game. */
  private random: Random | null = null;
  /** The answer that it has given to the open decision. */
  private intended: Action | null = null;
  /** What it can be taken back to, if a stop unwinds it in the middle of a hook. */
  private memory: StrategySnapshot | null = null;
  private openHooks = 0;
  private wasCutOff = false;

  constructor(
    private readonly controller: Controller,
    private readonly table: Stepper,
    memory?: StrategySnapshot,
  ) {
    const { chosen } = controller;
    if (chosen)
      this.recall(
        memory ?? {
          make: chosen.make,
          heard: 0,
          random: null,
          started: false,
          mark: { game: null, entries: 0, idles: 0 },
        },
      );
    this.standIn = {
      ...hooksFor(this.decide, this.act),
      startGame: (context) => void (this.heard === 0 && !this.started && this.ready(context, true)),
      endGame: (ending, context) => {
        if (!this.ended) this.ready(context)?.endGame?.(ending, context);
        this.ended = true;
      },
    };
  }

  /** The same seat at a copy of its table. A strategy whose memory cannot be copied joins afresh. */
  copyFor(table: Stepper, source: Stepper): Seat {
    const { controller, strategy, memory, wasCutOff } = this;
    if (!controller.chosen || !strategy || !memory) return new Seat(controller, table);
    const make = controller.chosen.copier(strategy);
    const now = {
      heard: source.clock,
      random: this.random,
      started: this.started,
    };
    const seat = new Seat(
      controller,
      table,
      !make
        ? { ...now, make: controller.chosen.make, started: false, mark: source.turnStart }
        : wasCutOff
          ? memory
          : { ...now, make, mark: null },
    );
    seat.intended = wasCutOff ? null : this.intended;
    seat.ended = this.ended;
    return seat;
  }

  noteStop(): void {
    const { clock, game } = this.table;
    const player = game.players.find(
      ({ listed }) => this.table.seating.controllers[listed] === this.controller,
    );
    this.wasCutOff = this.openHooks > 0;
    this.heard = clock;
    if (player && this.strategy) this.random ??= copyRandom(player.strategyRandom);
  }

  noteLuck(): void {
    if (this.table.clock >= this.heard) this.random = null;
  }

  /** Before play goes on: a hook that was unwound half way must be called again. Gives the point that this takes. */
  rewind(): Mark | null {
    if (!this.wasCutOff || !this.memory) return null;
    this.recall(this.memory);
    return this.memory.mark;
  }

  private recall(memory: StrategySnapshot): void {
    this.memory = memory;
    this.strategy = memory.make();
    this.heard = memory.heard;
    this.random = memory.random;
    this.started = memory.started;
    this.intended = null;
    this.wasCutOff = false;
  }

  private playerOf({ player }: Context): Player {
    return this.table.game.players[player.seat];
  }

  /** The strategy, started and with its random numbers in place. */
  private ready(context: Context, atDeal = false): Strategy | null {
    const { strategyRandom } = this.playerOf(context);
    if (this.random) strategyRandom.copy(this.random);
    this.random = null;
    if (this.started) return this.strategy;
    this.started = true;
    // One that joins late must not use up random numbers by doing so.
    const before = atDeal ? null : copyRandom(strategyRandom);
    this.strategy?.startGame?.(context);
    if (before) strategyRandom.copy(before);
    return this.strategy;
  }

  /** The strategy, unless there is none or it has been through this part of the game. */
  private asked(context: Context): Strategy | null {
    return this.table.clock < this.heard ? null : this.ready(context);
  }

  /** Runs a hook. One that fails at a decision that a record has already answered is passed over. */
  private run<Result>(hook: () => Result): Result | undefined {
    this.openHooks++;
    try {
      return hook();
    } catch (error) {
      if (error !== OVERRULED && !this.table.isRestoring) throw error;
      return undefined;
    } finally {
      this.openHooks--;
    }
  }

  private readonly decide = ({ subject, context, put }: HookCall): Action => {
    const { table } = this;
    const player = this.playerOf(context);
    // Whoever sits here, it is the caller who sees the dice.
    if (isChance(subject.kind)) return table.decide(player, subject, null, true).action;
    const strategy = this.asked(context);
    if (!strategy) return table.decide(player, subject, null, this.controller.stops).action;
    const answer = this.intended ?? this.run(() => put(strategy));
    this.intended = actionOrFirst(table.game, player, subject, answer);
    const { action } = table.decide(player, subject, this.intended, this.controller.stops);
    this.intended = null;
    return action;
  };

  private readonly act = (phase: PhaseCall): number | undefined => {
    const { table } = this;
    const { subject, manager } = phase;
    const player = this.playerOf(manager);
    for (let actions = 0; ; actions++) {
      const strategy = this.asked(manager);
      const rests =
        actions === 0 && subject.when === 'turn-start' && player.purse.cash < table.restsUntil;
      const answer = !strategy
        ? table.decide(
            player,
            subject,
            goesOn(phase, actions) ? null : DONE,
            this.controller.stops && goesOn(phase, actions),
          )
        : rests
          ? this.finish(phase, table.restsUntil)
          : this.runPhase(phase, strategy);
      if (answer.action.type === 'done') return answer.restsUntil;
      takeAction(manager, answer.action);
    }
  };

  /** Lets the strategy act until it is done or overruled. Gives the answer that ended that. */
  private runPhase(phase: PhaseCall, strategy: Strategy): Answer {
    const { table, controller } = this;
    const { subject, manager } = phase;
    const player = this.playerOf(manager);
    const make = this.openHooks === 0 ? controller.chosen?.copier(strategy) : null;
    if (make)
      this.memory = {
        make,
        heard: table.clock,
        random: copyRandom(player.strategyRandom),
        started: true,
        mark: null,
      };
    const state: { overruling?: Answer; isBusy?: boolean } = {};
    function act(asked: Action): boolean {
      table.checkRunning();
      if (state.overruling) throw OVERRULED;
      const action = state.isBusy ? null : legalAction(table.game, player, subject, asked);
      if (action === null) return false;
      const answer = table.decide(player, subject, action, controller.stops);
      if (answer.action !== action && JSON.stringify(answer.action) !== JSON.stringify(action)) {
        state.overruling = answer;
        throw OVERRULED;
      }
      state.isBusy = true;
      const done = takeAction(manager, action);
      state.isBusy = false;
      return done;
    }
    // A stop at its last decision finds the hook still open, since it may be overruled there too.
    const answer = this.run(() => {
      const wanted = phase.put(strategy, managerVia(manager, act));
      state.isBusy = true;
      return state.overruling ?? this.finish(phase, wanted);
    });
    table.checkRunning();
    return answer ?? state.overruling ?? this.finish(phase, undefined);
  }

  private finish(phase: PhaseCall, wanted: unknown): Answer {
    const player = this.playerOf(phase.manager);
    const answer = this.table.decide(
      player,
      phase.subject,
      DONE,
      this.controller.stops && goesOn(phase, 0),
    );
    if (typeof wanted === 'number' && answer.action.type === 'done')
      this.table.noteRest(answer, wanted);
    return answer;
  }
}
