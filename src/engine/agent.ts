import { answeringFirst } from './decisions/hooks.js';
import { actionOrFirst, makeDecision } from './decisions/legal.js';
import type { Action, Reply, Subject } from './decisions/types.js';
import type { Deed } from './deed.js';
import type { Game } from './game.js';
import { CheckedManager, type Permit } from './manager.js';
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
export function isYes(answer: unknown): boolean {
  if (typeof answer === 'boolean') return answer;
  if (answer instanceof Promise)
    throw new TypeError('a strategy must answer at once, and cannot be async');
  return Boolean(answer);
}

export const wholeBid = (limit: unknown) =>
  typeof limit === 'number' && limit >= 1 ? Math.floor(limit) : 0;

/**
 * Puts the engine's decisions to a strategy, and gets back an answer of the right type whatever the
 * strategy said. A hook that it leaves out is a "no".
 */
export class Agent {
  private readonly permit: Permit;
  private readonly view: GameView;
  private readonly manager: CheckedManager;
  private readonly offer: Writable<Offer>;
  private strategy!: Strategy;
  /** Whether the player is managing at the start of their turn, and so has yet to throw. */
  opensTurn = false;
  /** The cash that they need, while they are selling deeds to meet a debt; otherwise 0. */
  debt = 0;

  constructor(
    private readonly game: Game,
    private readonly makeStrategy: StrategyMaker,
  ) {
    const view = new GameView(game);
    this.permit = { player: game.players[0], seen: view.players[0], phase: null, target: 0 };
    this.view = view;
    this.manager = new CheckedManager(game, this.permit, view);
    const [player, property] = [view.players[0], view.board.properties[0]];
    this.offer = {
      game: view,
      player,
      random: this.manager.random,
      resign: this.manager.resign,
      playOut: this.manager.playOut,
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
    this.opensTurn = false;
    this.debt = 0;
    this.permit.player = player;
    this.permit.phase = null;
    this.offer.player = this.permit.seen = this.view.players[player.seat];
    this.strategy = this.makeStrategy();
  }

  /** Gives these answers, each to the next decision of its kind, before the strategy has its say again. It does not manage for `rest` turns. */
  answerFirst(answers: readonly Reply[], rest = 0): void {
    const { strategy } = this;
    this.strategy = answeringFirst(
      answers,
      strategy,
      { turn: this.game.turns, rest },
      () => (this.strategy = strategy),
    );
    this.game.turnEnds++;
  }

  get managesAgain(): boolean {
    return this.strategy.manageAgain !== undefined;
  }

  get decides(): boolean {
    return this.strategy.decide !== undefined;
  }

  get hearsEnd(): boolean {
    return this.strategy.endGame !== undefined;
  }

  get borrowsToBuy(): boolean {
    return this.strategy.shouldRaiseToBuy !== undefined;
  }

  buys(deed: Deed, price: number): boolean {
    return isYes(this.strategy.shouldBuy(this.makeOffer(deed, price, deed.owner !== null)));
  }

  raisesToBuy(deed: Deed): boolean {
    return isYes(this.strategy.shouldRaiseToBuy?.(this.makeOffer(deed, deed.price, false)));
  }

  bid(deed: Deed): number {
    return wholeBid(this.strategy.bid?.(this.makeOffer(deed, deed.price, false)));
  }

  liftsOnReceipt(deed: Deed): boolean {
    return isYes(this.strategy.liftOnReceipt?.(this.makeOffer(deed, deed.loan, false)));
  }

  acceptsTrade(trade: Trade): boolean {
    return isYes(this.strategy.acceptTrade?.(trade, this.manager));
  }

  choosesInJail(): JailChoice {
    return this.strategy.inJail?.(this.manager) ?? 'throw';
  }

  manage(): void {
    const { game, permit, strategy } = this;
    const { restocks } = game;
    permit.phase = 'manage';
    this.opensTurn = true;
    const wanted = strategy.manage === undefined ? Infinity : strategy.manage(this.manager);
    this.opensTurn = false;
    permit.phase = null;
    const rests = typeof wanted === 'number' && wanted > 0 && game.restocks === restocks;
    permit.player.manageFrom = rests ? wanted : -Infinity;
  }

  manageAgain(): void {
    this.permit.phase = 'manage';
    this.strategy.manageAgain?.(this.manager);
    this.permit.phase = null;
  }

  manageBetween(): void {
    this.permit.phase = 'manage';
    this.strategy.manageBetween?.(this.manager);
    this.permit.phase = null;
  }

  wishFor(piece: Piece, lots: readonly Deed[]): Wish | null {
    const shown = lots.map(({ index }) => this.view.board.properties[index]);
    return this.strategy.wishFor?.(piece, shown, this.manager) ?? null;
  }

  /** Puts a decision that has no hook of its own. An answer that is not legal counts as the first choice. */
  decide(subject: Subject): Action {
    const { player } = this.permit;
    const answer = this.strategy.decide?.(makeDecision(this.game, player, subject), this.manager);
    return actionOrFirst(this.game, player, subject, answer);
  }

  startGame(): void {
    this.strategy.startGame?.(this.manager);
  }

  endGame(ending: Ending): void {
    this.strategy.endGame?.(ending, this.manager);
  }

  tradeForDebt(target: number): void {
    this.permit.phase = 'sell-for-debt';
    this.permit.target = this.debt = target;
    this.strategy.tradeForDebt?.(this.manager, target);
    this.debt = 0;
    this.permit.phase = null;
  }

  raiseMoney(target: number): void {
    this.permit.phase = 'raise';
    this.strategy.raiseMoney?.(this.manager, target);
    this.permit.phase = null;
  }

  private makeOffer(deed: Deed, price: number, upgrade: boolean): Offer {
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
