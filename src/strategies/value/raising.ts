// Raising money by the engine's own rules, on a real game or on a copy of one.
import { canSell, canSellGroup } from '../../engine/building.js';
import type { LotAction } from '../../engine/decisions/types.js';
import type { Deed } from '../../engine/deed.js';
import type { Game } from '../../engine/game.js';
import { canMortgage } from '../../engine/mortgages.js';
import { type Player, Status } from '../../engine/player.js';
import type { Measures } from './measures.js';

/** How much an average turn counts beside the next, for each rival. */
const LONG_RUN = 0.5;

export interface LotStep {
  readonly type: LotAction;
  readonly deed: Deed;
}

/** How often the owner's rivals may be expected to land on a deed: in their next turns, and a little in the long run. */
export function traffic(game: Game, measures: Measures, { owner, index }: Deed): number {
  let visits = 0;
  for (const rival of game.players)
    if (rival !== owner && rival.status !== Status.Out)
      visits += measures.landingsFor(rival).next[index] + LONG_RUN * measures.visits[index];
  return visits;
}

export const isBuildable = ({ family, top }: Deed, { rules }: Game) =>
  top > 0 && family.wholeOwner !== null && rules.building === 'groups';

/** The deed that loses least rent for its loan. Those of whole groups come last. */
export function cheapestLoan(
  game: Game,
  measures: Measures,
  player: Player,
  allows?: (deed: Deed) => boolean,
): Deed | null {
  let best: Deed | null = null;
  let least = Infinity;
  for (const deed of player.deeds) {
    if (deed.loan === 0 || !canMortgage(game, deed) || allows?.(deed) === false) continue;
    const rent = deed.space.toll + deed.space.tollPerPip * measures.pips[deed.index];
    const lost =
      (traffic(game, measures, deed) * rent) / deed.loan + (isBuildable(deed, game) ? 1 : 0);
    if (lost >= least) continue;
    best = deed;
    least = lost;
  }
  return best;
}

/** The next way to raise money: a mortgage, or else the sale that loses least rent for what it brings. */
export function cheapestStep(game: Game, measures: Measures, player: Player): LotStep | null {
  const loan = cheapestLoan(game, measures, player);
  if (loan) return { type: 'mortgage', deed: loan };
  let best: LotStep | null = null;
  let least = Infinity;
  for (const deed of player.deeds) {
    const { level, rents, saleValue } = deed;
    if (level === 0 || !canSellGroup(game, deed.family)) continue;
    // In a shortage a hotel cannot become houses, and its whole group must go.
    const type = canSell(game, deed) ? 'sell' : 'sellGroup';
    const lost = traffic(game, measures, deed) * (rents[level] - rents[level - 1]);
    const cost =
      lost / Math.max(1, saleValue[level] - saleValue[level - 1]) + (type === 'sell' ? 0 : 1e9);
    if (cost < least) [best, least] = [{ type, deed }, cost];
  }
  return best;
}
