import type { Action, Decision } from '../../engine/decisions/types.js';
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
import { defineStrategy } from '../definition.js';
import { type Survey, surveyBoard } from '../survey.js';
import { Appraiser } from './appraiser.js';
import { liftDeeds, pledgeLoneDeeds, sellWorstBuildings } from './building.js';
import { findProposals, isFair, mayTrade, type Proposal } from './proposals.js';
import { canMeet, deedsOn, faceValue, mostToPay } from './funds.js';
import { freshMemory } from './memory.js';
import { bestMove } from './moving.js';
import { Outlook } from './outlook.js';
import { TRADER_PARAMETERS, type TraderSettings } from './settings.js';

/** With no deed changing hands, cash still does, so trades are looked at again this often. */
const ROUNDS_BETWEEN_LOOKS = 10;
/** A player who refuses is left alone twice as long each time, up to this many rounds. */
const LONGEST_WAIT = 32;
/** At auction, a scarce piece is worth up to this many times its cost. */
const SCARCITY_PREMIUM = 1.5;
/** It makes no more offers than this to a player in a turn. Whoever makes more is fishing for a mistake. */
export const OFFERS_A_TURN = 3;
/** With each offer past that, it wants more by this share of what is at stake, and so up to the most. */
const SUSPICION = { each: 0.15, most: 2 };

/** Where `trader-v1` differs. */
const HABITS = {
  outlookKind: Outlook,
  surveyBoard,
  /** It keeps the cost of a look for trades in proportion to the board. */
  mostFamilies: 10,
  mostOffers: OFFERS_A_TURN,
  /** In face values. It neither asks nor sells for less, except to meet a debt. */
  leastPrice: 1,
  liftsPiecemeal: false,
  keepsEarners: 5,
  canMeet,
  raise(manager: Manager, survey: Survey, target: number): void {
    pledgeLoneDeeds(manager, survey, target);
    sellWorstBuildings(manager, survey, target);
  },
};

/** An appraiser's scratch work is kept from game to game. */
const appraisers = new WeakMap<BaseGame, Appraiser>();

/** Plays by what deeds will earn on this board. It remembers only when to look for a trade again. */
export class Trader implements Strategy {
  memory = freshMemory();
  private known: Appraiser | null = null;

  constructor(
    protected readonly settings: TraderSettings,
    private readonly habits = HABITS,
  ) {}

  shouldBuy(offer: Offer): boolean {
    const { game, property, price } = offer;
    if (!offer.upgrade) return this.appraise(offer) >= price;
    const { outlook, survey } = this.appraiser(game);
    outlook.update();
    return (
      outlook.byWorth ||
      outlook.unbuiltTurns * survey.visits[property.square] * (offer.rent - property.rent) >= price
    );
  }

  shouldRaiseToBuy(offer: Offer): boolean {
    return this.bid(offer) >= offer.price;
  }

  bid(offer: Offer): number {
    return mostToPay(offer, this.appraise(offer));
  }

  /** It trades and builds once its own throw is safely over, unless no turn has ended before this one. */
  manage(manager: Manager): undefined {
    if (!this.memory.hasManaged) this.tradeAndBuild(manager);
    this.memory.hasManaged = false;
  }

  manageAgain?(manager: Manager): void {
    this.tradeAndBuild(manager);
    this.memory.hasManaged = true;
  }

  manageBetween(manager: Manager): void {
    const { game, player } = manager;
    if (player.wholeGroups + player.mortgages === 0 || player.amount < this.memory.savingFor)
      return;
    const { survey, builder } = this.appraiser(game);
    const { caution, hoard } = this.settings;
    let lacking =
      player.wholeGroups > 0 ? builder.build(manager, caution, hoard === 'yes', this.habits) : 0;
    if (lacking === 0) lacking = liftDeeds(manager, survey, caution);
    this.memory.savingFor = lacking > 1 ? player.amount + lacking : 0;
  }

