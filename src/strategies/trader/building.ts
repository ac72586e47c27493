import { type Deed, DeedKind } from '../../engine/deed.js';
import { spendable } from '../../engine/money.js';
import type { Player } from '../../engine/player.js';
import type { Manager } from '../../engine/strategy.js';
import { isTradable } from '../../engine/trades.js';
import type { Prospect, Survey } from '../survey.js';
import { UNSET } from './outlook.js';

/** The rent that the next throw is expected to cost. */
function rentAhead(player: Player, { state: { spaces }, paceUnder }: Survey): number {
  const { throws } = paceUnder(player.rules);
  let square = player.position;
  let expected = 0;
  for (let pips = 1; pips < throws.length; pips++) {
    square = square + 1 === spaces.length ? 0 : square + 1;
    const { deed } = spaces[square];
    if (deed !== null && deed.owner !== player)
      expected += throws[pips] * deed.rent * (deed.kind === DeedKind.Utility ? pips : 1);
  }
  return expected;
}

/** Whether a deed is unmortgaged, and in no whole group that can be built on. */
const isLoneAndClear = ({ mortgaged, family }: Deed, prospects: readonly Prospect[]) =>
  !mortgaged && !(family.wholeOwner !== null && prospects[family.index].builds);

/** Mortgages deeds that are in no whole group, those that earn least first, until cash reaches `target`. */
export function pledgeLoneDeeds(
  manager: Manager,
  { state, yields, prospects }: Survey,
  target: number,
): void {
  const player = state.players[manager.player.seat];
  while (player.purse.cash < target && player.loans > 0) {
    let worst = -1;
    for (const deed of player.deeds) {
      if (!isLoneAndClear(deed, prospects)) continue;
      if (worst < 0 || yields[deed.square] < yields[worst]) worst = deed.square;
    }
    if (worst < 0 || !manager.mortgage(worst)) return;
  }
}

/** Mortgages what is bare, and sells the buildings that earn least for what they fetch, until cash reaches `target`. */
export function sellWorstBuildings(
  manager: Manager,
  { state, visits }: Survey,
  target: number,
): void {
  const player = state.players[manager.player.seat];
  const { mortgages } = state.rules;
  while (player.purse.cash < target) {
    let worst: Deed | null = null;
    let least = Infinity;
    for (const deed of player.deeds) {
      const { square, level, rents, builtCost } = deed;
      if (deed.mortgaged) continue;
      const lost =
        level === 0
          ? -1
          : (visits[square] * (rents[level] - rents[level - 1])) /
            Math.max(1, builtCost[level] - builtCost[level - 1]);
      if (lost >= least) continue;
      if (!(level === 0 ? mortgages && isTradable(state, deed) : manager.canSell(square))) continue;
      worst = deed;
      least = lost;
    }
    if (worst === null) return;
    if (!(worst.level === 0 ? manager.mortgage(worst.square) : manager.sell(worst.square))) return;
  }
}

/** What it takes to lift all of a lot's group, and then build a level on it. */
function costToRevive({ family, level, top, buildCost }: Deed): number {
  let cost = level < top ? buildCost : 0;
  for (const lot of family.deeds) if (lot.mortgaged) cost += lot.liftCost;
  return cost;
}

/** A group's next step: a mortgaged lot to lift, or else its lowest lot to build on. Null once it is complete. */
function nextLot({ state: { deeds: lots } }: Prospect): Deed | null {
  let lowest: Deed | null = null;
  let least = Infinity;
  for (let index = 0; index < lots.length; index++) {
    const lot = lots[index];
    const { level } = lot;
    if (lot.mortgaged) return lot;
    if (level < lot.top && level <= least) {
      lowest = lot;
      least = level;
    }
  }
  return lowest;
}

/** In a shortage, a hotel would hand its houses to a rival who has somewhere to put them. */
function freesHouses(lot: Deed, { state, groups }: Survey): boolean {
  if (lot.level + 1 < lot.top || state.houses > lot.level) return false;
  return groups.some(
    ({ state: family }) =>
      family.wholeOwner !== null &&
      family.wholeOwner !== lot.owner &&
      family.deeds.some(({ level, top }) => level + 1 < top),
  );
}

/** The rent gained for each unit of money, looking ahead to the group's best level. */
function returnOn(
  { square, level, rents, builtCost, top }: Deed,
  group: Prospect,
  { visits }: Survey,
): number {
  const goal = Math.min(top, Math.max(level + 1, group.bestLevel));
  return (
    (visits[square] * (rents[goal] - rents[level])) /
    Math.max(1, builtCost[goal] - builtCost[level])
  );
}

