import { COMMAND_LINE, type Remedies } from '../../rules/remedies.js';
import { grouped, InputError } from '../../rules/errors.js';

/** Text as it was typed, trimmed; or a number that the file itself stored as one. Blank is ''. */
export type Cell = string | number;

export interface Row {
  /** As the user would count it, from 1. */
  readonly number: number;
  readonly cells: readonly Cell[];
}

const GRID_LIMITS = { rows: 120_000, columns: 500 };

export function checkGridSize(rows: number, columns: number): void {
  if (rows > GRID_LIMITS.rows)
    throw new InputError(`this table is past the limit of ${grouped(GRID_LIMITS.rows)} rows.`);
  if (columns > GRID_LIMITS.columns)
    throw new InputError(`this table is past the limit of ${GRID_LIMITS.columns} columns.`);
}

function cleanCell(value: unknown): Cell {
  if (typeof value === 'number') return value;
  if (value instanceof Date) return `the date ${value.toJSON()?.slice(0, 10)}`;
  if (typeof value === 'boolean') return String(value);
  if (typeof value !== 'string') return '';
  // The apostrophe is how a spreadsheet, and our own CSV, keep a formula as text.
  return value
    .replace(/[\u200b\ufeff]/g, '')
    .trim()
    .normalize('NFC')
    .replace(/^'(?='*[=+\-@])/, '');
}

/** The rows that have anything in them. */
export function makeGrid(rows: readonly (readonly unknown[])[]): Row[] {
  checkGridSize(
    rows.length,
    rows.reduce((widest, { length }) => Math.max(widest, length), 0),
  );
  return rows
    .map((values, index) => ({ number: index + 1, cells: values.map(cleanCell) }))
    .filter(({ cells }) => cells.some((cell) => cell !== ''));
}

export const filled = ({ cells }: Row) => cells.filter((cell) => cell !== '');

const LONGEST_LABEL = 200;

/** Lower-case words with no accents, so that "RentBuild1" and "Hypothèque" can be looked up. */
export function folded(cell: Cell | undefined): string {
  return String(cell ?? '')
    .slice(0, LONGEST_LABEL)
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L})/gu, ' ')
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .replace(/[^\p{L}\d#]+/gu, ' ')
    .trim();
}

/** How far a reading got with a file's table, so that it can be shown and put right. */
export interface Layout {
  sheets?: readonly string[];
  sheet?: string;
  headings?: readonly Cell[];
  rows?: readonly Row[];
  /** The columns of each role, counted from 0, and those that are in doubt. */
  columns?: Partial<Record<string, readonly number[]>>;
  doubted?: readonly number[];
}

/** A refusal that comes with our own table, as far as it could be filled in. */
export class DraftError extends InputError {
  constructor(
    { reason, place, remedy, within }: InputError,
    readonly draft: readonly Row[],
  ) {
    super(reason, place, remedy, within);
  }

  override inside(place: string): InputError {
    return new DraftError(super.inside(place), this.draft);
  }
}

/** What a reading took for granted, what looked like a slip, and what it must ask. */
export class Remarks {
  readonly assumed: string[] = [];
  readonly warnings: string[] = [];
  readonly layout: Layout = {};
  /** What could not be told. The reading goes on, to make a draft, and is then refused. */
  readonly questions: InputError[] = [];
  /** The roles whose columns are in doubt, and so are open on every square. */
  readonly unsure = new Set<string>();

  constructor(readonly words: Remedies = COMMAND_LINE) {}

  assume(assumption: string): void {
    if (!this.assumed.includes(assumption)) this.assumed.push(assumption);
  }

  warn(warning: string): void {
    if (!this.warnings.includes(warning)) this.warnings.push(warning);
  }
}
