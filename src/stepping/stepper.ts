// A game that can stop at any decision. The engine's rules run straight through, so a stop unwinds the turn, and
// going on plays that turn again from its start, by the answers so far and one more.
import { failureInGame } from '../rules/failure.js';
import { copyGame } from '../engine/copy.js';
import { Dealer } from '../engine/dealer.js';
import {
  canManage,
  makeDecision,
  isChance,
  isForced,
  legalAction,
} from '../engine/decisions/legal.js';
import type { Action, Decision, Subject } from '../engine/decisions/types.js';
import type { GameEvent } from '../engine/events.js';
import { Game } from '../engine/game.js';
import { changeLuck } from '../engine/luck.js';
import type { Player } from '../engine/player.js';
import { useRealDice } from '../engine/real-dice.js';
import { isOver } from '../engine/turn.js';
import { InputError } from '../rules/errors.js';
import { LIMITS } from '../rules/limits.js';
import type { Setup } from '../rules/setup.js';
import {
  type Answer,
  AnswerLog,
  type Entry,
  type Mark,
  type Past,
  THE_DEAL,
} from './answer-log.js';
import { Seat, type Controller } from './seat.js';

/** Made once, since a stack trace costs more than a turn. */
const STOP = new Error('play has stopped at a decision');

export interface Seating {
  readonly setup: Setup;
  readonly seed: number;
  readonly gameNumber: number;
  /** In the order of the set-up's list. */
  readonly controllers: readonly Controller[];
  /** Whether it stops for each throw and card. */
  readonly realDice?: boolean;
  /** Whether a chance to manage has an entry even where nothing could be done, as in a record of format 1. */
  readonly notesIdle?: boolean;
  /** Whether it stops before a player's turn though they can only throw. `turn` is from 1. */
  readonly waits?: (game: Game, turn: number) => boolean;
  /** Hears each decision of the past at which there was a choice, with the stepper as it then stood. */
  readonly hear?: (decision: Decision, action: Action, stepper: Stepper) => void;
  /** May answer a new decision at which it would stop, and then it goes on. The decision is worked out only if that is called for. */
  readonly answer?: (
    stepper: Stepper,
    player: Player,
    subject: Subject,
    decision: () => Decision,
  ) => Action | null;
  /** Hears of the deal, and of the end of each turn. */
  readonly hearTurn?: (stepper: Stepper) => void;
}

const DONE: Action = { type: 'done' };

export interface Stop {
  readonly decision: Decision;
  /** What the seat's own strategy would do, if it has one. */
  readonly intended: Action | null;
}

const makeAnswer = ({ seat, resigned }: Player, kind: Answer['kind'], action: Action): Answer =>
  resigned ? { seat, kind, action, resigned } : { seat, kind, action };

export class Stepper {
  /** Between calls, it stands as at the stop. */
  readonly game: Game;
  /** Null once the game is over. */
  stop: Stop | null = null;
  /** All that has happened since the last step. */
  events: GameEvent[] = [];
  /** And since the start of the turn. */
  turnEvents: GameEvent[] = [];
  readonly log: AnswerLog;
  turnStart = THE_DEAL;
  /** The cash below which the player on turn has asked not to be troubled with managing. */
  restsUntil = -Infinity;

  private readonly dealer: Dealer;
  private seats: readonly Seat[];
  /** A game that no clone reads, to keep the start of each turn in. */
  private spare: Game | null = null;
  private unwinding: Error | null = null;
  private readonly listener = {
    push: (event: GameEvent) => {
      this.turnEvents.push(event);
      if (this.events.length < LIMITS.events) this.events.push(event);
    },
  };

