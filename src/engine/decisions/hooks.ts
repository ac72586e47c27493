// A strategy's hooks as decisions, and actions as the hooks' answers.
import { isYes, wholeBid } from '../agent.js';
import type { Context, Manager, Offer, Strategy } from '../strategy.js';
import { stateBehind } from '../view.js';
import { makeDecision, isForced } from './legal.js';
import {
  type Action,
  type Decision,
  isOnLot,
  type LotAction,
  type Reply,
  type PhaseKind,
  type Subject,
} from './types.js';

/** A call of a hook that gives one answer. */
export interface HookCall {
  readonly subject: Subject;
  readonly context: Context;
  /** Makes the same call of a strategy, and gives its answer as an action, which may not be legal. */
  readonly put: (strategy: Strategy) => Action;
}

/** A call of a hook that acts until it is done. */
export interface PhaseCall {
  readonly subject: Subject & { kind: PhaseKind };
  readonly manager: Manager;
  /** Makes the same call of a strategy. Gives the cash at which it has more to do, if it says. */
  readonly put: (strategy: Strategy, manager: Manager) => unknown;
}

export type DecisionHooks = Required<Omit<Strategy, 'startGame' | 'endGame'>>;

/** More of a scarce piece than any board has room for. */
const ALL_PIECES = 1e6;
/** After this many actions in one phase, it ends, so that no turn goes on for ever. */
const MOST_ACTIONS_AT_ONCE = 200;

const yesOrNo = (answer: unknown): Action => ({ type: isYes(answer) ? 'yes' : 'no' });

/** A strategy that hands each of its hooks' calls to one of two functions. */
export function hooksFor(
  decide: (call: HookCall) => Action,
  act: (phase: PhaseCall) => number | undefined,
): DecisionHooks {
  const agrees = (
    hook: 'shouldBuy' | 'shouldRaiseToBuy' | 'liftOnReceipt',
    kind: Subject['kind'],
    offer: Offer,
  ) =>
    decide({
      subject: { kind, square: offer.property.square, price: offer.price },
      context: offer,
      put: (strategy) => yesOrNo(strategy[hook]?.(offer)),
    }).type === 'yes';
  const manages =
    (hook: 'manage' | 'manageAgain' | 'manageBetween', when: Subject['when']) =>
    (manager: Manager) =>
      act({
        subject: { kind: 'manage', when },
        manager,
        put: (strategy, given) => strategy[hook]?.(given),
      });
  const raises =
    (hook: 'raiseMoney' | 'tradeForDebt', kind: PhaseKind) => (manager: Manager, target: number) =>
      act({
        subject: { kind, target },
        manager,
        put: (strategy, given) => strategy[hook]?.(given, target),
      });

  return {
    shouldBuy: (offer) => agrees('shouldBuy', offer.upgrade ? 'upgrade' : 'buy', offer),
    shouldRaiseToBuy: (offer) => agrees('shouldRaiseToBuy', 'buy', offer),
    liftOnReceipt: (offer) => agrees('liftOnReceipt', 'lift', offer),
    acceptTrade: (trade, context) =>
      decide({
        subject: { kind: 'trade', trade },
        context,
        put: (strategy) => yesOrNo(strategy.acceptTrade?.(trade, context)),
      }).type === 'yes',
    bid(offer) {
      const { player, price, property } = offer;
      const most = Math.max(0, player.raisable - player.amount + player.spendable);
      const action = decide({
        subject: { kind: 'bid', square: property.square, price },
        context: offer,
        put: (strategy) => ({
          type: 'bid',
          amount: Math.min(most, wholeBid(strategy.bid?.(offer))),
        }),
      });
      if (action.type !== 'bid') return 0;
      if (action.aloud)
        stateBehind(offer.game).players[player.seat].called = Math.min(most, action.amount);
      return action.amount;
    },
    wishFor(piece, lots, context) {
      function put(strategy: Strategy): Action {
        const wish = strategy.wishFor?.(piece, lots, context);
        if (!wish) return { type: 'no' };
        const amount = Math.min(context.player.spendable, wholeBid(wish.limit));
        return {
          type: 'bid',
          square: wish.square,
          amount,
          count: Math.min(ALL_PIECES, wholeBid(wish.count)),
        };
      }
      const action = decide({ subject: { kind: 'bid-piece', piece }, context, put });
      if (action.type !== 'bid' || action.square === undefined) return null;
      return { square: action.square, limit: action.amount, count: action.count ?? ALL_PIECES };
    },
    inJail(context) {
      const { type } = decide({
        subject: { kind: 'jail', price: context.player.rules.jailFine },
        context,
        put: (strategy) => ({ type: strategy.inJail?.(context) ?? 'throw' }),
      });
      return type === 'card' || type === 'pay' ? type : 'throw';
    },
    decide: (subject, context) =>
      decide({
        subject,
        context,
        put: (strategy) => strategy.decide?.(subject, context) ?? subject.choices[0],
      }),
    manage: manages('manage', 'turn-start'),
    manageAgain: manages('manageAgain', 'turn-end'),
    manageBetween: manages('manageBetween', 'between'),
    tradeForDebt: raises('tradeForDebt', 'sell-for-debt'),
    raiseMoney: raises('raiseMoney', 'raise'),
  };
}

