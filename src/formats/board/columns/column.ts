// A column's values, and what they show when set beside another's.
import { attempt } from '../../../rules/errors.js';
import { type Cell, Remarks, type Row } from '../grid.js';
import { splitList, Figures, isNothing } from '../numbers.js';
import { isExact, type Meaning, meaningAt } from './headings.js';

/** A table has its slips, so a pattern need hold only in this share of the rows. */
export const MOSTLY = 0.8;
/** A column with at most this share of another's different values follows the groups, not the streets. */
const COARSE = 0.67;
const MOST_ROWS_COMPARED = 48;
const FLAG = /^(true|false|yes|no|y|n|oui|non|ja|nein|si|sim|nao|não|vrai|faux|wahr|falsch)$/i;

/** Rows, by their places in the table. */
export type Rows = readonly number[];

export const share = (rows: Rows, holds: (row: number) => boolean) =>
  rows.length === 0 ? 0 : rows.filter(holds).length / rows.length;

/** A few rows from all over, which show a pattern as well as a thousand would. */
function some(rows: Rows): Rows {
  const stride = Math.ceil(rows.length / MOST_ROWS_COMPARED);
  return stride > 1 ? rows.filter((_, at) => at % stride === 0) : rows;
}

export const mostly = (rows: Rows, holds: (row: number) => boolean) =>
  share(some(rows), holds) >= MOSTLY;

function figuresIn(cells: readonly Cell[]): number[] {
  // If this column proves to be money, the reading of its rows names the fault.
  const figures = attempt(
    () => new Figures(cells, new Remarks()),
    () => null,
  );
  return cells.map((cell) => figures?.read(cell) ?? NaN);
}

export class Column {
  readonly label: string;
  meaning: Meaning | null;
  readonly exact: boolean;
  readonly cells: readonly Cell[];
  /** Each row's figure, or the first of its list; NaN where it has none. */
  readonly figures: readonly number[];
  readonly isEmpty: boolean;
  /** Whether it holds nothing but true and false. */
  readonly isFlag: boolean;
  private readonly texts: readonly string[];
  private readonly varieties = new WeakMap<Rows, number>();

  constructor(
    readonly index: number,
    labels: readonly string[],
    rows: readonly Row[],
  ) {
    this.label = labels[index] ?? '';
    this.meaning = meaningAt(labels, index);
    this.exact = this.meaning !== null && isExact(this.label, this.meaning);
    this.cells = rows.map(({ cells }) => cells[index] ?? '');
    this.figures = figuresIn(this.cells.map((cell) => splitList(cell)[0]));
    this.texts = this.cells.map((cell) => (isNothing(cell) ? '' : String(cell)));
    const given = this.texts.filter((text) => text !== '');
    this.isEmpty = this.cells.every((cell) => cell === '');
    this.isFlag = given.length > 0 && given.every((text) => FLAG.test(text));
  }

  text(row: number): string {
    return this.texts[row];
  }

  /** How many different values it has in these rows. */
  variety(rows: Rows): number {
    const variety = this.varieties.get(rows) ?? new Set(rows.map((row) => this.texts[row])).size;
    this.varieties.set(rows, variety);
    return variety;
  }

  total(rows: Rows): number {
    return rows.reduce((sum, row) => sum + (this.figures[row] || 0), 0);
  }

  hasAmounts(rows: Rows): boolean {
    return mostly(rows, (row) => this.figures[row] > 0);
  }

  hasLists(rows: Rows): boolean {
    return mostly(rows, (row) => splitList(this.cells[row]).length > 1);
  }

  hasWords(rows: Rows): boolean {
    return (
      !this.isFlag && share(rows, (row) => this.text(row) !== '' && isNaN(this.figures[row])) > 0.5
    );
  }

  isAbove(other: Column, rows: Rows): boolean {
    return mostly(rows, (row) => this.figures[row] > other.figures[row]);
  }

  /** Whether it is this many times the other, to within rounding. */
  isTimes(factor: number, other: Column, rows: Rows): boolean {
    return mostly(rows, (row) => {
      const exact = factor * other.figures[row];
      return Math.abs(this.figures[row] - exact) <= Math.min(0.99, exact / 50);
    });
  }

  /** Whether it lies between these shares of the other. */
  isWithin(least: number, most: number, other: Column, rows: Rows): boolean {
    return mostly(rows, (row) => {
      const ratio = this.figures[row] / other.figures[row];
      return ratio >= least && ratio <= most;
    });
  }

  isCoarserThan(other: Column, rows: Rows): boolean {
    return this.variety(rows) <= COARSE * other.variety(rows);
  }

  /** Whether it is higher where the other is, as rents are with prices. */
  follows(other: Column, rows: Rows): boolean {
    let [alike, unlike] = [0, 0];
    const compared = some(rows);
    for (const a of compared) {
      for (const b of compared) {
        const sign = (this.figures[a] - this.figures[b]) * (other.figures[a] - other.figures[b]);
        if (sign > 0) alike++;
        if (sign < 0) unlike++;
      }
    }
    if (alike + unlike === 0) return this.variety(rows) === 1 && other.variety(rows) === 1;
    return alike >= 0.85 * (alike + unlike);
  }

  /** Whether it follows the other from street to street, and not only from group to group. */
  tracks(other: Column, rows: Rows): boolean {
    return this.follows(other, rows) && !this.isCoarserThan(other, rows);
  }

  /** Whether it numbers a few things over and over, as 1, 1, 2, 2, 2 numbers groups. */
  isNumbering(rows: Rows): boolean {
    const variety = this.variety(rows);
    return (
      variety <= rows.length / 1.5 &&
      rows.every((row) => Number.isInteger(this.figures[row]) && this.figures[row] <= variety + 2)
    );
  }

  /** The rows that share each value, leaving out the blanks. */
  parts(rows: Rows): number[][] {
    const parts = new Map<string, number[]>();
    for (const row of rows) {
      const text = this.text(row).toLowerCase();
      const part = parts.get(text) ?? [];
      part.push(row);
      if (text !== '') parts.set(text, part);
    }
    return [...parts.values()];
  }
}
