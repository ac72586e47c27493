import { type Deed, DeedKind } from './deed.js';
import type { Game } from './game.js';
import type { Player } from './player.js';
import { refreshToll } from './rents.js';

/** Has a player's strategy asked to manage at its next chance, whatever their cash. */
export function wake(player: Player): void {
  player.manageFrom = -Infinity;
}

function addDeed(player: Player, deed: Deed): void {
  const { deeds } = player;
  const { family } = deed;
  let at = deeds.push(deed) - 1;
  for (; at > 0 && deeds[at - 1].square > deed.square; at--) deeds[at] = deeds[at - 1];
  deeds[at] = deed;
  deed.space.payee = player.purse;
  if (deed.mortgaged) player.mortgages++;
  else player.loans += deed.loan;
  if (++family.held[player.seat] === family.deeds.length) {
    family.wholeOwner = player;
    if (family.group !== null) player.wholeGroups++;
  }
  wake(player);
}

function removeDeed(player: Player, deed: Deed): void {
  const { deeds } = player;
  const { family } = deed;
  for (let at = 1; at < deeds.length; at++)
    if (deeds[at].square > deed.square) deeds[at - 1] = deeds[at];
  deeds.pop();
  if (deed.mortgaged) player.mortgages--;
  else player.loans -= deed.loan;
  if (family.wholeOwner !== null && family.group !== null) player.wholeGroups--;
  family.wholeOwner = null;
  family.held[player.seat]--;
  wake(player);
}

/** Hands a bare deed over, mortgaged or not, to a player or to nobody. */
export function setOwner(game: Game, deed: Deed, player: Player | null): void {
  const { owner: former, family } = deed;
  const wasWhole = family.wholeOwner !== null;
  if (former !== null) removeDeed(former, deed);
  if (player !== null) addDeed(player, deed);
  deed.owner = player;
  family.owned += Number(former === null) - Number(player === null);
  family.lastTransfer = ++game.transfers;
  if (wasWhole || family.wholeOwner !== null || deed.kind !== DeedKind.Street) {
    for (const relative of family.deeds) refreshToll(game, relative);
  } else refreshToll(game, deed);
  game.events?.push({
    type: 'deed',
    square: deed.square,
    from: former?.seat ?? null,
    to: player?.seat ?? null,
  });
}
