import type { BasePlayer, Context, Manager, Offer, Trade } from '../../engine/strategy.js';
import { defineStrategy } from '../definition.js';
import { CARD_IN_FINES } from '../trader/appraiser.js';
import { deedsOn } from '../trader/funds.js';
import { USUAL_TRADER } from '../trader/settings.js';
import { Trader } from '../trader/trader.js';
import type { Value } from '../value/value.js';
import { readLinearValue } from './linear/value.js';
import { Negotiator, type Terms } from './negotiator.js';
import { priceLimit } from './pricing.js';
import { TradeValuer } from './trade-valuer.js';

const SETTINGS = { ...USUAL_TRADER, caution: 3, jailRisk: 0.5 };

export const EXPERT_TERMS: Terms = {
  margins: { group: 0.3, deeds: 0.2, inDuel: 7 },
  share: 0.65,
  margin: 0.01,
  leastShare: 0.2,
  wait: { least: 3, each: 2, most: 9 },
  isExact: true,
  forBargain: null,
  repeats: true,
};

/** With each offer too many in a turn the margin grows by this, and so up to the most. */
const SUSPICION = { each: 0.02, most: 0.2 };
/** A deed that it passes up is auctioned, where it may pay more. So it buys what is worth this share of its price. */
const WORTH_BUYING = 0.8;

/** Who is taken to get an unowned deed otherwise: the rival with most of its family, or else the richest. */
export function keenestRival({ game, player, property: { family } }: Offer): BasePlayer | null {
  let keenest: BasePlayer | null = null;
  for (const rival of game.rules.auctions ? game.players : []) {
    if (rival === player || rival.out) continue;
    const lead = keenest === null ? 1 : family.heldBy(rival.seat) - family.heldBy(keenest.seat);
    if (lead > 0 || (lead === 0 && keenest && rival.raisable > keenest.raisable)) keenest = rival;
  }
  return keenest;
}

/** Buys, bids and trades by the position's value. It builds, borrows and leaves jail as `trader` does. */
export class Expert extends Trader {
  private readonly negotiator = new Negotiator(
    this,
    (manager, trade, gain) =>
      (this.standsBy?.(manager, trade, gain) ?? true) && this.offer(manager, trade),
  );

  constructor(readonly terms = EXPERT_TERMS) {
    super(SETTINGS);
  }

  /** The position, read for weighing trades in it. */
  valuer(context: Context): TradeValuer {
    return new TradeValuer(this.read(context), context.player, this.terms.margins);
  }

  /** How far the exchange in hand is above the least that it would take from the player in a seat. */
  surplusOn(valuer: TradeValuer, _proposer: number): number {
    return valuer.surplus(this.terms.share) - this.terms.margin;
  }

  protected read({ game }: Context): Value {
    return readLinearValue(game);
  }

  override shouldBuy(offer: Offer): boolean {
    return offer.upgrade ? super.shouldBuy(offer) : this.surplusOfBuying(offer) >= 0;
  }

  protected surplusOfBuying(offer: Offer): number {
    return this.surplusAt(offer)((offer.game.rules.auctions ? WORTH_BUYING : 1) * offer.price);
  }

  protected override appraise(offer: Offer): number {
    const { game, player, property } = offer;
    // Whatever the value says, a deed can be mortgaged at once.
    const least = game.rules.mortgages ? property.loan : 0;
    return priceLimit(this.surplusAt(offer), least, player.raisable) ?? least;
  }

  protected override wants(trade: Trade, context: Context, excess: number): boolean {
    return this.surplusOfTrade(trade, context, excess) >= 0;
  }

  protected surplusOfTrade(trade: Trade, context: Context, excess: number): number {
    const { game, player } = context;
    const valuer = this.valuer(context);
    const partner = game.players[trade.with];
    const cards = trade.cards ?? 0;
    valuer.lay({ partner, give: deedsOn(game, trade.give), take: deedsOn(game, trade.take) });
    // It holds cards dear, and does not collect them.
    valuer.weigh(trade.cash + cards * (cards > 0 ? 1 : CARD_IN_FINES) * player.rules.jailFine);
    return this.surplusOn(valuer, trade.with) - Math.min(SUSPICION.most, SUSPICION.each * excess);
  }

  /** A last thought before an offer. `gain` is in log-odds, and Infinity for all but its most generous. */
  protected standsBy?(manager: Manager, trade: Trade, gain: number): boolean;

  protected override makeOffers(manager: Manager, seen: number): void {
    this.negotiator.negotiate(manager, seen);
  }

  /** By price: how much better it is to have a deed than to see the keenest rival have it. */
  protected surplusAt(offer: Offer): (price: number) => number {
    const { player, property } = offer;
    const value = this.read(offer);
    const rival = keenestRival(offer);
    const standingIf = ({ seat, raisable }: BasePlayer, price: number) => {
      value.undo();
      value.move(property, seat);
      value.pay(seat, Math.min(price, raisable));
      value.update();
      return value.standing(player.seat);
    };
    return (price) => {
      const bought = standingIf(player, price);
      return rival ? bought - standingIf(rival, price) : value.gain(player.seat);
    };
  }
}

export const expert = defineStrategy({
  help: 'Buys, bids and trades by what raises its chance of winning',
  create: () => new Expert(),
});
