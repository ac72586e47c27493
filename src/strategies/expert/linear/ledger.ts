import type { BaseGame, BaseProperty } from '../../../engine/strategy.js';
import type { Prospect, Survey } from '../../survey.js';
import { NOBODY, type Snapshot } from '../../value/snapshot.js';

/** What is added up for each player. Incomes are for one turn of one opponent. */
export const enum Sum {
  Cash,
  /** What could be borrowed at once; and what only by selling buildings. */
  Loans,
  Tied,
  /** Deeds and buildings, as the end of a game counts them. */
  Property,
  /** The income of deeds outside whole groups: as it is, and with every mortgage lifted. */
  Bare,
  BareLifted,
  /** Whole groups: how many, their income, and how often they are landed on. */
  Wholes,
  Built,
  Visits,
  /** What whole sets of the railroads and utilities would add, by the share held. */
  Sets,
  // Each kind of part-group has two sums, of its groups' `gains` and of their `hits`.
  /** The rest is for sale. */
  Open,
  /** A rival has some, and some is for sale. */
  Contested = Open + 2,
  /** One rival has all the rest: the greater part held, and the lesser. */
  Leading = Contested + 2,
  Blocking = Leading + 2,
  /** Two or more rivals have some. */
  Split = Blocking + 2,
  /** From here, by seat: how many groups the two players hold between them. */
  Pairs = Split + 2,
}

/** A rent of this share of the players' wealth is half as good as any rent could be. */
export const HURTING_RENT = 0.3;

/** What a group adds to its income for so much spent on building it from bare. */
export function gainFor({ levelCosts, levelIncomes }: Prospect, budget: number): number {
  let next = 1;
  while (next < levelCosts.length && levelCosts[next] <= budget) next++;
  if (next === levelCosts.length) return levelIncomes[next - 1] - levelIncomes[0];
  const share = (budget - levelCosts[next - 1]) / (levelCosts[next] - levelCosts[next - 1]);
  const below = levelIncomes[next - 1];
  return below + share * (levelIncomes[next] - below) - levelIncomes[0];
}

/** A position on paper. Deeds and cash can be moved in it, at a cost that does not grow with the board. */
export class Ledger {
  /** A row of `width` sums for each seat. */
  readonly sums: Float64Array;
  readonly width: number;
  /** A bit for each seat whose sums differ from those read. */
  changed = 0;
  /** By family: who has it whole and can build on it; its mean level; its income now. */
  readonly builders: Int8Array;
  readonly levels: Float64Array;
  readonly incomes: Float64Array;
  /** By family: what must be repaid, or left unborrowed, before it can be built on. */
  readonly entries: Float64Array;
  unowned = 0;
  /** What the groups that nobody has begun would add. */
  untouched = NaN;
  /** The mean of what those still in could raise. */
  wealth = NaN;

  private readonly asRead: Float64Array;
  /** By square. */
  private readonly owners: Int8Array;
  private readonly mortgaged: Uint8Array;
  private readonly built: Uint8Array;
  /** By seat, of the family being counted. */
  private readonly held: Int32Array;
  /** By group: the income that a usual budget would add; and that again, less for few lots and for rents beyond what hurts. */
  private readonly gains: Float64Array;
  private readonly hits: Float64Array;
  private readonly moved: BaseProperty[] = [];

  constructor(
    private readonly game: BaseGame,
    private readonly survey: Survey,
    private readonly snapshot: Snapshot,
  ) {
    const { prospects, visits } = survey;
    const seats = game.players.length;
    this.width = Sum.Pairs + seats;
    this.sums = new Float64Array(seats * this.width);
    this.asRead = new Float64Array(seats * this.width);
    this.builders = new Int8Array(prospects.length);
    this.levels = new Float64Array(prospects.length);
    this.incomes = new Float64Array(prospects.length);
    this.entries = new Float64Array(prospects.length);
    this.owners = new Int8Array(visits.length);
    this.mortgaged = snapshot.mortgaged;
    this.built = snapshot.levels;
    this.held = new Int32Array(seats);
    this.hits = new Float64Array(prospects.length);
    this.gains = new Float64Array(prospects.length);
  }

  /** Starts again from the snapshot. */
  read(): void {
    const { sums, width, moved } = this;
    const { players } = this.game;
    const { prospects } = this.survey;
    sums.fill(0);
    while (moved.length > 0) moved.pop();
    this.owners.set(this.snapshot.owners);
    this.unowned = 0;
    this.untouched = 0;
    let wealth = 0;
    let stillIn = 0;
    for (let seat = 0; seat < players.length; seat++) {
      sums[seat * width + Sum.Cash] = players[seat].amount;
      if (players[seat].out) continue;
      wealth += Math.max(0, players[seat].raisable);
      stillIn++;
    }
    this.wealth = wealth / stillIn;
    const { groups } = this.survey;
    for (let rank = 0; rank < groups.length; rank++) {
      const group = groups[rank];
      const gain = (gainFor(group, this.wealth / 2) + gainFor(group, this.wealth)) / 2;
      const hurt = HURTING_RENT * this.wealth * group.visits + 1e-9;
      this.gains[group.index] = gain;
      if (group.family.unowned === group.size) this.untouched += gain;
      this.hits[group.index] = (((2 * hurt * gain) / (hurt + gain)) * (group.size - 1)) / 2;
    }
    for (let index = 0; index < prospects.length; index++) {
      this.count(prospects[index], 1);
      this.unowned += prospects[index].family.unowned;
    }
    this.asRead.set(sums);
    this.changed = 0;
  }

