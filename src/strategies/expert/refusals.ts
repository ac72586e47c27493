// A refused deal is put again only once a deed has changed hands, or one of the two is much richer or poorer.
import type { BasePlayer, Context } from '../../engine/strategy.js';
import type { Memory } from '../trader/memory.js';

/** Cash has changed if it has moved by this share of the most that the player has had to raise money on. */
const MUCH = 0.3;

const hasMoved = (then: number, { amount, raisable }: BasePlayer) =>
  Math.abs(amount - then) > MUCH * Math.max(raisable, raisable - amount + then);

export function noteRefusal(
  memory: Memory,
  key: number,
  { game, player }: Context,
  partner: BasePlayer,
): void {
  const refusal = { transfers: game.transfers, mine: player.amount, theirs: partner.amount };
  (memory.refusals ??= new Map()).set(key, refusal);
}

export function isRefused(
  memory: Memory,
  key: number,
  { game, player }: Context,
  partner: BasePlayer,
): boolean {
  const refusal = memory.refusals?.get(key);
  return (
    refusal?.transfers === game.transfers &&
    !hasMoved(refusal.mine, player) &&
    !hasMoved(refusal.theirs, partner)
  );
}
