// An option in words, with what speaks for it.
import { isPhase } from '../../engine/decisions/legal.js';
import type { Action } from '../../engine/decisions/types.js';
import { actionLabel } from '../../views/actions.js';
import { decimal } from '../../views/wording.js';
import { deedsOn, namesIn, type Situation } from '../situation.js';
import { planInWords } from './plan.js';
import {
  dearestRent,
  reasonInJail,
  reasonOfCash,
  reasonToBuy,
  reasonToMove,
  reasonToTrade,
  tradeLabel,
} from './reasons.js';

export interface Words {
  readonly label: string;
  /** Just what to do, where the label is only a summary. */
  readonly steps?: string;
  /** What speaks for it in the position, as a sentence to the player. */
  readonly reason?: string;
}

function reasonFor(situation: Situation, action: Action): string | undefined {
  const { game, player, decision } = situation;
  const { kind, square = -1, price = 0, trade } = decision;
  if (trade) return reasonToTrade(situation, trade, action.type === 'yes');
  if (action.type === 'move') return reasonToMove(game, player, action.square);
  if (kind === 'jail') return reasonInJail(game, player, action.type === 'throw');
  if (kind !== 'buy' && kind !== 'bid') return undefined;
  const paid = action.type === 'bid' ? action.amount : action.type === 'yes' ? price : 0;
  if (action.type === 'yes' || paid > 0)
    return reasonToBuy(game, player, deedsOn(game, [square])[0], paid);
  return `${reasonOfCash('Buying at its price would leave', player.purse.cash - price)}, and ${dearestRent(game, player)}.`;
}

/** What follows a no: a bid for the deed, or another offer. */
function afterNo({ game, decision }: Situation, next: Action | undefined): string {
  if (next?.type === 'trade') return `, and ${tradeLabel(game, next)} instead`;
  if (next?.type === 'bid')
    return `, and ${next.amount > 0 ? `bid up to ${decimal(next.amount)}` : 'do not bid'} at the auction`;
  return decision.kind === 'buy' && game.rules.auctions ? ', and go to auction' : '';
}

export function describe(situation: Situation, actions: readonly Action[]): Words {
  const { game, decision } = situation;
  if (isPhase(decision.kind)) return planInWords(situation, actions);
  const [action] = actions;
  const then = action.type === 'no' ? afterNo(situation, actions.at(1)) : '';
  return {
    label: actionLabel(decision, action, namesIn(game)) + then,
    reason: reasonFor(situation, action),
  };
}
