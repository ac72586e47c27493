// The game itself, which is played in a worker. Each job is given the record, so a worker has nothing to lose.
import { unplayed } from '../../src/engine/dealer.js';
import { makeDecision, isChance, isForced } from '../../src/engine/decisions/legal.js';
import type { Action, Decision } from '../../src/engine/decisions/types.js';
import { isTie, ranking } from '../../src/engine/ending.js';
import type { GameEvent } from '../../src/engine/events.js';
import type { Game } from '../../src/engine/game.js';
import { worth } from '../../src/engine/money.js';
import { observe, toPosition } from '../../src/engine/position.js';
import { leastPrice } from '../../src/engine/trades.js';
import { GameView } from '../../src/engine/view.js';
import { InputError } from '../../src/rules/errors.js';
import type { GameFile } from '../../src/rules/game-file.js';
import { readSetup } from '../../src/rules/setup.js';
import type { PastDecision } from '../../src/stepping/moment.js';
import {
  type GameRecord,
  readRecord,
  recordBefore,
  makeRecord,
} from '../../src/stepping/record.js';
import type { Entry } from '../../src/stepping/answer-log.js';
import { type Seating, Stepper } from '../../src/stepping/stepper.js';
import { choosePlayerStrategy } from '../../src/strategies/registry.js';
import { estimateChances } from '../../src/strategies/value/network-value.js';
import { type Scene, makeScene } from '../../src/views/replay.js';
import { withOfferFilter, type TradeOffer, pesters } from './offer-filter.js';
import { type Question, makeQuestion } from './question.js';

/** What people have asked not to be troubled with. */
export interface Wishes {
  /** When they manage, besides before their throw. */
  readonly stops: 'build' | 'turn-end' | 'always';
  /** The seats that want their next chance to manage, whatever `stops` says. */
  readonly waiting: readonly number[];
  /** By seat: the turn until which no bot makes them an offer. */
  readonly quietUntil: readonly number[];
}

/** Where a game stands, and what has happened since it was last told. */
export interface GameUpdate {
  readonly record: GameRecord;
  readonly events: readonly GameEvent[];
  /** By the number of turns played, each seat's chance of winning. */
  readonly chances: Readonly<Record<number, readonly number[]>>;
  readonly question: Question | null;
  /** The place in the record of the last answer that a person gave by hand. */
  readonly lastMove: number | null;
  readonly ending: { isTie: boolean; ranking: { seat: number; worth: number }[] } | null;
}

/** With what never changes. Its events and chances are from the deal. */
export interface Opened extends GameUpdate {
  readonly start: Scene;
  readonly realDice: boolean;
  /** The seats of people. */
  readonly people: readonly number[];
  /** The squares of each set of deeds that belong together. */
  readonly families: readonly (readonly number[])[];
}

type GameStart = Omit<Seating, 'controllers'>;

/** The highest bid of an auction that was held aloud. */
export type Sale = { seat: number; amount: number } | null;

const isPassing = ({ kind, when }: Decision) => kind === 'manage' && when !== 'turn-start';

/** That choice is the tap that throws. */
const choosesInJail = (game: Game) =>
  observe(game).players[game.current].jail !== null &&
  !isForced(makeDecision(game, game.players[game.current], { kind: 'jail' }));

class LiveGame {
  readonly stepper: Stepper;
  /** What people have decided, as far as play has got. */
  readonly #past: PastDecision[] = [];
  #chances: Record<number, number[]> = {};
  #events: GameEvent[];

