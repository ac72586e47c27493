// The work in progress of giving each column its role.
import type { SquareKind } from '../../../rules/board.js';
import { folded, type Row } from '../grid.js';
import { isStreetName, kindsIn, namesKind, WORDS } from '../words.js';
import { Column, type Rows } from './column.js';
import { meaningAt, type Role } from './headings.js';
import type { Columns, Ladder } from './roles.js';

/** How well a column's values suit a role. At `never`, not even its heading is believed. */
export type Fit = 'never' | 'no' | 'maybe' | 'sure';

/** A question about a role. Each answer is a list of columns, the likeliest first; an empty one is "none". */
export interface ColumnQuestion {
  readonly role: Role | Ladder;
  readonly answers: readonly (readonly number[])[];
  /** Said in place of the usual words. */
  readonly problem?: string;
}

/** So many with a known heading, and as many without. Each is set beside every other. */
const MOST_COLUMNS_JUDGED = 60;

/** A table's columns, read once for every assignment of them. */
export class Sample {
  readonly columns: readonly Column[];
  /** The rows that may be squares. */
  readonly rows: Rows;
  private readonly kinds: readonly SquareKind[][];

  constructor(
    readonly labels: readonly string[],
    readonly body: readonly Row[],
    given: Columns,
  ) {
    const width = Math.max(labels.length, ...body.map(({ cells }) => cells.length));
    const all = [...Array(width).keys()].filter(
      (index) => labels[index] || body.some(({ cells }) => (cells[index] ?? '') !== ''),
    );
    const first = (known: boolean) =>
      all
        .filter((index) => (meaningAt(labels, index) !== null) === known)
        .slice(0, MOST_COLUMNS_JUDGED);
    this.columns = [...new Set([...first(true), ...first(false), ...Object.values(given).flat()])]
      .sort((a, b) => a - b)
      .map((index) => new Column(index, labels, body));
    const words = body.map((_, row) =>
      this.columns
        .filter(({ cells, figures }) => cells[row] !== '' && isNaN(figures[row]))
        .map(({ cells }) => folded(cells[row])),
    );
    this.rows = [...body.keys()].filter(
      (row) => !words[row].some((text) => WORDS.total.test(text)),
    );
    this.kinds = words.map((texts) =>
      texts
        .filter((text) => namesKind(text) && !isStreetName(text))
        .map((text) => kindsIn(text)[0]),
    );
  }

  column(index: number): Column | undefined {
    return this.columns.find((column) => column.index === index);
  }

  /** Whether any cell of a row names one of these kinds of square, or with none given, any kind. */
  names(row: number, ...kinds: SquareKind[]): boolean {
    return this.kinds[row].some((kind) => kinds.length === 0 || kinds.includes(kind));
  }

  /** Of these rows, those with as many amounts in these columns as the fullest third has: the streets. */
  fullest(rows: Rows, columns: readonly Column[]): Rows {
    const counts = rows.map((row) => columns.filter(({ figures }) => figures[row] > 0).length);
    const ranked = counts.filter((count) => count > 1).sort((a, b) => b - a);
    const least = ranked[Math.floor(ranked.length / 3)] ?? 1;
    return rows.filter((_, at) => counts[at] >= least);
  }
}

/** Keeps those that pass each test in turn, unless none would be left. */
export function narrowed<Item>(
  items: readonly Item[],
  ...tests: ((item: Item, all: readonly Item[]) => boolean)[]
) {
  return tests.reduce((left, test) => {
    const kept = left.filter((item) => test(item, left));
    return kept.length > 0 ? kept : left;
  }, items);
}

/** Each column as an answer of its own. */
export const singly = (columns: readonly Column[]) => columns.map((column) => [column]);

export class RoleAssignment {
  readonly columns: Columns;
  readonly questions: ColumnQuestion[] = [];
  /** The roles that were given on the strength of values alone. */
  readonly byValues = new Set<Role | Ladder>();
  /** The rows by which columns are judged. They are known better as more is settled. */
  streets: Rows;

