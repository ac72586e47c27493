// What a column can be, and how `--columns` says so.
import { InputError, quote } from '../../../rules/errors.js';
import { unknownName } from '../../../rules/suggest.js';
import { folded } from '../grid.js';
import { readHeading, type Role, ROLES } from './headings.js';

/** A street's rents from the bare street up; and a railroad's or utility's, where they stand apart. */
const LADDERS = ['rent', 'heldRent'] as const;

export type Ladder = (typeof LADDERS)[number];

/** Which columns hold what, counted from 0. An empty list says that none does. */
export type Columns = Partial<Record<Role | Ladder | 'skip', readonly number[]>>;

const SKIP = /^(-|_|skip|ignore|)$/i;

export const columnLabel = (column: number, labels: readonly string[]) =>
  `column ${column + 1}${labels[column] ? ` (${quote(labels[column])})` : ''}`;

function columnsAt(text: string, labels: readonly string[]): number[] {
  const byName = labels.indexOf(folded(text));
  if (byName >= 0 && !/^\d*$/.test(folded(text))) return [byName];
  const place = (name: string) =>
    /^\d+$/.test(name) ? Number(name) - 1 : name.toUpperCase().charCodeAt(0) - 65;
  const [, first, last = first] =
    /^([1-9]\d{0,2}|[a-z])(?:-([1-9]\d{0,2}|[a-z]))?$/i.exec(text) ?? [];
  if (!first || place(last) < place(first))
    throw new InputError(unknownName('column', text, labels.filter(Boolean)), '--columns');
  return Array.from({ length: place(last) - place(first) + 1 }, (_, step) => place(first) + step);
}

const roleNamed = (word: string) =>
  SKIP.test(word)
    ? 'skip'
    : [...ROLES, ...LADDERS].find((name) => name.toLowerCase() === word.toLowerCase());

function parseRole(word: string): keyof Columns {
  const role = roleNamed(word) ?? readHeading(folded(word))?.role;
  if (role === undefined || role === 'derived')
    throw new InputError(unknownName('kind of column', word, [...ROLES, ...LADDERS]), '--columns');
  return role;
}

/** One entry of `--columns`. A dash for the column says that there is none; for the role, to skip it. */
function parseEntry(
  entry: string,
  index: number,
  labels: readonly string[],
): [keyof Columns, number[]] {
  const [word, at] = entry.split('=').map((side) => side.trim());
  if (!entry.includes('=')) return [parseRole(word), [index]];
  if (at !== '-') return [parseRole(word), columnsAt(at, labels)];
  const isColumn = !roleNamed(word) && (labels.includes(folded(word)) || /^[\d-]+$/.test(word));
  return isColumn ? ['skip', columnsAt(word, labels)] : [parseRole(word), []];
}

/** Reads `name=2,price=Cost,rent=5-10,-=4`, or the roles of the columns in order, `name,-,price,rent,rent`. */
export function givenColumns(text: string | undefined, labels: readonly string[]): Columns {
  const columns: Columns = {};
  text
    ?.replace(/[,\s]+$/, '')
    .split(',')
    .forEach((entry, index) => {
      // A stray comma among named columns skips nothing.
      if (entry.trim() === '' && (text.includes('=') || text.trim() === '')) return;
      const [role, places] = parseEntry(entry, index, labels);
      columns[role] = [...(columns[role] ?? []), ...places];
      const isSingle = role !== 'houseCost' && ROLES.some((single) => single === role);
      if (columns[role].length > 1 && isSingle)
        throw new InputError(`only one column can be the ${role}.`, '--columns');
    });
  return columns;
}

/** Columns as a user counts them, with neighbours joined: "2", "5-10". */
export function formatSpans(places: readonly number[]): string[] {
  const starts = places.filter((place, at) => place !== places[at - 1] + 1);
  const ends = places.filter((place, at) => place !== places[at + 1] - 1);
  return starts.map((start, at) => `${start + 1}${ends[at] > start ? `-${ends[at] + 1}` : ''}`);
}

/** The words of `--columns` that would say the same. They need no quoting in a shell. */
export function writeColumns(columns: Columns): string {
  return Object.entries(columns)
    .flatMap(([role, places]) =>
      (places.length > 0 ? formatSpans(places) : ['-']).map((span) => `${role}=${span}`),
    )
    .join(',');
}
