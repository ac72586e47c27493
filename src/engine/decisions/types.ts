// Every choice that the rules give a player, as plain data. A strategy's hooks are the fast way to answer the same.
import type { Face } from '../../rules/game-file.js';
import type { Piece, Trade } from '../strategy.js';

export const LOT_ACTIONS = ['build', 'sell', 'sellGroup', 'mortgage', 'lift'] as const;
export type LotAction = (typeof LOT_ACTIONS)[number];

export const isLotAction = (type: unknown): type is LotAction =>
  LOT_ACTIONS.some((each) => each === type);
export const isOnLot = (action: Action): action is Extract<Action, { type: LotAction }> =>
  isLotAction(action.type);

export type Action =
  | { type: 'yes' | 'no' | 'done' | 'card' | 'pay' | 'throw' }
  /** For a scarce piece, `square` is where it would go, and `count` how many are wanted in all. A bid that is called `aloud` is paid in full. */
  | { type: 'bid'; amount: number; square?: number; count?: number; aloud?: true }
  /** Forward by so many steps, to this square. An answer need give only one of the two. */
  | { type: 'move'; steps: number; square: number }
  | { type: LotAction; square: number }
  | ({ type: 'trade' } & Pick<Trade, 'with'> & Partial<Trade>)
  /** The speed die's face comes last. */
  | { type: 'dice'; faces: Face[] }
  | { type: 'draw'; card: string }
  /** Before a real throw, any seat may pause the game to manage, resign, or have its cash put right by an amount. */
  | { type: 'pause' | 'resign'; seat: number }
  | { type: 'correct'; seat: number; amount: number };

/** What a game with real dice must be told. */
export type ChanceKind = 'throw' | 'draw';

/** The decisions that are put again after each action, until the player is done. */
export type PhaseKind = 'manage' | 'raise' | 'sell-for-debt';

/** What a decision is about. */
export interface Subject {
  kind:
    | PhaseKind
    | ChanceKind
    | 'buy'
    | 'upgrade'
    | 'lift'
    | 'bid'
    | 'bid-piece'
    | 'jail'
    | 'trade'
    | 'bus'
    | 'triple';
  /** For managing: before the player's own throw, at the end of their turn, or before another's. */
  when?: 'turn-start' | 'turn-end' | 'between';
  square?: number;
  price?: number;
  piece?: Piece;
  /** The pips of a throw that gives a choice of moves. */
  dice?: number[];
  /** The cash that must be reached. */
  target?: number;
  /** The trade on offer, from the side of the player who is asked. */
  trade?: Trade;
  /** For a throw: what it is for, the sides of each ordinary die, and whether the speed die joins them. */
  purpose?: 'move' | 'jail' | 'rent';
  sides?: number[];
  speedDie?: true;
  deck?: string;
}

export interface Decision extends Subject {
  /** Who is asked. */
  seat: number;
  /** Answers that are sure to be legal. The first is the one that does least. */
  choices: Action[];
  /** Any whole bid up to this is legal too. */
  maxBid?: number;
  /** Whether a trade may be offered too. */
  mayTrade?: boolean;
}

/** A seat's answer to a kind of decision. */
export interface Reply {
  readonly seat: number;
  readonly kind: Subject['kind'];
  readonly action: Action;
  /** Where given, it is for no other chance to manage. */
  readonly when?: Subject['when'];
}
