import type { BaseGame, Context, Manager, Offer, PlayOut, Trade } from '../../engine/strategy.js';
import { defaultSettings, defineStrategy } from '../definition.js';
import { consider, findProposals } from '../trader/proposals.js';
import { TRADER_V1_PARAMETERS, TraderV1 } from './trader.js';

const USUAL = defaultSettings(TRADER_V1_PARAMETERS);
const imaginedTrader = () => new TraderV1(USUAL);

/** A play-out stops after this many rounds, and the players' worth then stands for their chances. */
const ROUNDS_PLAYED_OUT = 40;
/** A trade that is passed over stays off the table for this many rounds of a play-out. */
const ROUNDS_KEPT = 5;
const MOST_TRADES_TRIED = 8;
/** A hair more than the least that a trader accepts. */
const HARD_BARGAIN = 1.02 * USUAL.fairness;
/** A purchase is in doubt unless the trader's limit is outside these multiples of the price. */
const DOUBT = { from: 0.5, to: 1.25 };

type PlayOutStart = Omit<PlayOut, 'luck' | 'turns' | 'strategies'>;

function estimateChance({ players }: BaseGame, seat: number): number {
  let total = 0;
  for (const { out, worth } of players) if (!out) total += Math.max(1, worth) ** 3;
  return players[seat].out ? 0 : Math.max(1, players[seat].worth) ** 3 / total;
}

/** Plays as `trader-v1` does, but settles trades and doubtful purchases by playing the game out. */
class PlannerV1 extends TraderV1 {
  constructor(private readonly effort: number) {
    super(USUAL);
  }

  override shouldBuy(offer: Offer): boolean {
    const {
      game,
      player,
      property: { square },
      price,
    } = offer;
    const usual = super.shouldBuy(offer);
    const limit = offer.upgrade ? 0 : this.bid(offer);
    if (
      limit < DOUBT.from * price ||
      limit > DOUBT.to * price ||
      (player.wholeGroups === 0 && usual)
    )
      return usual;
    // At auction, the richest rival is taken to get it at about its price.
    const rival = game.players.reduce(
      (richest, other) =>
        other !== player && !other.out && (richest === player || other.amount > richest.amount)
          ? other
          : richest,
      player,
    );
    const buying = { purchase: { seat: player.seat, square, price }, endsTurn: true };
    const declining = {
      ...(game.rules.auctions && { purchase: { seat: rival.seat, square, price } }),
      endsTurn: true,
    };
    return this.chooseBest(offer, [buying, declining]) === 0;
  }

  override acceptTrade(trade: Trade, context: Context): boolean {
    const keep = this.keeping(context, [trade]);
    return this.chooseBest(context, [{ keep }, { trade, keep }]) === 1;
  }

  protected override chooseTrade(manager: Manager, partners: number, since: number): Trade | null {
    const { game, player } = manager;
    const appraiser = this.appraiser(game);
    const terms = { offered: HARD_BARGAIN, least: USUAL.fairness, most: Infinity };
    const found = findProposals(appraiser, player.seat, partners, since, terms);
    for (const partner of game.players) {
      if (!(partners & (1 << partner.seat))) continue;
      // It also weighs selling, which a trader leaves to the buyer to propose.
      for (const group of since < 0 ? appraiser.survey.groups : []) {
        const [mine, theirs] = [player, partner].map(({ seat }) => group.family.heldBy(seat));
        if (mine === 0 || theirs === 0 || mine + theirs < group.size) continue;
        appraiser.meet(player.seat, partner.seat);
        consider(appraiser, null, group, terms, found);
      }
    }
    const trades = found
      .sort((a, b) => b.gain - a.gain)
      .map(({ trade }) => trade)
      .filter((trade) => manager.canTrade(trade))
      .slice(0, MOST_TRADES_TRIED);
    if (trades.length === 0) return null;
    const best = this.chooseBest(manager, [
      { keep: this.keeping(manager, trades) },
      ...trades.map((trade) => ({ trade })),
    ]);
    return best === 0 ? null : trades[best - 1];
  }

  private keeping({ game }: Context, trades: readonly Trade[]): PlayOut['keep'] {
    return {
      squares: trades.flatMap(({ give, take }) => [...give, ...take]),
      turns: ROUNDS_KEPT * game.players.length,
    };
  }

  /** The best option, by successive halving: all are tried on the same dice, and the worse half is dropped. */
  private chooseBest(context: Context, options: readonly PlayOutStart[]): number {
    const { game, player } = context;
    const shared = {
      turns: ROUNDS_PLAYED_OUT * game.players.length,
      strategies: game.players.map(() => imaginedTrader),
    };
    const totals = options.map(() => 0);
    const stages = Math.ceil(Math.log2(options.length));
    let alive = [...options.keys()];
    while (alive.length > 1) {
      for (let tries = Math.ceil(this.effort / stages / alive.length); tries > 0; tries--) {
        const luck = Math.floor(context.random() * 2 ** 32);
        for (const option of alive)
          totals[option] += estimateChance(
            context.playOut({ luck, ...shared, ...options[option] }),
            player.seat,
          );
      }
      alive = alive
        .sort((a, b) => totals[b] - totals[a] || a - b)
        .slice(0, Math.ceil(alive.length / 2));
    }
    return alive[0];
  }
}

export const plannerV1 = defineStrategy({
  help: 'The planner of engine 1, kept as a baseline',
  parameters: {
    effort: {
      help: 'Play-outs for each such decision',
      default: 120,
      min: 2,
      max: 1e6,
      whole: true,
    },
  },
  create: ({ effort }) => new PlannerV1(effort),
});
