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
import { Status } from './constants.js';
import type { Game } from './game.js';
import type { Deed } from './layout.js';
import { canLift, canMortgage, lift, mortgage } from './mortgages.js';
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
  seat: number;
  leave: Leave;
}

const isList = (value: unknown): value is readonly number[] => Array.isArray(value);

/** The only way that a strategy can change a game. Every request is checked against the rules. */
export class Desk implements Manager {
  readonly #game: Game;
  readonly #permit: Permit;
  readonly game: BaseGame;
  readonly random: () => number;

  constructor(game: Game, permit: Permit, view: BaseGame, random: () => number) {
    this.#game = game;
    this.#permit = permit;
    this.game = view;
    this.random = random;
  }

  get player(): BasePlayer {
    return this.game.players[this.#permit.seat];
  }

  hasRoomToBuild(square: number): boolean {
    const deed = this.#ownDeed(square, Leave.Nothing);
    return deed !== null && hasRoomToBuild(this.#game, this.#permit.seat, deed);
  }

  canBuild(square: number): boolean {
    const deed = this.#ownDeed(square, Leave.Manage);
    return deed !== null && canBuild(this.#game, this.#permit.seat, deed);
  }

  canSell(square: number): boolean {
    const deed = this.#ownDeed(square, Leave.Raise);
    return deed !== null && canSell(this.#game, this.#permit.seat, deed);
  }

  canMortgage(square: number): boolean {
    const deed = this.#ownDeed(square, Leave.Raise);
    return deed !== null && canMortgage(this.#game, this.#permit.seat, deed);
  }

  canLift(square: number): boolean {
    const deed = this.#ownDeed(square, Leave.Manage);
    return deed !== null && canLift(this.#game, this.#permit.seat, deed);
  }

  build(square: number): boolean {
    const deed = this.#ownDeed(square, Leave.Manage);
    if (deed === null || !canBuild(this.#game, this.#permit.seat, deed)) return false;
    raiseLevel(this.#game, this.#permit.seat, deed);
    return true;
  }

  sell(square: number): boolean {
    const deed = this.#ownDeed(square, Leave.Raise);
    if (deed === null || !canSell(this.#game, this.#permit.seat, deed)) return false;
    sellDownTo(this.#game, this.#permit.seat, deed, this.#game.level[square] - 1);
    return true;
  }

  sellGroup(square: number): boolean {
    const deed = this.#ownDeed(square, Leave.Raise);
    if (deed === null || !canSellGroup(this.#game, this.#permit.seat, deed.family)) return false;
    sellGroup(this.#game, this.#permit.seat, deed.family);
    return true;
  }

  mortgage(square: number): boolean {
    const deed = this.#ownDeed(square, Leave.Raise);
    if (deed === null || !canMortgage(this.#game, this.#permit.seat, deed)) return false;
    mortgage(this.#game, this.#permit.seat, deed);
    return true;
  }

  lift(square: number): boolean {
    const deed = this.#ownDeed(square, Leave.Manage);
    if (deed === null || !canLift(this.#game, this.#permit.seat, deed)) return false;
    lift(this.#game, this.#permit.seat, deed);
    return true;
  }

  offerTrade(offered: Pick<Trade, 'with'> & Partial<Trade>): boolean {
    if (!this.#may(Leave.Manage) || !isRecord(offered)) return false;
    const { with: partner, give = [], take = [], cash = 0 } = offered;
    if (!isList(give) || !isList(take)) return false;
    // The lists are copied and the desk is closed, so that nothing can change under the deal.
    const permit = this.#permit;
    permit.leave = Leave.Nothing;
    const made = offerTrade(this.#game, permit.seat, {
      with: partner,
      give: [...give],
      take: [...take],
      cash,
    });
    permit.leave = Leave.Manage;
    return made;
  }

  #may(needed: Leave): boolean {
    const { seat, leave } = this.#permit;
    return leave >= needed && this.#game.left > 1 && this.#game.status[seat] !== Status.Out;
  }

  #ownDeed(square: number, needed: Leave): Deed | null {
    if (!this.#may(needed) || !Number.isInteger(square)) return null;
    return this.#game.owner[square] === this.#permit.seat ? this.#game.layout.deedAt[square] : null;
  }
}
