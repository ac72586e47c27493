// A board in the value's own measures. Money is counted in a unit that comes from the board, and is about
// 200 on the classic one, so the same board in millions looks just the same.
import type { Game } from '../../engine/game.js';
import { type Player, Status } from '../../engine/player.js';
import { listsOn } from '../../rules/board.js';
import type { Prospect, Survey } from '../survey.js';
import { type Landings, type Reach, reachesOn } from './reach.js';

/** Groups are sorted by price into this many bands, so that on the classic board each has its own. */
export const BANDS = 8;
/** Income for each unit spent on building, in a usual group. */
const USUAL_RETURN = 0.04;

export interface Group {
  readonly index: number;
  readonly size: number;
  readonly visits: number;
  readonly bestLevel: number;
  /** By level, in units. */
  readonly costs: Float64Array;
  readonly incomes: Float64Array;
  /** It lies between this band and the next, and this far towards the next. */
  readonly band: number;
  readonly lean: number;
  /** About 1: more if building pays well there, and less if it is one of very many. */
  readonly merit: number;
}

/** How a player gets round the board. */
export interface Gait {
  readonly reach: Reach;
  /** In units, for each turn. */
  readonly salary: number;
  /** Their visits to deeds, as a share of the table's mean. */
  readonly speed: number;
}

const total = (numbers: readonly number[]) => numbers.reduce((sum, number) => sum + number, 0);

export class Measures {
  /** Turns money into units. */
  readonly perUnit: number;
  /** The best return first. */
  readonly groups: readonly Group[];
  /** By family: its group, if it can be built on; and what it earns bare, by the number held. */
  readonly groupByFamily: readonly (Group | null)[];
  readonly bareIncomes: readonly Float64Array[];
  /** By deed: visits in a turn, and what its listed rent is multiplied by on average. */
  readonly visits: Float64Array;
  readonly pips: Float64Array;
  /** By deed, in units. */
  readonly rents: readonly Float64Array[];
  /** In units: a turn's salary, what a group costs to build, and what the whole board would earn bare and built. */
  readonly salary: number;
  readonly groupCost: number;
  readonly bareIncome: number;
  readonly builtIncome: number;
  /** The share of their cash that a turn adds to a player's, by effects. */
  readonly interest: number;
  /** By place in the set-up's list. */
  private readonly gaits: Gait[] = [];

  constructor(
    private readonly game: Game,
    survey: Survey,
  ) {
    const { deeds, rules, setup } = game;
    const { prospects, groups, groupCost, salaryEachTurn, visits } = survey;
    const meanPrice = total(deeds.map(({ price }) => price)) / Math.max(1, deeds.length);
    const meanThrow = total(rules.dice.map((faces) => (faces + 1) / 2));
    const perUnit = 3 / (meanPrice + groupCost / 5 + 6 * salaryEachTurn || rules.startCash || 1);
    const inUnits = (amounts: readonly number[]) =>
      Float64Array.from(amounts, (amount) => amount * perUnit);
    const groupPrice = ({ family: { lots } }: Prospect) =>
      total(lots.map(({ price }) => price)) / lots.length;
    const byPrice = groups.toSorted((a, b) => groupPrice(a) - groupPrice(b) || a.index - b.index);
    this.perUnit = perUnit;
    this.groups = groups.map((group) => {
      const { index, size, bestLevel, bestGain, bestCost } = group;
      const place =
        groups.length > 1
          ? (byPrice.indexOf(group) * (BANDS - 1)) / (groups.length - 1)
          : BANDS / 2;
      const band = Math.min(BANDS - 2, Math.floor(place));
      const pays = Math.min(3, Math.sqrt(bestGain / bestCost / USUAL_RETURN));
      return {
        index,
        size,
        visits: group.visits,
        bestLevel,
        costs: inUnits(group.levelCosts),
        incomes: inUnits(group.levelIncomes),
        band,
        lean: place - band,
        merit: pays * Math.min(1, BANDS / groups.length),
      };
    });
    this.groupByFamily = survey.ranks.map((rank) => this.groups[rank] ?? null);
    this.bareIncomes = prospects.map(({ incomes }) => inUnits(incomes));
    this.pips = Float64Array.from(deeds, ({ printed }) =>
      printed.kind === 'utility' ? meanThrow : 1,
    );
    this.visits = Float64Array.from(
      deeds,
      ({ square, index }) => visits[square] / this.pips[index],
    );
    this.rents = deeds.map(({ rents }) => inUnits(rents));
    this.salary = salaryEachTurn * perUnit;
    this.groupCost = groupCost * perUnit;
    this.bareIncome = total(prospects.map(({ incomes, size }) => incomes[size])) * perUnit;
    this.builtIncome = total(groups.map(({ bestGain }) => bestGain)) * perUnit;
    this.interest = total(
      setup.board.squares.map((printed, square) => {
        const lists = listsOn(printed, setup.board.decks);
        const percents = lists.flat().map((effect) => ('percent' in effect ? effect.percent : 0));
        return (visits[square] * total(percents)) / 100 / Math.max(1, lists.length);
      }),
    );
    const reachWith = reachesOn(game);
    for (const { listed, rules: own } of game.players) {
      const pace = survey.paceUnder(own);
      const reach = reachWith(own.dice);
      const speed = (total(pace.visits) + 1e-9) / (total(visits) + 1e-9);
      this.gaits[listed] = { reach, salary: pace.salaryEachTurn * perUnit, speed };
    }
  }

  gaitFor({ listed }: Player): Gait {
    return this.gaits[listed];
  }

  /** A prisoner is taken to stay while they may. */
  landingsFor(player: Player): Landings {
    const { reach } = this.gaitFor(player);
    const stays =
      player.status === Status.Jailed && player.failedThrows + 1 < this.game.rules.jailThrows;
    return reach.from(stays ? reach.inJail : player.position);
  }
}
