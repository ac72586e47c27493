import { InputError, quote } from '../../rules/errors.js';
import { unknownName } from '../../rules/suggest.js';
import { type Cell, filled, folded, type Row } from './grid.js';
import { isFigure, isPosition } from './numbers.js';
import { COLUMN_WORDS, HOUSE_COUNTS } from './words.js';

export const ROLES = [
  'position',
  'name',
  'kind',
  'group',
  'price',
  'mortgage',
  'houseCost',
  'hotelCost',
  'amount',
  'action',
  'deck',
  'levelNames',
] as const;
export type Role = (typeof ROLES)[number];

/** Which column holds what, counted from 0. `rents` go from the bare street up. */
export type Columns = Partial<Record<Role, number>> & { rents: number[] };

export interface Header {
  readonly labels: readonly string[];
  /** How many of the grid's rows it takes up, with any titles above it. */
  readonly rows: number;
}

const HOTEL = 1000;
const DEEPEST_HEADER = 40;
const TALLEST_HEADER = 3;

/** What a label means, and how sure that is: "Number" is a position only if nothing better is. */
type Meaning = { role: Role; weak?: true } | { role: 'rent'; level: number; weak?: true };

function meaningOf(label: string): Meaning | null {
  const has = (word: keyof typeof COLUMN_WORDS) => COLUMN_WORDS[word].test(label);
  const spelt = HOUSE_COUNTS.findIndex((words) => words.test(label)) + 1;
  const digit = spelt || /(?:^| )(\d{1,2})(?: |$)/.exec(label)?.[1];
  if (label === 'level names') return { role: 'levelNames' };
  if (has('unmortgage')) return null;
  if (has('mortgage')) return { role: 'mortgage' };
  if (has('price') && !has('rent') && (has('house') || has('hotel')))
    return { role: has('house') ? 'houseCost' : 'hotelCost' };
  if (has('hotel')) return { role: 'rent', level: HOTEL };
  if (has('rent') && has('bare') && digit === undefined) return { role: 'rent', level: 0 };
  if (
    digit !== undefined &&
    (has('rent') || has('house') || /^(r|h|level|niveau|nivel|stufe) \d+$|^\d [hmc]$/.test(label))
  )
    return { role: 'rent', level: Number(digit) };
  if (has('rent')) return has('wholeSet') ? null : { role: 'rent', level: has('house') ? 1 : 0 };
  if (has('price')) return { role: 'price' };
  if (has('house')) return { role: 'houseCost', weak: true };
  for (const role of ['position', 'kind', 'group', 'deck', 'name', 'amount', 'action'] as const)
    if (has(role)) return { role };
  if (has('value')) return { role: 'price', weak: true };
  if (has('counter')) return { role: 'position', weak: true };
  return has('place') ? { role: 'name', weak: true } : null;
}

/** Each column's label from several rows. A cell merged over numbered columns is stored only in the first. */
function labelsOf(rows: readonly Row[]): string[] {
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  let above = '';
  return Array.from({ length: width }, (_, column) => {
    const parts = rows.map(({ cells }) => folded(cells[column]));
    const own = parts.join(' ').replace(/ +/g, ' ').trim();
    const last = parts.findLast((part) => part !== '') ?? '';
    if (rows.length > 1 && parts[0] !== '') above = parts[0];
    // A heading over several columns must not outweigh a column's own name, as in "Property" over "Name".
    const stands =
      meaningOf(last) &&
      !meaningOf(last)?.weak &&
      meaningOf(last)?.role !== 'price' &&
      !/^hotel/.test(last);
    if (stands || own === '') return last;
    return parts[0] === '' && (/^\d+$/.test(last) || /hous|hotel|base/.test(last))
      ? `${above} ${own}`.trim()
      : own;
  });
}

const keyOf = (meaning: Meaning) =>
  meaning.role === 'rent' ? `rent ${meaning.level}` : meaning.role;
const looksLikeData = (row: Row) =>
  filled(row).some((cell) => isFigure(cell) && !/^[0-6]$/.test(String(cell)));

/** The rows near the top whose labels name the most columns, or null if none name two. */
export function findHeader(grid: readonly Row[]): Header | null {
  let best: Header | null = null;
  let most = 1;
  for (let end = 1; end <= Math.min(grid.length, DEEPEST_HEADER); end++) {
    for (
      let start = end - 1;
      start >= Math.max(0, end - TALLEST_HEADER) && !looksLikeData(grid[start]);
      start--
    ) {
      // A title stands alone in its row, at the left.
      if (filled(grid[start]).length === 1 && grid[start].cells[0] !== '') break;
      const labels = labelsOf(grid.slice(start, end));
      const meanings = labels.map(meaningOf).filter((meaning) => meaning !== null);
      const named =
        new Set(meanings.map(keyOf)).size + meanings.filter(({ weak }) => !weak).length / 100;
      if (
        named > most + 0.015 &&
        (meanings.some(({ role }) => role === 'price' || role === 'rent') || named > 3)
      )
        [best, most] = [{ labels, rows: end }, named];
    }
    if (best && looksLikeData(grid[end - 1])) break;
  }
  return best;
}

export const columnLabel = (column: number, labels: readonly string[]) =>
  `column ${column + 1}${labels[column] ? ` (${quote(labels[column])})` : ''}`;

const valuesIn = (rows: readonly Row[], column: number) =>
  rows.map(({ cells }) => cells[column] ?? '').filter((cell) => cell !== '');

/** Whether a column counts rows: nearly all figures, and nearly all different. */
export function counts(values: readonly Cell[]): boolean {
  const figures = values.filter(isPosition);
  return (
    figures.length > 1 &&
    figures.length >= 0.7 * values.length &&
    new Set(figures).size >= 0.9 * figures.length
  );
}

