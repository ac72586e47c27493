import { grouped, InputError } from '../../rules/errors.js';
import { isRecord } from '../../rules/field.js';
import { effectNamed, effectsCell, statesEffect } from './effect-cell.js';
import { checkGridSize, folded, makeGrid, type Remarks, type Row } from './grid.js';
import { DEEPEST, isNested, type Item, squaresIn } from './lists.js';
import { COLUMN_WORDS } from './words.js';

const MOST_CELLS = 1_000_000;

const isRent = (key: string) => COLUMN_WORDS.rent.test(folded(key));

/** Passes on a value by its column's name. Lists and inner records become several columns. */
function flatten(
  value: unknown,
  name: string,
  put: (name: string, value: unknown) => void,
  firstNumber = 0,
  depth = 0,
): void {
  if (!Array.isArray(value) && !isRecord(value)) return put(name, value);
  if (depth === DEEPEST)
    throw new InputError(`this square is nested past the limit of ${DEEPEST} levels.`, name);
  checkGridSize(0, Object.keys(value).length);
  for (const [key, item] of Object.entries(value)) {
    const label = Array.isArray(value) ? Number(key) + firstNumber : key;
    flatten(item, `${name} ${label}`, put, firstNumber, depth + 1);
  }
}

const isEffect = (value: unknown) =>
  isRecord(value)
    ? Object.keys(value).length === 1 && effectNamed(Object.keys(value)[0]) !== undefined
    : typeof value === 'string' && statesEffect(value);

/** A record's list of effects takes one cell, where any other list takes several. */
function withEffectsJoined(item: Item): Item {
  const entries = Object.entries(item).map(([key, value]) => {
    const list: unknown[] = [value].flat();
    const isList =
      isNested(value) &&
      (folded(key) === 'do' ||
        (/^(effect|action)s?$/.test(folded(key)) && list.length > 0 && list.every(isEffect)));
    return [key, isList ? effectsCell(list) : value] as const;
  });
  return Object.fromEntries(entries);
}

function flattenRecords(items: Item[]): unknown[][] {
  const [keys, listed] = [new Set<string>(), new Set<string>()];
  for (const item of items) {
    for (const key of Object.keys(item)) {
      checkGridSize(0, keys.add(key).size);
      if (Array.isArray(item[key])) listed.add(key);
    }
  }
  // Beside a bare rent of its own, a list of rents starts at one house, as a list named for houses does.
  const isBare = (key: string) =>
    !listed.has(key) && isRent(key) && /^(base |site )?\w+$/.test(folded(key));
  const bare = [...keys].filter(isBare);
  const hasBareRent = items.some(
    (item) => bare.some((key) => key in item) && Object.values(item).some(Array.isArray),
  );
  const firstNumbers = new Map(
    [...listed].map((key) => [key, Number(hasBareRent || COLUMN_WORDS.house.test(folded(key)))]),
  );
  const columns = new Map<string, number>();
  const rows = items.map((item) => {
    const cells: unknown[] = [];
    function put(name: string, value: unknown): void {
      const column = columns.get(name) ?? columns.size;
      checkGridSize(0, columns.set(name, column).size);
      if (columns.size * items.length > MOST_CELLS)
        throw new InputError(
          `as a table, this list is past the limit of ${grouped(MOST_CELLS)} cells.`,
        );
      cells[column] = value;
    }
    // A railroad's one rent belongs in the same column as the first of a street's.
    for (const [key, value] of Object.entries(item))
      flatten(
        listed.has(key) && !isNested(value) ? [value] : value,
        key,
        put,
        firstNumbers.get(key),
      );
    return cells;
  });
  return [[...columns.keys()], ...rows.map((cells) => Array.from(cells))];
}

/** JSON or YAML that is not in our own shape, as a table. */
export function recordsAsRows(document: unknown, remarks: Remarks): Row[] {
  const items = squaresIn(document, remarks);
  if (items.length === 0) throw new InputError('expected a board, with a list of squares.');
  checkGridSize(items.length, 0);
  if (items.every((item): item is unknown[] => Array.isArray(item))) return makeGrid(items);
  if (!items.every(isRecord))
    throw new InputError(
      'expected a square, with keys such as name and price.',
      `row ${items.findIndex((item) => !isRecord(item)) + 1}`,
    );
  // Numbered so that row 1 is the first record.
  return makeGrid(flattenRecords(items.map(withEffectsJoined))).map((row) => ({
    ...row,
    number: row.number - 1,
  }));
}
