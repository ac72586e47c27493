// An opponent in a stepped game. Turns are replayed, so what it did is kept and done again for it.
import type { Game } from '../engine/game.js';
import type { Player } from '../engine/player.js';
import { Random } from '../engine/random.js';
import type { Context, Manager, Strategy } from '../engine/strategy.js';
import { type ChosenStrategy, QUESTIONS } from '../strategies/registry.js';

type Asked = (typeof QUESTIONS)[number];
type Answerer = (...given: unknown[]) => unknown;
type Move = (manager: Manager) => boolean;

/** One question put to the strategy, and all that came of it. */
interface Call {
  readonly asked: Asked;
  readonly moves: Move[];
  /** The strategy's random numbers afterwards. */
  readonly whim: Random;
  answer: unknown;
  resigned: boolean;
  /** `open` until it returns. A clone inherits an open call as `cut`, which ends with its last move. */
  state: 'open' | 'answered' | 'cut';
}

/** What a seat needs of the table that it sits at. */
export interface Host {
  readonly game: Game;
  /** Throws if play has stopped at a question, so that a strategy cannot catch that and go on. */
  unwindIfPaused(): void;
}

const MANAGING: readonly Asked[] = [
  'manage',
  'manageAgain',
  'manageBetween',
  'tradeForDebt',
  'raiseMoney',
];
const CONTEXT_PLACE: Partial<Record<Asked, number>> = { wishFor: 2, acceptTrade: 1, endGame: 1 };

export function notRepeated(): Error {
  return new Error(
    'a strategy played differently when its turn was replayed: take random numbers from `random`, and keep memory within `create`',
  );
}

function recordingManager(manager: Manager, moves: Move[], host: Host): Manager {
  const make = (move: Move) => {
    host.unwindIfPaused();
    moves.push(move);
    return move(manager);
  };
  return {
    game: manager.game,
    player: manager.player,
    random: manager.random,
    resign: manager.resign,
    playOut: manager.playOut,
    hasRoomToBuild: (square) => manager.hasRoomToBuild(square),
    canBuild: (square) => manager.canBuild(square),
    canSell: (square) => manager.canSell(square),
    canMortgage: (square) => manager.canMortgage(square),
    canLift: (square) => manager.canLift(square),
    canTrade: (trade) => manager.canTrade(trade),
    build: (square) => make((desk) => desk.build(square)),
    sell: (square) => make((desk) => desk.sell(square)),
    sellGroup: (square) => make((desk) => desk.sellGroup(square)),
    mortgage: (square) => make((desk) => desk.mortgage(square)),
    lift: (square) => make((desk) => desk.lift(square)),
    offerTrade(trade) {
      if (!manager.canTrade(trade)) return false;
      const { give = [], take = [], cash, cards } = trade;
      // The strategy may use its lists again.
      const kept = { with: trade.with, give: [...give], take: [...take], cash, cards };
      return make((desk) => desk.offerTrade(kept));
    },
  };
}

export class RecordedSeat {
  /** What the engine asks in the strategy's place. */
  readonly standIn: Strategy;
  private strategy: Strategy;
  private started = false;
  private readonly calls: Call[];
  private readonly inherited: number;
  private next = 0;
  private turnStart = 0;

  /** Given another table's seat, it takes over that one's turn so far, but not its memory. */
  constructor(
    private readonly chosen: ChosenStrategy,
    private readonly host: Host,
    source?: RecordedSeat,
  ) {
    this.strategy = chosen.make();
    this.calls = source?.turnSoFar() ?? [];
    this.inherited = this.calls.length;
    const standIn: Partial<Record<Asked, Answerer>> = {};
    for (const asked of QUESTIONS) {
      if (this.strategy[asked]) standIn[asked] = (...given) => this.answer(asked, given);
    }
    this.standIn = standIn as Strategy;
  }

  markTurn(): void {
    this.turnStart = this.next;
  }

  rewindTurn(): void {
    this.next = this.turnStart;
  }

  rewindGame(): void {
    this.next = 0;
  }

  /**
   * A call that was unwound half way, by its own offer to the caller, cannot be resumed and must be
   * made again. Returns true if that takes the whole game, to bring a new strategy's memory up to date.
   */
  dropOpenCall(): boolean {
    const open = this.openCall();
    if (open < 0) return false;
    if (this.chosen.definition.stateless) {
      this.calls.length = open;
      return false;
    }
    this.calls.length = this.inherited;
    this.strategy = this.chosen.make();
    this.started = false;
    return true;
  }

  private openCall(): number {
    for (let at = this.turnStart; at < this.calls.length; at++)
      if (this.calls[at].state === 'open') return at;
    return -1;
  }

  private turnSoFar(): Call[] {
    const open = this.openCall();
    if (open >= 0 && this.chosen.definition.stateless)
      return this.calls.slice(this.turnStart, open);
    return this.calls
      .slice(this.turnStart)
      .map((call) => (call.state === 'open' ? { ...call, state: 'cut' } : call));
  }

  private answer(asked: Asked, given: unknown[]): unknown {
    const context = given[CONTEXT_PLACE[asked] ?? 0] as Context;
    const player = this.host.game.players[context.player.seat];
    const call = this.calls.at(this.next++);
    if (call === undefined) return this.askAnew(asked, given, context, player);
    if (call.asked !== asked) throw notRepeated();
    // A cut call's last move may bring fresh luck, which must stand.
    if (call.state === 'cut') player.whim.copy(call.whim);
    for (const move of call.moves) move(context as Manager);
    if (call.state === 'answered') player.whim.copy(call.whim);
    if (call.resigned) context.resign();
    return call.answer;
  }

  private askAnew(asked: Asked, given: unknown[], context: Context, player: Player): unknown {
    const call: Call = {
      asked,
      moves: [],
      whim: new Random(),
      answer: undefined,
      resigned: false,
      state: 'open',
    };
    this.calls.push(call);
    if (!this.started && asked !== 'startGame') {
      // A clone's strategy joins late, and must not use up random numbers by doing so.
      call.whim.copy(player.whim);
      this.strategy.startGame?.(context);
      player.whim.copy(call.whim);
    }
    this.started = true;
    if (MANAGING.includes(asked))
      given[0] = recordingManager(context as Manager, call.moves, this.host);
    try {
      const answer = (this.strategy[asked] as Answerer)(...given);
      this.host.unwindIfPaused();
      call.answer = asked === 'wishFor' && answer ? { ...answer } : answer;
      call.state = 'answered';
      return answer;
    } finally {
      call.whim.copy(player.whim);
      call.resigned = player.resigned;
    }
  }
}
