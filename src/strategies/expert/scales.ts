import type { BasePlayer, BaseProperty } from '../../engine/strategy.js';
import { faceValue } from '../trader/funds.js';
import type { Value } from '../value/value.js';

/** The deeds of a trade, from one player's side. */
export interface Exchange {
  readonly partner: BasePlayer;
  readonly give: readonly BaseProperty[];
  readonly take: readonly BaseProperty[];
}

/**
 * The value errs, and a partner picks the trades in which it errs their way. So a trade must gain at least
 * this much in log-odds: for handing over a group, and for each mean wealth's worth of deeds.
 */
const DOUBT = { group: 0.3, deeds: 0.2 };
/** With two players one side's gain is the other's loss, and only an error can make both agree. */
const DOUBT_IN_DUEL = 7;

/** Weighs trades for one player, by a value that has been read. Gains are in log-odds of winning. */
export class Scales {
  /** What each side gains at the price last weighed. */
  mine = NaN;
  theirs = NaN;
  doubt = NaN;
  /** The players' mean wealth. */
  readonly wealth: number;
  private partner = 0;

  constructor(
    private readonly value: Value,
    readonly me: BasePlayer,
  ) {
    this.wealth = value.features.ledger.wealth + 1;
  }

  /** Puts an exchange on the scales, in place of the last. */
  lay({ partner, give, take }: Exchange): void {
    const { value } = this;
    const { ledger, seats } = value.features;
    this.partner = partner.seat;
    ledger.undo();
    for (const deed of give) ledger.move(deed, partner.seat);
    for (const deed of take) ledger.move(deed, this.me.seat);
    const arms = give.some(({ family }) => ledger.builders[family.index] === partner.seat);
    const size = (faceValue(give) + faceValue(take)) / this.wealth;
    this.doubt =
      (seats.length === 2 ? DOUBT_IN_DUEL : 1 / seats.length) *
      ((arms ? DOUBT.group : 0) + DOUBT.deeds * size);
  }

  /** Weighs it with this much paid by the player. */
  weigh(cash: number): void {
    const { value, partner } = this;
    const { ledger } = value.features;
    const { seat } = this.me;
    ledger.pay(seat, cash);
    ledger.pay(partner, -cash);
    value.update();
    this.mine = value.gain(seat);
    this.theirs = value.gain(partner);
    ledger.pay(seat, -cash);
    ledger.pay(partner, cash);
  }

  /** How much more the player gains than their doubt, and than this share of what both gain. */
  surplus(share: number): number {
    return this.mine - Math.max(this.doubt, share * (this.mine + this.theirs));
  }
}
