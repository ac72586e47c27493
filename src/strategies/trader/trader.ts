import type {
  BaseGame,
  BaseProperty,
  Context,
  JailChoice,
  Manager,
  Offer,
  Piece,
  Strategy,
  Trade,
  Wish,
} from '../../engine/strategy.js';
import { defineStrategy, type Settings } from '../definition.js';
import { Appraiser } from './appraiser.js';
import { liftDeeds, pledgeLoneDeeds } from './building.js';
import { findProposals, isFair, mayDeal } from './dealing.js';
import { surveyOf } from './survey.js';

const tuned = (value: number, max: number, [from, to, step]: number[], help: string) => ({
  help,
  default: value,
  min: 0,
  max,
  search: { from, to, step },
});

export const TRADER_PARAMETERS = {
  horizon: tuned(40, 1000, [10, 50, 5], 'Rounds of rent that it counts on when it values a group'),
  blocking: tuned(
    0.1,
    10,
    [0, 0.4, 0.05],
    "Share of a group's worth that it sees in holding part of it, or in keeping it from a rival",
  ),
  fairness: tuned(
    0.95,
    10,
    [0.6, 1.1, 0.05],
    "The least that it must gain by a deal, as a share of the other side's gain",
  ),
  caution: tuned(
    5,
    100,
    [0, 16, 2],
    'Reserve to keep, in multiples of the rent that its next throw is expected to cost',
  ),
  jailRisk: tuned(
    0.7,
    100,
    [0, 3, 0.25],
    "It stays in jail once a turn's expected rent is this many times a turn's salary",
  ),
  hoard: {
    help: 'In a shortage, it keeps its houses instead of building hotels',
    default: 'yes',
    choices: ['yes', 'no'],
  },
};

export type TraderSettings = Settings<typeof TRADER_PARAMETERS>;

/** With no deed changing hands, cash still does, so deals are looked at again this often. */
const ROUNDS_BETWEEN_LOOKS = 10;
const LONGEST_SULK = 32;
/** At auction, a scarce piece is worth up to this many times its cost. */
const SCARCITY_PREMIUM = 1.5;

const appraisers = new WeakMap<BaseGame, Appraiser>();

/** An appraiser's scratch work is kept from game to game. A view belongs to one player, and so to one set of settings. */
function appraiserFor(game: BaseGame, { horizon, blocking }: TraderSettings): Appraiser {
  const known = appraisers.get(game);
  if (known?.horizon === horizon && known.blocking === blocking) return known;
  const appraiser = new Appraiser(game, surveyOf(game), horizon, blocking);
  appraisers.set(game, appraiser);
  return appraiser;
}

/** Plays by what deeds will earn on this board. It remembers only when to look for a deal again. */
export class Trader implements Strategy {
  private known: Appraiser | null = null;
  private transfersSeen = -1;
  private nextLook = 0;
  /** The cash that it needs before it has more to build or lift. */
  private savingFor = 0;
  /** By seat: the round until which a player who refused is left alone, and for how long that was. */
  private readonly sulksUntil: number[] = [];
  private readonly sulks: number[] = [];

  constructor(protected readonly settings: TraderSettings) {}

  shouldBuy(offer: Offer): boolean {
    const { game, player, property, price } = offer;
    const appraiser = this.appraiser(game);
    if (!offer.upgrade) return appraiser.limitFor(player, property) >= price;
    const { outlook, survey } = appraiser;
    outlook.update(game);
    return (
      outlook.byWorth ||
      outlook.unbuiltTurns * survey.visits[property.square] * (offer.rent - property.rent) >= price
    );
  }

  shouldRaiseToBuy(offer: Offer): boolean {
    return this.bid(offer) >= offer.price;
  }

  bid({ game, player, property }: Offer): number {
    return this.appraiser(game).limitFor(player, property);
  }

  manage(manager: Manager): undefined {
    const { game } = manager;
    if (game.transfers !== this.transfersSeen) this.savingFor = 0;
    if (game.transfers !== this.transfersSeen || game.rounds >= this.nextLook)
      this.lookForDeals(manager);
    this.manageBetween(manager);
  }

  manageBetween(manager: Manager): void {
    const { game, player } = manager;
    if (player.wholeGroups + player.mortgages === 0 || player.amount < this.savingFor) return;
    const { survey, builder } = this.appraiser(game);
    const { caution, hoard } = this.settings;
    let lacking = player.wholeGroups > 0 ? builder.build(manager, caution, hoard === 'yes') : 0;
    if (lacking === 0) lacking = liftDeeds(manager, survey, caution);
    this.savingFor = lacking > 1 ? player.amount + lacking : 0;
  }

