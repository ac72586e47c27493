// What the model is told. Money is measured in the players' mean wealth, and income in that over some
// turns or in salaries, so a board in millions looks like the same board in hundreds. The small factors
// only bring each feature to about 1, and the parameters were learnt with them.
import type { BaseGame } from '../../../engine/strategy.js';
import type { Pace, Survey } from '../../survey.js';
import { log, squash } from '../../value/arithmetic.js';
import { Growth, LOAN_WORTH } from './growth.js';
import { HURTING_RENT, Ledger, Sum } from './ledger.js';
import { Snapshot } from '../../value/snapshot.js';
import { TableFeature, TableFeatures, TURNS } from './table.js';

/** Of one player, once they have built what they can afford. More of each is better. */
export const enum Feature {
  /** Only as far as the game is about to be decided by it. */
  Cash,
  /** Cash and loans. A feature named First counts a little of something for nearly as much as a lot. */
  Liquid,
  FirstLiquid,
  Wealth,
  Worth,
  Bare,
  Built,
  /** Income: at once, soon, and with all that might yet be completed built to the top. */
  Income,
  IncomeSoon,
  Prospects,
  /** How often a rival is hurt: at once, and soon. A rent beyond what hurts adds little. */
  Hits,
  HitsSoon,
  /** How cheaply the groups' income came, so that it can be rebuilt. */
  Thrift,
  HasGroup,
  Sets,
  /** The sums of part-groups. */
  Parts,
  FirstParts = Parts + 10,
  PartsWithCash,
  FirstOpen,
  /** Whether some rival and the player could each complete a group for the other. */
  Swap,
  /** The salary that is on its way, and how soon the player's turn comes. */
  Lap,
  Turn,
  // The rest depend on the rivals too.
  /** Rent that the rivals' next throws should bring, and less the rent that the player's own should cost. */
  RentComing,
  RentDue,
  IncomeShare,
  /** Wealth some turns from now, at the rents that will then be paid each way. */
  Outlook,
  /** How well a rival's usual rent could be met without selling. */
  Cover,
  Count,
}

/** A prisoner gets out and moves about this often. */
const JAIL_REACH = 0.25;
/** Fitted to play-outs of unequal players, whom the model never met. */
const HEAD_START = 35;

/** What each player's features hand to the others'. */
const enum Shared {
  Liquid,
  Wealth,
  Income,
  Built,
  Visits,
  /** From here, by seat: the rent that their next throw should pay this player. */
  Due,
}

export class LinearFeatures {
  readonly ledger: Ledger;
  readonly table: TableFeatures;
  /** A row of `Feature.Count` for each seat. */
  readonly players: Float64Array;
  /** The seats still in. */
  readonly seats: number[] = [];

  private readonly snapshot: Snapshot;
  private readonly growth: Growth;
  private readonly shared: Float64Array;
  private readonly sharedWidth: number;
  private readonly positions: Int32Array;
  private readonly reaches: Float64Array;
  /** By seat. */
  private readonly paces: Pace[] = [];
  /** By seat, and by how far ahead a square is: the chance that a throw ends there. */
  private readonly aheads: Float64Array[];

  constructor(
    private readonly game: BaseGame,
    private readonly survey: Survey,
  ) {
    const { length } = game.players;
    this.snapshot = new Snapshot(game);
    this.ledger = new Ledger(game, survey, this.snapshot);
    this.table = new TableFeatures(game, survey, this.ledger);
    this.growth = new Growth(survey, this.ledger);
    this.players = new Float64Array(length * Feature.Count);
    this.sharedWidth = Shared.Due + length;
    this.shared = new Float64Array(length * this.sharedWidth);
    this.positions = new Int32Array(length);
    this.reaches = new Float64Array(length);
    this.aheads = game.players.map(() => new Float64Array(survey.visits.length));
  }

