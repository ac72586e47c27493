import type { BaseGame, Context, Manager, Offer, Trade } from '../../engine/strategy.js';
import { stateBehind } from '../../engine/view.js';
import { defineStrategy } from '../definition.js';
import { Expert } from '../expert/expert.js';
import type { Terms } from '../expert/negotiator.js';
import { isRefused, noteRefusal } from '../expert/refusals.js';
import type { TradeValuer } from '../expert/trade-valuer.js';
import { deedsOn, faceValue, interestOn } from '../trader/funds.js';
import { type Misjudgement, type NetworkValue, readValue } from '../value/network-value.js';
import { Stage } from '../value/features.js';
import { type Network, trainedNetwork } from '../value/network.js';
import { cheapestStep, type LotStep } from '../value/raising.js';
import { Plans } from './building.js';
import { misjudgement } from './noise.js';
import { evenSwap, isStalemate } from './stalemate.js';
import { allowedSteps, noteStep } from './steps.js';

const MASTER_TERMS: Terms = {
  margins: { group: 0.2, deeds: 0.15, inDuel: 4 },
  share: 0.3,
  margin: 0.02,
  leastShare: 0.15,
  wait: { least: 1, each: 1, most: 3 },
  isExact: false,
  forBargain: 0.4,
  repeats: false,
};

/** In list prices. The value's error can be as large as a cheap deed's worth. */
const HIGHEST_BID = { plain: 1.6, shared: 2.2, last: 5 };

function highestBid({ game, property: { family } }: Offer): number {
  const held = Math.max(...game.players.map(({ seat }) => family.heldBy(seat)));
  return HIGHEST_BID[held === family.lots.length - 1 ? 'last' : held > 0 ? 'shared' : 'plain'];
}

/** One who keeps finding deals is living on the value's small errors. Each that it has taken raises its terms for them, up to so many. */
const WARINESS = { share: 0.2, margin: 0.04, deals: 3 };

/** The key under which a partner's refusal of the even swap is kept. No exchange has one below 0. */
const swapKey = (seat: number) => -1 - seat;

const isSame = (some: readonly number[], others: readonly number[]) =>
  some.length === others.length && some.every((square) => others.includes(square));

/** Bargains as `expert` does, by the network's value, and builds and borrows by it too. */
export class Master extends Expert {
  private error: Misjudgement | null = null;

  /** Only training plays with another network. */
  constructor(
    private readonly noise = 0,
    private readonly network: Network = trainedNetwork(),
  ) {
    super(MASTER_TERMS);
  }

  /** Nothing is lost by waiting until its own throw is over, since no rival throws in between. */
  override manage(_manager: Manager): undefined {
    return undefined;
  }

  override manageBetween(manager: Manager): void {
    const { player } = manager;
    if (player.out) return;
    if (player.wholeGroups > 0) this.take(manager, this.plans(manager).building());
    if (player.mortgages > 0) this.take(manager, this.plans(manager).lifting());
  }

  /** It saves the interest a second time, on a group that it has the money to build on. */
  override liftOnReceipt(offer: Offer): boolean {
    const { game, player, property } = offer;
    const { group, loan, buildCost, square } = property;
    if (group?.owner !== player || player.spendable < loan + buildCost) return false;
    noteStep(this.memory, game, 'lift', square);
    return true;
  }

  override raiseMoney(manager: Manager, target: number): void {
    const { real, measures } = this.read(manager);
    const owner = real.players[manager.player.seat];
    for (let step; owner.purse.cash < target && (step = cheapestStep(real, measures, owner));)
      if (!this.take(manager, [step])) return;
  }

  override acceptTrade(trade: Trade, context: Context): boolean {
    if (!super.acceptTrade(trade, context)) return false;
    (this.memory.dealsTaken ??= context.game.players.map(() => 0))[trade.with]++;
    return true;
  }

  override surplusOn(valuer: TradeValuer, proposer: number): number {
    const deals = Math.min(WARINESS.deals, this.memory.dealsTaken?.[proposer] ?? 0);
    const { share, margin } = this.terms;
    return valuer.surplus(share + WARINESS.share * deals) - margin - WARINESS.margin * deals;
  }

