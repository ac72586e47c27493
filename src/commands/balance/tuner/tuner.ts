// Tuning by feedback. Each holding has a strength, which raises its rents and lowers its costs, and the
// board has a pace, which does so for all. After each round of games, each moves against its own error.
import { usualRent } from '../../../formats/board/slips.js';
import { type Board, topLevel } from '../../../rules/board.js';
import type { Setup } from '../../../rules/setup.js';
import { MANY_UNFINISHED } from '../findings.js';
import { deedsOn, totalPrice } from '../holdings.js';
import { type TuningGoal, LENGTH_TOLERANCE, lengthFactor } from './goal.js';
import type { Measured } from './measure.js';
import { type Factors, type FigureKey, redrawn } from './redraw.js';

/** The furthest that a figure is moved, either way. */
export const MOST_FACTORS = { rent: 40, houseCost: 4, price: 2 };
const MOST_PACE = 8;
/** As shares of the starting cash: a price that can still be paid, and one that leaves enough to play on. */
const [PAYABLE, EASILY_PAID] = [0.9, 0.4];
/** How fast `holdingPower` rises with a strength, as measured on several boards. */
const SLOPES = { withHouses: 1.5, without: 0.8 };

const mean = (values: readonly number[]) =>
  values.reduce((sum, each) => sum + each, 0) / values.length;
const within = (value: number, most: number, least = -most) =>
  Math.min(most, Math.max(least, value));
const logOdds = (chance: number) => Math.log((chance + 0.005) / (1.005 - chance));

/** The logarithm of a holding's lead in log-odds, which rises about in step with that of its rents. */
const holdingPower = ({ plainScore, gains }: Measured, holding: number) =>
  Math.log(0.3 + Math.max(0, logOdds(plainScore + gains[holding].value) - logOdds(plainScore)));

/** A logarithm that moves against an error: faster while the error keeps its sign, and slower once it turns, as in Rprop. */
class Dial {
  value = 0;
  private lastError = 0;
  private speed = 1;

  constructor(
    private readonly most: number,
    private readonly least = 1 / most,
  ) {}

  turn(error: number, fastest = 2): void {
    const agreement = Math.sign(error * this.lastError);
    this.speed = within(
      this.speed * (agreement < 0 ? 0.6 : agreement > 0 ? 1.2 : 1),
      fastest,
      0.35,
    );
    this.lastError = error;
    const moved = this.value - within(this.speed * error, Math.LN2);
    this.value = within(moved, Math.log(this.most), Math.log(this.least));
  }
}

function makeParts({ board, rules }: Setup, { holdings, tuned, isKept }: TuningGoal) {
  return tuned.map((holding) => {
    const { squares } = holdings[holding];
    const deeds = deedsOn(board, squares);
    const builds = deeds.some((deed) => topLevel(deed) > 0);
    const visits = deeds.map(({ kind, rent, price }) => usualRent(kind, rent[0]) / price);
    return {
      holding,
      squares,
      builds,
      slope: builds ? SLOPES.withHouses : SLOPES.without,
      isFixed: deeds.every(({ rent }, lot) =>
        rent.every((_, at) => isKept(squares[lot], 'rent', at)),
      ),
      /** Its price, as a share of the starting cash. */
      price: totalPrice(board, squares) / rules.startCash,
      /** The most of a deed's price that one visit repays, among those where it does not repay all. */
      visit: Math.max(0, ...visits.filter((share) => share <= 1)),
      strength: new Dial(MOST_FACTORS.rent),
    };
  });
}

export class Tuner {
  private readonly parts: ReturnType<typeof makeParts>;
  private readonly pace = new Dial(MOST_PACE);
  /** Raises the rents and the costs of streets together, so that games turn deadly later but more surely. */
  private readonly delay = new Dial(MOST_FACTORS.houseCost, 1);

  /** The last factors of each part. */
  private factors: Factors[] = [];