/** The loans of lone deeds that earn less than `least` for each unit of them. */
function idleLoans(player: Player, { visits, prospects }: Survey, least: number): number {
  let loans = 0;
  for (const deed of player.deeds) {
    if (!isLoneAndClear(deed, prospects)) continue;
    if (visits[deed.square] * deed.rent < least * deed.loan) loans += deed.loan;
  }
  return loans;
}

interface BuildingHabits {
  /** Whether it lifts part of a group before it can build there too. */
  readonly liftsPiecemeal: boolean;
  /** It mortgages a deed only for buildings that earn this many times as much. */
  readonly keepsEarners: number;
}

/** A whole group of the player's, its next step, and what that would return. */
interface GroupPlan {
  group: Prospect;
  lot: Deed | null;
  gain: number;
}

/** Builds on a player's whole groups where rent rises most for the money. It holds only scratch work. */
export class Builder {
  private readonly plans: GroupPlan[];
  private planCount = 0;
  /** The loans of the groups' own lots, which are not to be had while they are built on. */
  private tiedLoans = 0;

  constructor(private readonly survey: Survey) {
    this.plans = survey.groups.map((group) => ({ group, lot: null, gain: UNSET }));
  }

  /** Builds down to a reserve, mortgaging lone deeds to do so. Returns what more it would need to go on, or 0. */
  build(manager: Manager, caution: number, hoards: boolean, habits: BuildingHabits): number {
    const { state } = this.survey;
    const player = state.players[manager.player.seat];
    const { liftsPiecemeal, keepsEarners } = habits;
    this.gather(player);
    let reserve = -1;
    for (;;) {
      const plan = this.bestPlan(hoards);
      if (!plan?.lot) return 0;
      const { lot } = plan;
      const lifts = lot.mortgaged;
      const cost = lifts ? lot.liftCost : lot.buildCost;
      const cash = spendable(state, player);
      // What can still be borrowed counts towards the reserve.
      const funds = cash + (state.rules.mortgages ? player.loans - this.tiedLoans : 0);
      const needed = lifts && lot.level === 0 && !liftsPiecemeal ? costToRevive(lot) : cost;
      if (funds < needed) return needed - funds;
      if (reserve < 0) reserve = caution * rentAhead(player, this.survey);
      if (funds < needed + reserve) return 1;
      if (cash < cost) {
        const least = plan.gain / keepsEarners;
        if (keepsEarners > 0 && cash + idleLoans(player, this.survey, least) < cost) return 1;
        pledgeLoneDeeds(manager, this.survey, player.purse.cash - cash + cost);
      }
      if (!(lifts ? manager.lift(lot.square) : manager.build(lot.square))) return 1;
      if (lifts) this.tiedLoans += lot.loan;
      this.update(plan);
    }
  }

  private gather(player: Player): void {
    const { groups } = this.survey;
    const { wholeGroups } = player;
    this.planCount = 0;
    this.tiedLoans = 0;
    for (let index = 0; index < groups.length && this.planCount < wholeGroups; index++) {
      const group = groups[index];
      if (group.state.wholeOwner !== player) continue;
      const plan = this.plans[this.planCount++];
      plan.group = group;
      this.update(plan);
      for (const { mortgaged, loan } of group.state.deeds) if (!mortgaged) this.tiedLoans += loan;
    }
  }

  private update(plan: GroupPlan): void {
    plan.lot = nextLot(plan.group);
    plan.gain = plan.lot === null ? -1 : returnOn(plan.lot, plan.group, this.survey);
  }

  private bestPlan(hoards: boolean): GroupPlan | null {
    const { state } = this.survey;
    let best: GroupPlan | null = null;
    let most = -1;
    for (let index = 0; index < this.planCount; index++) {
      const plan = this.plans[index];
      const { lot, gain } = plan;
      if (lot === null || gain <= most) continue;
      const stock = lot.level + 1 === lot.top ? state.hotels : state.houses;
      if (lot.mortgaged || (gain > 0 && stock > 0 && !(hoards && freesHouses(lot, this.survey)))) {
        best = plan;
        most = gain;
      }
    }
    return best;
  }
}

/** Lifts mortgages, those that earn most first, while a reserve is left. Returns what more the next would need. */
export function liftDeeds(manager: Manager, survey: Survey, caution: number): number {
  const { state, yields } = survey;
  const player = state.players[manager.player.seat];
  let reserve = -1;
  while (player.mortgages > 0) {
    let best: Deed | null = null;
    for (const deed of player.deeds) {
      if (deed.mortgaged && (best === null || yields[deed.square] > yields[best.square]))
        best = deed;
    }
    if (best === null) break;
    // Twice the cost, because borrowing again would cost the interest again.
    const spare = spendable(state, player) - 2 * best.liftCost;
    if (spare < 0) return -spare;
    if (reserve < 0) reserve = caution * rentAhead(player, survey);
    if (spare < reserve || !manager.lift(best.square)) return 1;
  }
  return 0;
}
