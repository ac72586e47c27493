// A player in a game that can stop. It stands between the engine and the strategy, and puts every answer
// to the stepper, where the past has the last word.
import {
  goesOn,
  type HookCall,
  hooksFor,
  managerVia,
  type PhaseCall,
  takeAction,
} from '../engine/decisions/hooks.js';
import { actionOrFirst, isChance, legalAction } from '../engine/decisions/legal.js';
import type { Action } from '../engine/decisions/types.js';
import type { Player } from '../engine/player.js';
import type { Context, Strategy } from '../engine/strategy.js';
import type { ChosenStrategy } from '../strategies/registry.js';
import type { Answer, Mark } from './answer-log.js';
import { Resumable } from './resumable.js';
import type { Stepper } from './stepper.js';

export interface Controller {
  /** Null where the caller decides. */
  readonly chosen: ChosenStrategy | null;
  /** Whether the game stops at this player's decisions. */
  readonly stops: boolean;
}

const DONE: Action = { type: 'done' };
/** A strategy's hook is its own loop, which only a throw can end from outside. */
const OVERRULED = new Error('the strategy has been overruled');

export class Seat {
  /** What the engine asks in the strategy's place. */
  readonly standIn: Strategy;
  /** How many of the strategy's hooks are running. One can lead to another, as a trade does to a mortgage. */
  private openHooks = 0;

  /** With no `own` strategy, the caller decides. */
  constructor(
    private readonly controller: Controller,
    private readonly stepper: Stepper,
    private own: Resumable | null,
  ) {
    this.standIn = {
      ...hooksFor(this.decide, this.act),
      startGame: (context) => this.own?.startGame(this.playerIn(context), context),
      endGame: (ending, context) => this.own?.endGame(ending, this.playerIn(context), context),
    };
  }

  static at(deal: Mark, controller: Controller, stepper: Stepper): Seat {
    const { chosen } = controller;
    return new Seat(controller, stepper, chosen && Resumable.fresh(chosen, deal));
  }

  /** The same seat in a copy of its game. */
  copyFor(stepper: Stepper): Seat {
    const { log, turnStart } = this.stepper;
    return new Seat(this.controller, stepper, this.own && this.own.copy(log.clock, turnStart));
  }

  noteStop(player: Player): void {
    this.own?.noteStop(this.stepper.log.clock, player, this.openHooks > 0);
  }

  noteLuck(): void {
    this.own?.noteLuck(this.stepper.log.clock);
  }

  /** Before play goes on: a hook that was unwound half way must be called again. Gives the point that this takes. */
  rewind(): Mark | null {
    const rewound = this.own?.rewound();
    if (rewound) this.own = rewound.resumable;
    return rewound?.mark ?? null;
  }

  private playerIn({ player }: Context): Player {
    return this.stepper.game.players[player.seat];
  }

  /** Runs a hook. One that fails at a decision that a record has already answered is passed over. */
  private run<Result>(hook: () => Result): Result | undefined {
    this.openHooks++;
    try {
      return hook();
    } catch (error) {
      if (error !== OVERRULED && !this.stepper.log.isRestoring) throw error;
      return undefined;
    } finally {
      this.openHooks--;
    }
  }

  private readonly decide = ({ subject, context, put }: HookCall): Action => {
    const { stepper, own } = this;
    const player = this.playerIn(context);
    // Whoever sits here, it is the caller who sees the dice.
    if (isChance(subject.kind)) return stepper.decide(player, subject, null, true).action;
    const take = (intended: Action | null) =>
      stepper.decide(player, subject, intended, this.controller.stops).action;
    const strategy = own?.at(stepper.log.clock, player, context);
    if (!own || !strategy) return take(null);
    const ask = () =>
      actionOrFirst(
        stepper.game,
        player,
        subject,
        this.run(() => put(strategy)),
      );
    return own.answer(ask, take);
  };

  private readonly act = (phase: PhaseCall): number | undefined => {
    for (let actions = 0; ; actions++) {
      const { action, restsUntil } = this.nextAnswer(phase, actions);
      if (action.type === 'done') return restsUntil;
      takeAction(phase.manager, action);
    }
  };

  /** From the past or the caller, or else from the strategy, unless it has asked to rest. */
  private nextAnswer(phase: PhaseCall, actions: number): Answer {
    const { stepper } = this;
    const { subject, manager } = phase;
    const player = this.playerIn(manager);
    const strategy = this.own?.at(stepper.log.clock, player, manager);
    if (!strategy) {
      const isOpen = goesOn(phase, actions);
      return stepper.decide(player, subject, isOpen ? null : DONE, this.controller.stops && isOpen);
    }
    const rests =
      actions === 0 && subject.when === 'turn-start' && player.purse.cash < stepper.restsUntil;
    return rests ? this.finish(phase, stepper.restsUntil) : this.runPhase(phase, strategy);
  }

  /** Lets the strategy act until it is done or overruled. Gives the answer that ended that. */
  private runPhase(phase: PhaseCall, strategy: Strategy): Answer {
    const { stepper, controller } = this;
    const { subject, manager } = phase;
    const player = this.playerIn(manager);
    if (this.openHooks === 0) this.own?.takeSnapshot(stepper.log.clock, player);
    // It may act only while it is choosing: not from within one of its own actions, nor once it has returned.
    let isChoosing = true;
    let overruling: Answer | undefined;
    function act(asked: Action): boolean {
      stepper.checkRunning();
      if (overruling) throw OVERRULED;
      const action = isChoosing ? legalAction(stepper.game, player, subject, asked) : null;
      if (action === null) return false;
      const answer = stepper.decide(player, subject, action, controller.stops);
      if (answer.action !== action && JSON.stringify(answer.action) !== JSON.stringify(action)) {
        overruling = answer;
        throw OVERRULED;
      }
      isChoosing = false;
      const done = takeAction(manager, action);
      isChoosing = true;
      return done;
    }
    // A stop at its last decision finds the hook still open, since it may be overruled there too.
    const answer = this.run(() => {
      const wanted = phase.put(strategy, managerVia(manager, act));
      isChoosing = false;
      return overruling ?? this.finish(phase, wanted);
    });
    stepper.checkRunning();
    return answer ?? overruling ?? this.finish(phase, undefined);
  }

  private finish(phase: PhaseCall, wanted: unknown): Answer {
    const { stepper, controller } = this;
    const mayStop = controller.stops && goesOn(phase, 0);
    const answer = stepper.decide(this.playerIn(phase.manager), phase.subject, DONE, mayStop);
    if (typeof wanted === 'number' && answer.action.type === 'done')
      stepper.log.noteRest(answer, wanted);
    return answer;
  }
}
