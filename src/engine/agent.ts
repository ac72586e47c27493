import type { Deed } from './deed.js';
import { Desk, Leave, type Permit } from './desk.js';
import type { Game } from './game.js';
import type { Player } from './player.js';
import type {
  Ending,
  JailChoice,
  Offer,
  Piece,
  Strategy,
  StrategyMaker,
  Trade,
  Wish,
} from './strategy.js';
import { GameView } from './view.js';

type Writable<Shape> = { -readonly [Key in keyof Shape]: Shape[Key] };

/** A promise is truthy, and must not pass for a yes. */
function isYes(answer: unknown): boolean {
  if (typeof answer === 'boolean') return answer;
  if (answer instanceof Promise)
    throw new TypeError('a strategy must answer at once, and cannot be async');
  return Boolean(answer);
}

/**
 * Puts the engine's questions to a strategy, and gets back an answer of the right type whatever the
 * strategy said. A question that it leaves out is a "no".
 */
export class Agent {
  private readonly permit: Permit;
  private readonly view: GameView;
  private readonly desk: Desk;
  private readonly offer: Writable<Offer>;
  private strategy!: Strategy;
  /** Overrules the strategy, for a turn that is played out to weigh staying. */
  staysInJail = false;
  /** Likewise, for a turn in which what is built has been settled. */
  hasBuilt = false;

  constructor(
    private readonly game: Game,
    private readonly makeStrategy: StrategyMaker,
  ) {
    const view = new GameView(game);
    this.permit = { player: game.players[0], seen: view.players[0], leave: Leave.Nothing, debt: 0 };
    this.view = view;
    this.desk = new Desk(game, this.permit, view);
    const [player, property] = [view.players[0], view.board.properties[0]];
    this.offer = {
      game: view,
      player,
      random: this.desk.random,
      resign: this.desk.resign,
      playOut: this.desk.playOut,
      property,
      cash: 0,
      price: 0,
      rent: 0,
      upgrade: false,
    };
  }

  /** Takes a place in the turn order for a new game, with a fresh strategy. */
  sitAt(player: Player): void {
    player.agent = this;
    this.permit.player = player;
    this.permit.leave = Leave.Nothing;
    this.offer.player = this.permit.seen = this.view.players[player.seat];
    this.strategy = this.makeStrategy();
  }

  get managesAgain(): boolean {
    return this.strategy.manageAgain !== undefined;
  }

  get hearsEnd(): boolean {
    return this.strategy.endGame !== undefined;
  }

  get borrowsToBuy(): boolean {
    return this.strategy.shouldRaiseToBuy !== undefined;
  }

  buys(deed: Deed, price: number): boolean {
    return isYes(this.strategy.shouldBuy(this.offerOf(deed, price, deed.owner !== null)));
  }

  raisesToBuy(deed: Deed): boolean {
    return isYes(this.strategy.shouldRaiseToBuy?.(this.offerOf(deed, deed.price, false)));
  }

  bid(deed: Deed): number {
    const limit = this.strategy.bid?.(this.offerOf(deed, deed.price, false));
    return typeof limit === 'number' && limit >= 1 ? Math.floor(limit) : 0;
  }

  liftsOnReceipt(deed: Deed): boolean {
    return isYes(this.strategy.liftOnReceipt?.(this.offerOf(deed, deed.loan, false)));
  }

  acceptsTrade(trade: Trade): boolean {
    return isYes(this.strategy.acceptTrade?.(trade, this.desk));
  }

  choosesInJail(): JailChoice {
    if (this.staysInJail) return 'throw';
    return this.strategy.inJail?.(this.desk) ?? 'throw';
  }

  manage(): void {
    const { game, permit, strategy } = this;
    const { restocks } = game;
    permit.leave = Leave.Manage;
    const wanted = strategy.manage === undefined ? Infinity : strategy.manage(this.desk);
    permit.leave = Leave.Nothing;
    const rests = typeof wanted === 'number' && wanted > 0 && game.restocks === restocks;
    permit.player.manageFrom = rests ? wanted : -Infinity;
  }

  manageAgain(): void {
    if (this.hasBuilt) return;
    this.permit.leave = Leave.Manage;
    this.strategy.manageAgain?.(this.desk);
    this.permit.leave = Leave.Nothing;
  }

  manageBetween(): void {
    this.permit.leave = Leave.Manage;
    this.strategy.manageBetween?.(this.desk);
    this.permit.leave = Leave.Nothing;
  }

  wishFor(piece: Piece, lots: readonly Deed[]): Wish | null {
    const shown = lots.map(({ index }) => this.view.board.properties[index]);
    return this.strategy.wishFor?.(piece, shown, this.desk) ?? null;
  }

  startGame(): void {
    this.strategy.startGame?.(this.desk);
  }

  endGame(ending: Ending): void {
    this.strategy.endGame?.(ending, this.desk);
  }

  tradeForDebt(target: number): void {
    this.permit.leave = Leave.SellForDebt;
    this.permit.debt = target;
    this.strategy.tradeForDebt?.(this.desk, target);
    this.permit.leave = Leave.Nothing;
  }

  raiseMoney(target: number): void {
    this.permit.leave = Leave.Raise;
    this.strategy.raiseMoney?.(this.desk, target);
    this.permit.leave = Leave.Nothing;
  }

  private offerOf(deed: Deed, price: number, upgrade: boolean): Offer {
    const { offer } = this;
    const { player } = this.permit;
    const held = deed.family.held[player.seat] + (deed.owner === player ? 0 : 1);
    offer.property = this.view.board.properties[deed.index];
    offer.cash = player.purse.cash;
    offer.price = price;
    offer.upgrade = upgrade;
    offer.rent = deed.listedRent(upgrade ? deed.level + 1 : 0, held);
    return offer;
  }
}
