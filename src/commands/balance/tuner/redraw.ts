// A board with each holding's figures multiplied, and then made to look designed.
import { type Board, type DeedSquare, isDeed, type Street } from '../../../rules/board.js';
import { LIMITS } from '../../../rules/limits.js';
import type { Count } from '../../../stats/result.js';

export const FIGURE_KEYS = ['price', 'houseCost', 'rent'] as const;
export type FigureKey = (typeof FIGURE_KEYS)[number];
/** What a deed's figures are multiplied by. Its first rent has a factor of its own. */
export type Factors = Readonly<Record<FigureKey | 'firstRent', number>>;

/** Whether the designer has fixed a figure. `level` counts along a list of rents or house costs. */
export type IsKept = (square: number, key: FigureKey | 'mortgage', level: number) => boolean;

interface Figure {
  readonly was: number;
  readonly kept: boolean;
  now: number;
}

/** A smaller change than this is not worth a new figure. */
const LEAST_CHANGE = { price: 1.08, houseCost: 1.08, rent: 1.02 };

/** Fives, tens, fifties, hundreds: at most a tenth of a figure. Below 50, a rent is finer than a cost. */
function stepAt(amount: number, key: FigureKey): number {
  if (amount < 20) return 1;
  if (amount < 100) return amount < 50 && key === 'rent' ? 2 : 5;
  const power = 10 ** (String(Math.floor(amount)).length - 2);
  return amount < 50 * power ? power : 5 * power;
}

function rounded(amount: number, key: FigureKey, round = Math.round): number {
  const step = stepAt(amount, key);
  return Math.min(LIMITS.amount, Math.max(1, step * round(amount / step)));
}

/** Rounds some figures, and keeps the order that each two neighbours had. */
function keepInOrder(key: FigureKey, figures: readonly Figure[]): void {
  const wanted = figures.map(({ now }) => now);
  const rises = figures.every(({ was }, at) => at === 0 || was >= figures[at - 1].was);
  figures.forEach((figure, at) => {
    // Figures that would cross meet half way.
    const [most, least] = [Math.max(...wanted.slice(0, at + 1)), Math.min(...wanted.slice(at))];
    const met = rises ? Math.sqrt(most * least) : figure.now;
    figure.now = figure.kept || met === figure.was ? figure.was : rounded(met, key);
  });
  const pairs = figures.slice(1).map((above, at) => [figures[at], above]);
  const crosses = (below: Figure, above: Figure) =>
    below.was <= above.was && above.now < below.now + Number(below.was < above.was);
  for (const [below, above] of pairs)
    if (!above.kept && crosses(below, above))
      above.now = below.was === above.was ? below.now : rounded(below.now + 1, key, Math.ceil);
  for (const [below, above] of pairs.reverse())
    if (!below.kept && crosses(below, above))
      below.now = below.was === above.was ? above.now : rounded(above.now - 1, key, Math.floor);
}

export const figuresIn = (deed: DeedSquare, key: FigureKey): readonly number[] =>
  [key !== 'houseCost' ? deed[key] : deed.kind === 'street' ? (deed.houseCost ?? []) : []].flat();

/** `factors` is by square. Deeds that it leaves out stay as they are. */
export function redrawn(
  board: Board,
  factors: ReadonlyMap<number, Factors>,
  isKept: IsKept,
): Board {
  const deeds = board.squares.flatMap((deed, square) => {
    if (!isDeed(deed)) return [];
    const [[price], houseCost, rent] = FIGURE_KEYS.map((key) => {
      return figuresIn(deed, key).map((was, level): Figure => {
        const factor =
          factors.get(square)?.[key === 'rent' && level === 0 ? 'firstRent' : key] ?? 1;
        const moves = Math.max(factor, 1 / factor) >= LEAST_CHANGE[key];
        const kept = was === 0 || !factors.has(square) || isKept(square, key, level);
        return { was, kept, now: kept || !moves ? was : was * factor };
      });
    });
    keepInOrder('rent', rent);
    return [{ deed, square, price, houseCost, rent }];
  });
  const byPrice = deeds.toSorted((a, b) => a.price.was - b.price.was);
  for (const kind of ['street', 'railroad', 'utility'])
    keepInOrder(
      'price',
      byPrice.filter(({ deed }) => deed.kind === kind).map(({ price }) => price),
    );
  const levels = Math.max(0, ...deeds.map(({ houseCost }) => houseCost.length));
  for (let level = 0; level < levels; level++)
    keepInOrder(
      'houseCost',
      byPrice.flatMap(({ houseCost }) => houseCost.at(level) ?? []).sort((a, b) => a.was - b.was),
    );

  const squares = [...board.squares];
  for (const { deed, square, price, houseCost, rent } of deeds) {
    const costs = houseCost.map(({ now }) => now);
    const lends = deed.mortgage && price.now !== price.was && !isKept(square, 'mortgage', 0);
    squares[square] = {
      ...deed,
      price: price.now,
      rent: rent.map(({ now }) => now),
      ...(lends && { mortgage: rounded((price.now * Number(deed.mortgage)) / price.was, 'price') }),
      ...('houseCost' in deed &&
        costs.length > 0 && { houseCost: typeof deed.houseCost === 'number' ? costs[0] : costs }),
    };
  }
  return { ...board, squares };
}

export interface ChangedFigure {
  /** As `--set` takes it. */
  path: string;
  square: Count;
  name: string;
  key: FigureKey | 'mortgage';
  from: Count | readonly Count[];
  to: Count | readonly Count[];
}

export function changesBetween(before: Board, after: Board): ChangedFigure[] {
  return before.squares.flatMap((was, square) => {
    const [old, now] = [was, after.squares[square]] as Partial<Street>[];
    return [...FIGURE_KEYS, 'mortgage' as const].flatMap((key) => {
      const [from = 0, to = 0] = [old[key], now[key]];
      const path = `board.squares.${square}.${key}`;
      return String(from) === String(to) ? [] : { path, square, name: was.name, key, from, to };
    });
  });
}
