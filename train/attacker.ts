// Our best try at cheating `master` or `expert`, with their code to hand. It asks a copy of the victim what each deal
// would cost, searches widely among them, and judges them by a network of its own, which has learnt from such games.
import type {
  BasePlayer,
  BaseProperty,
  Context,
  Manager,
  Offer,
  Trade,
} from '../src/engine/strategy.js';
import type { Expert } from '../src/strategies/expert/expert.js';
import { priceLimit } from '../src/strategies/expert/pricing.js';
import type { TradeValuer } from '../src/strategies/expert/trade-valuer.js';
import { Master } from '../src/strategies/master/master.js';
import { isStalemate } from '../src/strategies/master/stalemate.js';
import { deedsOn, faceValue, interestOn } from '../src/strategies/trader/funds.js';
import { OFFERS_A_TURN } from '../src/strategies/trader/trader.js';
import type { Stage } from '../src/strategies/value/features.js';
import type { NetworkValue } from '../src/strategies/value/network-value.js';
import type { Network } from '../src/strategies/value/network.js';

/** In log-odds: the least gain for which it makes an offer, and takes one. */
const GREED = { offer: 0.12, accept: 0.04 };
/** Rounds between looks when no deed has changed hands, and between looks before its throw. */
const WAIT = { quiet: 2, opening: 3 };
/** How many times a deal is improved by a bundle more or less, and how many of the best are then priced exactly. */
const CLIMBS = 3;
const FINALISTS = 4;

interface Deal {
  readonly partner: BasePlayer;
  readonly give: readonly BaseProperty[];
  readonly take: readonly BaseProperty[];
  cash: number;
  gain: number;
}

const toSquares = (deeds: readonly BaseProperty[]) => deeds.map(({ square }) => square);
const byGain = (a: Deal, b: Deal) => b.gain - a.gain;

/** All that a player could trade of each family. */
function listBundles(player: BasePlayer): BaseProperty[][] {
  const deeds = player.properties.filter(({ tradable }) => tradable);
  return [...new Set(deeds.map(({ family }) => family))].map((family) =>
    deeds.filter((deed) => deed.family === family),
  );
}

const toggled = (deeds: readonly BaseProperty[], bundle: readonly BaseProperty[]) =>
  deeds.includes(bundle[0])
    ? deeds.filter((deed) => !bundle.includes(deed))
    : [...new Set([...deeds, ...bundle])];

/** The deeds that a player could mortgage to pay for a trade: those that are not in it, nor in a group of theirs after it. */
function pledges(
  { game, player }: Context,
  give: readonly BaseProperty[],
  take: readonly BaseProperty[],
): BaseProperty[] {
  return game.rules.mortgages
    ? player.properties.filter(
        (deed) =>
          deed.tradable &&
          !deed.mortgaged &&
          !give.includes(deed) &&
          deed.group?.owner !== player &&
          take.every(({ family }) => family !== deed.family),
      )
    : [];
}

export class Attacker extends Master {
  /** By seat. It tells them of each deal, so that they ask what the real ones would. */
  private readonly victims: Expert[] = [];

  /** `makeVictim` makes a player like each of its rivals. */
  constructor(
    private readonly makeVictim: () => Expert,
    network: Network,
  ) {
    super(0, network);
  }

  /** Now and then it looks for a deal before its throw too, in case the victim misjudges those more. */
  override manage(manager: Manager): undefined {
    if (manager.game.rules.trading && manager.game.rounds % WAIT.opening === 0) this.trade(manager);
    return undefined;
  }

  /** It passes a deed up when it knows that the auction will be cheaper. */
  override shouldBuy(offer: Offer): boolean {
    const { game, player, price, upgrade } = offer;
    if (!super.shouldBuy(offer)) return false;
    if (upgrade || !game.rules.auctions) return true;
    return game.players.some(
      (rival) =>
        rival !== player &&
        !rival.out &&
        rival.raisable >= price &&
        this.victim(rival).bid({ ...offer, player: rival }) >= price,
    );
  }

  protected override read(context: Context, stage?: Stage): NetworkValue {
    const value = super.read(context, stage);
    value.attacker = context.player.seat;
    return value;
  }

  protected override wants({ with: seat, give, take, cash }: Trade, context: Context): boolean {
    const { game } = context;
    const valuer = this.valuer(context);
    valuer.lay({
      partner: game.players[seat],
      give: deedsOn(game, give),
      take: deedsOn(game, take),
    });
    valuer.weigh(cash);
    return valuer.mine > Math.max(GREED.accept, 0.5 * (valuer.mine + valuer.theirs));
  }

  protected override makeOffers(manager: Manager, seen: number): void {
    const { transfers, rounds } = manager.game;
    if (transfers === seen && rounds < this.memory.nextLook) return;
    this.memory.nextLook = rounds + WAIT.quiet + Math.floor((rounds * rounds) / 1600);
    this.trade(manager);
  }

  private trade(manager: Manager): void {
    const { game, player } = manager;
    const offers = game.players.map(() => 0);
    while (game.ending === null && !player.out) {
      const deal = game.players
        .filter((rival) => rival !== player && !rival.out && offers[rival.seat] < OFFERS_A_TURN)
        .flatMap((partner) => this.dealsWith(manager, partner))
        .sort(byGain)
        .at(0);
      if (!deal || deal.gain < GREED.offer) return;
      offers[deal.partner.seat] += this.put(manager, deal) ? 1 : OFFERS_A_TURN;
    }
  }