  constructor(
    readonly file: GameFile,
    deal: GameStart,
    readonly control: readonly number[],
    public wishes: Wishes,
    entries: readonly Entry[] = [],
    /** The first turn whose throw has yet to be asked for. */
    firstToWait = 0,
  ) {
    const past = this.#past;
    let playing: Stepper;
    let view: GameView | undefined;
    const mayOffer = (from: number, offer: TradeOffer) => {
      const { game } = playing;
      const { cursor } = playing.log;
      const now = { turn: game.turns + 1, seats: game.players.length };
      const before = past.filter(({ place }) => place < cursor);
      return (
        now.turn > (this.wishes.quietUntil.at(offer.with) ?? 0) &&
        !pesters(from, offer, before, now)
      );
    };
    const seating: Seating = {
      ...deal,
      controllers: deal.setup.players.map((_, place) =>
        control.includes(place)
          ? { chosen: null, stops: true }
          : {
              chosen: withOfferFilter(choosePlayerStrategy(deal.setup, place), mayOffer),
              stops: false,
            },
      ),
      waits: (game, turn) => turn >= firstToWait && !game.toldCards && !choosesInJail(game),
      hear(decision, action, { game, log: { cursor: place } }) {
        // A turn is played again at each step, and so heard again.
        if (place > (past.at(-1)?.place ?? -1))
          past.push({ turn: game.turns + 1, decision, action, place });
      },
      hearTurn: (stepper) => {
        playing = stepper;
        this.#chances[stepper.game.turns] = estimateChances((view ??= new GameView(stepper.game)));
      },
    };
    this.stepper = new Stepper(seating, { entries, lastStep: -1 });
    this.#events = this.stepper.events.slice();
  }

  /** The later actions of a plan are dropped once one no longer fits, as after an offer that is refused. */
  take(actions: readonly Action[]): void {
    const { stepper } = this;
    const first = stepper.stop?.decision;
    if (!stepper.legal(actions[0])) throw new InputError('the rules do not allow that now.');
    for (const action of actions) {
      const decision = stepper.stop?.decision;
      const legal = stepper.legal(action);
      if (!decision || !legal || decision.seat !== first?.seat || decision.kind !== first.kind)
        break;
      this.#step(decision, legal);
    }
    this.passOn();
  }

  /** Answers an auction for all the people in it. */
  sell(sale: Sale): void {
    const { stepper } = this;
    const square = stepper.stop?.decision.square;
    for (
      let stop;
      (stop = stepper.stop) && stop.decision.kind === 'bid' && stop.decision.square === square;
    ) {
      const amount = sale?.seat === stop.decision.seat ? sale.amount : 0;
      const bid = stepper.legal({ type: 'bid', amount, aloud: true });
      if (!bid) throw new InputError('the rules do not allow that bid.');
      this.#step(stop.decision, bid);
    }
    this.passOn();
  }

  /** Goes past the chances to manage that nobody wants. */
  passOn(): void {
    for (let stop; (stop = this.stepper.stop) && !this.#isWanted(stop.decision);)
      this.#step(stop.decision, { type: 'done' });
  }

  standing(): GameUpdate {
    const { game, stop } = this.stepper;
    const byHand = ({ decision, action }: PastDecision, at: number) => {
      const before = at > 0 ? this.#past[at - 1].decision : null;
      // An auction aloud is entered once for everyone.
      if (action.type === 'bid' && action.aloud)
        return before?.kind !== 'bid' || before.square !== decision.square;
      return (
        !(isPassing(decision) || (game.toldCards && decision.kind === 'manage')) ||
        action.type !== 'done'
      );
    };
    if (!stop || stop.decision.when === 'turn-start')
      this.#chances[game.turns] = estimateChances(new GameView(game));
    const thrown = this.stepper.log.entries.findLastIndex((entry) => 'turn' in entry);
    const lastMove = Math.max(thrown, this.#past.findLast(byHand)?.place ?? -1);
    const standing = {
      record: makeRecord(this.stepper, this.file),
      events: this.#events,
      chances: this.#chances,
      question: stop && makeQuestion(game, stop.decision),
      lastMove: lastMove < 0 ? null : lastMove,
      ending: stop
        ? null
        : {
            isTie: isTie(game),
            ranking: ranking(game).map((player) => ({ seat: player.seat, worth: worth(player) })),
          },
    };
    this.#events = [];
    this.#chances = {};
    return standing;
  }

  #step(decision: Decision, action: Action): void {
    this.stepper.step(decision, action);
    this.#events = this.#events.concat(this.stepper.events);
  }

  #isWanted(decision: Decision): boolean {
    const { stops, waiting } = this.wishes;
    const { seat, when, choices } = decision;
    const { game } = this.stepper;
    // At a real table people manage by pausing a throw, but a prisoner chooses how to leave before that.
    if (game.toldCards && decision.kind === 'manage')
      return (
        waiting.includes(seat) ||
        this.#past.findLast((each) => each.decision.kind === 'throw')?.action.type === 'pause' ||
        (when === 'turn-start' && observe(game).players[seat].jail !== null)
      );
    if (!isPassing(decision) || stops === 'always' || waiting.includes(seat)) return true;
    const last = this.#past.findLast(
      (each) => each.decision.seat === seat && each.decision.kind === 'manage',
    );
    const isMidway = last?.decision.when === when && last?.action.type !== 'done';
    const builds = (among: readonly Action[] = []) => among.some(({ type }) => type === 'build');
    const isThisTurn = (each: PastDecision) =>
      each.turn === game.turns + 1 && each.decision.when === 'turn-start';
    const mayBuild = builds(choices) && !builds(this.#past.findLast(isThisTurn)?.decision.choices);
    return isMidway || (when === 'turn-end' && (stops === 'turn-end' || mayBuild));
  }
}

