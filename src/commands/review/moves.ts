// The decisions of a record, as a person would count them. It reads only the list of answers.
import { isPhase } from '../../engine/decisions/legal.js';
import type { Action } from '../../engine/decisions/types.js';
import type { Trade } from '../../engine/strategy.js';
import { LIMITS } from '../../rules/limits.js';
import type { PastDecision } from '../../stepping/moment.js';

export interface ReviewedMove extends Omit<PastDecision, 'action'> {
  /** Its place among its turn's decisions, from 1, as advice counts them. */
  readonly number: number;
  /** Its own, and that of a counter-offer. */
  readonly turns: number[];
  /** All that was done, without the offers that were refused. */
  readonly actions: Action[];
  readonly offers: Extract<Action, { type: 'trade' }>[];
  /** In an auction held aloud, their limit is known only to be at least, or at most, the price. */
  readonly limit?: 'at least' | 'at most';
  /** Whether the player had more to say before their next turn, so that this was not all of their plan. */
  isOpen: boolean;
}

const dealtIn = ({ give = [], take = [] }: Partial<Trade>) => [...give, ...take];
export const overlap = (one: Pick<Trade, 'with'>, other: Pick<Trade, 'with'>) =>
  one.with === other.with && dealtIn(one).some((square) => dealtIn(other).includes(square));

/** A bid aloud is taken as a limit: the price at which the deed went. */
function asLimit({ action, decision, turn }: PastDecision, around: readonly PastDecision[]) {
  if (action.type !== 'bid' || !action.aloud) return { action };
  const bids = around.flatMap((each) =>
    each.turn === turn && each.decision.square === decision.square && each.action.type === 'bid'
      ? each.action.amount
      : [],
  );
  const price = Math.min(decision.maxBid ?? 0, Math.max(...bids));
  const limit = action.amount > 0 ? ('at least' as const) : ('at most' as const);
  return { action: { type: 'bid', amount: action.amount || price } as const, limit };
}

/** The steps of a phase are one move, and so is declining a deed and bidding for it. */
function gathered(decisions: readonly PastDecision[]): ReviewedMove[] {
  const moves: ReviewedMove[] = [];
  const phases = new Map<string, ReviewedMove>();
  let number = 0;
  decisions.forEach((past, at) => {
    const { max } = LIMITS.players;
    const { action, limit } = asLimit(past, decisions.slice(Math.max(0, at - max), at + max));
    const { kind, seat, when, target, square } = past.decision;
    number = past.turn === decisions[at - 1]?.turn ? number + 1 : 1;
    const last = moves.at(-1);
    const isOwnAuction =
      kind === 'bid' && last?.decision.kind === 'buy' && last.place === past.place - 1;
    if (isOwnAuction && last.decision.square === square) return void last.actions.push(action);
    const key = [past.turn, seat, kind, when, target].join();
    const move = phases.get(key) ?? {
      ...past,
      number,
      limit,
      turns: [past.turn],
      actions: [],
      offers: [],
      isOpen: false,
    };
    if (!phases.has(key)) moves.push(move);
    if (isPhase(kind)) phases.set(key, move);
    if (action.type === 'done') return void phases.delete(key);
    if (action.type === 'trade') move.offers.push(action);
    if (action.type !== 'trade' || decisions.at(at + 1)?.action.type === 'yes')
      move.actions.push(action);
  });
  return moves;
}

/** A player's later moves, up to the start of their next turn, and that too. */
function restOfRound(moves: readonly ReviewedMove[], at: number): ReviewedMove[] {
  const { decision, turn } = moves[at];
  const later: ReviewedMove[] = [];
  for (let move; (move = moves.at(++at));) {
    if (move.decision.seat !== decision.seat) continue;
    later.push(move);
    if (move.turn > turn && move.decision.when === 'turn-start') break;
  }
  return later;
}

/**
 * Doing nothing is judged once a round, after the player's throw. Haggling is judged by its last price, and a refusal
 * together with the counter-offer that follows it.
 */
export function movesIn(decisions: readonly PastDecision[]): ReviewedMove[] {
  const moves = gathered(decisions);
  const countered = new Set<ReviewedMove>();
  return moves.filter((move, at) => {
    const { kind, when, trade } = move.decision;
    if (kind === 'sell-for-debt' && moves.at(at + 1)?.decision.kind === 'raise')
      return move.actions.length > 0;
    const isRefusal = trade !== undefined && move.actions[0].type === 'no';
    if (countered.has(move) || (kind !== 'manage' && !isRefusal)) return !countered.has(move);
    if (when === 'between' && move.actions.length === 0) return false;
    const later = restOfRound(moves, at);
    if (!trade) {
      const goesOn = ({ decision, actions }: ReviewedMove) =>
        decision.kind === 'manage' && decision.when !== 'turn-start' && actions.length > 0;
      move.isOpen = when === 'turn-start' || later.some(goesOn);
      return move.actions.length > 0 || !move.isOpen;
    }
    const isPutAgain = ({ turn, decision }: ReviewedMove) =>
      turn === move.turn && decision.trade !== undefined && overlap(trade, decision.trade);
    if (later.some(isPutAgain)) return false;
    const counter = later.find(({ offers }) => offers.some((offer) => overlap(trade, offer)));
    const deal = counter?.actions.find(
      (action) => action.type === 'trade' && overlap(trade, action),
    );
    if (counter && deal) {
      move.actions.push(deal);
      move.turns.push(counter.turn);
    }
    if (counter && (deal ?? counter.actions.length === 0)) countered.add(counter);
    return true;
  });
}
