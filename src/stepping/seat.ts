// A player at a table that can stop. Turns are played again, so it stands between the engine and the strategy:
// what the strategy has answered is done again for it, and the past has the last word.
import {
  type Call,
  goesOn,
  hooksFor,
  managerVia,
  type Spell,
  takeAction,
} from '../engine/decisions/hooks.js';
import { actionOrFirst, isChance, legalAction } from '../engine/decisions/legal.js';
import type { Action } from '../engine/decisions/types.js';
import type { Player } from '../engine/player.js';
import { Random } from '../engine/random.js';
import type { Context, Strategy, StrategyMaker } from '../engine/strategy.js';
import type { ChosenStrategy } from '../strategies/registry.js';
import type { Answer, Mark, Table } from './table.js';

export interface Sitter {
  /** Null where the caller decides. */
  readonly chosen: ChosenStrategy | null;
  /** Whether the game stops at this player's decisions. */
  readonly stops: boolean;
}

/** A strategy as it was at a time on the table's clock, and where play must go back to for it; null for the turn's start. */
interface Memory {
  readonly make: StrategyMaker;
  readonly heard: number;
  /** Null where the deal seeds it. */
  readonly random: Random | null;
  readonly started: boolean;
  readonly mark: Mark | null;
}

const DONE: Action = { type: 'done' };
const OVERRULED = new Error('the strategy has been overruled');

function copyOf(source: Random): Random {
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
  private memory: Memory | null = null;
  private openHooks = 0;
  private wasCutOff = false;

  constructor(
    private readonly sitter: Sitter,
    private readonly table: Table,
    memory?: Memory,
  ) {
    const { chosen } = sitter;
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
  copyFor(table: Table, source: Table): Seat {
    const { sitter, strategy, memory, wasCutOff } = this;
    if (!sitter.chosen || !strategy || !memory) return new Seat(sitter, table);
    const make = sitter.chosen.copier(strategy);
    const now = {
      heard: source.clock,
      random: this.random,
      started: this.started,
    };
    const seat = new Seat(
      sitter,
      table,
      !make
        ? { ...now, make: sitter.chosen.make, started: false, mark: source.turnStart }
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
      ({ listed }) => this.table.seating.sitters[listed] === this.sitter,
    );
    this.wasCutOff = this.openHooks > 0;
    this.heard = clock;
    if (player && this.strategy) this.random ??= copyOf(player.strategyRandom);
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

  private recall(memory: Memory): void {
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
    const before = atDeal ? null : copyOf(strategyRandom);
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

  private readonly decide = ({ subject, context, put }: Call): Action => {
    const { table } = this;
    const player = this.playerOf(context);
    // Whoever sits here, it is the caller who sees the dice.
    if (isChance(subject.kind)) return table.decide(player, subject, null, true).action;
    const strategy = this.asked(context);
    if (!strategy) return table.decide(player, subject, null, this.sitter.stops).action;
    const answer = this.intended ?? this.run(() => put(strategy));
    this.intended = actionOrFirst(table.game, player, subject, answer);
    const { action } = table.decide(player, subject, this.intended, this.sitter.stops);
    this.intended = null;
    return action;
  };

  private readonly act = (spell: Spell): number | undefined => {
    const { table } = this;
    const { subject, manager } = spell;
    const player = this.playerOf(manager);
    for (let actions = 0; ; actions++) {
      const strategy = this.asked(manager);
      const rests =
        actions === 0 && subject.when === 'turn-start' && player.purse.cash < table.restsUntil;
      const answer = !strategy
        ? table.decide(
            player,
            subject,
            goesOn(spell, actions) ? null : DONE,
            this.sitter.stops && goesOn(spell, actions),
          )
        : rests
          ? this.finish(spell, table.restsUntil)
          : this.runSpell(spell, strategy);
      if (answer.action.type === 'done') return answer.restsUntil;
      takeAction(manager, answer.action);
    }
  };

  /** Lets the strategy act until it is done or overruled. Gives the answer that ended that. */
  private runSpell(spell: Spell, strategy: Strategy): Answer {
    const { table, sitter } = this;
    const { subject, manager } = spell;
    const player = this.playerOf(manager);
    const make = this.openHooks === 0 ? sitter.chosen?.copier(strategy) : null;
    if (make)
      this.memory = {
        make,
        heard: table.clock,
        random: copyOf(player.strategyRandom),
        started: true,
        mark: null,
      };
    const state: { overruling?: Answer; isBusy?: boolean } = {};
    function act(asked: Action): boolean {
      table.checkRunning();
      if (state.overruling) throw OVERRULED;
      const action = state.isBusy ? null : legalAction(table.game, player, subject, asked);
      if (action === null) return false;
      const answer = table.decide(player, subject, action, sitter.stops);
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
      const wanted = spell.put(strategy, managerVia(manager, act));
      state.isBusy = true;
      return state.overruling ?? this.finish(spell, wanted);
    });
    table.checkRunning();
    return answer ?? state.overruling ?? this.finish(spell, undefined);
  }

  private finish(spell: Spell, wanted: unknown): Answer {
    const player = this.playerOf(spell.manager);
    const answer = this.table.decide(
      player,
      spell.subject,
      DONE,
      this.sitter.stops && goesOn(spell, 0),
    );
    if (typeof wanted === 'number' && answer.action.type === 'done')
      this.table.noteRest(answer, wanted);
    return answer;
  }
}
