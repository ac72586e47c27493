// Players of kinds that people are, so that the value has seen the positions that they bring about.
import type { Context, Manager, Offer, Trade } from '../src/engine/strategy.js';
import { Master } from '../src/strategies/master/master.js';
import { deedsOn, faceValue } from '../src/strategies/trader/funds.js';

export class Refuser extends Master {
  override tradeForDebt(): void {}

  protected override wants(): boolean {
    return false;
  }

  protected override makeOffers(): void {}
}

/** Pays two to three times their price for deeds, and parts with none. */
export class Overpayer extends Master {
  override tradeForDebt(): void {}

  protected override appraise({ price, random }: Offer): number {
    return price * (2 + random());
  }

  protected override wants({ give, take, cash }: Trade, { game }: Context): boolean {
    return give.length === 0 && cash <= 2.5 * faceValue(deedsOn(game, take));
  }

  protected override makeOffers(manager: Manager): void {
    const { game, player, random } = manager;
    const { properties } = game.board;
    for (let tries = 0; tries < 4 && properties.length > 0; tries++) {
      const { owner, square, price, tradable } =
        properties[Math.floor(random() * properties.length)];
      const cash = Math.round(price * (2 + random()));
      if (owner && owner !== player && tradable && cash <= player.spendable && game.rounds < 60)
        this.offer(manager, { with: owner.seat, give: [], take: [square], cash });
    }
  }
}
