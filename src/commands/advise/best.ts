// With no question: the few things most worth trying now. The position's value proposes the trades.
import { Dealer } from '../../engine/dealer.js';
import type { Game } from '../../engine/game.js';
import { type Player, Status } from '../../engine/player.js';
import type { Trade } from '../../engine/strategy.js';
import { isTradable } from '../../engine/trades.js';
import { GameView } from '../../engine/view.js';
import { Field } from '../../rules/field.js';
import { readStrategyRef } from '../../rules/strategy-ref.js';
import { expert, EXPERT_TERMS } from '../../strategies/expert/expert.js';
import { Scales } from '../../strategies/expert/scales.js';
import { deedsOn } from '../../strategies/trader/funds.js';
import { USUAL_TRADER } from '../../strategies/trader/settings.js';
import { Trader } from '../../strategies/trader/trader.js';
import { readValue } from '../../strategies/value/network-value.js';
import { buildBranches, idleBranch, liftBranches, only } from './build.js';
import type { Branch, Choice, Situation } from './choice.js';
import { bargainOf, mostCash, offerBranch } from './trade.js';

const MOST_TRADES = 5;
const MOST_BUILDS = 4;
/** For each side. It keeps the pairs of them from growing with the square of the board. */
const MOST_BUNDLES = 8;

/** Nothing, or all that one player has of a family of which the other has some too. The most complete come first. */
function bundles(game: Game, from: Player, to: Player): number[][] {
  const share = ({ held, deeds }: Game['families'][number]) =>
    (held[from.seat] + held[to.seat]) / deeds.length;
  const shared = game.families.filter(
    ({ held, deeds }) => held[from.seat] > 0 && held[to.seat] > 0 && isTradable(game, deeds[0]),
  );
  const best = shared.sort((a, b) => share(b) - share(a)).slice(0, MOST_BUNDLES);
  return [
    [],
    ...best.map(({ deeds }) =>
      deeds.filter(({ owner }) => owner === from).map(({ square }) => square),
    ),
  ];
}

/** Whether a partner would accept a trade: as `expert` would if they play like it, and else as `trader` would. */
function judgeOf({ game, player }: Situation): (trade: Trade) => boolean {
  const isExpert = (strategy: string) =>
    ['expert', 'master', 'planner'].includes(readStrategyRef(new Field(strategy)).name);
  const makers = game.setup.players.map(
    ({ strategy }) =>
      () =>
        isExpert(strategy) ? expert.create({}) : new Trader(USUAL_TRADER),
  );
  const dealer = new Dealer(game.setup, makers);
  dealer.takeUp(game);
  return ({ with: seat, give, take, cash }) => {
    const partner = dealer.game.players[seat];
    // Afresh, since one who is asked again and again grows wary.
    partner.agent.sitAt(partner);
    return partner.agent.acceptsTrade({
      with: player.seat,
      give: take,
      take: give,
      cash: 0 - cash,
    });
  };
}

/** The least that the player must pay, as a round figure, for an exchange to be accepted. Null if nothing is enough. */
function leastPrice(accepts: (cash: number) => boolean, low: number, high: number): number | null {
  if (!accepts(high)) return null;
  let [refused, enough] = [low - 1, high];
  while (enough - refused > 1) {
    const middle = Math.floor((refused + enough) / 2);
    if (accepts(middle)) enough = middle;
    else refused = middle;
  }
  const unit = 10 ** Math.max(0, String(high - low).length - 3);
  return Math.min(high, unit * Math.ceil(enough / unit)) + 0;
}

function likelyTrades(situation: Situation): Trade[] {
  const { game, player } = situation;
  const view = new GameView(game);
  const scales = new Scales(readValue(view), view.players[player.seat], EXPERT_TERMS.doubts);
  const accepts = judgeOf(situation);
  const partners = game.players.filter((other) => other !== player && other.status !== Status.Out);
  const found = partners.flatMap((partner) =>
    bundles(game, partner, player).flatMap((take) =>
      bundles(game, player, partner).flatMap((give) => {
        const [given, taken] = [deedsOn(view, give), deedsOn(view, take)];
        if (given.at(0)?.family === taken.at(0)?.family) return [];
        const terms = { with: partner.seat, give, take };
        const cash = leastPrice(
          (price) => accepts({ ...terms, cash: price }),
          -mostCash(game, partner),
          mostCash(game, player),
        );
        if (cash === null) return [];
        scales.lay({ partner: view.players[partner.seat], give: given, take: taken });
        scales.weigh(cash);
        return [{ trade: { ...terms, cash }, gain: scales.mine }];
      }),
    ),
  );
  return found
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.gain - a.gain)
    .slice(0, MOST_TRADES)
    .map(({ trade }) => trade);
}

/** An offer is weighed by itself: no other trade follows in that turn, and no building unless it completes a group. */
function offerAlone(situation: Situation, trade: Trade): Branch {
  const { game, player, decision } = situation;
  const branch = offerBranch(situation, bargainOf(situation, trade));
  const taken = game.deeds.filter(({ square }) => trade.take.includes(square));
  const completes = taken.some(
    ({ family, top }) => top > 0 && family.held[player.seat] + taken.length === family.deeds.length,
  );
  const keep =
    decision === null ? { squares: game.deeds.map(({ square }) => square), turns: 1 } : undefined;
  const scenario = { ...branch.scenario, keep };
  return { ...branch, scenario: completes ? scenario : only({ ...situation, past: scenario }, []) };
}

export function bestChoice(situation: Situation): Choice {
  const { rules } = situation.game;
  return {
    branches: [
      idleBranch(situation, 'Do nothing this turn'),
      ...(rules.trading ? likelyTrades(situation) : []).map((trade) =>
        offerAlone(situation, trade),
      ),
      ...(rules.building === 'groups' ? buildBranches(situation, MOST_BUILDS) : []),
      ...liftBranches(situation),
    ],
  };
}