  acceptTrade(trade: Trade, context: Context): boolean {
    const { turns } = context.game;
    this.memory.offersHeard = turns === this.memory.turnHeard ? this.memory.offersHeard + 1 : 1;
    this.memory.turnHeard = turns;
    const excess = Math.max(0, this.memory.offersHeard - OFFERS_A_TURN);
    return this.wants(trade, context, excess) && this.habits.canMeet(context, trade);
  }

  decide?(decision: Decision, context: Context): Action {
    const { game, player, random, resign, playOut } = context;
    const surplus = (property: BaseProperty) => {
      const { price, rents } = property;
      const offer = {
        game,
        player,
        random,
        resign,
        playOut,
        property,
        price,
        cash: player.amount,
        rent: rents[0],
        upgrade: false,
      };
      return mostToPay(offer, this.appraise(offer)) - price;
    };
    return bestMove(decision, context, this.appraiser(game).survey, surplus);
  }

  liftOnReceipt({ property, player }: Offer): boolean {
    return property.group?.owner === player;
  }

  inJail({ game, player }: Context): JailChoice {
    const { state, paceUnder } = this.appraiser(game).survey;
    const { visits, salaryEachTurn } = paceUnder(player.rules);
    const me = state.players[player.seat];
    const bearable = this.settings.jailRisk * salaryEachTurn;
    let rent = 0;
    for (const deed of state.deeds) {
      if (deed.owner !== me) rent += visits[deed.square] * deed.rent;
      if (rent > bearable) return 'throw';
    }
    return player.jailCards > 0 ? 'card' : 'pay';
  }

  raiseMoney(manager: Manager, target: number): void {
    this.memory.savingFor = 0;
    this.habits.raise(manager, this.appraiser(manager.game).survey, target);
  }

