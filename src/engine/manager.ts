import { hasRoomToBuild } from './building.js';
import { applyToLot } from './decisions/apply.js';
import { lotFor, ownDeed, tradeFor } from './decisions/legal.js';
import type { LotAction, PhaseKind } from './decisions/types.js';
import type { Game } from './game.js';
import { PlayOutTable } from './play-out.js';
import type { Player } from './player.js';
import type { BaseGame, BasePlayer, Manager, PlayOut, Trade } from './strategy.js';
import { offerTrade } from './trades.js';

/** The engine's hold on a manager: whose it is in this game, and what they may do now. */
export interface Permit {
  player: Player;
  /** That player, as the strategy sees them. */
  seen: BasePlayer;
  /** Null while they may do nothing. */
  phase: PhaseKind | null;
  /** In a phase for a debt, the cash that is needed. */
  target: number;
}

/** The only way that a strategy can change a game. Every request is checked against the rules. */
export class CheckedManager implements Manager {
  readonly #game: Game;
  readonly #permit: Permit;
  readonly game: BaseGame;
  readonly random: () => number;
  readonly resign: (cause?: string) => void;
  readonly playOut: (plan: PlayOut) => BaseGame;

  constructor(game: Game, permit: Permit, view: BaseGame) {
    this.#game = game;
    this.#permit = permit;
    this.game = view;
    this.random = () => permit.player.strategyRandom.fraction();
    this.resign = (cause) => {
      permit.player.resigned = true;
      if (typeof cause === 'string') permit.player.resignedFor ??= cause;
      game.turnEnds++;
    };
    let table: PlayOutTable | undefined;
    this.playOut = (plan) => (table ??= new PlayOutTable(game)).playOut(permit.player, plan);
  }

  get player(): BasePlayer {
    return this.#permit.seen;
  }

  hasRoomToBuild(square: number): boolean {
    const deed = ownDeed(this.#game, this.#permit.player, square);
    return deed !== null && hasRoomToBuild(this.#game, deed);
  }

  canBuild(square: number): boolean {
    return this.#lot('build', square) !== null;
  }

  canSell(square: number): boolean {
    return this.#lot('sell', square) !== null;
  }

  canMortgage(square: number): boolean {
    return this.#lot('mortgage', square) !== null;
  }

  canLift(square: number): boolean {
    return this.#lot('lift', square) !== null;
  }

  build(square: number): boolean {
    return this.#apply('build', square);
  }

  sell(square: number): boolean {
    return this.#apply('sell', square);
  }

  sellGroup(square: number): boolean {
    return this.#apply('sellGroup', square);
  }

  mortgage(square: number): boolean {
    return this.#apply('mortgage', square);
  }

  lift(square: number): boolean {
    return this.#apply('lift', square);
  }

  canTrade(offered: Pick<Trade, 'with'> & Partial<Trade>): boolean {
    const { player, phase, target } = this.#permit;
    return tradeFor(this.#game, player, phase, offered, target) !== null;
  }

  offerTrade(offered: Pick<Trade, 'with'> & Partial<Trade>): boolean {
    const { player, phase, target } = this.#permit;
    const trade = tradeFor(this.#game, player, phase, offered, target);
    if (trade === null) return false;
    // Nothing may change while others are asked.
    this.#permit.phase = null;
    const accepted = offerTrade(this.#game, player, trade);
    this.#permit.phase = phase;
    return accepted;
  }

  #lot(type: LotAction, square: number) {
    return lotFor(this.#game, this.#permit.player, this.#permit.phase, type, square);
  }

  #apply(type: LotAction, square: number): boolean {
    const { player, phase } = this.#permit;
    const deed = this.#lot(type, square);
    if (deed === null) return false;
    // As for a trade: others may be asked to bid for the piece.
    this.#permit.phase = null;
    const done = applyToLot(this.#game, player, type, deed);
    this.#permit.phase = phase;
    return done;
  }
}
