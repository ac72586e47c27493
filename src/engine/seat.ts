import { heldBy, listedRent } from './deeds.js';
import { Desk, Leave, type Permit } from './desk.js';
import type { Game } from './game.js';
import type { Deed } from './layout.js';
import { nextFraction, Stream } from './random.js';
import type {
  BaseProperty,
  JailChoice,
  Offer,
  Strategy,
  StrategyMaker,
  Trade,
} from './strategy.js';
import { GameView } from './view.js';

type Writable<Shape> = { -readonly [Key in keyof Shape]: Shape[Key] };

/**
 * A player at the table. The engine puts each question through here, and gets back an answer of the
 * right type whatever the strategy said. A question that the strategy leaves out is a "no".
 */
export class Seat {
  readonly #game: Game;
  readonly #permit: Permit = { seat: 0, leave: Leave.Nothing };
  readonly #view: GameView;
  readonly #desk: Desk;
  readonly #offer: Writable<Offer>;
  readonly #makeStrategy: StrategyMaker;
  #strategy: Strategy = { shouldBuy: () => false };

  constructor(game: Game, makeStrategy: StrategyMaker) {
    const random = () => nextFraction(game.luck, Stream.Strategy + this.#permit.seat);
    const view = new GameView(game);
    this.#game = game;
    this.#view = view;
    this.#desk = new Desk(game, this.#permit, view, random);
    this.#makeStrategy = makeStrategy;
    const [player, property] = [view.players[0], view.board.properties[0]];
    this.#offer = {
      game: view,
      player,
      random,
      property,
      cash: 0,
      price: 0,
      rent: 0,
      upgrade: false,
    };
  }

  /** Takes a place in the turn order for a new game, with a fresh strategy. */
  sitAt(seat: number): void {
    this.#permit.seat = seat;
    this.#permit.leave = Leave.Nothing;
    this.#offer.player = this.#view.players[seat];
    this.#strategy = this.#makeStrategy();
  }

  get managesAgain(): boolean {
    return this.#strategy.manageAgain !== undefined;
  }

  get borrowsToBuy(): boolean {
    return this.#strategy.shouldRaiseToBuy !== undefined;
  }

  buys(deed: Deed, price: number): boolean {
    return isYes(this.#strategy.shouldBuy(this.#offerOf(deed, price)));
  }

  raisesToBuy(deed: Deed): boolean {
    return isYes(this.#strategy.shouldRaiseToBuy?.(this.#offerOf(deed, deed.price)));
  }

  bid(deed: Deed): number {
    const limit = this.#strategy.bid?.(this.#offerOf(deed, deed.price));
    return typeof limit === 'number' && limit >= 1 ? Math.floor(limit) : 0;
  }

  liftsOnReceipt(deed: Deed): boolean {
    if (this.#strategy.liftOnReceipt === undefined) return false;
    const offer = this.#offerOf(deed, deed.loan);
    offer.upgrade = false;
    offer.rent = listedRent(deed, 0, heldBy(this.#game, this.#permit.seat, deed.family));
    return isYes(this.#strategy.liftOnReceipt(offer));
  }

  acceptsTrade(trade: Trade): boolean {
    return isYes(this.#strategy.acceptTrade?.(trade, this.#desk));
  }

  choosesInJail(): JailChoice {
    return this.#strategy.inJail?.(this.#desk) ?? 'throw';
  }

  manage(): void {
    const game = this.#game;
    const { changes } = game;
    this.#permit.leave = Leave.Manage;
    const wanted =
      this.#strategy.manage === undefined ? Infinity : this.#strategy.manage(this.#desk);
    this.#permit.leave = Leave.Nothing;
    // What it has just done may have opened the way to more, so then it is asked again next turn.
    if (typeof wanted === 'number' && wanted > 0 && game.changes === changes) {
      game.manageFrom[this.#permit.seat] = wanted;
    }
  }

  manageAgain(): void {
    this.#permit.leave = Leave.Manage;
    this.#strategy.manageAgain?.(this.#desk);
    this.#permit.leave = Leave.Nothing;
  }

  raiseMoney(target: number): void {
    this.#permit.leave = Leave.Raise;
    this.#strategy.raiseMoney?.(this.#desk, target);
    this.#permit.leave = Leave.Nothing;
  }

  #offerOf(deed: Deed, price: number): Writable<Offer> {
    const game = this.#game;
    const offer = this.#offer;
    const { seat } = this.#permit;
    const upgrade = game.owner[deed.square] === seat;
    offer.property = this.#view.board.propertyAt(deed.square) as BaseProperty;
    offer.cash = game.cash[seat];
    offer.price = price;
    offer.upgrade = upgrade;
    offer.rent = listedRent(
      deed,
      upgrade ? Math.min(game.level[deed.square] + 1, deed.top) : 0,
      heldBy(game, seat, deed.family) + 1,
    );
    return offer;
  }
}

/** A promise is truthy, and must not pass for a yes. */
function isYes(answer: unknown): boolean {
  if (typeof answer === 'boolean') return answer;
  if (answer instanceof Promise)
    throw new TypeError('a strategy must answer at once, and cannot be async');
  return Boolean(answer);
}