  /** Facing ruin, it offers each deed to those who hold others of its family, for a good price and then for just what it lacks. */
  tradeForDebt(manager: Manager, target: number): void {
    const { game, player } = manager;
    const lacking = target - player.raisable;
    if (lacking <= 0 || !game.rules.trading) return;
    for (let index = 0, deed; (deed = player.property(index)); index++) {
      const { family, square, tradable, mortgaged, loan, price } = deed;
      const cash = -(lacking + (mortgaged || !game.rules.mortgages ? 0 : loan));
      for (const other of game.players) {
        const { seat } = other;
        if (!tradable || other === player || family.heldBy(seat) === 0 || other.amount < -cash)
          continue;
        const sellFor = (cash: number) =>
          this.offer(manager, { with: seat, give: [square], take: [], cash });
        const hope = Math.min(Math.floor(other.amount / 2), 2 * this.habits.leastPrice * price);
        if (hope > -cash && sellFor(-hope)) return;
        if (sellFor(cash)) return;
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

  /** The most that an unowned deed is worth, in ready money. */
  protected appraise({ game, player, property }: Offer): number {
    return this.appraiser(game).limitFor(player.seat, property.square);
  }

  /** `excess` is how many offers too many this turn has brought. */
  protected wants(trade: Trade, { game, player }: Context, excess: number): boolean {
    if (trade.take.length === 0 && this.isTooCheap(game, trade.give, -trade.cash)) return false;
    const appraiser = this.appraiser(game);
    appraiser.meet(player.seat, trade.with);
    appraiser.weigh(trade);
    if (excess > 0) {
      let stake = Math.max(0, trade.cash) + Math.max(0, appraiser.theirGain) / 2;
      for (const square of trade.give) stake += game.board.propertyAt(square)?.price ?? 0;
      appraiser.myGain -= stake * Math.min(SUSPICION.most, SUSPICION.each * excess);
    }
    return isFair(appraiser, this.settings.fairness);
  }

  /** Puts an offer, unless that player has had enough of them this turn. Returns whether the trade was made. */
  protected offer(manager: Manager, trade: Trade): boolean {
    const { turns } = manager.game;
    if (turns !== this.memory.turnOffered) this.memory.offered = [];
    this.memory.turnOffered = turns;
    if (this.memory.offered.filter((seat) => seat === trade.with).length >= this.habits.mostOffers)
      return false;
    this.memory.offered.push(trade.with);
    return manager.offerTrade(trade);
  }

  protected appraiser(game: BaseGame): Appraiser {
    return (this.known ??= this.appraiserFor(game));
  }

  protected tradeAndBuild(manager: Manager): void {
    const { game } = manager;
    const { transfers } = game;
    if (transfers !== this.memory.transfersSeen) this.memory.savingFor = 0;
    if (game.rules.trading) this.makeOffers(manager, this.memory.transfersSeen);
    if (game.transfers !== transfers) this.memory.savingFor = 0;
    this.memory.transfersSeen = transfers;
    this.manageBetween(manager);
  }

  /** The trade to offer now, of those that both sides should want. */
  protected chooseTrade(manager: Manager, partners: number, since: number): Trade | null {
    const { fairness } = this.settings;
    const terms = {
      offered: Math.min(1, 1 / fairness),
      least: Math.min(fairness, 1 / fairness),
      most: this.habits.mostFamilies,
    };
    const found = findProposals(
      this.appraiser(manager.game),
      manager.player.seat,
      partners,
      since,
      terms,
    );
    let best: Proposal | null = null;
    for (const each of found) {
      const { give, take, cash } = each.trade;
      if (best !== null && each.gain <= best.gain) continue;
      if (give.length === 0 && this.isTooCheap(manager.game, take, cash)) continue;
      if (this.habits.canMeet(manager, each.trade)) best = each;
    }
    return best?.trade ?? null;
  }

  /** `seen` is the game's count of transfers when it last looked. */
  protected makeOffers(manager: Manager, seen: number): void {
    const { game, player } = manager;
    const { rounds } = game;
    if (game.transfers === seen && rounds < this.memory.nextLook) return;
    const since = rounds >= this.memory.nextLook ? -1 : seen;
    if (since < 0) this.memory.nextLook = rounds + ROUNDS_BETWEEN_LOOKS;
    if (!mayTrade(this.appraiser(game).survey, player.seat, since)) return;
    let partners = 0;
    for (const { seat, out } of game.players) {
      if (
        !out &&
        seat !== player.seat &&
        (seat >= this.memory.waitsUntil.length || rounds >= this.memory.waitsUntil[seat])
      )
        partners |= 1 << seat;
    }
    // Each partner is offered one trade a turn at most.
    while (partners !== 0 && !player.out) {
      const trade = this.chooseTrade(manager, partners, since);
      if (trade === null) return;
      const seat = trade.with;
      partners &= ~(1 << seat);
      this.memory.savingFor = 0;
      if (this.offer(manager, trade)) continue;
      while (this.memory.waits.length <= seat)
        this.memory.waitsUntil[this.memory.waits.push(1) - 1] = 0;
      this.memory.waits[seat] = Math.min(LONGEST_WAIT, 2 * this.memory.waits[seat]);
      this.memory.waitsUntil[seat] = rounds + this.memory.waits[seat];
    }
  }

  private isTooCheap(game: BaseGame, squares: readonly number[], cash: number): boolean {
    const { leastPrice } = this.habits;
    return (
      leastPrice > 0 && squares.length > 0 && cash < leastPrice * faceValue(deedsOn(game, squares))
    );
  }

  private appraiserFor(game: BaseGame): Appraiser {
    const { horizon, blocking } = this.settings;
    const { outlookKind } = this.habits;
    const known = appraisers.get(game);
    const outlook = known?.outlook;
    if (
      known &&
      outlook?.constructor === outlookKind &&
      outlook.horizon === horizon &&
      outlook.blocking === blocking
    )
      return known;
    const appraiser = new Appraiser(
      new outlookKind(this.habits.surveyBoard(game), horizon, blocking),
    );
    appraisers.set(game, appraiser);
    return appraiser;
  }
}

export const trader = defineStrategy({
  help: 'Values deeds by what they will earn and block, and trades, bids and builds by that',
  parameters: TRADER_PARAMETERS,
  create: (settings) => new Trader(settings),
});
