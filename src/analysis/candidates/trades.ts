// The few offers most worth making. The value picks them, and the partner's strategy prices them.
import type { Action } from '../../engine/decisions/types.js';
import type { Game } from '../../engine/game.js';
import { spendable } from '../../engine/money.js';
import type { Player } from '../../engine/player.js';
import { isTradable } from '../../engine/trades.js';
import { EXPERT_TERMS } from '../../strategies/expert/expert.js';
import { TradeValuer } from '../../strategies/expert/trade-valuer.js';
import { deedsOn, faceValue } from '../../strategies/trader/funds.js';
import { readValue } from '../../strategies/value/network-value.js';
import { listRivals, type Situation } from '../situation.js';
import { copySituation, askForPlan, wasRefused } from './advisers.js';
import { cachedView } from './paper.js';

const MOST_PRICED = 6;
const MOST_TRADES = 3;
/** For each side. It keeps the pairs of them from growing with the square of the board. */
const MOST_BUNDLES = 6;

export const mostCash = (game: Game, player: Player) => Math.max(0, spendable(game, player));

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

/** The least round figure that the player must pay for an exchange to be accepted. Null if nothing is enough. */
function leastPrice(accepts: (cash: number) => boolean, low: number, high: number): number | null {
  if (!accepts(high)) return null;
  const unit = 10 ** Math.max(0, String(high - low).length - 3);
  let [refused, enough] = [Math.ceil(low / unit) - 1, Math.ceil(high / unit)];
  while (enough - refused > 1) {
    const middle = Math.floor((refused + enough) / 2);
    if (accepts(middle * unit)) enough = middle;
    else refused = middle;
  }
  return Math.min(high, unit * enough) + 0;
}

/** Each is an offer, and then what a good player would build. */
export function likelyTrades(situation: Situation): Action[][] {
  const { game, player, decision } = situation;
  if (!decision.mayTrade) return [];
  const copy = copySituation(situation);
  const view = cachedView(copy);
  const valuer = new TradeValuer(readValue(view), view.players[player.seat], EXPERT_TERMS.margins);
  const exchanges = listRivals(game, player).flatMap((partner) =>
    bundles(game, partner, player).flatMap((take) =>
      bundles(game, player, partner).flatMap((give) => {
        const [given, taken] = [deedsOn(view, give), deedsOn(view, take)];
        if (given.at(0)?.family === taken.at(0)?.family) return [];
        const [low, high] = [-mostCash(game, partner), mostCash(game, player)];
        const laid = { partner: view.players[partner.seat], give: given, take: taken };
        valuer.lay(laid);
        valuer.weigh(Math.max(low, Math.min(high, faceValue(taken) - faceValue(given))));
        // Two players alone gain nothing together, so it is then a matter of which deeds are wanted.
        const promise = valuer.mine + (game.left > 2 ? valuer.theirs : 0);
        return { terms: { with: partner.seat, give, take }, laid, low, high, promise };
      }),
    ),
  );
  return exchanges
    .sort((a, b) => b.promise - a.promise)
    .slice(0, MOST_PRICED)
    .flatMap(({ terms, laid, low, high }) => {
      const partner = copy.players[terms.with];
      const offerAt = (cash: number): Action => ({ type: 'trade', ...terms, cash });
      function accepts(cash: number): boolean {
        // Afresh, since one who is asked again and again grows wary.
        partner.agent.sitAt(partner);
        const mirrored = { with: player.seat, give: terms.take, take: terms.give, cash: 0 - cash };
        return !wasRefused(situation, offerAt(cash)) && partner.agent.acceptsTrade(mirrored);
      }
      const cash = leastPrice(accepts, low, high);
      if (cash === null) return [];
      // The partner has read the same value for themselves.
      readValue(view);
      valuer.lay(laid);
      valuer.weigh(cash);
      return valuer.mine > 0 ? { trade: offerAt(cash), gain: valuer.mine } : [];
    })
    .sort((a, b) => b.gain - a.gain)
    .slice(0, MOST_TRADES)
    .map(({ trade }) => askForPlan(situation, { trade }));
}