  private put(manager: Manager, deal: Deal): boolean {
    const { partner, give, take } = deal;
    const { player } = manager;
    const loans = pledges(manager, give, take).sort((a, b) => a.rent * b.loan - b.rent * a.loan);
    // Its loans change the position a little, and so the price.
    for (let next = 0; deal.cash > player.spendable;) {
      if (next === loans.length || !manager.mortgage(loans[next++].square)) return false;
      if (deal.cash > player.spendable) continue;
      const cash = this.findPrice(
        this.victim(partner).valuer({ ...manager, player: partner }),
        manager,
        deal,
      );
      if (cash === null) return false;
      deal.cash = cash;
    }
    const isTaken = manager.offerTrade({
      with: partner.seat,
      give: toSquares(give),
      take: toSquares(take),
      cash: deal.cash,
    });
    if (isTaken)
      (this.victim(partner).memory.dealsTaken ??= manager.game.players.map(() => 0))[player.seat]++;
    return isTaken;
  }

  private victim({ seat }: BasePlayer): Expert {
    return (this.victims[seat] ??= this.makeVictim());
  }

  /** The least that the victim would take, or null if that is more than it could pay. */
  private findPrice(theirs: TradeValuer, context: Context, deal: Deal): number | null {
    const { partner, give, take } = deal;
    const { player } = context;
    const most = pledges(context, give, take).reduce(
      (sum, { loan }) => sum + loan,
      player.spendable,
    );
    theirs.lay({ partner: player, give: take, take: give });
    const paid = priceLimit(
      (cash) => this.surplus(theirs, player, partner, cash),
      interestOn(take) - most,
      give.length === 0 && this.victim(partner) instanceof Master
        ? -faceValue(take)
        : partner.spendable - interestOn(give),
    );
    return paid === null ? null : 0 - paid;
  }

  private surplus(
    theirs: TradeValuer,
    { seat }: BasePlayer,
    partner: BasePlayer,
    paid: number,
  ): number {
    theirs.weigh(paid);
    return this.victim(partner).surplusOn(theirs, seat);
  }

  private dealsWith(manager: Manager, partner: BasePlayer): Deal[] {
    const { game, player } = manager;
    const victim = this.victim(partner);
    const swap =
      victim instanceof Master &&
      isStalemate(game) &&
      victim.evenSwap(game, player.seat, partner.seat);
    const [mine, theirs] = [
      this.valuer(manager),
      this.victim(partner).valuer({ ...manager, player: partner }),
    ];
    const gainAt = (deal: Deal) => (mine.lay(deal), mine.weigh(deal.cash), mine.mine);
    const tried = new Map<string, Deal>();
    /** At a usual price, what the victim has to spare is about what could be had from them on top. */
    const guess = (give: Deal['give'], take: Deal['take']) => {
      const key = `${toSquares(give).sort().join()}/${toSquares(take).sort().join()}`;
      if (
        key === '/' ||
        tried.has(key) ||
        give.some(({ family }) => take.some((deed) => deed.family === family))
      )
        return;
      const usual = Math.round(1.5 * (faceValue(take) - faceValue(give)));
      const cash = Math.max(-partner.spendable, Math.min(player.spendable, usual));
      const deal = { partner, give, take, cash, gain: 0 };
      theirs.lay({ partner: player, give: take, take: give });
      const spare = this.surplus(theirs, player, partner, -cash);
      const room =
        (1.2 * (spare > 0 ? cash + partner.spendable : player.raisable - cash)) / mine.wealth;
      deal.gain =
        gainAt(deal) + (spare > 0 ? Math.min(spare, room) : spare + 2 * Math.min(0, room + spare));
      tried.set(key, deal);
    };
    const [gives, takes] = [listBundles(player), listBundles(partner)];
    const isShared = ([{ family }]: BaseProperty[]) =>
      family.heldBy(player.seat) * family.heldBy(partner.seat) > 0;
    const withSingles = (bundles: BaseProperty[][]) =>
      bundles.flatMap((bundle) => (bundle.length > 1 ? [bundle, [bundle[0]]] : [bundle]));
    for (const give of withSingles(gives)) guess(give, []);
    for (const take of withSingles(takes)) guess([], take);
    for (const take of takes)
      for (const give of gives) if (isShared(take) || isShared(give)) guess(give, take);
    const ranked = () => [...tried.values()].sort(byGain);
    for (let climb = 0, last; climb < CLIMBS; climb++) {
      const top = ranked().at(0);
      if (!top || top === last || top.gain < -GREED.offer) break;
      last = top;
      for (const bundle of gives) guess(toggled(top.give, bundle), top.take);
      for (const bundle of takes) guess(top.give, toggled(top.take, bundle));
    }
    const deals = ranked()
      .slice(0, FINALISTS)
      .filter(({ gain }) => gain > -GREED.offer)
      .flatMap((deal) => {
        const cash = this.findPrice(theirs, manager, deal);
        return cash === null ? [] : { ...deal, cash };
      });
    if (swap)
      deals.push({
        partner,
        give: deedsOn(game, swap.give),
        take: deedsOn(game, swap.take),
        cash: swap.cash,
        gain: 0,
      });
    return deals.map((deal) => ({ ...deal, gain: gainAt(deal) }));
  }
}