  /** Looks at the game as it stands. Returns false, and does nothing, if it stands as when last read. */
  read(): boolean {
    if (!this.snapshot.update()) return false;
    const { game, ledger, seats, players } = this;
    ledger.read();
    while (seats.length > 0) seats.pop();
    for (const { seat, out, position, jail, skips, rules } of game.players) {
      if (!out) seats.push(seat);
      this.positions[seat] = position;
      this.reaches[seat] = skips > 0 ? 0 : jail === null ? 1 : JAIL_REACH;
      this.setPace(seat, this.survey.paceUnder(rules));
    }
    this.table.read(seats);
    const first = Math.max(0, seats.indexOf(game.onTurn.seat));
    for (let place = 0; place < seats.length; place++) {
      const seat = seats[(first + place) % seats.length];
      const row = seat * Feature.Count;
      const { rules, position } = game.players[seat];
      players[row + Feature.Lap] =
        (rules.salary * position) / this.survey.visits.length / this.table.unit;
      players[row + Feature.Turn] = -place / seats.length;
      this.describePlayer(seat);
    }
    this.describeRivalry();
    return true;
  }

  /** Brings a player's own features up to date with the ledger. */
  describePlayer(seat: number): void {
    const { players: x, growth, shared } = this;
    const { unit } = this.table;
    const { sums, width } = this.ledger;
    const { salaryEachTurn, groupCost } = this.survey;
    const at = seat * width;
    const row = seat * Feature.Count;
    const mine = seat * this.sharedWidth;
    const perUnit = 1 / unit;
    const overTurns = TURNS * perUnit;
    const perSalary = 1 / (salaryEachTurn + 0.002 * unit);
    const funds = sums[at + Sum.Cash] + LOAN_WORTH * sums[at + Sum.Loans];
    const bare = sums[at + Sum.Bare];
    const lifted = sums[at + Sum.BareLifted];
    const visits = sums[at + Sum.Visits];
    const hasGroup = sums[at + Sum.Wholes] > 0;
    const { budgets, incomes } = growth;
    let liquid = funds;
    let tied = sums[at + Sum.Tied];
    for (let other: number = Shared.Due; other < this.sharedWidth; other++)
      shared[mine + other] = 0;
    if (hasGroup) {
      const saved = 0.8 * (this.paces[seat].salaryEachTurn + 0.01 * groupCost);
      budgets[0] = Math.max(0, funds - 0.1 * groupCost);
      budgets[1] = budgets[0] + TURNS * saved;
      growth.project(seat, this.table.houses);
      liquid -= growth.used;
      tied += growth.kept;
      this.noteRentsDue(seat);
      const hurt = HURTING_RENT * unit * visits + 1e-9;
      x[row + Feature.Hits] = log(1 + 15 * visits * squash(incomes[0] / hurt));
      x[row + Feature.HitsSoon] = log(1 + 15 * visits * squash(incomes[1] / hurt));
      x[row + Feature.Thrift] = 2 * squash((20 * incomes[1]) / (tied + TURNS * saved + 1));
    } else {
      incomes[0] = incomes[1] = incomes[2] = 0;
      x[row + Feature.Hits] = x[row + Feature.HitsSoon] = x[row + Feature.Thrift] = 0;
    }
    const inHand = Math.max(0, liquid);
    const wealth = Math.max(0, liquid + tied);
    const open = Math.max(0, sums[at + Sum.Open]) + this.ledger.untouched / 16;
    const paired = Math.max(0, sums[at + Sum.Leading] + sums[at + Sum.Blocking]);
    const parts = squash(2 * (paired + open) * overTurns);
    let mostPairs = 0;
    for (let other: number = Sum.Pairs; other < width; other++)
      if (sums[at + other] > mostPairs) mostPairs = sums[at + other];
    x[row + Feature.Cash] =
      sums[at + Sum.Cash] * perUnit * this.table.numbers[TableFeature.EndByCash];
    x[row + Feature.Liquid] = liquid * perUnit;
    x[row + Feature.FirstLiquid] = 2 * squash(2 * inHand * perUnit);
    x[row + Feature.Wealth] = 4 * squash(wealth * perUnit);
    x[row + Feature.Worth] = (sums[at + Sum.Cash] + sums[at + Sum.Property]) * perUnit;
    x[row + Feature.Bare] = 4 * bare * overTurns;
    x[row + Feature.Built] = sums[at + Sum.Built] * overTurns;
    x[row + Feature.Income] = log(1 + 2 * (incomes[0] + bare) * perSalary);
    x[row + Feature.IncomeSoon] = 4 * squash(0.7 * (incomes[1] + lifted) * perSalary);
    x[row + Feature.Prospects] = log(1 + 4 * (incomes[2] + lifted + 1.5 * open) * perSalary);
    x[row + Feature.HasGroup] = hasGroup ? 1 : 0;
    x[row + Feature.Sets] = 4 * sums[at + Sum.Sets] * overTurns;
    for (let part = 0; part < Sum.Pairs - Sum.Open; part++)
      x[row + Feature.Parts + part] = sums[at + Sum.Open + part] * overTurns;
    x[row + Feature.FirstParts] = parts;
    x[row + Feature.PartsWithCash] = parts * squash(Math.max(0, funds) * perUnit);
    x[row + Feature.FirstOpen] = 2 * squash(3 * open * perSalary);
    x[row + Feature.Swap] = mostPairs > 1 ? squash(2 * paired * overTurns) : 0;
    shared[mine + Shared.Liquid] = inHand;
    shared[mine + Shared.Wealth] = wealth;
    shared[mine + Shared.Built] = (incomes[0] + incomes[1]) / 2;
    shared[mine + Shared.Income] = shared[mine + Shared.Built] + bare;
    shared[mine + Shared.Visits] = visits;
  }

