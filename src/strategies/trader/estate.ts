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
  private seat = 0;
  /** By family, the deeds gained on paper; and the families that have any. */
  private readonly gained: number[];
  private readonly changed: number[] = [];

  constructor(private readonly outlook: Outlook) {
    this.gained = Array.from(outlook.survey.prospects, () => 0);
  }

  /** Only differences between values mean anything, so the deeds held now start at nothing. */
  read(player: BasePlayer): this {
    this.start(player.seat, player.raisable);
    const { groups } = this.outlook.survey;
    const { wholeGroups } = player;
    for (let index = 0; index < groups.length && this.groupCount < wholeGroups; index++)
      if (groups[index].family.owner === player) this.groups[this.groupCount++] = groups[index];
    return this;
  }

  /** Starts from an estate that has been read and not changed. */
  copy(other: Estate): void {
    this.start(other.seat, other.liquid);
    this.groupCount = other.groupCount;
    for (let index = 0; index < other.groupCount; index++) this.groups[index] = other.groups[index];
  }

  /** Gains a deed, with `change` 1, or loses it, with -1. */
  move(deed: BaseProperty, change: number): void {
    const { outlook, gained } = this;
    const { family } = deed;
    const prospect = outlook.survey.prospects[family.index];
    const before = family.heldBy(this.seat) + gained[family.index];
    const loan = outlook.mortgages ? deed.loan : 0;
    gained[family.index] += change;
    this.changed.push(family.index);
    this.paper += outlook.holding(prospect, before + change) - outlook.holding(prospect, before);
    if (outlook.byWorth) this.paper += change * (deed.price - loan);
    if (!deed.mortgaged) this.liquid += change * loan;
    else if (change > 0) this.liquid -= deed.liftCost - deed.loan;
    if (prospect.builds && before + change === prospect.size) this.addGroup(prospect);
    else if (prospect.builds && before === prospect.size) this.dropGroup(prospect);
  }

  /** With so much more cash. Cash is worth more than its face where it can build. */
  value(cash: number): number {
    const plain = this.liquid + this.paper + cash;
    return this.groupCount === 0
      ? plain
      : plain + this.building(this.liquid + cash - this.outlook.inHand);
  }

  private start(seat: number, liquid: number): void {
    for (let index; (index = this.changed.pop()) !== undefined;) this.gained[index] = 0;
    this.seat = seat;
    this.liquid = liquid;
    this.paper = 0;
    this.groupCount = 0;
  }

  private addGroup(group: Prospect): void {
    const { groups } = this;
    const { ranks } = this.outlook.survey;
    let at = this.groupCount++;
    for (; at > 0 && ranks[groups[at - 1].index] > ranks[group.index]; at--)
      groups[at] = groups[at - 1];
    groups[at] = group;
  }

  private dropGroup(group: Prospect): void {
    const { groups } = this;
    this.groupCount--;
    for (let at = groups.indexOf(group); at < this.groupCount; at++) groups[at] = groups[at + 1];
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
