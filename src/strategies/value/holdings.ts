// What each player has, and what it may come to. Money is in units, and an income is for one turn of one rival.
import type { Deed, Family } from '../../engine/deed.js';
import type { Game } from '../../engine/game.js';
import { raisable } from '../../engine/raising.js';
import type { Player } from '../../engine/player.js';
import type { Group, Measures } from './measures.js';
import type { Landings } from './reach.js';

/** What is kept back from building; and how much more is supposed for the income `later`. */
const RESERVE = 0.3;
const SAVINGS = 2.5;
const UNOPENED = -1;

/** A figure that is listed by level, at a level that need not be whole. */
export function atLevel(figures: Float64Array, level: number): number {
  const below = Math.floor(level);
  return below >= figures.length - 1
    ? figures[figures.length - 1]
    : figures[below] + (level - below) * (figures[below + 1] - figures[below]);
}

/** What a group would earn with so much spent on building it from bare. */
export function incomeFor({ costs, incomes }: Group, budget: number): number {
  let next = 1;
  while (next < costs.length && costs[next] <= budget) next++;
  if (next === costs.length) return incomes[next - 1];
  const share = Math.max(0, budget - costs[next - 1]) / (costs[next] - costs[next - 1]);
  return incomes[next - 1] + share * (incomes[next] - incomes[next - 1]);
}

/** A whole group as it stands, and as its owner could build it. */
export class Site {
  /** The mean level of its lots, and what lifting their mortgages would cost. */
  level = NaN;
  lifts = NaN;
  /** The mean level that the money at hand would reach; and the one that is being worked out. */
  levelSoon = NaN;
  planned = NaN;
  /** Its income: now, with the money at hand spent, and with some savings on top. */
  now = NaN;
  soon = NaN;
  later = NaN;

  constructor(readonly group: Group) {}

  /** At the level that is planned. */
  income(): number {
    return this.planned === UNOPENED
      ? this.now
      : Math.max(this.now, atLevel(this.group.incomes, this.planned));
  }
}

export class Portfolio {
  player!: Player;
  seat = 0;
  landings!: Landings;
  /** Of the player's `Gait`; and the salary for a whole lap. */
  speed = NaN;
  salary = NaN;
  lapSalary = NaN;
  /** What they gain in a round, once everyone has built. */
  gain = NaN;
  cash = NaN;
  /** Cash, and the loans of deeds outside whole groups. */
  funds = NaN;
  raisable = NaN;
  worth = NaN;
  /** The funds and what could be raised, once they have built what they can. */
  fundsAfter = NaN;
  raisableAfter = NaN;
  /** Of deeds outside whole groups: their income, what lifting would add and cost, and how often they collect. */
  bare = NaN;
  bareLost = NaN;
  debt = NaN;
  bareVisits = NaN;
  /** What the rest of the railroads and utilities, or upgrades, would add, by the share held. */
  sets = NaN;
  /** Of whole groups: the sums of their incomes, their income at the top, and how often they are landed on. */
  now = NaN;
  soon = NaN;
  later = NaN;
  top = NaN;
  visits = NaN;
  lifts = NaN;
  /** Their whole groups are the first `count` of these, the best return first. */
  readonly sites: Site[] = [];
  count = 0;

  constructor(
    private readonly measures: Measures,
    readonly place: number,
  ) {}

  clear(): void {
    this.funds = this.raisable = this.worth = this.speed = this.salary = 0;
    this.bare = this.bareLost = this.debt = this.bareVisits = this.sets = 0;
    this.now = this.soon = this.later = this.top = this.visits = this.lifts = this.count = 0;
  }

  /** Makes this a sum of several players' holdings. */
  include(other: Portfolio): void {
    this.funds += Math.max(0, other.funds);
    this.raisable += Math.max(0, other.raisable);
    this.worth += Math.max(0, other.worth);
    this.speed += other.speed;
    this.salary += other.salary;
    this.bare += other.bare;
    this.soon += other.soon;
    this.later += other.later;
    this.count += other.count;
  }

  /** Starts again from a player's cash. Their deeds are then added. */
  start(game: Game, player: Player): void {
    const { measures } = this;
    const { speed, salary } = measures.gaitFor(player);
    this.clear();
    this.player = player;
    this.seat = player.seat;
    this.landings = measures.landingsFor(player);
    this.speed = speed;
    this.salary = salary;
    this.lapSalary = player.rules.salary * measures.perUnit;
    this.cash = this.funds = this.worth = player.purse.cash * measures.perUnit;
    this.raisable = raisable(game, player) * measures.perUnit;
  }