/** The game that was last told of, which saves playing its record again. */
let last: { text: string; game: LiveGame } | null = null;

function restored(record: GameRecord, wishes: Wishes, also: readonly number[] = []): LiveGame {
  const { game, stepper, control, entries } = readRecord(record);
  return new LiveGame(
    game,
    stepper.seating,
    [...control, ...also],
    wishes,
    entries,
    stepper.game.turns + (record.waiting ? 1 : 2),
  );
}

function openLiveGame(record: GameRecord, wishes: Wishes): LiveGame {
  if (last?.text !== JSON.stringify(record)) return restored(record, wishes);
  last.game.wishes = wishes;
  return last.game;
}

function tell(game: LiveGame): GameUpdate {
  const standing = game.standing();
  last = { text: JSON.stringify(standing.record), game };
  return standing;
}

function opened(live: LiveGame): Opened {
  const { seating, game } = live.stepper;
  const families = new Set(game.deeds.map(({ family }) => family));
  return {
    ...tell(live),
    start: makeScene(toPosition(unplayed(seating.setup, seating.seed, seating.gameNumber))),
    realDice: game.toldCards,
    people: game.players.flatMap(({ seat, listed }) => (live.control.includes(listed) ? seat : [])),
    families: [...families].map(({ deeds }) => deeds.map(({ square }) => square)),
  };
}

export type PersonMove = { actions: readonly Action[] } | { sale: Sale };

interface At {
  record: GameRecord;
  wishes: Wishes;
}

export const PLAY_JOBS = {
  deal(asked: {
    game: GameFile;
    control: number[];
    seed: number;
    wishes: Wishes;
    realDice?: boolean;
  }) {
    const { game, control, seed, wishes, realDice } = asked;
    const deal = { setup: readSetup(game), seed, gameNumber: 1, realDice };
    const live = new LiveGame(game, deal, control, wishes);
    live.passOn();
    return opened(live);
  },
  open({ record, wishes }: At) {
    const live = restored(record, wishes);
    if (live.stepper.game.toldCards) live.passOn();
    return opened(live);
  },
  /** To before the answer at a place, whose player is a person from then on. With `luck`, the dice to come are fresh. */
  goBack({ record, wishes, place, luck }: At & { place: number; luck?: number }) {
    const earlier = recordBefore(record, place);
    const { game, stop } = readRecord(earlier).stepper;
    const live = restored(
      earlier,
      wishes,
      stop && !isChance(stop.decision.kind) ? [game.players[stop.decision.seat].listed] : [],
    );
    if (luck !== undefined) live.stepper.changeLuck(luck);
    return opened(live);
  },
  move({ record, wishes, ...move }: At & PersonMove) {
    const game = openLiveGame(record, wishes);
    // One that fails half way must not be taken up again.
    last = null;
    if ('sale' in move) game.sell(move.sale);
    else game.take(move.actions);
    return tell(game);
  },
  /** Whether the rules allow an offer; and in a debt, the least price at which its deeds would meet it. */
  check({ record, wishes, offer }: At & { offer: TradeOffer }) {
    const { stepper } = openLiveGame(record, wishes);
    const { seat = 0, target = 0 } = stepper.stop?.decision ?? {};
    const player = stepper.game.players[seat];
    const given = player.deeds.filter(({ square }) => offer.give?.includes(square));
    return {
      isLegal: stepper.legal(offer) !== null,
      leastPrice: leastPrice(stepper.game, player, given, target),
    };
  },
};
