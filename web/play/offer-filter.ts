// Bots that do not pester. An offer that is held back never reaches the table, so no record says that a person refused it.
import { hooksFor, managerVia, takeAction } from '../../src/engine/decisions/hooks.js';
import type { Action } from '../../src/engine/decisions/types.js';
import type { Strategy, StrategyMaker } from '../../src/engine/strategy.js';
import type { PastDecision } from '../../src/stepping/moment.js';
import type { ChosenStrategy } from '../../src/strategies/registry.js';

export type TradeOffer = Extract<Action, { type: 'trade' }>;

/** After a person refuses: rounds before that bot offers them anything, and before it asks for the same deeds. */
const WAIT = { bot: 3, deeds: 8 };

const sameDeeds = (one: readonly number[] = [], other: readonly number[] = []) =>
  one.length === other.length && one.every((square) => other.includes(square));

/** `past` is what people have decided so far. A round is a turn for each of `seats`. */
export function pesters(
  from: number,
  offer: TradeOffer,
  past: readonly PastDecision[],
  { turn: now, seats }: { turn: number; seats: number },
): boolean {
  return past.some(({ turn, action, decision: { seat, trade } }) => {
    if (!trade || seat !== offer.with) return false;
    if (turn === now) return true;
    if (action.type === 'yes' || trade.with !== from) return false;
    const isRepeat = sameDeeds(trade.give, offer.take) && sameDeeds(trade.take, offer.give);
    return now - turn < seats * (isRepeat ? WAIT.deeds : WAIT.bot);
  });
}

/** The same strategy, which takes an offer that it may not make as refused. */
export function withOfferFilter(
  chosen: ChosenStrategy,
  mayOffer: (from: number, offer: TradeOffer) => boolean,
): ChosenStrategy {
  const within = new WeakMap<Strategy, Strategy>();
  const wrapped =
    (make: StrategyMaker): StrategyMaker =>
    () => {
      const own = make();
      const hooks = hooksFor(
        ({ put }) => put(own),
        ({ manager, put }) => {
          const act = (action: Action) =>
            (action.type !== 'trade' || mayOffer(manager.player.seat, action)) &&
            takeAction(manager, action);
          const wanted = put(own, managerVia(manager, act));
          return typeof wanted === 'number' ? wanted : undefined;
        },
      );
      const strategy = { ...hooks, startGame: own.startGame?.bind(own) };
      within.set(strategy, own);
      return strategy;
    };
  return {
    ...chosen,
    make: wrapped(chosen.make),
    copier(strategy) {
      const make = chosen.copier(within.get(strategy) ?? strategy);
      return make && wrapped(make);
    },
  };
}
