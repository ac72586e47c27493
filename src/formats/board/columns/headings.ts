// What a table's headings say of its columns.
import { NUMBER_KEY_NAMES } from '../../../rules/board.js';
import { filled, folded, type Row } from '../grid.js';
import { isFigure } from '../numbers.js';
import { COLUMN_WORDS, HOUSE_COUNTS, kindsIn } from '../words.js';

/** The roles of one column each, though a house's cost may have one for each level. */
export const ROLES = [
  'position',
  'name',
  'kind',
  'group',
  'price',
  'mortgage',
  'houseCost',
  'hotelCost',
  ...NUMBER_KEY_NAMES,
  'action',
  'do',
  'deck',
  'levelNames',
] as const;
export type Role = (typeof ROLES)[number];

export interface Header {
  readonly labels: readonly string[];
  /** How many of the grid's rows it takes up, with any titles above it. */
  readonly rows: number;
}

/** The level of a hotel's rent, above any number of houses. */
export const HOTEL = 1000;
const OWN_KEYS = new Map(
  (['levelNames', 'do', ...NUMBER_KEY_NAMES] as const).map((key) => [folded(key), key]),
);
const DEEPEST_HEADER = 40;
const TALLEST_HEADER = 3;

/** What a label means, and how sure that is: "Number" is a position only if nothing better is. */
export type Meaning =
  | { role: Role; weak?: true }
  | { role: 'rent'; level: number; weak?: true }
  // Known, and of no use: the cost of lifting a mortgage, or the rent of a whole group.
  | { role: 'derived'; weak?: true };

export function readHeading(label: string): Meaning | null {
  const has = (word: keyof typeof COLUMN_WORDS) => COLUMN_WORDS[word].test(label);
  const spelt = HOUSE_COUNTS.findIndex((words) => words.test(label)) + 1;
  const digit = spelt || /(?:^| )(\d{1,2})(?: |$)/.exec(label)?.[1];
  const key = OWN_KEYS.get(label);
  if (key) return { role: key };
  if (has('unmortgage')) return { role: 'derived' };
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
  if (has('rent'))
    return has('wholeSet') ? { role: 'derived' } : { role: 'rent', level: has('house') ? 1 : 0 };
  if (has('price')) return { role: 'price' };
  if (has('house')) return { role: 'houseCost', weak: true };
  for (const role of ['position', 'kind', 'group', 'deck', 'name', 'amount', 'action'] as const)
    if (has(role)) return { role };
  if (has('value')) return { role: 'price', weak: true };
  if (has('counter')) return { role: 'position', weak: true };
  return has('place') ? { role: 'name', weak: true } : null;
}

/** Each column's label from several rows. A cell merged over numbered columns is stored only in the first. */
function joinLabels(rows: readonly Row[]): string[] {
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  let above = '';
  return Array.from({ length: width }, (_, column) => {
    const parts = rows.map(({ cells }) => folded(cells[column]));
    const own = parts.join(' ').replace(/ +/g, ' ').trim();
    const last = parts.findLast((part) => part !== '') ?? '';
    if (rows.length > 1 && parts[0] !== '') above = parts[0];
    // A heading over several columns must not outweigh a column's own name, as in "Property" over "Name".
    const meaning = readHeading(last);
    const stands =
      meaning && !meaning.weak && !/price|derived/.test(meaning.role) && !/^hotel/.test(last);
    if (stands || own === '') return last;
    return parts[0] === '' && (/^\d+$/.test(last) || /hous|hotel|base/.test(last))
      ? `${above} ${own}`.trim()
      : own;
  });
}

/** What these labels name: a role, or a rent's level. */
const keysIn = (labels: readonly string[], counts: (meaning: Meaning) => boolean) =>
  labels
    .flatMap((label) => readHeading(label) ?? [])
    .filter(counts)
    .map((meaning) => ('level' in meaning ? `rent ${meaning.level}` : meaning.role));
const looksLikeData = (row: Row) =>
  filled(row).some((cell) => isFigure(cell) && !/^[0-6]$/.test(String(cell))) ||
  filled(row).filter((cell) => String(cell) === '0').length > 2;
const isGo = (row: Row | undefined) =>
  row?.cells.some((cell) => kindsIn(folded(cell)).includes('go'));
