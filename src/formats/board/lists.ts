// Which lists of a JSON or YAML document are the board, and how they fit together.
import { InputError, quote } from '../../rules/errors.js';
import { isRecord } from '../../rules/field.js';
import { checkGridSize, folded, type Remarks } from './grid.js';
import { COLUMN_WORDS } from './words.js';

export const DEEPEST = 3;
const MOST_LISTS = 20;

export type Item = Record<string, unknown>;

interface List {
  readonly path: string;
  readonly items: unknown[];
}

export const isNested = (value: unknown) => typeof value === 'object' && value !== null;

/** Every list of records or of rows, however it is wrapped. Records may also be keyed by name or position. */
function listsIn(value: unknown, path = '', depth = 0): List[] {
  // A list of names at the top may give the squares' order.
  if (Array.isArray(value))
    return value.some(isNested) || (depth === 1 && typeof value[0] === 'string')
      ? [{ path, items: value }]
      : [];
  if (!isRecord(value) || depth > DEEPEST) return [];
  const keys = Object.keys(value);
  checkGridSize(keys.length, 0);
  const inner = keys.flatMap((key) =>
    listsIn(value[key], path ? `${path}.${key}` : key, depth + 1),
  );
  const isKeyed = keys.length > 1 && keys.every((key) => isRecord(value[key]));
  if (inner.length > 0 || !isKeyed) return inner;
  const column = keys.every((key) => /^\d+$/.test(key)) ? 'number' : 'name';
  return [{ path, items: keys.map((key) => ({ [column]: key, ...(value[key] as Item) })) }];
}

const hasPrices = ({ items }: List) =>
  items
    .slice(0, 10)
    .flatMap((item) => (isRecord(item) ? Object.keys(item).slice(0, 50) : []))
    .some((key) => COLUMN_WORDS.price.test(folded(key)));

const keyLike = (item: Item, ...words: RegExp[]) =>
  Object.keys(item).filter((key) => words.some((each) => each.test(folded(key))));

/** The squares with what another list says of each by its name or id, in that list's order. Null unless it names every deed. */
function joined(squares: Item[], { items }: List): Item[] | null {
  const listIds = (item: unknown) =>
    (isRecord(item)
      ? keyLike(item, COLUMN_WORDS.name, COLUMN_WORDS.counter).map((key) => item[key])
      : [item]
    ).filter((id) => typeof id === 'string');
  const byId = new Map(squares.flatMap((square) => listIds(square).map((id) => [id, square])));
  const found = items.map((item) =>
    listIds(item)
      .map((id) => byId.get(id))
      .find(Boolean),
  );
  const named = new Set(found);
  const isNamed = (square: Item) =>
    named.has(square) ||
    !keyLike(square, COLUMN_WORDS.price).some((key) => Number(square[key]) > 0);
  if (!found.some(Boolean) || !squares.every(isNamed)) return null;
  const merged = items.map((item, at) =>
    isRecord(item) ? { ...item, ...found[at] } : (found[at] ?? { name: item }),
  );
  return merged.length >= squares.length
    ? merged
    : squares.map((square) => merged[found.indexOf(square)] ?? square);
}

/** The longest list with prices, since a list of cards may be longer, and what the other lists add to it. */
export function squaresIn(document: unknown, remarks: Remarks): unknown[] {
  const lists = listsIn(document)
    .sort((a, b) => b.items.length - a.items.length)
    .slice(0, MOST_LISTS);
  const main = lists.find(hasPrices) ?? lists.find(({ items }) => items.some(isNested));
  if (!main?.items.every(isRecord)) return main?.items ?? [];
  checkGridSize(main.items.length, 0);
  const place =
    keyLike(main.items[0], COLUMN_WORDS.position, COLUMN_WORDS.place).find((key) =>
      Number.isInteger((main.items[0] as Item)[key]),
    ) ?? '';
  // Where each kind has a list of its own, the list's name is the kind.
  const typed = ({ path, items }: List) =>
    (items as Item[]).map((item) =>
      keyLike(item, COLUMN_WORDS.kind).length > 0
        ? item
        : { type: path.split('.').at(-1), ...item },
    );
  let squares = main.items;
  for (const list of lists.filter((each) => each !== main)) {
    const places = [...squares, ...list.items].map((item) => isRecord(item) && item[place]);
    const isPlaced = places.every(Number.isInteger) && new Set(places).size === places.length;
    const named = isPlaced ? null : joined(squares, list);
    if (named ?? (isPlaced || (hasPrices(list) && list.items.every(isRecord)))) {
      if (!named && !isPlaced) {
        remarks.unsure.add('position');
        remarks.questions.push(
          new InputError(
            `both ${quote(main.path)} and ${quote(list.path)} have prices, but nothing says in what order their squares stand.`,
          ),
        );
      }
      squares = named ?? [...(squares === main.items ? typed(main) : squares), ...typed(list)];
      remarks.assume(`The list ${quote(list.path)} is read together with ${quote(main.path)}.`);
    } else
      remarks[list.items.length < squares.length ? 'assume' : 'warn'](
        `The list ${quote(list.path)} is left out.`,
      );
  }
  return squares;
}
