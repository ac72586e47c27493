import type { Context, Manager, Offer, PlayOut, Trade } from '../engine/strategy.js';
import { defineStrategy } from './definition.js';
import { Expert, keenestRival } from './expert/expert.js';
import { readLinearValue } from './expert/linear/value.js';
import { USUAL_TRADER } from './trader/settings.js';
import { Trader } from './trader/trader.js';
import { chancesBy } from './value/value.js';

/** A play-out stops after this many rounds, and the position's value says how it would end. */
const ROUNDS_PLAYED_OUT = 10;
/** A call is close if the value puts it within this many log-odds of going the other way. */
const CLOSE = { purchase: 0.03, trade: 0.08, offer: 0.2 };
/** Play-outs overrule the value only with a gain of this many standard errors. */
const ERRORS = 2.5;
/** It looks at the result this many times, and stops early once the value's choice is ahead. */
const STAGES = 4;
const FEWEST_PAIRS = 10;

type Supposition = Pick<PlayOut, 'trade' | 'purchase'>;

const imaginedTrader = () => new Trader(USUAL_TRADER);

/** Plays as `expert` does, but tries close calls both ways on the same dice. */
class Planner extends Expert {
  constructor(private readonly effort: number) {
    super();
  }

  override shouldBuy(offer: Offer): boolean {
    if (offer.upgrade) return super.shouldBuy(offer);
    const { player, property, price } = offer;
    const surplus = this.surplusOfBuying(offer);
    if (Math.abs(surplus) > CLOSE.purchase) return surplus >= 0;
    const soldTo = (buyer: { seat: number } | null): Supposition => ({
      purchase: buyer ? { seat: buyer.seat, square: property.square, price } : undefined,
    });
    return this.settle(offer, surplus >= 0, soldTo(player), soldTo(keenestRival(offer)));
  }

  protected override wants(trade: Trade, context: Context, excess: number): boolean {
    const { turns } = context.game;
    const surplus = this.surplusOfTrade(trade, context, excess);
    // Once a turn at most, or else enough offers would find one that the dice happened to favour.
    if (Math.abs(surplus) > CLOSE.trade || excess > 0 || turns === this.memory.turnPlayedOut)
      return surplus >= 0;
    this.memory.turnPlayedOut = turns;
    return this.settle(context, surplus >= 0, { trade }, {});
  }

  protected override standsBy(manager: Manager, trade: Trade, gain: number): boolean {
    return gain > CLOSE.offer || this.settle(manager, true, { trade }, {});
  }

  /** Whether to take `yes` rather than `no`. It is as the value would have it, unless play-outs are sure. */
  private settle(context: Context, usual: boolean, yes: Supposition, no: Supposition): boolean {
    const { game, player } = context;
    const turns = ROUNDS_PLAYED_OUT * game.players.filter(({ out }) => !out).length;
    const strategies = game.players.map(() => imaginedTrader);
    const chanceWith = (option: Supposition, luck: number) =>
      chancesBy(
        readLinearValue,
        context.playOut({ luck, turns, strategies, fromEndOfTurn: true, ...option }),
      )[player.seat];
    const pairs = Math.floor(this.effort / 2);
    if (pairs < FEWEST_PAIRS) return usual;
    const stage = Math.max(FEWEST_PAIRS, Math.ceil(pairs / STAGES));
    let sum = 0;
    let squares = 0;
    for (let pair = 1; pair <= pairs; pair++) {
      const luck = Math.floor(context.random() * 0x100000000);
      const gain = (usual ? -1 : 1) * (chanceWith(yes, luck) - chanceWith(no, luck));
      sum += gain;
      squares += gain * gain;
      if (pair % stage === 0 && sum <= 0) return usual;
    }
    const variance = (squares - (sum * sum) / pairs) / (pairs - 1);
    const isSure = sum > 0 && sum * sum > ERRORS * ERRORS * variance * pairs;
    return isSure ? !usual : usual;
  }
}

export const planner = defineStrategy({
  help: 'An expert that plays close calls out. Kept for those who use it: master is stronger and quicker',
  parameters: {
    effort: {
      help: 'The most play-outs for each close call',
      default: 400,
      min: 2,
      max: 1e6,
      whole: true,
    },
  },
  create: ({ effort }) => new Planner(effort),
});
