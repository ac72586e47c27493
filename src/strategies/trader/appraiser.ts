import type { Deed } from '../../engine/deed.js';
import type { Game } from '../../engine/game.js';
import { spendable } from '../../engine/money.js';
import type { Trade } from '../../engine/strategy.js';
import { Builder } from './building.js';
import { Estate } from './estate.js';
import { type Outlook, UNSET } from './outlook.js';
import type { Prospect, Survey } from '../survey.js';

/** A card saves a fine, but only if and when its holder wants to leave. */
export const CARD_IN_FINES = 0.5;
const PRICE_STEPS = 3;

/** Puts a price on deeds and trades, for both sides. It holds only scratch work between questions. */
export class Appraiser {
  readonly survey: Survey;
  readonly builder: Builder;
  /** What each side gains from the trade last weighed or priced. */
  myGain = UNSET;
  theirGain = UNSET;

  private readonly game: Game;
  private readonly mine: Estate;
  private readonly theirs: Estate;
  private readonly mineAfter: Estate;
  private readonly theirsAfter: Estate;
  private myValue = UNSET;
  private theirValue = UNSET;
  private me = 0;
  private partner = 0;

  constructor(readonly outlook: Outlook) {
    this.game = outlook.survey.state;
    this.survey = outlook.survey;
    this.builder = new Builder(this.survey);
    this.mine = new Estate(this.outlook);
    this.theirs = new Estate(this.outlook);
    this.mineAfter = new Estate(this.outlook);
    this.theirsAfter = new Estate(this.outlook);
  }

  /** The most worth paying for an unowned deed: what it earns, and what it keeps from a rival. */
  limitFor(seat: number, square: number): number {
    const { outlook, mine } = this;
    const deed = this.game.spaces[square].deed as Deed;
    const { family, price } = deed;
    const prospect = this.survey.prospects[family.index];
    outlook.update();
    const before = mine.read(seat).value(0);
    mine.move(deed, 1);
    let rivalHolds = 0;
    for (let rival = 0; rival < family.held.length; rival++)
      if (rival !== seat) rivalHolds = Math.max(rivalHolds, family.held[rival]);
    const unowned = prospect.size - family.owned;
    const blocked =
      rivalHolds > 0 && rivalHolds + unowned === prospect.size
        ? outlook.denial(prospect) / unowned
        : 0;
    const free = mine.value(0);
    const worthOfCash = price === 0 ? 1 : (free - mine.value(-price)) / price;
    return (free - before + blocked) / worthOfCash;
  }

  /** Looks at two players, ahead of weighing trades between them. */
  meet(me: number, partner: number): void {
    this.outlook.update();
    this.me = me;
    this.partner = partner;
    this.myValue = this.mine.read(me).value(0);
    this.theirValue = this.theirs.read(partner).value(0);
  }

  weigh({ give, take, cash, cards = 0 }: Trade): void {
    this.begin();
    for (const square of give) this.pass(this.game.spaces[square].deed, -1);
    for (const square of take) this.pass(this.game.spaces[square].deed, 1);
    this.settle(cash + cards * CARD_IN_FINES * this.game.players[this.me].rules.jailFine);
  }

  /**
   * Supposes that I take all the partner's deeds of one family, and give all mine of another. Returns
   * the cash, as far as we have it, at which the partner gains `share` times as much as I do.
   */
  price(taken: Prospect | null, given: Prospect | null, share: number): number {
    const { game } = this;
    this.begin();
    if (taken)
      for (const lot of taken.state.deeds) if (lot.owner?.seat === this.partner) this.pass(lot, 1);
    if (given)
      for (const lot of given.state.deeds) if (lot.owner?.seat === this.me) this.pass(lot, -1);
    let low = -Math.max(0, spendable(game, game.players[this.partner]));
    let high = Math.max(0, spendable(game, game.players[this.me]));
    let atHigh = this.surplus(high, share);
    if (atHigh >= 0) return high;
    let atLow = this.surplus(low, share);
    let cash = low;
    // Values are straight lines with a few bends, so false position closes in at once.
    for (let step = 0; step < PRICE_STEPS && atLow > 0; step++) {
      cash = Math.ceil(low + ((high - low) * atLow) / (atLow - atHigh));
      const surplus = this.surplus(cash, share);
      if (surplus > 0) {
        low = cash;
        atLow = surplus;
      } else if (surplus > -0.02 * this.myGain) break;
      else {
        high = cash;
        atHigh = surplus;
      }
    }
    return cash + 0;
  }

  /** The trade that `price` supposed, as a trade. */
  toTrade(taken: Prospect | null, given: Prospect | null, cash: number): Trade {
    const squares = (prospect: Prospect | null, seat: number) =>
      (prospect?.state.deeds ?? [])
        .filter(({ owner }) => owner?.seat === seat)
        .map(({ square }) => square);
    return {
      with: this.partner,
      give: squares(given, this.me),
      take: squares(taken, this.partner),
      cash,
    };
  }

  private begin(): void {
    this.mineAfter.copy(this.mine);
    this.theirsAfter.copy(this.theirs);
  }

  private pass(deed: Deed | null, toMe: number): void {
    if (deed === null) return;
    this.mineAfter.move(deed, toMe);
    this.theirsAfter.move(deed, -toMe);
  }

  private settle(cash: number): void {
    this.myGain = this.mineAfter.value(-cash) - this.myValue;
    this.theirGain = this.theirsAfter.value(cash) - this.theirValue;
  }

  private surplus(cash: number, share: number): number {
    this.settle(cash);
    return share * this.myGain - this.theirGain;
  }
}