  constructor(
    readonly sample: Sample,
    readonly given: Columns,
  ) {
    this.columns = { ...given };
    this.streets = sample.fullest(sample.rows, sample.columns);
  }

  /** The rows that are not streets. */
  others(): Rows {
    const streets = new Set(this.streets);
    return this.sample.rows.filter((row) => !streets.has(row));
  }

  isSettled(role: Role | Ladder): boolean {
    return this.columns[role] !== undefined;
  }

  isAsked(role: Role | Ladder): boolean {
    return this.questions.some((question) => question.role === role);
  }

  all(role: Role | Ladder): Column[] {
    return (this.columns[role] ?? []).flatMap((index) => this.sample.column(index) ?? []);
  }

  one(role: Role): Column | undefined {
    return this.all(role).at(0);
  }

  /** The columns that have no role yet. True and false are no part of a board. */
  free(): Column[] {
    const taken = new Set(Object.values(this.columns).flat());
    return this.sample.columns.filter(({ index, isFlag }) => !taken.has(index) && !isFlag);
  }

  headed(role: Role | Ladder): Column[] {
    return this.free().filter(({ meaning }) => meaning?.role === role);
  }

  /** The free columns whose headings say nothing, or little, or what another column has turned out to be. */
  spare(): Column[] {
    return this.free().filter(
      ({ meaning, isEmpty }) =>
        !isEmpty &&
        (meaning === null ||
          meaning.weak ||
          (meaning.role !== 'derived' && this.isSettled(meaning.role))),
    );
  }

  take(role: Role | Ladder, columns: readonly Column[]): void {
    this.columns[role] = columns.map(({ index }) => index);
    if (columns.some(({ meaning }) => meaning?.role !== role)) this.byValues.add(role);
  }

  /** Notes a question, and goes on with the likeliest answer so that later questions are found too. */
  ask(role: Role | Ladder, answers: readonly (readonly Column[])[], problem?: string): void {
    this.take(role, answers[0]);
    this.questions.push({
      role,
      answers: answers.map((answer) => answer.map(({ index }) => index)),
      problem,
    });
  }

  /** Takes the one candidate, or the first of several that come to the same; else asks. */
  choose(
    role: Role,
    candidates: readonly Column[],
    essence = (column: Column) => column.cells.join(),
  ): void {
    const essences = candidates.map(essence);
    const different = candidates.filter((_, at) => essences.indexOf(essences[at]) === at);
    if (different.length > 1) this.ask(role, singly(different));
    else this.take(role, different);
  }

  /**
   * Settles a role by headings and values together. An exact heading beats a longer one, and a heading
   * that the values bear out beats one that they do not. Columns with other headings count only if `wanted`.
   */
  settle(
    role: Role,
    fit: (column: Column) => Fit,
    { wanted = true, essence }: { wanted?: boolean; essence?: (column: Column) => string } = {},
  ): void {
    if (this.isSettled(role)) return;
    const headed = this.headed(role).filter((column) => !column.isEmpty && fit(column) !== 'never');
    const spare = (level: Fit) =>
      wanted ? this.spare().filter((column) => fit(column) === level) : [];
    const borneOut = headed.filter((column) => fit(column) !== 'no');
    const best = [borneOut, headed.filter(({ exact }) => exact), spare('sure'), headed].find(
      ({ length }) => length > 0,
    );
    if (best) {
      const left = narrowed(
        best,
        ({ exact, meaning }) => exact && meaning?.role === role,
        ({ meaning }) => !meaning?.weak,
        (column) => fit(column) === 'sure',
      );
      return this.choose(role, left, essence);
    }
    const doubtful = spare('maybe');
    if (doubtful.length > 0) this.ask(role, [...singly(doubtful), []]);
    else this.take(role, []);
  }
}
