// How far to build, and what to mortgage for it. Plans are laid out on paper, and the value chooses among a few places to stop.
import { hasRoomToBuild, raiseLevel } from '../../engine/building.js';
import { applyToLot } from '../../engine/decisions/apply.js';
import type { Deed, Family } from '../../engine/deed.js';
import type { Game } from '../../engine/game.js';
import { spendable } from '../../engine/money.js';
import { canMortgage } from '../../engine/mortgages.js';
import type { Player } from '../../engine/player.js';
import type { Group } from '../value/measures.js';
import type { NetworkValue } from '../value/network-value.js';
import { cheapestLoan, isBuildable, type LotStep } from '../value/raising.js';
import { NextThrow, RESERVE } from './next-throw.js';
import type { Allows } from './steps.js';

/** What a unit of money from the next throws counts for, in log-odds. */
const THROW_WEIGHT = 0.3;
/** In units: what each building is worth beyond those throws, in picking a place to stop. */
const LASTING_WORTH = 0.05;
/** These bound the work of a turn on a large board. */
const MOST_PLANS = 3;
const MOST_BUILT = 48;
/** In units: one who has this to spare and does not build is not saving. */
const RICH = 5;
/** With no more houses than this in the bank, a hotel would hand its own to a rival. */
const SHORTAGE = 4;

export class Plans {
  private steps: LotStep[] = [];
  private best: LotStep[] = [];
  private bestScore = 0;
  private readonly nextThrow: NextThrow;

  constructor(
    private readonly value: NetworkValue,
    private readonly seat: number,
    private readonly allows: Allows,
  ) {
    this.nextThrow = new NextThrow(value, seat);
  }

  /** Tries each of the best few groups first, and then the others: all to their best level, and then to the top. */
  building(): LotStep[] {
    const { real, measures } = this.value;
    const owner = real.players[this.seat];
    const funds = availableFunds(real, owner);
    const groups = measures.groups.filter(({ index }) => {
      const { wholeOwner, deeds } = real.families[index];
      return wholeOwner === owner && deeds.some(({ buildCost }) => buildCost <= funds);
    });
    for (const first of groups.slice(0, MOST_PLANS)) {
      const stops = this.layOut([first, ...groups.filter((other) => other !== first)]);
      const { steps } = this;
      for (const stop of stops) {
        if (stop < this.steps.length) this.redo(steps.slice(0, stop));
        this.judge();
      }
    }
    return this.best;
  }

  /** Tries lifting mortgages from the cash in hand, those that earn most for the money first. */
  lifting(): LotStep[] {
    const { real, measures } = this.value;
    const owner = real.players[this.seat];
    const earns = (deed: Deed) =>
      (this.nextThrow.trafficOn(deed) *
        measures.pips[deed.index] *
        deed.listedRent(deed.level, deed.family.held[this.seat])) /
        Math.max(1, deed.liftCost) +
      Number(isBuildable(deed, real));
    let spare = spendable(real, owner) - RESERVE / measures.perUnit;
    // While it has houses to save for, it would only have to borrow again.
    const isSaving =
      real.houses > 0 &&
      measures.groups.some(({ index, bestLevel }) => {
        const { wholeOwner, deeds } = real.families[index];
        return (
          wholeOwner === owner && deeds.some(({ level, top }) => level < Math.min(top, bestLevel))
        );
      });
    const deeds = owner.deeds
      .filter((deed) => deed.mortgaged && deed.liftCost <= spare && this.allows('lift', deed))
      .filter((deed) => !isSaving || isBuildable(deed, real) || spare * measures.perUnit > RICH)
      .sort((a, b) => earns(b) - earns(a));
    this.begin();
    for (const { index, liftCost } of deeds.slice(0, MOST_BUILT)) {
      if (liftCost > spare) continue;
      spare -= liftCost;
      this.take({ type: 'lift', deed: this.value.paper.deeds[index] });
      if (!this.judge()) break;
    }
    return this.best;
  }

