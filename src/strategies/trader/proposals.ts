import type { Game } from '../../engine/game.js';
import type { Trade } from '../../engine/strategy.js';
import { isTradable } from '../../engine/trades.js';
import type { Appraiser } from './appraiser.js';
import type { Prospect, Survey } from '../survey.js';

export interface Proposal {
  readonly trade: Trade;
  readonly gain: number;
}

export interface PriceRange {
  /** The partner is offered this many times the proposer's own gain. */
  readonly offered: number;
  /** Neither side is taken to accept less than this many times the other's. */
  readonly least: number;
  /** The most families to ask for in one look, and the most to offer for each. */
  readonly most: number;
}

/** Whether the player holds some of a family that the partner does too, all of it free to trade. */
function isShared(game: Game, { state }: Prospect, me: number, partner: number): boolean {
  if (state.held[me] === 0 || state.held[partner] === 0) return false;
  for (const lot of state.deeds) if (!isTradable(game, lot)) return false;
  return true;
}

/** How many of a family a player holds, if it is all sold, has changed after `since`, and is not all theirs; else 0. */
function stakeIn({ state, size }: Prospect, seat: number, since: number): number {
  const isOpen = state.lastTransfer > since && state.owned === size && state.wholeOwner === null;
  return isOpen ? state.held[seat] : 0;
}

/** A quick look, which most turns end with. */
export function mayTrade({ sets, groups }: Survey, seat: number, since: number): boolean {
  const prospects = since < 0 ? sets : groups;
  for (let index = 0; index < prospects.length; index++)
    if (stakeIn(prospects[index], seat, since) > 0) return true;
  return false;
}

export function isFair({ myGain, theirGain }: Appraiser, least: number): boolean {
  return myGain > 0 && myGain >= least * theirGain;
}

/**
 * The trades that both players should want: a partner's deeds of a family that we share, for cash or
 * for mine of another. `partners` has a bit for each seat to consider. Only groups that have changed
 * hands after transfer `since`, and that a trade would complete, are looked at; with -1, all families are.
 */
export function findProposals(
  appraiser: Appraiser,
  seat: number,
  partners: number,
  since: number,
  terms: PriceRange,
): Proposal[] {
  const { sets, groups, state: game } = appraiser.survey;
  const found: Proposal[] = [];
  // Where there are too many, each round starts with others.
  const first = sets.length > terms.most ? game.rounds * terms.most : 0;
  let asked = 0;
  let met = -1;
  for (let place = 0; place < sets.length && asked < terms.most; place++) {
    const taken = sets[first === 0 ? place : (first + place) % sets.length];
    const { state, size, builds } = taken;
    const mine = stakeIn(taken, seat, since);
    if (mine === 0) continue;
    let asks = 0;
    for (let partner = 0; partner < game.players.length; partner++) {
      const theirs = state.held[partner];
      if (theirs === 0) continue;
      const completes = builds && mine + theirs === size;
      if (
        !(completes || since < 0) ||
        !(partners & (1 << partner)) ||
        !isShared(game, taken, seat, partner)
      )
        continue;
      asks = 1;
      if (met !== partner) appraiser.meet(seat, partner);
      met = partner;
      consider(appraiser, taken, null, terms, found);
      if (!completes) continue;
      let offered = 0;
      for (const given of groups) {
        const completesTheirs = given.state.held[seat] + given.state.held[partner] === given.size;
        if (
          given !== taken &&
          (completesTheirs || since < 0) &&
          isShared(game, given, seat, partner)
        ) {
          consider(appraiser, taken, given, terms, found);
          if (++offered === terms.most) break;
        }
      }
    }
    asked += asks;
  }
  return found;
}

export function consider(
  appraiser: Appraiser,
  taken: Prospect | null,
  given: Prospect | null,
  { offered, least }: PriceRange,
  found: Proposal[],
): void {
  const cash = appraiser.price(taken, given, offered);
  const { myGain, theirGain } = appraiser;
  if (isFair(appraiser, least) && theirGain >= least * myGain) {
    found.push({ trade: appraiser.toTrade(taken, given, cash), gain: myGain });
  }
}
