// What a strategy would do at a decision, found on a copy of the game. It only proposes: play-outs judge.
import { Dealer } from '../../engine/dealer.js';
import { hooksFor, managerVia, takeAction } from '../../engine/decisions/hooks.js';
import { actionOrFirst, legalAction } from '../../engine/decisions/legal.js';
import type { Action } from '../../engine/decisions/types.js';
import type { Game } from '../../engine/game.js';
import type { Player } from '../../engine/player.js';
import type { Strategy, StrategyMaker } from '../../engine/strategy.js';
import { Field } from '../../rules/field.js';
import type { Setup } from '../../rules/setup.js';
import { readStrategyRef } from '../../rules/strategy-ref.js';
import { Master } from '../../strategies/master/master.js';
import { chooseStrategy, STRATEGIES } from '../../strategies/registry.js';
import { deedsOn, type Situation } from '../situation.js';

const makeMaster: StrategyMaker = () => new Master();
const makers = new Map<string, StrategyMaker>();

/** A player as they are assumed to be, if that is a quick built-in strategy, and else as `master`. */
function strategyMaker(strategy: string): StrategyMaker {
  const field = new Field(strategy);
  const { name } = readStrategyRef(field);
  const isQuick = Object.hasOwn(STRATEGIES, name) && !name.startsWith('planner');
  if (isQuick && !makers.has(strategy)) makers.set(strategy, chooseStrategy(field).make);
  return makers.get(strategy) ?? makeMaster;
}

const copies = new WeakMap<Setup, { dealer: Dealer; seated: StrategyMaker[]; rules: object }>();

/** The game under the assumed rules, to be changed freely until the next copy is made. The player is `make`, and the others are as assumed. */
export function copySituation({ game, player, assumed }: Situation, make = makeMaster): Game {
  const { setup } = game;
  const known = copies.get(setup);
  const seated = known?.seated ?? [];
  const dealer =
    known?.rules === assumed.rules
      ? known.dealer
      : new Dealer(
          { ...setup, rules: { ...setup.rules, ...assumed.rules } },
          setup.players.map((_, place) => () => seated[place]()),
        );
  copies.set(setup, { dealer, seated, rules: assumed.rules });
  for (const { seat, listed } of game.players)
    seated[listed] = seat === player.seat ? make : strategyMaker(assumed.strategies[seat]);
  dealer.takeUp(game);
  for (const { agent } of dealer.game.players) agent.startGame();
  return dealer.game;
}

/** For a bid, or a move of the speed die. */
export function askAdviser(situation: Situation, make = makeMaster): Action {
  const { decision } = situation;
  const game = copySituation(situation, make);
  const player = game.players[decision.seat];
  if (decision.kind !== 'bid') return player.agent.decide(decision);
  const [deed] = deedsOn(game, [decision.square ?? 0]);
  const amount = Math.min(player.agent.bid(deed), decision.maxBid ?? 0);
  return actionOrFirst(game, player, decision, { type: 'bid', amount });
}

/** The seat of the rival who would bid most for the deed that is on sale. */
export function keenestBidder(situation: Situation, rivals: readonly Player[]): number {
  const game = copySituation(situation);
  const [deed] = deedsOn(game, [situation.decision.square ?? 0]);
  const bids = rivals.map(({ seat }) => game.players[seat].agent.bid(deed));
  return rivals[bids.indexOf(Math.max(...bids))].seat;
}

interface Planning {
  readonly make?: StrategyMaker;
  /** The one trade to make, or none. Left out, it is the first offer of its own that is accepted. */
  readonly trade?: Action | null;
}

/** For a phase: a strategy's steps. One trade is as much as a person can take in. */
export function askForPlan(
  situation: Situation,
  { make = makeMaster, trade }: Planning = {},
): Action[] {
  const { kind, seat, target = 0 } = situation.decision;
  const steps: Action[] = [];
  let mayTrade = trade !== null;
  function noting(strategy: Strategy): Strategy {
    const hooks = hooksFor(
      ({ put }) => put(strategy),
      ({ subject, manager, put }): undefined => {
        function act(asked: Action): boolean {
          if (asked.type === 'trade' && (!mayTrade || wasRefused(situation, asked))) return false;
          const action = legalAction(game, player, subject, asked);
          if (action === null || !takeAction(manager, action)) return false;
          mayTrade &&= action.type !== 'trade';
          if (subject.kind === kind) steps.push(action);
          return true;
        }
        if (trade && mayTrade && !act(trade)) return;
        const own = managerVia(manager, act);
        // Where it may not trade, it is spared the search.
        if (mayTrade || subject.kind !== 'manage') put(strategy, own);
        else strategy.manageBetween?.(own);
      },
    );
    return { ...hooks, startGame: strategy.startGame?.bind(strategy) };
  }
  const game = copySituation(situation, () => noting(make()));
  const player: Player = game.players[seat];
  if (kind === 'raise') player.agent.raiseMoney(target);
  else if (kind === 'sell-for-debt') player.agent.tradeForDebt(target);
  else player.agent.manageAgain();
  return steps;
}

/** After a refusal, the next offer for the same deeds is higher by this share of their prices. */
const RAISE = 0.25;

/** Whether the player has made much the same offer in this turn already. It still stands open, so it was refused. */
export function wasRefused({ game, player, past }: Situation, offer: Action): boolean {
  if (offer.type !== 'trade') return false;
  const deeds = ({ give = [], take = [] }: typeof offer) => [...give, ...take].sort();
  const raise = RAISE * deedsOn(game, deeds(offer)).reduce((sum, { price }) => sum + price, 0);
  return (past?.replies ?? []).some(
    ({ seat, action }) =>
      seat === player.seat &&
      action.type === 'trade' &&
      action.with === offer.with &&
      String(deeds(action)) === String(deeds(offer)) &&
      (offer.cash ?? 0) < (action.cash ?? 0) + raise,
  );
}