  /** Adds a deed that is in no whole group. `family` is its family's index. */
  addLone(deed: Deed, family: number, mortgages: boolean): void {
    const { perUnit, visits, pips, bareIncomes, groupByFamily } = this.measures;
    const { level, top, index, price } = deed;
    const held = deed.family.held[this.seat];
    const incomes = bareIncomes[family];
    const size = incomes.length - 1;
    const often = visits[index] * pips[index] * perUnit;
    const income = level > 0 ? often * deed.rents[level] : incomes[held] / held;
    this.worth += ((deed.mortgaged ? price / 2 : price) + deed.builtCost[level]) * perUnit;
    if (groupByFamily[family] === null)
      this.sets +=
        top > 0 ? often * deed.rents[top] - income : (incomes[size] - incomes[held]) / size;
    if (deed.mortgaged) {
      this.bareLost += income;
      this.debt += deed.liftCost * perUnit;
    } else {
      this.bare += income;
      this.bareVisits += visits[index];
      if (mortgages) this.funds += deed.loan * perUnit;
    }
  }

  addWhole({ deeds }: Family, site: Site): void {
    const { perUnit, visits } = this.measures;
    let levels = 0;
    let lifts = 0;
    let income = 0;
    let worth = 0;
    for (let lot = 0; lot < deeds.length; lot++) {
      const deed = deeds[lot];
      levels += deed.level;
      worth += (deed.mortgaged ? deed.price / 2 : deed.price) + deed.builtCost[deed.level];
      if (deed.mortgaged) lifts += deed.liftCost;
      else if (deed.level > 0) income += visits[deed.index] * deed.rents[deed.level];
      else income += site.group.incomes[0] / deeds.length / perUnit;
    }
    site.level = levels / deeds.length;
    this.lifts += site.lifts = lifts * perUnit;
    this.now += site.now = income * perUnit;
    this.worth += worth * perUnit;
    this.top += site.group.incomes[site.group.incomes.length - 1];
    this.visits += site.group.visits;
    this.sites[this.count++] = site;
  }

  /** Works out what the whole groups could be built to, with so many houses in the bank. */
  project(houses: number): void {
    const { sites, count } = this;
    const budget = Math.max(0, this.funds - RESERVE);
    this.fundsAfter = this.funds;
    this.raisableAfter = this.raisable;
    if (count === 0) return;
    const spent = budget - this.spend(budget, houses);
    for (let at = 0; at < count; at++) {
      const site = sites[at];
      site.levelSoon = site.planned;
      this.soon += site.soon = site.income();
      // Half of what is built is lost in selling it, but what is lifted can be borrowed again.
      if (site.planned !== UNOPENED) this.raisableAfter += site.lifts / 2;
    }
    this.fundsAfter -= spent;
    this.raisableAfter -= spent / 2;
    this.spend(budget + SAVINGS, houses);
    for (let at = 0; at < count; at++) this.later += sites[at].later = sites[at].income();
  }

  /** Builds to the best level where building has begun, then elsewhere, and then to the top. Returns what is left. */
  private spend(budget: number, stock: number): number {
    const { sites, count } = this;
    let left = budget;
    let houses = stock;
    for (let at = 0; at < count; at++) sites[at].planned = UNOPENED;
    for (let stage = 0; stage < 3; stage++) {
      for (let at = 0; at < count; at++) {
        const site = sites[at];
        if (stage < 2 && site.level > 0 !== (stage === 0)) continue;
        if (site.planned === UNOPENED) {
          if (site.lifts > left) continue;
          left -= site.lifts;
          site.planned = site.level;
        }
        const { costs, size, bestLevel } = site.group;
        const top = costs.length - 1;
        while (site.planned < (stage < 2 ? bestLevel : top)) {
          const next = Math.floor(site.planned) + 1;
          const cost = costs[next] - costs[next - 1] + 1e-9;
          const whole = next - site.planned;
          const step = Math.max(0, Math.min(whole, left / cost, next < top ? houses / size : 1));
          left -= step * cost;
          houses += size * step * (next < top ? -1 : top - 1);
          site.planned = step < whole ? site.planned + step : next;
          if (step < whole) break;
        }
      }
    }
    return left;
  }
}