/** A bare number that follows the rent, as in "Rent, 1, 2, Hotel", is a number of houses. */
function meaningAt(labels: readonly string[], column: number): Meaning | null {
  const isNumber = (label: string) => /^\d$/.test(label);
  const before = labels.slice(0, column).findLast((label) => !isNumber(label)) ?? '';
  return isNumber(labels[column]) && meaningOf(before)?.role === 'rent'
    ? { role: 'rent', level: Number(labels[column]) }
    : meaningOf(labels[column]);
}

/** The columns that a header names, on top of those that the user has. */
export function namedColumns({ labels }: Header, rows: readonly Row[], given: Columns): Columns {
  const taken = new Set([...Object.values(given).flat()]);
  const found = new Map<string, { column: number; meaning: Meaning }>();
  const meanings = labels.map((_, column) => ({
    column,
    meaning: taken.has(column) ? null : meaningAt(labels, column),
  }));
  for (const entry of meanings.toSorted(
    (a, b) => Number(a.meaning?.weak ?? 0) - Number(b.meaning?.weak ?? 0),
  )) {
    const { column } = entry;
    let { meaning } = entry;
    const values = valuesIn(rows, column);
    if (meaning === null || (values.length === 0 && meaning.role !== 'rent')) continue;
    // "Space" or "Tile" may be a square's number, its name or, beside a name, its kind.
    if (meaning.weak && (meaning.role === 'name' || meaning.role === 'position')) {
      const words = values.filter((cell) => !isFigure(cell)).length > values.length / 2;
      if (!words && !counts(values)) continue;
      meaning = { role: !words ? 'position' : found.has('name') ? 'kind' : 'name', weak: true };
    }
    const earlier = found.get(keyOf(meaning));
    const settled =
      meaning.role === 'rent' ? given.rents.length > 0 : given[meaning.role] !== undefined;
    if (
      settled ||
      (earlier &&
        (meaning.weak ||
          meaning.role === 'action' ||
          valuesIn(rows, earlier.column).join() === values.join()))
    )
      continue;
    if (earlier) {
      const both = `${columnLabel(earlier.column, labels)} and ${columnLabel(column, labels)}`;
      throw new InputError(
        `${both} could both be the ${meaning.role}. Say which, as in --columns ${meaning.role}=${earlier.column + 1}`,
      );
    }
    found.set(keyOf(meaning), { column, meaning });
  }
  const columns: Columns = { ...given };
  const rents: { level: number; column: number }[] = [];
  for (const { column, meaning } of found.values()) {
    if (meaning.role === 'rent') rents.push({ level: meaning.level, column });
    else columns[meaning.role] = column;
  }
  // A board with no deeds has nothing under its price.
  const unfilled = meanings.find(({ meaning }) => meaning?.role === 'price');
  if (unfilled) columns.price ??= unfilled.column;
  rents.sort((a, b) => a.level - b.level);
  const gap = rents.findIndex(
    ({ level }, at) =>
      level !== HOTEL &&
      level !==
        at + Number(rents[0].level === 1 && !COLUMN_WORDS.house.test(labels[rents[0].column])),
  );
  if (gap >= 0) {
    throw new InputError(
      `there is no column for the rent below ${columnLabel(rents[gap].column, labels)}. Name the rents from the bare street up, as in --columns rent=5-10`,
    );
  }
  return rents.length > 0 ? { ...columns, rents: rents.map(({ column }) => column) } : columns;
}

function columnsAt(text: string, labels: readonly string[]): number[] {
  const byName = labels.indexOf(folded(text));
  if (byName >= 0 && !/^\d+$/.test(text)) return [byName];
  const place = (name: string) =>
    /^\d+$/.test(name) ? Number(name) - 1 : name.toUpperCase().charCodeAt(0) - 65;
  const [, first, last = first] =
    /^([1-9]\d{0,2}|[a-z])(?:-([1-9]\d{0,2}|[a-z]))?$/i.exec(text) ?? [];
  if (!first || place(last) < place(first))
    throw new InputError(unknownName('column', text, labels.filter(Boolean)), '--columns');
  return Array.from({ length: place(last) - place(first) + 1 }, (_, step) => place(first) + step);
}

/** Reads `name=2,price=Cost,rent=5-10`, or the roles of the columns in order, `name,-,price,rent,rent`. */
export function givenColumns(text: string | undefined, labels: readonly string[]): Columns {
  const columns: Columns = { rents: [] };
  text?.split(',').forEach((part, index) => {
    const [word, at] = part.split('=').map((side) => side.trim());
    if (at === undefined && /^(-|_|skip|ignore|)$/i.test(word)) return;
    const role =
      ROLES.find((name) => name.toLowerCase() === word.toLowerCase()) ??
      meaningOf(folded(word))?.role;
    if (role === undefined)
      throw new InputError(unknownName('kind of column', word, [...ROLES, 'rent']), '--columns');
    const places = at === undefined ? [index] : columnsAt(at, labels);
    if (role === 'rent') columns.rents.push(...places);
    else if (columns[role] !== undefined || places.length > 1)
      throw new InputError(`only one column can be the ${role}.`, '--columns');
    else columns[role] = places[0];
  });
  return columns;
}

/** The words of `--columns` that would say the same. */
export function writeColumns({ rents, ...others }: Columns): string {
  const parts = Object.entries(others).map(([role, column]) => `${role}=${column + 1}`);
  return [...parts, ...rents.map((column) => `rent=${column + 1}`)].join(',');
}
