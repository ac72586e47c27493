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
 * this much in log-odds, shared among the players: for handing over a group, and for each mean wealth's worth of deeds.
 */
export interface SafetyMargins {
  readonly group: number;
  readonly deeds: number;
  /** A factor. With two players one side's gain is the other's loss, and only an error can make both agree. */
  readonly inDuel: number;
}

/** Weighs trades for one player, by a value that has been read. Gains are in log-odds of winning. */
export class TradeValuer {
  /** What each side gains at the price last weighed. */
  mine = NaN;
  theirs = NaN;
  safetyMargin = NaN;
  /** The players' mean wealth. */
  readonly wealth: number;
  private partner = 0;
  private weighed = NaN;

  constructor(
    private readonly value: Value,
    readonly me: BasePlayer,
    private readonly margins: SafetyMargins,
  ) {
    this.wealth = value.wealth + 1;
  }

  /** Takes an exchange in hand, in place of the last. */
  lay({ partner, give, take }: Exchange): void {
    const { value, margins } = this;
    this.partner = partner.seat;
    this.weighed = NaN;
    value.undo();
    for (const deed of give) value.move(deed, partner.seat);
    for (const deed of take) value.move(deed, this.me.seat);
    const arms = give.some(({ family }) => value.canBuildOn(family, partner.seat));
    const size = (faceValue(give) + faceValue(take)) / this.wealth;
    this.safetyMargin =
      (value.stillIn === 2 ? margins.inDuel : 1 / value.stillIn) *
      ((arms ? margins.group : 0) + margins.deeds * size);
  }

  /** Weighs it with this much paid by the player. */
  weigh(cash: number): void {
    if (cash === this.weighed) return;
    this.weighed = cash;
    const { value, partner } = this;
    const { seat } = this.me;
    value.pay(seat, cash);
    value.pay(partner, -cash);
    value.update();
    this.mine = value.gain(seat);
    this.theirs = value.gain(partner);
    value.pay(seat, -cash);
    value.pay(partner, cash);
  }

  /** How much more the player gains than their safety margin, and than this share of what both gain. */
  surplus(share: number): number {
    return this.mine - Math.max(this.safetyMargin, share * (this.mine + this.theirs));
  }
}
