// What a deed or a trade is worth in cash. The value finds a price, and play-outs confirm or move it.
import type { Scenario } from '../engine/decisions/apply.js';
import type { Game } from '../engine/game.js';
import { Status } from '../engine/player.js';
import { toPosition } from '../engine/position.js';
import type { Trade } from '../engine/strategy.js';
import { mayBuy } from '../engine/buying.js';
import type { Position } from '../rules/game-file.js';
import type { Estimate } from '../stats/intervals.js';
import type { Count } from '../stats/result.js';
import { supposing } from './assumptions.js';
import { type BreakEven, breakEven, type Range } from './break-even.js';
import { type Budget, gamesAtAPrice } from './budgets.js';
import { keenestBidder } from './candidates/advisers.js';
import { mostCash } from './candidates/trades.js';
import type { Comparison } from './compare.js';
import { type Evaluator, trustsValue } from './evaluate.js';
import { toEstimate, measureGain, LEAST_GAMES } from './margins.js';
import type { Depth } from './options.js';
import { afterSale, dealAt, deedsOn, nameAt, listRivals, type Situation } from './situation.js';

export interface Prices {
  /**
   * What the advised player would pay; negative if received. For a bid, from 0 to the limit that is advised. For a trade,
   * the prices at which both sides do better than if these deeds did not move. Null if there are none, or too few games to tell.
   */
  fairPrice: { min: number; max: number } | null;
  /** For a trade: whether both sides gained beyond chance at some price in that range. */
  fairPriceIsClear?: boolean;
  /** For a trade: the price at which both sides do equally well against refusing. Null if no likely price is, or the chances hardly move with it. */
  evenPrice?: Estimate | null;
  /** The worst price at which a player gains in dealing with another, with its 95% interval. Null if they gain at none, or the chances hardly move with it. */
  breakEven: {
    player: string;
    against: string;
    price: number | null;
    interval: { low: number; high: number } | null;
  }[];
  gamesAtEachPrice: Count;
}

const NO_PRICES: Prices = { fairPrice: null, breakEven: [], gamesAtEachPrice: 0 };
const GAMES_AT_A_GLANCE = 8;
/** In the list prices of what is at stake: no price is sought further off, and an interval wider than `flat` is no price. */
const REACH = { most: 10, flat: 5 };
/** The value's slope is taken to be off by up to this share. */
const SLOPE_ERROR = 0.3;

/** Options that turn on a price, which the advised player pays; negative if it is received. */
interface Stake extends Range {
  /** Whose gain counts. With `less`, it is their gain less that player's. */
  readonly seat: number;
  readonly less?: number;
  readonly start?: Position;
  readonly taking: (price: number) => Scenario;
  readonly leaving: (price: number) => Scenario;
}

export class Pricer {
  private readonly depth: Depth;
  readonly games: number;

  constructor(
    private readonly evaluator: Evaluator,
    private readonly comparison: Comparison,
    budget: Budget,
  ) {
    this.depth = budget.depth ?? comparison.neededDepth;
    this.games = gamesAtAPrice(budget.looks[this.depth]);
  }

  get canTell(): boolean {
    return this.games >= LEAST_GAMES && !this.evaluator.isStopped;
  }

  /** Whether the value's curve is used, and play-outs only set its height at a price or two. */
  get isGuided(): boolean {
    return this.depth !== 'quick' && trustsValue(this.comparison.origin);
  }

  atAGlance(stake: Stake): Promise<BreakEven> {
    return breakEven(stake, (price) => this.gainAt(stake, price, 'quick'));
  }

  /** Between two anchors, their two curves are blended. */
  find(stake: Stake, [one, other = one]: readonly number[]): Promise<BreakEven> {
    return breakEven(stake, async (price) => {
      if (!this.isGuided) return this.gainAt(stake, price, this.depth);
      const glance = async (at: number) => (await this.gainAt(stake, at, 'quick')).value;
      const part = one === other ? 0 : Math.max(0, Math.min(1, (price - one) / (other - one)));
      let [value, margin] = [0, 0];
      for (const [at, anchor] of [one, other].entries()) {
        const weight = at === 0 ? 1 - part : part;
        const gain = await this.gainAt(stake, anchor, this.depth);
        const shift = (await glance(price)) - (await glance(anchor));
        value += weight * (gain.value + shift);
        margin += weight * Math.hypot(gain.high - gain.value, SLOPE_ERROR * shift);
      }
      return { value, low: value - margin, high: value + margin };
    });
  }

  private async gainAt(stake: Stake, price: number, depth: Depth): Promise<Estimate> {
    const each = [stake.taking, stake.leaving].map((scenario) =>
      this.comparison.playOuts(scenario(price), depth, stake.start),
    );
    await this.evaluator.play([
      { each, games: depth === 'quick' ? GAMES_AT_A_GLANCE : this.games },
    ]);
    return toEstimate(measureGain(each[0], each[1], stake.seat, stake.less));
  }
}