  acceptTrade(trade: Trade, { game, player }: Context): boolean {
    const appraiser = this.appraiser(game);
    appraiser.meet(player, game.players[trade.with]);
    appraiser.weigh(trade);
    return isFair(appraiser, this.settings.fairness);
  }

  liftOnReceipt({ property, player }: Offer): boolean {
    return property.group?.owner === player;
  }

  inJail({ game, player }: Context): JailChoice {
    const { visits, salaryEachTurn } = this.appraiser(game).survey;
    let rent = 0;
    for (const deed of game.board.properties)
      if (deed.owner !== player) rent += visits[deed.square] * deed.rent;
    if (rent > this.settings.jailRisk * salaryEachTurn) return 'throw';
    return player.jailCards > 0 ? 'card' : 'pay';
  }

  raiseMoney(manager: Manager, target: number): void {
    this.savingFor = 0;
    pledgeLoneDeeds(manager, this.appraiser(manager.game).survey, target);
  }

  /** Facing ruin, it offers each deed to those who hold others of its family, for just what it lacks. */
  tradeForDebt(manager: Manager, target: number): void {
    const { game, player } = manager;
    const lacking = target - player.raisable;
    if (lacking <= 0 || !game.rules.trading) return;
    for (let index = 0, deed; (deed = player.property(index)); index++) {
      const { family, square, tradable, mortgaged, loan } = deed;
      const cash = -(lacking + (mortgaged || !game.rules.mortgages ? 0 : loan));
      for (const other of game.players) {
        const { seat } = other;
        if (!tradable || other === player || family.heldBy(seat) === 0 || other.amount < -cash)
          continue;
        if (manager.offerTrade({ with: seat, give: [square], cash })) return;
      }
    }
  }

  wishFor(_piece: Piece, lots: readonly BaseProperty[], { player }: Context): Wish {
    const { square, buildCost } = lots[lots.length - 1];
    return {
      square,
      limit: SCARCITY_PREMIUM * buildCost,
      count: Math.floor(player.spendable / Math.max(1, buildCost)),
    };
  }

  protected appraiser(game: BaseGame): Appraiser {
    return (this.known ??= appraiserFor(game, this.settings));
  }

  /** The deal to offer now, of those that both sides should want. */
  protected chooseDeal(manager: Manager, partners: number, since: number): Trade | null {
    const { fairness } = this.settings;
    const terms = { offered: Math.min(1, 1 / fairness), least: Math.min(fairness, 1 / fairness) };
    const found = findProposals(this.appraiser(manager.game), manager, partners, since, terms);
    return found.length === 0
      ? null
      : found.reduce((best, each) => (each.gain > best.gain ? each : best)).trade;
  }

  private lookForDeals(manager: Manager): void {
    const { game, player } = manager;
    const { rounds } = game;
    const since = rounds >= this.nextLook ? -1 : this.transfersSeen;
    if (since < 0) this.nextLook = rounds + ROUNDS_BETWEEN_LOOKS;
    this.transfersSeen = game.transfers;
    if (!game.rules.trading || !mayDeal(this.appraiser(game).survey, player.seat, since)) return;
    let partners = 0;
    for (const { seat, out } of game.players) {
      if (
        !out &&
        seat !== player.seat &&
        (seat >= this.sulksUntil.length || rounds >= this.sulksUntil[seat])
      )
        partners |= 1 << seat;
    }
    // Each partner is offered one deal a turn at most.
    while (partners !== 0 && !player.out) {
      const trade = this.chooseDeal(manager, partners, since);
      if (trade === null) return;
      const seat = trade.with;
      partners &= ~(1 << seat);
      this.savingFor = 0;
      if (manager.offerTrade(trade)) continue;
      while (this.sulks.length <= seat) this.sulksUntil[this.sulks.push(1) - 1] = 0;
      this.sulks[seat] = Math.min(LONGEST_SULK, 2 * this.sulks[seat]);
      this.sulksUntil[seat] = rounds + this.sulks[seat];
    }
  }
}

export const trader = defineStrategy({
  help: 'Values deeds by what they will earn and block, and trades, bids and builds by that',
  parameters: TRADER_PARAMETERS,
  create: (settings) => new Trader(settings),
});
