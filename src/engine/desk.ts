import { isRecord } from '../rules/field.js';
import {
  canBuild,
  canSell,
  canSellGroup,
  hasRoomToBuild,
  raiseLevel,
  sellDownTo,
  sellGroup,
} from './building.js';
import type { Deed } from './deed.js';
import type { Game } from './game.js';
import { canLift, canMortgage, lift, mortgage } from './mortgages.js';
import { type Player, Status } from './player.js';
import type { BaseGame, BasePlayer, Manager, Trade } from './strategy.js';
import { offerTrade } from './trades.js';

/** What a strategy may do at this moment. */
export const enum Leave {
  Nothing,
  Raise,
  Manage,
}

/** The engine's hold on a desk: whose it is in this game, and what they may do now. */
export interface Permit {
  player: Player;
  leave: Leave;
}

const isList = (value: unknown): value is readonly number[] => Array.isArray(value);

/** The only way that a strategy can change a game. Every request is checked against the rules. */
export class Desk implements Manager {
  readonly #game: Game;
  readonly #permit: Permit;
  readonly game: BaseGame;
  readonly random: () => number;

  constructor(game: Game, permit: Permit, view: BaseGame) {
    this.#game = game;
    this.#permit = permit;
    this.game = view;
    this.random = () => permit.player.whim.fraction();
  }

  get player(): BasePlayer {
    return this.game.players[this.#permit.player.seat];
  }

  hasRoomToBuild(square: number): boolean {
    const deed = this.#ownDeed(square, Leave.Nothing);
    return deed !== null && hasRoomToBuild(this.#game, deed);
  }

  canBuild(square: number): boolean {
    const deed = this.#ownDeed(square, Leave.Manage);
    return deed !== null && canBuild(this.#game, this.#permit.player, deed);
  }

  canSell(square: number): boolean {
    const deed = this.#ownDeed(square, Leave.Raise);
    return deed !== null && canSell(this.#game, deed);
  }

  canMortgage(square: number): boolean {
    const deed = this.#ownDeed(square, Leave.Raise);
    return deed !== null && canMortgage(this.#game, deed);
  }

  canLift(square: number): boolean {
    const deed = this.#ownDeed(square, Leave.Manage);
    return deed !== null && canLift(this.#game, this.#permit.player, deed);
  }

  build(square: number): boolean {
    const deed = this.#ownDeed(square, Leave.Manage);
    if (deed === null || !canBuild(this.#game, this.#permit.player, deed)) return false;
    raiseLevel(this.#game, this.#permit.player, deed);
    return true;
  }

  sell(square: number): boolean {
    const deed = this.#ownDeed(square, Leave.Raise);
    if (deed === null || !canSell(this.#game, deed)) return false;
    sellDownTo(this.#game, this.#permit.player, deed, deed.level - 1);
    return true;
  }

  sellGroup(square: number): boolean {
    const deed = this.#ownDeed(square, Leave.Raise);
    if (deed === null || !canSellGroup(this.#game, deed.family)) return false;
    sellGroup(this.#game, this.#permit.player, deed.family);
    return true;
  }

  mortgage(square: number): boolean {
    const deed = this.#ownDeed(square, Leave.Raise);
    if (deed === null || !canMortgage(this.#game, deed)) return false;
    mortgage(this.#game, this.#permit.player, deed);
    return true;
  }

  lift(square: number): boolean {
    const deed = this.#ownDeed(square, Leave.Manage);
    if (deed === null || !canLift(this.#game, this.#permit.player, deed)) return false;
    lift(this.#game, this.#permit.player, deed);
    return true;
  }

  offerTrade(offered: Pick<Trade, 'with'> & Partial<Trade>): boolean {
    if (!this.#may(Leave.Manage) || !isRecord(offered)) return false;
    const { with: partner, give = [], take = [], cash = 0 } = offered;
    if (!isList(give) || !isList(take)) return false;
    // The desk is closed meanwhile, so that nothing can change under the deal.
    const permit = this.#permit;
    permit.leave = Leave.Nothing;
    const made = offerTrade(this.#game, permit.player, { with: partner, give, take, cash });
    permit.leave = Leave.Manage;
    return made;
  }

  #may(needed: Leave): boolean {
    const { player, leave } = this.#permit;
    return leave >= needed && this.#game.left > 1 && player.status !== Status.Out;
  }

  #ownDeed(square: number, needed: Leave): Deed | null {
    const { spaces } = this.#game;
    if (!this.#may(needed) || !Number.isInteger(square) || square < 0 || square >= spaces.length)
      return null;
    const { deed } = spaces[square];
    return deed?.owner === this.#permit.player ? deed : null;
  }
}
