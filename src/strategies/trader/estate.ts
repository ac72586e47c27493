import type { Deed } from '../../engine/deed.js';
import { raisable } from '../../engine/raising.js';
import type { Prospect } from '../survey.js';
import { type Outlook, UNSET } from './outlook.js';

/** The first houses earn less than those that follow: this much of the return comes late. */
const LATE_RETURN = 0.9;

/** A player's holdings as the trader values them. They can be changed on paper, to weigh a trade. */
export class Estate {
  /** What could be raised, and what the deeds are worth besides. */
  private liquid = UNSET;
  private paper = UNSET;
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
  read(seat: number): this {
    const { state, groups } = this.outlook.survey;
    const player = state.players[seat];
    this.start(seat, raisable(state, player));
    const { wholeGroups } = player;
    for (let index = 0; index < groups.length && this.groupCount < wholeGroups; index++)
      if (groups[index].state.wholeOwner === player) this.groups[this.groupCount++] = groups[index];
    return this;
  }

  /** Starts from an estate that has been read and not changed. */
  copy(other: Estate): void {
    this.start(other.seat, other.liquid);
    this.groupCount = other.groupCount;
    for (let index = 0; index < other.groupCount; index++) this.groups[index] = other.groups[index];
  }

  /** Gains a deed, with `change` 1, or loses it, with -1. */
  move(deed: Deed, change: number): void {
    const { outlook, gained } = this;
    const { family } = deed;
    const prospect = outlook.survey.prospects[family.index];
    const before = family.held[this.seat] + gained[family.index];
    const loan = outlook.mortgages ? deed.loan : 0;
    gained[family.index] += change;
    this.changed.push(family.index);
    this.paper += outlook.holding(prospect, before + change) - outlook.holding(prospect, before);
    if (outlook.byWorth) this.paper += change * (deed.price - loan);
    if (!deed.mortgaged) this.liquid += change * loan;
    else if (change > 0) this.liquid -= deed.interest;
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
      restGain += outlook.restPotential(group);
    }
    return restCost === 0 ? gain : gain + restGain * Math.min(1, budget / restCost);
  }
}