/** Takes a phase's action through its manager. Gives what the manager does. */
export function takeAction(manager: Manager, action: Action): boolean {
  if (action.type === 'trade') return manager.offerTrade(action);
  return isOnLot(action) && manager[action.type](action.square);
}

/** A manager whose actions go through `act`. */
export function managerVia(manager: Manager, act: (action: Action) => boolean): Manager {
  const onLot = (type: LotAction) => (square: number) => act({ type, square });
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
    build: onLot('build'),
    sell: onLot('sell'),
    sellGroup: onLot('sellGroup'),
    mortgage: onLot('mortgage'),
    lift: onLot('lift'),
    offerTrade: (trade) => act({ ...trade, type: 'trade' }),
  };
}

/** Whether a phase goes on for one who decides from outside, after so many actions. */
export const goesOn = ({ subject, manager: { player } }: PhaseCall, actions: number) =>
  actions < MOST_ACTIONS_AT_ONCE && !player.out && player.amount < (subject.target ?? Infinity);

/** A strategy that gives these answers, each to the next decision of its kind, and leaves all else to another, but for managing while it rests. */
export function answeringFirst(
  replies: readonly Reply[],
  strategy: Strategy,
  { turn, rest }: { turn: number; rest: number },
  onEnd: () => void,
): Strategy {
  let next = 0;
  function take({ kind, when }: Subject, { game }: Context): Action | null {
    // The answer to an offer that never came is not kept for another.
    while (replies.at(next)?.kind === 'trade' && game.turns > turn) next++;
    const reply = replies.at(next);
    const isDue = reply?.kind === kind && (reply.when ?? when) === when;
    const action = isDue ? replies[next++].action : null;
    if (next === replies.length && game.turns >= turn + rest) onEnd();
    return action;
  }
  const hooks = hooksFor(
    ({ subject, context, put }) => take(subject, context) ?? put(strategy),
    ({ subject, manager, put }): undefined => {
      for (let action; (action = take(subject, manager)); takeAction(manager, action))
        if (action.type === 'done') return;
      if (subject.kind !== 'manage' || manager.game.turns >= turn + rest) put(strategy, manager);
    },
  );
  return { ...hooks, endGame: strategy.endGame?.bind(strategy) };
}

/** A strategy that puts every decision to `ask`, except those with only one answer. It must give a legal action. */
export function askingStrategy(
  ask: (decision: Decision, context: Context) => Action,
): DecisionHooks {
  function decide(subject: Subject, context: Context): Action {
    const game = stateBehind(context.game);
    const player = game.players[context.player.seat];
    const decision = makeDecision(game, player, subject);
    if (isForced(decision)) return decision.choices[0];
    return ask(decision, context);
  }
  return hooksFor(
    ({ subject, context }) => decide(subject, context),
    (phase): undefined => {
      for (let actions = 0; goesOn(phase, actions); actions++) {
        const action = decide(phase.subject, phase.manager);
        if (action.type === 'done') return;
        takeAction(phase.manager, action);
      }
    },
  );
}
