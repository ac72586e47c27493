import type { Face } from '../rules/game-file.js';

/** A player, by their place in the turn order (as in the result's `final.players`), or a fund. */
export type Party = number | 'bank' | 'pot';

export type PaymentReason =
  | 'salary'
  | 'go-bonus'
  | 'snake-eyes'
  | 'turn-income'
  | 'bonus'
  | 'pot'
  | 'refill'
  | 'purchase'
  | 'auction'
  | 'rent'
  | 'tax'
  | 'card'
  | 'fine'
  | 'building'
  | 'sale'
  | 'loan'
  | 'lift'
  | 'interest'
  | 'trade'
  | 'estate'
  | 'correction';

export type JailCause = 'doubles' | 'square' | 'card';
export type Release = 'card' | 'fine' | 'doubles' | 'time';

/** Something that happened in a game. Applied in order to the start, the events give the end. */
export type GameEvent =
  /** `worth` is each player's, as the turn begins. */
  | { type: 'turn'; player: number; turn: number; round: number; worth: number[] }
  | {
      type: 'throw';
      player: number;
      dice: number[];
      purpose: 'move' | 'jail' | 'rent';
      speedDie?: Face;
    }
  /** `lapped` marks the move that first takes a player round the board, in games where that matters. */
  | { type: 'move'; player: number; from: number; to: number; lapped?: true }
  | {
      type: 'pay';
      from: Party;
      to: Party;
      amount: number;
      reason: PaymentReason;
      square: number | null;
    }
  | {
      type: 'decline';
      player: number;
      square: number;
      price: number;
      upgrade: boolean;
      affordable: boolean;
    }
  | { type: 'auction'; square: number; limits: number[]; winner: number | null }
  | { type: 'piece-auction'; piece: 'house' | 'hotel'; limits: number[]; winner: number }
  | { type: 'resign'; player: number }
  | { type: 'deed'; square: number; from: number | null; to: number | null }
  | { type: 'level'; square: number; from: number; to: number }
  | { type: 'mortgage'; square: number; mortgaged: boolean }
  | { type: 'card'; player: number; deck: string; card: string }
  /** An action square begins to act. */
  | { type: 'action'; player: number; square: number }
  /** So many more turns are to be missed. */
  | { type: 'skip'; player: number; turns: number }
  | { type: 'miss'; player: number }
  | { type: 'goal'; player: number; worth: number }
  | { type: 'jail-card'; deck: string; from: number | null; to: number | null }
  | { type: 'jail'; player: number; square: number; cause: JailCause }
  | { type: 'stay'; player: number; failedThrows: number }
  | { type: 'release'; player: number; by: Release }
  | {
      type: 'trade';
      player: number;
      with: number;
      give: number[];
      take: number[];
      cash: number;
      /** Jail-free cards given, or taken if negative; left out where there are none. */
      cards?: number;
      accepted: boolean;
    }
  | { type: 'short'; player: number; owed: number; creditor: Party }
  | { type: 'out'; player: number; bankrupt: boolean };
