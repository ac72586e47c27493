// The network sees the long run, but one house is within its error. So a plan is also judged by what the next throws may bring.
import type { Deed } from '../../engine/deed.js';
import type { Game } from '../../engine/game.js';
import { canMortgage } from '../../engine/mortgages.js';
import type { NetworkValue } from '../value/network-value.js';
import { isBuildable, traffic } from '../value/raising.js';

/** What a loan is taken to cost, as a share of it. A whole group's stops its building. */
const LOAN = { lone: 0.06, inGroup: 0.2 };
/** How much the turn after next counts. */
const LATER = 0.5;
/** In the value's units: the funds to keep in hand, and the share of any lack of them that counts as lost. */
export const RESERVE = 0.5;
const THIN = 0.1;

export class NextThrow {
  private readonly traffics: number[] = [];
  private asRead = NaN;

  constructor(
    private readonly value: NetworkValue,
    private readonly seat: number,
  ) {}

  /** How much better the paper is than the game, in the value's units. */
  gain(): number {
    if (Number.isNaN(this.asRead)) this.asRead = this.score(this.value.real);
    return this.score(this.value.paper) - this.asRead;
  }

  trafficOn({ index }: Deed): number {
    const { real, measures } = this.value;
    return (this.traffics[index] ??= traffic(real, measures, real.deeds[index]));
  }

  /** The rents to come, less the buildings that a rent would force it to sell. */
  private score(game: Game): number {
    const { measures } = this.value;
    const me = game.players[this.seat];
    const { next, later } = measures.landingsFor(me);
    let score = 0;
    let funds = me.purse.cash;
    for (const deed of me.deeds) {
      score +=
        this.trafficOn(deed) *
        (deed.space.toll + deed.space.tollPerPip * measures.pips[deed.index]);
      if (deed.mortgaged) score -= deed.loan * (isBuildable(deed, game) ? LOAN.inGroup : LOAN.lone);
      else if (canMortgage(game, deed)) funds += deed.loan;
    }
    for (const { owner, space, square, index } of game.deeds) {
      const lacking = space.toll - funds - (square < me.position ? me.rules.salary : 0);
      if (owner !== me && lacking > 0) score -= (next[index] + LATER * later[index]) * lacking;
    }
    return score * measures.perUnit - THIN * Math.max(0, RESERVE - funds * measures.perUnit);
  }
}