  protected override read(context: Context, stage = currentStage(context.game)): NetworkValue {
    const { game, random } = context;
    if (this.noise > 0 && this.error === null) {
      if (this.memory.quirk < 0) this.memory.quirk = Math.floor(random() * 0x7fffffff);
      this.error = misjudgement(this.memory.quirk, this.noise / 100, game.board.families.length);
    }
    return readValue(game, stage, this.network, this.error);
  }

  protected override appraise(offer: Offer): number {
    const { game, player, property } = offer;
    const { price, loan } = property;
    // Whatever the value says, a deed can be mortgaged at once.
    const least = game.rules.mortgages ? loan : 0;
    const most = Math.max(least, Math.min(player.raisable, highestBid(offer) * price));
    if (most === least) return least;
    // A bid need not be exact, so the surplus is taken to fall in a straight line.
    const surplusAt = this.surplusAt(offer);
    const atMost = surplusAt(most);
    if (atMost >= 0) return most;
    const atLeast = Math.max(0, surplusAt(least));
    return Math.floor(least + ((most - least) * atLeast) / (atLeast - atMost));
  }

  protected override wants(trade: Trade, context: Context, excess: number): boolean {
    const { game, player } = context;
    const { give, take, cash, cards = 0 } = trade;
    // What costs it nothing can be no cheat.
    if (give.length === 0 && cash <= 0 && cards <= 0 && interestOn(deedsOn(game, take)) <= -cash)
      return true;
    if (wouldRescue(context, trade.with)) return false;
    if (take.length === 0 && -cash < faceValue(deedsOn(game, give))) return false;
    if (super.wants(trade, context, excess)) return true;
    if (excess > 0 || cards !== 0 || give.length * take.length === 0 || !isStalemate(game))
      return false;
    const swap = this.evenSwap(game, trade.with, player.seat);
    return (
      swap !== null && isSame(swap.give, take) && isSame(swap.take, give) && cash <= -swap.cash
    );
  }

  protected override makeOffers(manager: Manager, seen: number): void {
    const { game, player } = manager;
    const { transfers } = game;
    super.makeOffers(manager, seen);
    if (game.transfers !== transfers || !isStalemate(game)) return;
    for (const partner of game.players) {
      const key = swapKey(partner.seat);
      if (partner === player || partner.out || isRefused(this.memory, key, manager, partner))
        continue;
      const swap = this.evenSwap(game, player.seat, partner.seat);
      if (swap !== null && this.offer(manager, swap)) return;
      noteRefusal(this.memory, key, manager, partner);
    }
  }

  /** Without its noise, so that any two levels agree on it. */
  evenSwap(game: BaseGame, proposer: number, partner: number): Trade | null {
    const value = readValue(game, currentStage(game), this.network);
    return evenSwap(game, value, game.players[proposer], game.players[partner]);
  }

  private plans(context: Context): Plans {
    return new Plans(
      this.read(context, Stage.Done),
      context.player.seat,
      allowedSteps(this.memory, context.game),
    );
  }

  /** Stops if a step fails, as when it is outbid for a house. */
  private take(manager: Manager, steps: readonly LotStep[]): boolean {
    for (const { type, deed } of steps) {
      if (!manager[type](deed.square)) return false;
      noteStep(this.memory, manager.game, type, deed.square);
    }
    return true;
  }
}

/** Whether a player is selling to stave off a bankruptcy that would hand their estate, or the game, to the one who is asked. */
function wouldRescue({ game, player }: Context, seat: number): boolean {
  const { players, left } = stateBehind(game);
  const { position, raisable } = game.players[seat];
  return (
    players[seat].agent.debt > Math.max(0, raisable) &&
    (left === 2 || game.board.propertyAt(position)?.owner === player)
  );
}

function currentStage(view: BaseGame): Stage {
  const { players, current } = stateBehind(view);
  return players[current].agent.opensTurn ? Stage.ToThrow : Stage.ToBuild;
}

export const master = defineStrategy({
  help: 'The strongest player: buys, bids, trades and builds by what raises its chance of winning',
  parameters: {
    noise: {
      help: 'How far it misjudges each group and its buildings, as a percentage of what they cost',
      default: 0,
      min: 0,
      max: 1000,
    },
  },
  create: ({ noise }) => new Master(noise),
});