  /**
   * Builds as far as the money goes. Returns the numbers of steps after which it might stop, the most first: at the end,
   * where the next throws look best, and before it would have to borrow.
   */
  private layOut(groups: readonly Group[]): number[] {
    let [last, best, inCash, built, bestGain] = [0, 0, 0, 0, 0];
    this.begin();
    for (const toTop of [false, true])
      for (const group of groups)
        while (built < MOST_BUILT && this.buildOn(group, toTop)) {
          last = this.steps.length;
          const gain = this.nextThrow.gain() + LASTING_WORTH * ++built;
          if (gain <= bestGain) continue;
          bestGain = gain;
          best = last;
          if (this.steps.every(({ type }) => type !== 'mortgage')) inCash = last;
        }
    return [last, best, inCash].filter((stop, at, stops) => stop > 0 && stop !== stops[at - 1]);
  }

  private begin(): void {
    this.value.undo();
    this.steps = [];
  }

  private redo(steps: readonly LotStep[]): void {
    this.begin();
    for (const step of steps) this.take(step);
  }

  private take(step: LotStep): void {
    const paper = this.value.edit();
    const owner = paper.players[this.seat];
    // On paper, nobody bids against it for a scarce house.
    if (step.type === 'build') raiseLevel(paper, owner, step.deed);
    else applyToLot(paper, owner, step.type, step.deed);
    this.steps.push(step);
  }

  /** Keeps the steps so far, if they are the best yet. */
  private judge(): boolean {
    this.value.update();
    const score = this.value.gain(this.seat) + THROW_WEIGHT * this.nextThrow.gain();
    if (!(score > this.bestScore)) return false;
    this.bestScore = score;
    this.best = [...this.steps];
    return true;
  }

  /** Adds a level to a group, with the lifts and loans that it takes. Returns false, and does nothing, if it cannot. */
  private buildOn({ index, bestLevel }: Group, toTop: boolean): boolean {
    const paper = this.value.edit();
    const owner = paper.players[this.seat];
    const family = paper.families[index];
    const lot = this.nextLot(family);
    if (lot === null || (!toTop && lot.level >= bestLevel) || !this.allows('build', lot))
      return false;
    if ((lot.level + 1 === lot.top ? paper.hotels : paper.houses) === 0 || freesHouses(paper, lot))
      return false;
    const lifts = family.deeds.filter(({ mortgaged }) => mortgaged);
    const mayPledge = (deed: Deed) =>
      deed.family !== family &&
      this.allows('mortgage', deed) &&
      !this.steps.some((step) => step.deed.family === deed.family && step.type !== 'mortgage');
    const cost = lifts.reduce((sum, { liftCost }) => sum + liftCost, lot.buildCost);
    let funds = spendable(paper, owner);
    if (funds < cost)
      for (const deed of owner.deeds)
        if (canMortgage(paper, deed) && mayPledge(deed)) funds += deed.loan;
    const isUndone = (deed: Deed) =>
      !this.allows('lift', deed) || this.steps.some((step) => step.deed === deed);
    if (funds < cost || lifts.some(isUndone)) return false;
    for (
      let deed;
      spendable(paper, owner) < cost &&
      (deed = cheapestLoan(paper, this.value.measures, owner, mayPledge));
    )
      this.take({ type: 'mortgage', deed });
    for (const deed of lifts) this.take({ type: 'lift', deed });
    if (!hasRoomToBuild(paper, lot)) return false;
    this.take({ type: 'build', deed: lot });
    return true;
  }

  /** Of a group's lowest lots, the one whose next level adds most. */
  private nextLot({ deeds }: Family): Deed | null {
    const adds = (lot: Deed) =>
      this.nextThrow.trafficOn(lot) * (lot.rents[lot.level + 1] - lot.rents[lot.level]);
    let best: Deed | null = null;
    for (const lot of deeds) {
      if (lot.level === lot.top) continue;
      if (
        best === null ||
        lot.level < best.level ||
        (lot.level === best.level && adds(lot) > adds(best))
      )
        best = lot;
    }
    return best;
  }
}

/** Cash and loans. */
const availableFunds = (game: Game, { deeds, purse }: Player) =>
  deeds.reduce((sum, deed) => sum + (canMortgage(game, deed) ? deed.loan : 0), purse.cash);

function freesHouses({ houses, deeds }: Game, { level, top, owner }: Deed): boolean {
  return (
    level + 1 === top &&
    level > 0 &&
    houses <= SHORTAGE &&
    deeds.some(
      (lot) => lot.owner !== owner && lot.family.wholeOwner !== null && lot.level + 1 < lot.top,
    )
  );
}
