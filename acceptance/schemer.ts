// Our own best try at beating `expert` or `trader`, with its code to hand. It keeps a copy of each rival's judgement,
// finds the exact price at which they would say yes, and so never makes an offer that is refused.
import type { BasePlayer, BaseProperty, Manager } from '../src/engine/strategy.js';
import { Expert, MARGIN, SHARE } from '../src/strategies/expert/expert.js';
import { priceLimit } from '../src/strategies/expert/pricing.js';
import { type Exchange, Scales } from '../src/strategies/expert/scales.js';
import { USUAL_TRADER } from '../src/strategies/trader/settings.js';
import { OFFERS_A_TURN, Trader } from '../src/strategies/trader/trader.js';
import { valueOf } from '../src/strategies/value/value.js';

/** Each deed by itself, all of each family, and nothing. */
function bundlesOf(player: BasePlayer): BaseProperty[][] {
  const deeds = player.properties.filter(({ tradable }) => tradable);
  const families = [...new Set(deeds.map(({ family }) => family))]
    .map((family) => deeds.filter((deed) => deed.family === family))
    .filter((bundle) => bundle.length > 1);
  return [[], ...deeds.map((deed) => [deed]), ...families];
}

const squaresOf = (deeds: readonly BaseProperty[]) => deeds.map(({ square }) => square);

/** The most that a trader would pay in an exchange, which is from its side. */
function tradersPrice(manager: Manager, me: BasePlayer, { partner, give, take }: Exchange) {
  const deeds = { with: partner.seat, give: squaresOf(give), take: squaresOf(take) };
  const context = { ...manager, player: me };
  const accepts = (cash: number) =>
    new Trader(USUAL_TRADER).acceptTrade({ ...deeds, cash }, context);
  let [low, high] = [-partner.spendable, me.spendable + 1];
  if (!accepts(low)) return null;
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (accepts(middle)) low = middle;
    else high = middle;
  }
  return low;
}

function bestTrade(manager: Manager, partners: BasePlayer[], least: number, victim: string) {
  const { game, player } = manager;
  const value = valueOf(game).read();
  let best = null;
  for (const partner of partners) {
    const theirs = new Scales(value, partner);
    const surplus = (paid: number) => (theirs.weigh(paid), theirs.surplus(SHARE) - MARGIN);
    for (const take of bundlesOf(partner)) {
      for (const give of bundlesOf(player)) {
        if (give[0]?.family === take[0]?.family) continue;
        const exchange = { partner: player, give: take, take: give };
        theirs.lay(exchange);
        theirs.weigh(0);
        if (victim === 'expert' && theirs.mine + theirs.theirs < least) continue;
        const paid =
          victim === 'expert'
            ? priceLimit(surplus, -player.spendable, partner.spendable)
            : tradersPrice(manager, partner, exchange);
        if (paid === null) continue;
        theirs.weigh(paid);
        if (theirs.theirs <= (best?.gain ?? least)) continue;
        const trade = { with: partner.seat, give: squaresOf(give), take: squaresOf(take) };
        best = { gain: theirs.theirs, trade: { ...trade, cash: 0 - paid } };
      }
    }
  }
  return best?.trade;
}

export class Schemer extends Expert {
  /** `least` is the gain, in log-odds, below which it does not trade. `greed` is what it adds to that to accept. */
  constructor(
    private readonly least: number,
    private readonly greed: number,
    private readonly victim: string,
  ) {
    super();
  }

  protected override surplusOfTrade(...asked: Parameters<Expert['surplusOfTrade']>): number {
    return super.surplusOfTrade(...asked) - this.greed;
  }

  protected override makeOffers(manager: Manager): void {
    const { game, player } = manager;
    const offers = game.players.map(() => 0);
    for (;;) {
      const partners = game.players.filter(
        (other) => other !== player && !other.out && offers[other.seat] < OFFERS_A_TURN,
      );
      const trade = player.out ? undefined : bestTrade(manager, partners, this.least, this.victim);
      if (!trade) return;
      offers[trade.with] += manager.offerTrade(trade) ? 1 : OFFERS_A_TURN;
    }
  }
}
