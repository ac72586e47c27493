import type { BaseGame, BasePlayer, BaseProperty } from '../../engine/strategy.js';
import type { Prospect, Survey } from './survey.js';

/** A building is sold back at half its cost, so half of what is spent on one is gone. */
const LOST_IN_BUILDING = 0.5;
/** The first houses earn less than those that follow: this much of the return comes late. */
const LATE_RETURN = 0.9;
/** Unbuilt rents are small but come in for the whole game, so they are counted for this many horizons. */
const UNBUILT_HORIZONS = 1.6;
/** Where nothing can be built, a game is not settled quickly, and rents count for this many instead. */
const SLOW_GAME_HORIZONS = 5;
/** A player needs the salary of this many turns in hand, and only the rest can go into houses. */
const TURNS_IN_HAND = 4;

/** How the trader turns rents to come into money now. */
export class Outlook {
  /** Opponents' turns over which built, and unbuilt, rents are counted. */
  builtTurns = 0.5;
  unbuiltTurns = 0.5;
  inHand = 0.5;
  mortgages = true;
  /** Whether the game is won by worth, so that a deed keeps its whole price. */
  byWorth = false;

  constructor(
    readonly survey: Survey,
    private readonly horizon: number,
    private readonly blocking: number,
  ) {}

  update({ players, rules, rounds, turns }: BaseGame): void {
    let stillIn = 0;
    for (const player of players) if (!player.out) stillIn++;
    const roundsLeft = Math.min(
      (rules.maxRounds ?? Infinity) - rounds,
      ((rules.maxTurns ?? Infinity) - turns) / stillIn,
    );
    const horizons = this.survey.groups.length > 0 ? UNBUILT_HORIZONS : SLOW_GAME_HORIZONS;
    this.builtTurns = (stillIn - 1) * Math.min(roundsLeft, this.horizon);
    this.unbuiltTurns = (stillIn - 1) * Math.min(roundsLeft, this.horizon * horizons);
    this.inHand = TURNS_IN_HAND * this.survey.salaryEachTurn;
    this.mortgages = rules.mortgages;
    this.byWorth =
      rules.endAt === 'first-out' ||
      (rules.onLimit === 'worth' && roundsLeft <= this.horizon * horizons);
  }

  /** What a whole group would gain by being built to its best level. */
  potential({ bestGain, bestCost }: Prospect): number {
    return Math.max(0, this.builtTurns * bestGain - LOST_IN_BUILDING * bestCost);
  }

  /** So many deeds of a family: their rents, and for a group, their hold over whoever would complete it. */
  holding(prospect: Prospect, held: number): number {
    const share = held / prospect.size;
    return (
      this.unbuiltTurns * prospect.incomes[held] +
      this.blocking * share * share * this.potential(prospect)
    );
  }
}

/** A player's holdings as the trader values them. They can be changed on paper, to weigh a deal. */
export class Estate {
  /** What could be raised, and what the deeds are worth besides. */
  private liquid = 0.5;
  private paper = 0.5;
  /** The whole groups, the best return first. */
  private readonly groups: Prospect[] = [];
  private groupCount = 0;
  private readonly held: Int32Array;

  constructor(private readonly outlook: Outlook) {
    this.held = new Int32Array(new ArrayBuffer(4 * outlook.survey.prospects.length));
  }

  /** Only differences between values mean anything, so the deeds held now start at nothing. */
  read(player: BasePlayer): this {
    const { prospects } = this.outlook.survey;
    const { seat } = player;
    for (let index = 0; index < prospects.length; index++)
      this.held[index] = prospects[index].family.heldBy(seat);
    this.liquid = player.raisable;
    this.paper = 0;
    this.groupCount = 0;
    if (player.wholeGroups > 0) this.gather();
    return this;
  }

  copy(other: Estate): this {
    for (let index = 0; index < this.held.length; index++) this.held[index] = other.held[index];
    this.liquid = other.liquid;
    this.paper = other.paper;
    this.groupCount = other.groupCount;
    for (let index = 0; index < other.groupCount; index++) this.groups[index] = other.groups[index];
    return this;
  }

  /** Gains a deed, with `change` 1, or loses it, with -1. */
  move(deed: BaseProperty, change: number): void {
    const { outlook, held } = this;
    const { index } = deed.family;
    const prospect = outlook.survey.prospects[index];
    const before = held[index];
    const loan = outlook.mortgages ? deed.loan : 0;
    held[index] += change;
    this.paper += outlook.holding(prospect, before + change) - outlook.holding(prospect, before);
    if (outlook.byWorth) this.paper += change * (deed.price - loan);
    if (!deed.mortgaged) this.liquid += change * loan;
    else if (change > 0) this.liquid -= deed.liftCost - deed.loan;
    if (prospect.builds && Math.max(before, before + change) === prospect.size) this.gather();
  }

  /** With so much more cash. Cash is worth more than its face where it can build. */
  value(cash: number): number {
    const plain = this.liquid + this.paper + cash;
    return this.groupCount === 0
      ? plain
      : plain + this.building(this.liquid + cash - this.outlook.inHand);
  }

  private gather(): void {
    this.groupCount = 0;
    for (const group of this.outlook.survey.groups) {
      if (this.held[group.index] === group.size) this.groups[this.groupCount++] = group;
    }
  }

  private building(funds: number): number {
    const { groups, groupCount, outlook } = this;
    let budget = funds;
    let gain = 0;
    let restCost = 0;
    let restGain = 0;
    for (let index = 0; index < groupCount; index++) {
      const group = groups[index];
      if (budget <= group.loans) continue;
      // A group that is built on cannot be mortgaged.
      const spent = Math.min(budget - group.loans, group.bestCost);
      budget -= group.loans + spent;
      const share = spent / group.bestCost;
      gain += outlook.potential(group) * share * (1 - LATE_RETURN * (1 - share));
      restCost += group.restCost;
      restGain += Math.max(
        0,
        outlook.builtTurns * group.restGain - LOST_IN_BUILDING * group.restCost,
      );
    }
    return restCost === 0 ? gain : gain + restGain * Math.min(1, budget / restCost);
  }
}
