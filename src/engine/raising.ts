import { buildingsSell, canSell, sellDownTo, sellGroup } from './building.js';
import type { Deed } from './deed.js';
import type { Game } from './game.js';
import { canMortgage, mortgage } from './mortgages.js';
import type { Player } from './player.js';

/** A player's cash, with all that mortgaging and selling could add to it. */
export function raisable(game: Game, player: Player): number {
  const { cash } = player.purse;
  // Where buildings sell, they bar a mortgage only until they are sold.
  if (buildingsSell(game))
    return cash + player.saleValue + (game.rules.mortgages ? player.loans : 0);
  let total = cash;
  for (const deed of player.deeds) if (canMortgage(game, deed)) total += deed.loan;
  return total;
}

/** The most that a player could pay by choice, raising all that they can. */
export function highestPrice(game: Game, player: Player): number {
  return Math.max(0, raisable(game, player) - game.floor);
}

function sellOneLevel(game: Game, player: Player, { family }: Deed): void {
  let highest = family.deeds[0];
  for (const lot of family.deeds) if (lot.level > highest.level) highest = lot;
  if (canSell(game, highest)) sellDownTo(game, player, highest, highest.level - 1);
  else sellGroup(game, player, family);
}

/** One step of the standard way to raise money. Returns false if there is nothing left to take. */
function raiseOnce(game: Game, player: Player): boolean {
  const sells = buildingsSell(game);
  let built: Deed | null = null;
  for (const deed of player.deeds) {
    const pledgeable = canMortgage(game, deed);
    if (pledgeable && deed.level === 0) {
      mortgage(game, player, deed);
      return true;
    }
    if (built === null && (sells ? deed.family.builtLots > 0 : pledgeable)) built = deed;
  }
  if (built === null) return false;
  if (sells) sellOneLevel(game, player, built);
  else mortgage(game, player, built);
  return true;
}

/** Raises cash to `target` or as near as can be. The strategy goes first; the standard way does the rest. */
export function raiseCash(game: Game, player: Player, target: number): void {
  if (target < Infinity && player.purse.cash < target) player.agent.raiseMoney(target);
  while (player.purse.cash < target && raiseOnce(game, player));
}