  /** Hands a deed over. Whoever receives a mortgaged one pays its interest. */
  move(deed: BaseProperty, seat: number): void {
    const prospect = this.survey.prospects[deed.family.index];
    this.count(prospect, -1);
    this.owners[deed.square] = seat;
    this.count(prospect, 1);
    this.moved.push(deed);
    if (this.mortgaged[deed.square] === 1) this.pay(seat, deed.liftCost - deed.loan);
  }

  pay(seat: number, amount: number): void {
    this.sums[seat * this.width + Sum.Cash] -= amount;
    this.changed |= 1 << seat;
  }

  /** Goes back to the position as it was read. */
  undo(): void {
    for (let deed; (deed = this.moved.pop());) {
      this.owners[deed.square] = this.snapshot.owners[deed.square];
      const prospect = this.survey.prospects[deed.family.index];
      if (deed.family.owner === null) this.builders[prospect.index] = NOBODY;
      else this.count(prospect, 0);
    }
    if (this.changed !== 0) this.sums.set(this.asRead);
    this.changed = 0;
  }

  /** Adds a family to its holders' sums, with `sign` 1, or takes it out, with -1. */
  private count(prospect: Prospect, sign: number): void {
    const { owners, held } = this;
    const { squares } = prospect;
    let holders = 0;
    let sold = 0;
    let last = 0;
    for (let index = 0; index < squares.length; index++) {
      const seat = owners[squares[index]];
      if (seat === NOBODY) continue;
      held[seat] = (holders >> seat) & 1 ? held[seat] + 1 : 1;
      holders |= 1 << seat;
      last = seat;
      sold++;
    }
    this.changed |= holders;
    const whole = prospect.builds && sold > 0 && held[last] === prospect.size;
    this.builders[prospect.index] = whole ? last : NOBODY;
    if (whole) this.countWhole(prospect, last, sign);
    else if (sold > 0) {
      this.countDeeds(prospect, sign);
      if (prospect.size > 1) this.countParts(prospect, holders, sold, sign);
    }
  }

  private countWhole(prospect: Prospect, seat: number, sign: number): void {
    const { sums, mortgaged, built } = this;
    const { mortgages, mortgageBuilt, groupRent } = this.game.rules;
    const { visits } = this.survey;
    const { lots } = prospect.family;
    const row = seat * this.width;
    let levels = 0;
    let spent = 0;
    let income = 0;
    let loans = 0;
    let lifts = 0;
    for (let index = 0; index < lots.length; index++) {
      const { square, rents, builtCost, loan, liftCost, price } = lots[index];
      const level = built[square];
      levels += level;
      spent += builtCost[level];
      if (mortgaged[square] === 1) {
        lifts += liftCost;
        sums[row + Sum.Property] += (sign * price) / 2;
      } else {
        loans += mortgages ? loan : 0;
        income += visits[square] * rents[level] * (level === 0 ? groupRent : 1);
        sums[row + Sum.Property] += sign * price;
      }
    }
    const free = levels === 0 || mortgageBuilt;
    sums[row + (free ? Sum.Loans : Sum.Tied)] += sign * loans;
    if (!mortgageBuilt) sums[row + Sum.Tied] += (sign * spent) / 2;
    sums[row + Sum.Property] += sign * spent;
    sums[row + Sum.Wholes] += sign;
    sums[row + Sum.Built] += sign * income;
    sums[row + Sum.Visits] += sign * prospect.visits;
    this.levels[prospect.index] = levels / lots.length;
    this.incomes[prospect.index] = income;
    this.entries[prospect.index] = lifts + (free ? loans : 0);
  }

  private countDeeds({ family: { lots }, size, incomes }: Prospect, sign: number): void {
    const { sums, owners, held, mortgaged, built, width } = this;
    const { mortgages } = this.game.rules;
    for (let index = 0; index < size; index++) {
      const { square, loan, price, rents, builtCost } = lots[index];
      const seat = owners[square];
      if (seat === NOBODY) continue;
      const row = seat * width;
      const level = built[square];
      const income =
        level > 0 ? this.survey.visits[square] * rents[level] : incomes[held[seat]] / held[seat];
      sums[row + Sum.BareLifted] += sign * income;
      if (mortgaged[square] === 1) {
        sums[row + Sum.Property] += sign * (price / 2 + builtCost[level]);
      } else {
        sums[row + Sum.Bare] += sign * income;
        sums[row + Sum.Property] += sign * (price + builtCost[level]);
        if (mortgages) sums[row + Sum.Loans] += sign * loan;
      }
    }
  }

  private countParts(prospect: Prospect, holders: number, sold: number, sign: number): void {
    const { sums, held, width } = this;
    const { size, builds, incomes } = prospect;
    for (let left = holders; left !== 0; left &= left - 1) {
      const seat = 31 - Math.clz32(left & -left);
      const row = seat * width;
      const share = held[seat] / size;
      const rivals = holders & ~(1 << seat);
      if (!builds) {
        sums[row + Sum.Sets] += sign * share * (incomes[size] - incomes[held[seat]]);
        continue;
      }
      let kind = Sum.Split;
      let weight = share;
      if (rivals === 0) {
        kind = Sum.Open;
        weight = share * share;
      } else if ((rivals & (rivals - 1)) === 0) {
        kind = sold < size ? Sum.Contested : share > 0.5 ? Sum.Leading : Sum.Blocking;
        if (sold === size) sums[row + Sum.Pairs + 31 - Math.clz32(rivals)] += sign;
      }
      sums[row + kind] += sign * weight * this.gains[prospect.index];
      sums[row + kind + 1] += sign * weight * this.hits[prospect.index];
    }
  }
}