const maybeSquare = (row: Row) =>
  filled(row).some((cell) => isFigure(cell) || kindsIn(folded(cell)).length > 0) &&
  new Set(keysIn(filled(row).map(folded), ({ weak }) => !weak)).size < 2;
export const MONEY = ['price', 'rent', 'mortgage', 'houseCost', 'hotelCost'] as const;
const moneyIn = (labels: readonly string[]) =>
  new Set(keysIn(labels, ({ role }) => MONEY.some((money) => money === role))).size;

/** The rows near the top whose labels name the most columns, or null if none name two. */
export function findHeader(grid: readonly Row[]): Header | null {
  let best: Header | null = null;
  let most = 1;
  for (let end = 1; end <= Math.min(grid.length, DEEPEST_HEADER); end++) {
    for (let start = end - 1; start >= Math.max(0, end - TALLEST_HEADER); start--) {
      if (looksLikeData(grid[start])) break;
      // A title stands alone in its row, at the left.
      if (filled(grid[start]).length === 1 && grid[start].cells[0] !== '') break;
      const labels = joinLabels(grid.slice(start, end));
      const keys = keysIn(labels, ({ role }) => role !== 'derived');
      const sure = keysIn(labels, ({ role, weak }) => role !== 'derived' && !weak);
      const named = new Set(keys).size + sure.length / 100;
      // A first square such as "0, Go, start" has no large figure, but it names no more money either.
      const moneyAbove = moneyIn(joinLabels(grid.slice(start, Math.max(start + 1, end - 1))));
      const isSquare =
        start < end - 1 &&
        (isGo(grid[end - 1]) || (moneyIn(labels) <= moneyAbove && maybeSquare(grid[end - 1])));
      const isHeader = !isSquare && (named > 3 || keys.some((key) => /^(price|rent)/.test(key)));
      if (isHeader && named > most + 0.015) [best, most] = [{ labels, rows: end }, named];
    }
    if (best && looksLikeData(grid[end - 1])) break;
  }
  return best;
}

/** Where no heading is known: the labels of a full row of words above the figures, or else none. */
export function unknownHeader(grid: readonly Row[]): Header {
  const hasFigures = (row: Row) => filled(row).some(isFigure) && filled(row).length > 1;
  const first = Math.max(0, grid.findIndex(hasFigures));
  const width = Math.max(
    ...grid.slice(first, first + DEEPEST_HEADER).map((row) => filled(row).length),
  );
  const labelled = grid
    .slice(0, first)
    .findLastIndex((row) => new Set(filled(row)).size >= Math.max(2, 0.8 * width));
  if (labelled >= 0 && !isGo(grid[labelled]))
    return { labels: grid[labelled].cells.map(folded), rows: labelled + 1 };
  return { labels: [], rows: isGo(grid[first - 1]) ? first - 1 : first };
}

/** A bare number that follows the rent, as in "Rent, 1, 2, Hotel", is a number of houses. */
export function meaningAt(labels: readonly string[], column: number): Meaning | null {
  const isNumber = (label: string) => /^\d$/.test(label);
  const label = labels[column] ?? '';
  const before = labels.slice(0, column).findLast((each) => !isNumber(each)) ?? '';
  return isNumber(label) && readHeading(before)?.role === 'rent'
    ? { role: 'rent', level: Number(label) }
    : readHeading(label);
}

/** The words that may stand in a role's heading, where they are more than its own. */
const VOCABULARY: Partial<Record<string, string[]>> = {
  rent: ['rent', 'house', 'hotel', 'bare'],
  houseCost: ['house', 'hotel', 'price'],
  hotelCost: ['hotel', 'price'],
  mortgage: ['mortgage', 'value'],
};

/** Whether a label says this and no more: "price", but not "group total price". */
export function isExact(label: string, { role, weak }: Meaning): boolean {
  const keys = VOCABULARY[role] ?? [role];
  const belongs = (word: string) =>
    /^(\d+|with|of|per)$/.test(word) ||
    Object.entries(COLUMN_WORDS).some(([key, words]) => keys.includes(key) && words.test(word));
  return !weak && label.split(' ').every(belongs);
}
