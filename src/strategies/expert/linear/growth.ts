import type { Prospect, Survey } from '../../survey.js';
import { gainFor, type Ledger, Sum } from './ledger.js';

export const BUDGETS = 2;
/** What could be borrowed is worth a little less than cash, for the interest. */
export const LOAN_WORTH = 0.95;
const BUILDING_RESALE = 0.5;

/** A figure that is listed by level, at a level that need not be whole. */
function atLevel(figures: readonly number[], level: number): number {
  const below = Math.floor(level);
  return level === below
    ? figures[below]
    : figures[below] + (level - below) * (figures[below + 1] - figures[below]);
}

/** Works out what a player's whole groups would earn, were each of some rising budgets spent on them. */
export class Growth {
  /** The caller sets these. */
  readonly budgets = new Float64Array(BUDGETS);
  /** For each budget, and last for no limit of money. */
  readonly incomes = new Float64Array(BUDGETS + 1);
  /** The player's whole groups, and what each earns within the first budget. */
  readonly groups: Prospect[] = [];
  readonly soon: Float64Array;
  count = 0;
  /** What the first budget is spent on: all of it, and what of that could be had back. */
  used = NaN;
  kept = NaN;

  private readonly levels: Float64Array;
  private readonly returns: Float64Array;
  private spent = NaN;
  private income = NaN;
  private houses = NaN;
  /** How many of the budgets have run out. */
  private passed = 0;

  constructor(
    private readonly survey: Survey,
    private readonly ledger: Ledger,
  ) {
    this.soon = new Float64Array(survey.groups.length);
    this.returns = new Float64Array(survey.groups.length);
    this.levels = new Float64Array(survey.groups.length);
  }

  /** Each group goes up to its best level, the best return first, and then each to its top. */
  project(seat: number, houses: number): void {
    const { ledger, groups, levels, soon, incomes } = this;
    const ranked = this.survey.groups;
    const row = seat * ledger.width;
    const count = ledger.sums[row + Sum.Wholes];
    this.count = 0;
    for (let rank = 0; this.count < count; rank++)
      if (ledger.builders[ranked[rank].index] === seat) groups[this.count++] = ranked[rank];
    if (count > 1) this.sortByReturn();
    this.spent = this.used = this.kept = 0;
    this.passed = 0;
    this.houses = houses;
    this.income = ledger.sums[row + Sum.Built];
    for (let place = 0; place < count; place++) {
      const { index, levelIncomes, bestLevel } = groups[place];
      const lifted = atLevel(levelIncomes, (levels[place] = ledger.levels[index]));
      soon[place] = ledger.incomes[index];
      if (ledger.entries[index] > 0)
        this.spend(place, ledger.entries[index], Math.max(0, lifted - soon[place]), LOAN_WORTH);
      this.raise(place, bestLevel);
    }
    for (let place = 0; place < count; place++)
      this.raise(place, groups[place].levelCosts.length - 1);
    for (let { passed } = this; passed <= BUDGETS; passed++) incomes[passed] = this.income;
  }

  /** A group that is half built often pays better for the money at hand than a finer one that is bare. */
  private sortByReturn(): void {
    const { groups, returns, count } = this;
    for (let place = 0; place < count; place++) {
      const group = groups[place];
      const paid = this.returnOn(group);
      let at = place;
      for (; at > 0 && returns[at - 1] < paid; at--) {
        groups[at] = groups[at - 1];
        returns[at] = returns[at - 1];
      }
      groups[at] = group;
      returns[at] = paid;
    }
  }

  /** The income added for each unit of money, were the last budget spent on this group as far as its best level. */
  private returnOn(group: Prospect): number {
    const { index, levelCosts, levelIncomes, bestLevel } = group;
    const { levels, entries, incomes } = this.ledger;
    const sunk = atLevel(levelCosts, levels[index]);
    const cost = entries[index] + Math.max(0, levelCosts[bestLevel] - sunk);
    const spent = Math.min(cost, this.budgets[BUDGETS - 1]);
    const gain = gainFor(group, sunk + Math.max(0, spent - entries[index]));
    return spent > 0 ? (levelIncomes[0] + gain - incomes[index]) / spent : 0;
  }

  private raise(place: number, goal: number): void {
    const { size, levelCosts, levelIncomes } = this.groups[place];
    let level = this.levels[place];
    while (level < goal) {
      const next = Math.floor(level) + 1;
      const isHotel = next === levelCosts.length - 1;
      const step = isHotel ? next - level : Math.min(next - level, this.houses / size);
      if (step < 1e-9) break;
      this.houses += size * step * (isHotel ? next - 1 : -1);
      this.spend(
        place,
        step * (levelCosts[next] - levelCosts[next - 1]),
        step * (levelIncomes[next] - levelIncomes[next - 1]),
        BUILDING_RESALE,
      );
      level = step === next - level ? next : level + step;
    }
    this.levels[place] = level;
  }

  private spend(place: number, cost: number, gain: number, resale: number): void {
    const { budgets, spent } = this;
    if (this.passed === 0) {
      const used = Math.min(cost, budgets[0] - spent);
      this.soon[place] += used < cost ? (gain * used) / cost : gain;
      this.used += used;
      this.kept += used * resale;
    }
    while (this.passed < BUDGETS && spent + cost > budgets[this.passed]) {
      const part = (gain * (budgets[this.passed] - spent)) / cost;
      this.incomes[this.passed++] = this.income + part;
    }
    this.spent += cost;
    this.income += gain;
  }
}