  /** `printed` is the board before any switch has changed it. */
  constructor(
    private readonly printed: Board,
    setup: Setup,
    private readonly goal: TuningGoal,
  ) {
    this.parts = makeParts(setup, goal);
  }

  /**
   * The board to try next, given how the last one played. Near the goal only rents move, since a
   * small step in a cost can take a whole house from what a player affords.
   */
  next(tables: readonly Measured[], isNear: boolean): Board {
    const { parts, goal } = this;
    const powers = parts.map(({ holding }) =>
      mean(tables.map((table) => holdingPower(table, holding))),
    );
    const level = this.levelFor(powers, isNear);
    parts.forEach(({ strength, slope }, at) =>
      strength.turn((powers[at] - level) / (isNear ? SLOPES.without : slope), isNear ? 0.7 : 2),
    );
    const length = lengthFactor(tables, goal);
    const unfinished = Math.max(...tables.map(({ limitRate }) => limitRate.value));
    const room = goal.mustEnd ? within(4 * (0.6 * MANY_UNFINISHED - unfinished), 0.25) : 0;
    this.pace.turn(-0.8 * Math.log(length) + (goal.mayBeShorter ? room : 0));
    // Games that are all too long reach the limit for want of pace.
    if (length < 1 + 2 * LENGTH_TOLERANCE) this.delay.turn(room);
    this.factors = parts.map((part, at) => {
      const [wanted, last] = [this.factorsFor(part), this.factors.at(at)];
      return isNear && last && part.builds && !part.isFixed
        ? { ...wanted, price: last.price, houseCost: last.houseCost }
        : wanted;
    });
    const factors = parts.flatMap(({ squares }, at) =>
      squares.map((square) => [square, this.factors[at]] as const),
    );
    return redrawn(this.printed, new Map(factors), goal.isKept);
  }

  /** The power to bring every holding to: that of those with fixed rents, or else the one that needs least change. */
  private levelFor(powers: readonly number[], isNear: boolean): number {
    const { parts } = this;
    const fixed = powers.filter((_, at) => parts[at].isFixed);
    if (fixed.length > 0 && fixed.length < parts.length) return mean(fixed);
    if (isNear) return mean(powers);
    // A holding with no houses has only its rents to move, so a large change there counts for more.
    const drift = mean(
      parts.map(({ strength: { value }, builds }) => value + (builds ? 0 : value ** 3 / 10)),
    );
    const weighted = mean(powers.map((power, at) => power / parts[at].slope));
    return (weighted - drift / 2) / mean(parts.map(({ slope }) => 1 / slope));
  }

  private factorsFor({ squares, builds, price, visit, strength }: Tuner['parts'][number]): Factors {
    const factor = (key: FigureKey, power: number) =>
      within(Math.exp(power), MOST_FACTORS[key], 1 / MOST_FACTORS[key]);
    const delay = builds ? this.delay.value : 0;
    const cheapness = strength.value + this.pace.value / 2;
    const rent = factor('rent', strength.value + this.pace.value + 0.7 * delay);
    // A price tells by its share of the cash, and not at all where holdings are given free.
    const tells = builds && this.parts.every((part) => part.price <= 1);
    const wanted = tells ? factor('price', 0.3 * delay - 0.6 * price * cheapness) : 1;
    // One visit should not repay a deed. Its price rises so far, and then its first rent lags behind the rest.
    const repaid = 1.2 * visit;
    const dearer = Math.max(
      Math.min(wanted, Math.max(1, PAYABLE / price)),
      rent > 1 ? Math.min(repaid * rent, EASILY_PAID / price) : 0,
    );
    const canLag =
      builds || (squares.length > 1 && this.printed.squares[squares[0]].kind !== 'street');
    return {
      rent,
      firstRent: canLag ? Math.min(rent, Math.max(1, dearer / repaid)) : rent,
      houseCost: factor('houseCost', delay - 0.7 * cheapness),
      price: dearer,
    };
  }
}
