import { buildingsSell, canSell, sellDownTo, sellGroup } from './building.js';
import type { Game } from './game.js';
import type { Deed } from './layout.js';
import { canMortgage, mortgage } from './mortgages.js';

/** A player's cash, with all that mortgaging and selling could add to it. */
export function raisable(game: Game, seat: number): number {
  const sells = buildingsSell(game);
  let total = game.cash[seat];
  for (const deed of game.layout.deeds) {
    const { square } = deed;
    if (game.owner[square] !== seat) continue;
    if (sells) total += deed.saleValue[game.level[square]];
    // Where buildings sell, they bar a mortgage only until they are sold.
    const lends = sells
      ? game.rules.mortgages && !game.mortgaged[square]
      : canMortgage(game, seat, deed);
    if (lends) total += deed.loan;
  }
  return total;
}

function sellOneLevel(game: Game, seat: number, { family }: Deed): void {
  let highest = family.deeds[0];
  for (const lot of family.deeds) {
    if (game.level[lot.square] > game.level[highest.square]) highest = lot;
  }
  if (canSell(game, seat, highest)) sellDownTo(game, seat, highest, game.level[highest.square] - 1);
  else sellGroup(game, seat, family);
}

/** One step of the standard way to raise money. Returns false if there is nothing left to take. */
function raiseOnce(game: Game, seat: number): boolean {
  const sells = buildingsSell(game);
  let built: Deed | null = null;
  for (const deed of game.layout.deeds) {
    if (game.owner[deed.square] !== seat) continue;
    const pledgeable = canMortgage(game, seat, deed);
    if (pledgeable && game.level[deed.square] === 0) {
      mortgage(game, seat, deed);
      return true;
    }
    if (built === null && (sells ? game.builtLots[deed.family.index] > 0 : pledgeable))
      built = deed;
  }
  if (built === null) return false;
  if (sells) sellOneLevel(game, seat, built);
  else mortgage(game, seat, built);
  return true;
}

/** Raises cash to `target` or as near as can be. The strategy goes first; the standard way does the rest. */
export function raiseCash(game: Game, seat: number, target: number): void {
  if (target < Infinity) game.seats[seat].raiseMoney(target);
  while (game.cash[seat] < target && raiseOnce(game, seat));
}