  /** Brings up to date the features that depend on all players. */
  describeRivalry(): void {
    const { players: x, shared, sharedWidth, seats } = this;
    const { unit } = this.table;
    const { salaryEachTurn } = this.survey;
    const { length } = seats;
    let incomes = 0;
    let built = 0;
    let visits = 0;
    for (let place = 0; place < length; place++) {
      const mine = seats[place] * sharedWidth;
      incomes += shared[mine + Shared.Income];
      built += shared[mine + Shared.Built];
      visits += shared[mine + Shared.Visits];
    }
    for (let place = 0; place < length; place++) {
      const seat = seats[place];
      const row = seat * Feature.Count;
      const mine = seat * sharedWidth;
      let coming = 0;
      let due = 0;
      for (let other = 0; other < length; other++) {
        coming += shared[mine + Shared.Due + seats[other]];
        due += shared[seats[other] * sharedWidth + Shared.Due + seat];
      }
      const income = shared[mine + Shared.Income];
      const liquid = shared[mine + Shared.Liquid];
      const wealth = shared[mine + Shared.Wealth];
      const salary = this.paces[seat].salaryEachTurn;
      const outlook = (wealth + TURNS * (length * income - incomes + salary)) / unit;
      const rent =
        Math.max(0, built - shared[mine + Shared.Built]) /
          (Math.max(0, visits - shared[mine + Shared.Visits]) + 0.02) +
        0.02 * unit;
      x[row + Feature.RentComing] = (4 * coming) / unit;
      x[row + Feature.RentDue] = -squash((4 * due) / (wealth + 0.05 * unit));
      x[row + Feature.IncomeShare] = income / (incomes + salaryEachTurn + 0.001 * unit);
      // Below zero it levels off, since a player can go out only once.
      x[row + Feature.Outlook] = log(0.05 + (outlook > 0 ? 0.3 + outlook : 0.09 / (0.3 - outlook)));
      x[row + Feature.Cover] = liquid / (liquid + rent);
    }
  }

  /** What a better salary than the others' adds to a score, beyond the features. It counts most while there are deeds to buy with it. */
  headStart(seat: number): number {
    const lead = this.paces[seat].salaryEachTurn - this.survey.salaryEachTurn;
    if (lead === 0) return 0;
    const forSale = this.ledger.unowned / Math.max(1, this.game.board.properties.length);
    return (HEAD_START * lead * forSale * forSale) / this.table.unit;
  }

  private setPace(seat: number, pace: Pace): void {
    if (this.paces[seat] === pace) return;
    this.paces[seat] = pace;
    const ahead = this.aheads[seat].fill(0);
    pace.throws.forEach((chance, pips) => (ahead[pips % ahead.length] += chance));
  }

  private noteRentsDue(seat: number): void {
    const { growth, shared, aheads, positions, reaches, seats } = this;
    const due = seat * this.sharedWidth + Shared.Due;
    for (let place = 0; place < growth.count; place++) {
      const { squares, visits } = growth.groups[place];
      const rent = visits > 0 ? growth.soon[place] / visits : 0;
      for (let index = 0; index < seats.length; index++) {
        const other = seats[index];
        if (other === seat) continue;
        const ahead = aheads[other];
        let chance = 0;
        for (let lot = 0; lot < squares.length; lot++) {
          const steps = squares[lot] - positions[other];
          chance += ahead[steps < 0 ? steps + ahead.length : steps];
        }
        shared[due + other] += reaches[other] * chance * rent;
      }
    }
  }
}