  /** Plays a past, which may be empty, and on to the first stop. Given a stepper, it becomes its copy. */
  constructor(
    public seating: Seating,
    from: Past | Stepper = { entries: [], lastStep: -1 },
  ) {
    const source = from instanceof Stepper ? from : null;
    this.log = new AnswerLog(from instanceof Stepper ? from.log : from);
    this.seats = seating.controllers.map(
      (controller, at) => source?.seats[at].copyFor(this) ?? Seat.at(THE_DEAL, controller, this),
    );
    this.dealer = new Dealer(
      seating.setup,
      this.seats.map((_, at) => () => this.seats[at].standIn),
    );
    this.game = this.dealer.game;
    if (source) source.spare = null;
    this.playFrom(source?.turnStart ?? THE_DEAL);
    if (source) this.events = source.events.slice();
  }

  /** Starts another game in the same memory, so that what strategies have worked out about the board is kept. */
  dealAgain(seed: number, gameNumber: number): this {
    this.seating = { ...this.seating, seed, gameNumber };
    this.seats = this.seating.controllers.map((controller) => Seat.at(THE_DEAL, controller, this));
    this.log.clear();
    this.events = [];
    this.playFrom(THE_DEAL);
    return this;
  }

  /** An answer to the open decision as an action, or null if it is not legal. */
  legal(answer: unknown): Action | null {
    const { game, stop } = this;
    return stop && legalAction(game, game.players[stop.decision.seat], stop.decision, answer);
  }

  /** Makes all luck fresh from the open decision on. */
  changeLuck(luck: number): void {
    if (!this.stop) return;
    const place = this.log.entries.push({ luck }) - 1;
    // The game now makes the throw or draw that it was waiting for.
    if (isChance(this.stop.decision.kind)) this.goOn(place);
  }

  /** Takes a legal action at the open decision, and plays to the next stop. */
  step({ seat, kind }: Decision, action: Action): void {
    const answer = makeAnswer(this.game.players[seat], kind, action);
    const hasWaited = this.stop !== null && isForced(this.stop.decision);
    const entry = hasWaited ? { ...answer, turn: this.game.turns + 1 } : answer;
    this.goOn(this.log.entries.push(entry) - 1);
  }

  private goOn(place: number): void {
    this.log.lastStep = place;
    const marks = this.seats.map((each) => each.rewind() ?? this.turnStart);
    this.playFrom(
      marks.reduce((earliest, mark) =>
        mark.entries + mark.idles <= earliest.entries + earliest.idles && mark !== this.turnStart
          ? mark
          : earliest,
      ),
    );
  }

  /** Plays on through a past that has been checked, to the decision at this place in it. No seat may have a strategy. */
  playOn(entries: readonly Entry[], place: number): void {
    this.log.entries.length = this.turnStart.entries;
    for (let at = this.log.entries.length; at < place; at++) this.log.entries.push(entries[at]);
    this.events = [];
    this.playFrom(this.turnStart);
  }

  /** Throws if the turn is being unwound, so that a strategy cannot catch that and go on. */
  checkRunning(): void {
    if (this.unwinding) throw this.unwinding;
  }

  /** The answer to a decision: the past's, or else what is intended. With `mayStop`, a new decision is a stop. */
  decide(player: Player, subject: Subject, intended: Action | null, mayStop: boolean): Answer {
    this.checkRunning();
    const { seat } = player;
    const { kind } = subject;
    if (
      this.log.isAtEnd &&
      mayStop &&
      subject.when === 'turn-start' &&
      this.seating.waits?.(this.game, this.game.turns + 1)
    )
      this.stopAt(makeDecision(this.game, player, subject), intended);
    if (kind === 'manage' && !this.seating.notesIdle && !canManage(this.game, player))
      return this.passOver(player, subject);
    const answer = this.nextAnswer();
    if (isChance(kind) && !this.game.toldCards) return { seat, kind, action: DONE };
    if (answer && mayStop && this.seating.hear) {
      const past = makeDecision(this.game, player, subject);
      if (!isForced(past)) this.seating.hear(past, answer.action, this);
    }
    if (answer) return this.again(player, subject, answer);
    let known: Decision | undefined;
    const decision = () => (known ??= makeDecision(this.game, player, subject));
    const given = mayStop ? this.seating.answer?.(this, player, subject, decision) : null;
    if (mayStop && !given && !isForced(decision())) this.stopAt(decision(), intended);
    const fresh = makeAnswer(player, kind, given ?? intended ?? decision().choices[0]);
    fresh.when = subject.when;
    this.log.cursor = this.log.entries.push(fresh);
    return fresh;
  }