/** The list prices of some deeds, and at least that of an ordinary one. */
function dealSize(game: Game, squares: readonly number[]): number {
  const total = (deeds: Game['deeds']) => deeds.reduce((sum, { price }) => sum + price, 0);
  const ordinary = Math.round(total(game.deeds) / game.deeds.length);
  return Math.max(1, ordinary, total(deedsOn(game, squares)));
}

function priceLimit(game: Game, seat: number, other: number, found: BreakEven, size: number) {
  const { value, ...interval } = found.price;
  const isNone = found.beyond === 'never' || interval.high - interval.low > REACH.flat * size;
  return {
    player: nameAt(game, seat),
    against: nameAt(game, other),
    ...(isNone ? { price: null, interval: null } : { price: value, interval }),
  };
}

/** A good player's bid stands, unless the play-outs put the deed's worth clearly above or below it. */
export async function bidPrices(
  pricer: Pricer,
  situation: Situation,
  bid: number,
): Promise<Prices> {
  const { game, player, decision, assumed } = situation;
  const { square = 0, maxBid = 0 } = decision;
  const rivals = listRivals(game, player).filter((rival) => mayBuy(game, rival));
  if (!pricer.canTell || rivals.length === 0 || maxBid === 0) return NO_PRICES;
  const onTurn = game.players[game.current];
  const next = (onTurn.status === Status.Out ? onTurn.successor : onTurn).seat;
  const start = supposing({ ...toPosition(game), decks: {}, next }, assumed);
  const soldTo = (seat: number) => (amount: number) => ({
    moves: [{ seat, action: { type: 'bid', square, amount } as const }],
    ...afterSale(situation),
  });
  const size = dealSize(game, [square]);
  const first = Math.max(1, bid);
  const range = { best: 1, worst: Math.min(maxBid, REACH.most * size), first, step: size };
  const keenest = keenestBidder(situation, rivals);
  const limits: Prices['breakEven'] = [];
  let limit = bid;
  for (const { seat } of rivals) {
    const stake = { ...range, start, seat: player.seat, taking: soldTo(player.seat) };
    const against = { ...stake, leaving: soldTo(seat) };
    const isGlanced = pricer.isGuided && seat !== keenest;
    const found = await (isGlanced ? pricer.atAGlance(against) : pricer.find(against, [first]));
    const { low, high } = found.beyond === 'never' ? { low: 0, high: 0 } : found.price;
    if (seat === keenest) limit = Math.max(low, Math.min(high, bid));
    limits.push(priceLimit(game, player.seat, seat, found, size));
  }
  // Whatever the games say, a deed can be mortgaged at once.
  const least = game.rules.mortgages ? Math.min(maxBid, deedsOn(game, [square])[0].loan) : 0;
  const fairPrice = { min: 0, max: Math.max(least, limit) };
  const prices = { fairPrice, breakEven: limits, gamesAtEachPrice: pricer.games };
  return pricer.canTell ? prices : NO_PRICES;
}

export async function tradePrices(
  pricer: Pricer,
  situation: Situation,
  trade: Trade,
  [refusal, noDeal]: readonly Scenario[],
): Promise<Prices> {
  const { game, player } = situation;
  const none = { ...NO_PRICES, evenPrice: null };
  if (!pricer.canTell) return none;
  const size = dealSize(game, [...trade.give, ...trade.take]);
  const mine: Stake = {
    seat: player.seat,
    taking: (cash) => dealAt(situation, { ...trade, cash }),
    leaving: () => noDeal,
    best: 0 - Math.min(REACH.most * size, mostCash(game, game.players[trade.with])),
    worst: Math.min(REACH.most * size, mostCash(game, player)),
    first: trade.cash,
    step: Math.ceil(size / 2),
  };
  const theirs = { ...mine, seat: trade.with, best: mine.worst, worst: mine.best };
  const lead = { ...mine, less: trade.with, leaving: () => refusal };
  const guess = pricer.isGuided ? (await pricer.atAGlance(lead)).price.value : trade.cash;
  const anchors = Math.abs(guess - trade.cash) > size / 5 ? [trade.cash, guess] : [trade.cash];
  let even = await pricer.find(lead, anchors);
  // Where one side can only ever draw level, it is the other's lead that ends at the even price.
  if (even.beyond)
    even = await pricer.find({ ...theirs, less: player.seat, leaving: lead.leaving }, anchors);
  const [most, least] = [await pricer.find(mine, anchors), await pricer.find(theirs, anchors)];
  const limits = [
    priceLimit(game, player.seat, trade.with, most, size),
    priceLimit(game, trade.with, player.seat, least, size),
  ];
  const [max, min] = limits.map(({ price }) => price);
  const isRange =
    min !== null &&
    max !== null &&
    (min < max || (min === max && most.price.low === least.price.high));
  const isEven = !even.beyond && even.price.high - even.price.low <= REACH.flat * size;
  const prices = {
    fairPrice: isRange ? { min, max } : null,
    fairPriceIsClear: isRange && least.price.high <= most.price.low,
    evenPrice: isEven ? even.price : null,
    breakEven: limits,
    gamesAtEachPrice: pricer.games,
  };
  return pricer.canTell ? prices : none;
}
