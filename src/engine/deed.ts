import { type DeedSquare, topLevel } from '../rules/board.js';
import type { Rules } from '../rules/switches.js';
import type { Player } from './player.js';
import type { Space } from './space.js';

/** Deeds whose rents depend on each other: a colour group, the railroads, the utilities or a lone street. */
export class Family {
  readonly deeds: Deed[] = [];
  /** How many of them each seat holds. */
  readonly held: number[];
  owned = 0;
  /** The game's count of transfers when one of them last changed hands. */
  lastTransfer = 0;
  wholeOwner: Player | null = null;
  builtLots = 0;
  mortgagedLots = 0;

  constructor(
    /** Its place among the game's families. */
    readonly index: number,
    /** The colour group's name, or null for any other family. */
    readonly group: string | null,
    seats: number,
  ) {
    this.held = Array.from({ length: seats }, () => 0);
  }

  reset(): void {
    for (let seat = 0; seat < this.held.length; seat++) this.held[seat] = 0;
    this.owned = 0;
    this.lastTransfer = 0;
    this.wholeOwner = null;
    this.builtLots = 0;
    this.mortgagedLots = 0;
  }
}

export const enum DeedKind {
  Street,
  Railroad,
  Utility,
}

const KINDS = { street: DeedKind.Street, railroad: DeedKind.Railroad, utility: DeedKind.Utility };

function runningTotals(amounts: number[]): number[] {
  const totals = [0];
  for (const amount of amounts) totals.push(totals[totals.length - 1] + amount);
  return totals;
}

/** A street, railroad or utility in play. */
export class Deed {
  owner: Player | null = null;
  level = 0;
  mortgaged = false;
  /** The owner's seat just before the last elimination, or -1. */
  lastOwner = -1;
  /** The turn from which it may be traded. Only a game that is played out to weigh a choice sets it. */
  lockedUntil = 0;

  readonly square: number;
  readonly kind: DeedKind;
  readonly price: number;
  readonly rents: readonly number[];
  readonly loan: number;
  readonly interest: number;
  /** The highest level that can be built under these rules. */
  readonly top: number;
  /** By level: the cost of all that stands there, and what selling it all brings. */
  readonly builtCost: readonly number[];
  readonly saleValue: readonly number[];

  constructor(
    /** Its place among the game's deeds. */
    readonly index: number,
    readonly printed: DeedSquare,
    readonly space: Space,
    readonly family: Family,
    { building, mortgageInterest }: Rules,
  ) {
    const buildable = building === 'on-landing' || (building === 'groups' && family.group !== null);
    const houseCost = printed.kind === 'street' ? (printed.houseCost ?? 0) : 0;
    this.square = space.square;
    this.kind = KINDS[printed.kind];
    this.price = printed.price;
    this.rents = [...printed.rent];
    this.loan = printed.mortgage ?? Math.floor(printed.price / 2);
    this.interest = Math.ceil((this.loan * mortgageInterest) / 100);
    this.top = buildable ? topLevel(printed) : 0;
    const costs = Array.from({ length: this.top }, (_, level) =>
      typeof houseCost === 'number' ? houseCost : houseCost[level],
    );
    this.builtCost = runningTotals(costs);
    this.saleValue = runningTotals(costs.map((cost) => Math.floor(cost / 2)));
  }

  /** The entry of the rent list that applies at a level, or with so many of the family held. */
  listedRent(level: number, held: number): number {
    return this.rents[
      this.kind === DeedKind.Street ? level : Math.min(held, this.rents.length) - 1
    ];
  }

  /** What a visitor would pay now; for a utility, for each pip thrown. */
  get rent(): number {
    return this.space.toll + this.space.tollPerPip;
  }

  /** The cost of the next level; Infinity at the top. */
  get buildCost(): number {
    const { level, builtCost } = this;
    return level < this.top ? builtCost[level + 1] - builtCost[level] : Infinity;
  }

  get liftCost(): number {
    return this.loan + this.interest;
  }
}