  private stopAt(decision: Decision, intended: Action | null): never {
    this.stop = { decision, intended };
    for (const player of this.game.players) this.seats[player.listed].noteStop(player);
    throw (this.unwinding = STOP);
  }

  /** A chance to manage in which nothing can be done has no entry, unless the player resigns or the game waits in it. */
  private passOver(player: Player, subject: Subject): Answer {
    const { entries, cursor } = this.log;
    const answer = makeAnswer(player, subject.kind, DONE);
    const turn = this.game.turns + 1;
    const isNoted = (entry: Entry) => 'resigned' in entry && entry.seat === player.seat;
    if (player.resigned && this.log.isAtEnd && !entries.some(isNoted))
      entries.push({ ...answer, turn });
    const next = entries.at(cursor);
    if (next && 'turn' in next && next.turn === turn && next.seat === player.seat)
      return this.again(player, subject, next);
    return this.log.passIdle() ?? answer;
  }

  private nextAnswer(): Answer | null {
    for (let entry; (entry = this.log.entries.at(this.log.cursor)); this.log.cursor++) {
      if (!('luck' in entry)) return entry;
      changeLuck(this.game, entry.luck);
      if (this.log.cursor === this.log.lastStep) this.events = [];
      for (const seat of this.seats) seat.noteLuck();
    }
    return null;
  }

  private again(player: Player, subject: Subject, answer: Answer): Answer {
    const { game } = this;
    if (answer.seat !== player.seat || answer.kind !== subject.kind)
      this.refuse(
        `it is seat ${answer.seat}'s to "${answer.kind}", but the game asks seat ${player.seat} to "${subject.kind}"`,
      );
    if (this.log.isRestoring && !legalAction(game, player, subject, answer.action))
      this.refuse('the rules do not allow it');
    player.resigned = answer.resigned === true;
    answer.when = subject.when;
    if (this.log.cursor++ === this.log.lastStep) this.events = [];
    return answer;
  }

  private refuse(reason: string): never {
    const problem = `this record is damaged. This answer does not fit turn ${this.game.turns + 1}: ${reason}.`;
    throw (this.unwinding = new InputError(problem, `answers.${this.log.cursor}`));
  }

  private playFrom(mark: Mark): void {
    const { dealer, game, seating } = this;
    this.stop = this.unwinding = null;
    this.log.goTo(mark);
    this.turnStart = mark;
    try {
      if (mark.game) dealer.takeUp(mark.game);
      else dealer.deal(seating.seed, seating.gameNumber);
      game.removeListener(this.listener);
      game.addListener(this.listener);
      if (!mark.game) {
        useRealDice(game, seating.realDice ?? false);
        this.markTurn();
      }
      while (!isOver(game)) {
        // Every chance to manage is a decision, whether or not the strategy wants to hear of it.
        const player = game.players[game.current];
        this.turnEvents = [];
        this.restsUntil = player.manageFrom;
        if (player.skips === 0) player.manageFrom = -Infinity;
        dealer.play(game.turns + 1);
        this.markTurn();
      }
      if (this.nextAnswer()) this.refuse('the game is over');
      dealer.finish();
    } catch (error) {
      if (!this.isStopped())
        throw failureInGame(this.unwinding ?? error, seating.seed, seating.gameNumber);
    }
    this.log.endRestoring();
  }

  private isStopped(): boolean {
    return this.unwinding === STOP;
  }

  private markTurn(): void {
    this.seating.hearTurn?.(this);
    this.spare ??= new Game(this.seating.setup);
    copyGame(this.game, this.spare);
    this.turnStart = this.log.mark(this.spare);
  }
}
