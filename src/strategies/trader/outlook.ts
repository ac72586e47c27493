import { Status } from '../../engine/player.js';
import type { Prospect, Survey } from '../survey.js';

/** A building is sold back at half its cost, so half of what is spent on one is gone. */
const LOST_IN_BUILDING = 0.5;
/** Unbuilt rents are small but come in for the whole game, so they are counted for this many horizons. */
const UNBUILT_HORIZONS = 1.6;
/** Where nothing can be built, a game is not settled quickly, and rents count for this many instead. */
const SLOW_GAME_HORIZONS = 5;
/** A player needs the salary of this many turns in hand, and only the rest can go into houses. */
const TURNS_IN_HAND = 4;
/** A small table plays more rounds than a large one, so rents come as often as from this many rivals. */
const FEWEST_RIVALS = 3;
/** Each whole group brings the end nearer, and leaves less time for what is not yet built. */
const HASTE_OF_GROUP = 0.5;
/** The first deed of a group counts for this much of its share; the rest comes with the others. */
const EARLY_HOLD = 0.7;
/** Where deeds are traded freely, most of the worth of blocking is in the hold that a deed gives. In a duel it lasts. */
const DENIAL = 0.2;

/** A figure not yet worked out. Starting as no whole number has V8 keep it as a double, and not convert it later. */
export const UNSET = NaN;

/** How the trader turns rents to come into money now. */
export class Outlook {
  /** Opponents' turns over which built, and unbuilt, rents are counted. */
  builtTurns = UNSET;
  unbuiltTurns = UNSET;
  inHand = UNSET;
  mortgages = true;
  /** Whether the game is won by worth, so that a deed keeps its whole price. */
  byWorth = false;
  private timeLeft = UNSET;
  /** A hold over a group is worth most where there are others to bargain with. */
  private market = UNSET;
  /** By family. They change only as players go out, or as a limit comes near. */
  private readonly potentials: number[];
  private readonly restPotentials: number[];
  private readonly wholeHolds: number[];

  constructor(
    readonly survey: Survey,
    readonly horizon: number,
    readonly blocking: number,
  ) {
    this.potentials = survey.prospects.map(() => UNSET);
    this.restPotentials = survey.prospects.map(() => UNSET);
    this.wholeHolds = survey.prospects.map(() => UNSET);
  }

  update(): void {
    const { players, rules, rounds, turns } = this.survey.state;
    let stillIn = 0;
    let wholeGroups = 0;
    for (const player of players) {
      if (player.status !== Status.Out) stillIn++;
      wholeGroups += player.wholeGroups;
    }
    const roundsLeft = Math.min(
      (rules.maxRounds ?? Infinity) - rounds,
      ((rules.maxTurns ?? Infinity) - turns) / stillIn,
    );
    const horizons = this.survey.groups.length > 0 ? UNBUILT_HORIZONS : SLOW_GAME_HORIZONS;
    const turnsLeft = (stillIn - 1) * roundsLeft;
    const rivals = this.rivalsCounted(stillIn - 1);
    const builtTurns = Math.min(turnsLeft, rivals * this.horizon);
    const market = (stillIn - 1) / rivals;
    if (builtTurns !== this.builtTurns || market !== this.market)
      this.valueGroups(builtTurns, market);
    this.unbuiltTurns = Math.min(turnsLeft, rivals * (this.horizon * horizons));
    this.timeLeft = 1 / (1 + HASTE_OF_GROUP * wholeGroups);
    this.inHand = TURNS_IN_HAND * this.survey.salaryEachTurn;
    this.mortgages = rules.mortgages;
    this.byWorth =
      rules.goalWorth !== null ||
      (rules.endAt !== 'last-player' && rules.rankBy === 'worth') ||
      (rules.onLimit === 'worth' && roundsLeft <= this.horizon * horizons);
  }

  /** What a whole group would gain by being built to its best level. */
  potential({ index }: Prospect): number {
    return this.potentials[index];
  }

  /** And by being built from there to the top. */
  restPotential({ index }: Prospect): number {
    return this.restPotentials[index];
  }

  /** So many deeds of a family: their rents, and for a group, their hold over whoever would complete it. */
  holding(prospect: Prospect, held: number): number {
    const share = held / prospect.size;
    const hold = share * (EARLY_HOLD + (1 - EARLY_HOLD) * share) * this.wholeHolds[prospect.index];
    return this.timeLeft * (this.unbuiltTurns * prospect.incomes[held] + hold);
  }

  /** What it is worth, on top, to keep a group from the only rival who has begun it. */
  denial(prospect: Prospect): number {
    return (DENIAL * this.timeLeft * this.wholeHolds[prospect.index]) / (this.market * this.market);
  }

  protected rivalsCounted(rivals: number): number {
    return Math.max(FEWEST_RIVALS, rivals);
  }

  private valueGroups(builtTurns: number, market: number): void {
    const { prospects, groupCost } = this.survey;
    this.builtTurns = builtTurns;
    this.market = market;
    for (const { index, bestGain, bestCost, restGain, restCost } of prospects) {
      const potential = Math.max(0, builtTurns * bestGain - LOST_IN_BUILDING * bestCost);
      // A dear group is seldom built as far as it pays.
      const affordable = Math.min(1, groupCost / bestCost);
      this.potentials[index] = potential;
      this.restPotentials[index] = Math.max(0, builtTurns * restGain - LOST_IN_BUILDING * restCost);
      this.wholeHolds[index] = this.blocking * market * affordable * potential;
    }
  }
}
