// What a visitor owes: the toll that each deed is kept at, and the two cards that change it.
import { type Deed, DeedKind } from './deed.js';
import type { Game } from './game.js';
import { type Player, Status } from './player.js';
import { Landing, type Space } from './space.js';

export const RAILROAD_CARD_FACTOR = 2;
export const UTILITY_CARD_FACTOR = 10;

export const tollFor = (space: Space, pips: number) => space.toll + space.tollPerPip * pips;
export const railroadCardRent = (space: Space) => RAILROAD_CARD_FACTOR * space.toll;
export const utilityCardRent = (freshPips: number) => UTILITY_CARD_FACTOR * freshPips;

/** The owner, if they would be paid rent on this deed now. */
export function collector(game: Game, { owner, mortgaged }: Deed): Player | null {
  if (owner === null || mortgaged) return null;
  return game.rules.rentInJail || owner.status !== Status.Jailed ? owner : null;
}

function currentRent(game: Game, deed: Deed): number {
  const { family, level } = deed;
  const owner = collector(game, deed);
  if (owner === null) return 0;
  const rent = deed.listedRent(level, family.held[owner.seat]);
  const bareInWholeGroup = family.wholeOwner !== null && family.group !== null && level === 0;
  return bareInWholeGroup ? rent * game.rules.groupRent : rent;
}

/** Works out again what landing on a deed does. Every change to a deed ends here. */
export function refreshToll(game: Game, deed: Deed): void {
  const { space, owner } = deed;
  const upgradable = game.rules.building === 'on-landing' && deed.level < deed.top;
  space.landing =
    owner === null ? Landing.Offer : upgradable ? Landing.TollOrUpgrade : Landing.Toll;
  if (deed.kind === DeedKind.Utility) space.tollPerPip = currentRent(game, deed);
  else space.toll = currentRent(game, deed);
}
