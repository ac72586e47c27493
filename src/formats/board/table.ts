import { InputError, quote } from '../../rules/errors.js';
import { LIMITS } from '../../rules/limits.js';
import { findColumns, type Guidance, ownColumns } from './columns/find.js';
import { findHeader, readHeading, unknownHeader } from './columns/headings.js';
import { columnLabel, type Columns } from './columns/roles.js';
import { hasOwnEffects } from './effect-cell.js';
import { type Cell, DraftError, filled, folded, type Remarks, type Row } from './grid.js';
import { splitList, isFigure, isNothing, isPosition } from './numbers.js';
import { namesKind, WORDS } from './words.js';
import { OPEN } from './write.js';

/** A grid, parted into what is the board and what is not. */
export interface BoardTable {
  readonly labels: readonly string[];
  readonly columns: Columns;
  readonly squares: readonly Row[];
  readonly notes: readonly Row[];
  /** Whether its prose gives any square effects of its own. */
  readonly listsEffects: boolean;
}

/** Enough for the largest board, with some notes among its rows. */
const ROWS_JUDGED = LIMITS.squares.max + 100;

/** A few words with no figure, and not the heading of some notes. */
const MAYBE_NAME = /^(?!not[aei]\w*$)\p{L}[\p{L}'’-]*( [\p{L}'’-]+){0,2}$/iu;

/** The columns that tell a square from a note. */
const keyColumns = ({ position, name, kind, price, rent = [], do: effects, action }: Columns) => ({
  position: position?.at(0),
  name: name?.at(0),
  kind: kind?.at(0),
  price: price?.at(0),
  rents: rent,
  effects: effects?.at(0) ?? action?.at(0),
});
type Keys = ReturnType<typeof keyColumns>;

function hasType({ cells }: Row, { kind = -1, effects }: Keys): boolean {
  const type = folded(cells[kind]);
  return namesKind(type) || (effects !== undefined && WORDS.action.test(type));
}

/** A row that says it is a total. A square with a type may be called anything. */
function saysTotal(row: Row, keys: Keys): boolean {
  const [place, own] = [keys.position, keys.name].map((column) => folded(row.cells[column ?? -1]));
  const captions = own === '' ? filled(row).map(folded) : [place, own];
  return !hasType(row, keys) && captions.some((caption) => WORDS.total.test(caption));
}

/** The last priced row, if it has no name where the others do, and its price is the sum of theirs. */
function bareTotal(rows: readonly Row[], { name = -1, price = -1 }: Keys): Row | undefined {
  const priceDigits = ({ cells }: Row) => Number(String(cells[price]).replace(/\D/g, ''));
  const priced = rows.filter(({ cells }) => isFigure(cells[price]));
  const last = priced.pop();
  const sum = priced.reduce((total, row) => total + priceDigits(row), 0);
  const othersNamed = priced.length > 1 && priced.every(({ cells }) => cells[name]);
  return last && othersNamed && !last.cells[name] && priceDigits(last) === sum ? last : undefined;
}

function isSquare(row: Row, columns: Keys): boolean {
  const { position, price, name, kind, effects, rents } = columns;
  const at = (column: number | undefined) =>
    column === undefined ? '' : (row.cells[column] ?? '');
  if (saysTotal(row, columns)) return false;
  if (position !== undefined) return isPosition(at(position));
  if (price === undefined || isFigure(at(price))) return true;
  // A deed whose price is mistyped or left out must be refused, not taken for a note.
  const rentsGiven = rents.map(at).flatMap(splitList).filter(isFigure).length;
  if (at(name) !== '' && rentsGiven >= (/\d/.test(String(at(price))) ? 1 : 2)) return true;
  return (
    hasType(row, columns) ||
    (!isNothing(at(effects)) && (at(name) !== '' || hasOwnEffects(String(at(effects))))) ||
    (!/[:=]|^[#*]/.test(String(at(name))) && namesKind(folded(at(name)))) ||
    // So is a square of an unknown kind, which must be asked about.
    [name, kind].some((column) => MAYBE_NAME.test(String(at(column))))
  );
}

const rowList = (rows: readonly Row[]) =>
  rows.length > 4
    ? `Rows ${rows[0].number} to ${rows[rows.length - 1].number} are`
    : rows.length > 1
      ? `Rows ${rows.map(({ number }) => number).join(', ')} are`
      : `Row ${rows[0].number} is`;

function checkWidth(row: Row, labels: readonly string[]): void {
  const width = labels.findLastIndex((label) => label !== '') + 1;
  if (isFigure(row.cells[width] ?? '')) {
    throw new InputError(
      'this row has more figures than the header has columns. If a figure has a comma in it, put it in quotation marks.',
      `row ${row.number}`,
    );
  }
}

function partRows(rows: readonly Row[], columns: Keys, headerRow: Row | undefined) {
  const { price, position, name, rents } = columns;
  const hasFigures = ({ cells }: Row) =>
    isFigure(cells[price ?? -1] ?? '') && isFigure(splitList(cells[rents[0]] ?? '')[0]);
  const sum = bareTotal(rows, columns);
  let last = rows.findLastIndex((row) => isSquare(row, columns));
  // After a blank row, what has no price is a note, even if it mentions jail or a tax.
  const lastDeed = rows.findLastIndex((row) => isSquare(row, columns) && hasFigures(row));
  const spaced = rows
    .slice(0, lastDeed + 1)
    .some((row, at) => at > 0 && row.number > rows[at - 1].number + 1);
  const gap = rows.findIndex(
    (row, at) => at > lastDeed && at > 0 && row.number > rows[at - 1].number + 1,
  );
  if (position === undefined && gap >= 0 && !spaced) last = Math.min(last, gap - 1);
  const squares: Row[] = [];
  const notes: Row[] = [];
  rows.forEach((row, at) => {
    const isTotal = row === sum || saysTotal(row, columns);
    const repeatsHeader = filled(row).join() === (headerRow && filled(headerRow).join());
    const isUnits = filled(row).every(
      (cell) => isNothing(cell) || /^\(?(in )?\p{Sc}\)?$/u.test(String(cell)),
    );
    const own = String(row.cells[name ?? -1] ?? '');
    const named =
      position === undefined &&
      (/^[^#*]/.test(own) ||
        !isNothing(row.cells[price ?? -1]) ||
        isFigure(row.cells[rents[0]] ?? '')) &&
      !/^#/.test(String(row.cells[0]));
    const follows = at <= last || (at === last + 1 && row.number === rows[last]?.number + 1);
    const isTyped = at <= last && own !== '' && hasType(row, columns);
    if (repeatsHeader || isUnits) return;
    if (at <= last && !isTotal && (isSquare(row, columns) || named)) squares.push(row);
    else if (follows && !isTotal && position !== undefined && (hasFigures(row) || isTyped))
      throw new InputError(
        `expected this square's position, but found ${quote(row.cells[position] ?? '')}.`,
        `row ${row.number}`,
      );
    else notes.push(row);
  });
  return { squares, notes };
}

/** Some tables write what a player pays with a minus. A lone -1 is "does not apply". */
function withoutMinus(
  rows: readonly Row[],
  labels: readonly string[],
  remarks: Remarks,
): readonly Row[] {
  const isNegative = (cell: Cell | undefined) => /^[-−]\D?(?!1$)\d/.test(String(cell));
  const negative = labels.map((label, column) => {
    const cells = rows
      .map(({ cells }) => cells[column])
      .filter((cell) => /[1-9]/.test(String(cell)));
    return (
      /price|Cost/.test(readHeading(label)?.role ?? '') &&
      2 * cells.filter(isNegative).length > cells.length
    );
  });
  if (!negative.includes(true)) return rows;
  remarks.assume('The prices are written with a minus, which is left out.');
  const plain = (cell: Cell, column: number) =>
    negative[column] && isNegative(cell)
      ? typeof cell === 'number'
        ? -cell
        : cell.slice(1)
      : cell;
  return rows.map(({ number, cells }) => ({ number, cells: cells.map(plain) }));
}

/** A square may be named "?", and so may a group or a deck in a table that is no draft. */
function checkFilledIn(grid: readonly Row[], labels: readonly string[], rows: readonly Row[]) {
  const texts = ['name', ...(grid[0].cells[3] ? [] : ['group', 'deck', 'level names'])];
  const left = rows.flatMap(({ number, cells }) =>
    [...cells.keys()]
      .filter((column) => cells[column] === OPEN && !texts.includes(labels[column]))
      .map((column) => `row ${number}, ${columnLabel(column, labels)}`),
  );
  const more = left.length > 1 ? `, one of ${left.length}` : '';
  if (left.length > 0)
    throw new DraftError(
      new InputError(`this cell still has a ? to fill in${more}.`, left[0]),
      grid,
    );
}

/** `own` is the whole of a table that we wrote, whose headings are all there is to know. */
export function findTable(
  grid: readonly Row[],
  guidance: Guidance,
  remarks: Remarks,
  own: readonly Row[] | null,
): BoardTable {
  if (grid.length === 0) throw new InputError('this table is empty.');
  const given = guidance.columns;
  const header = findHeader(grid);
  const { labels, rows: start } = header ?? unknownHeader(grid);
  const body = withoutMinus(grid.slice(start), labels, remarks);
  if (own) checkFilledIn(own, labels, body);
  const headerRow = labels.length > 0 ? grid[start - 1] : undefined;
  // A heading that runs over several rows is whole only in its label.
  remarks.layout.headings = labels.map((label, column) =>
    folded(headerRow?.cells[column]) === label ? (headerRow?.cells[column] ?? '') : label,
  );
  remarks.layout.rows = body;
  const columns =
    own && given === undefined
      ? ownColumns(labels)
      : findColumns(labels, body.slice(0, ROWS_JUDGED), guidance, remarks);
  remarks.layout.columns = columns;
  const { squares, notes } = partRows(body, keyColumns(columns), headerRow);
  if (squares.length > LIMITS.squares.max)
    throw new InputError(`too many squares: the limit is ${LIMITS.squares.max}.`);
  if (header && given === undefined) for (const row of squares) checkWidth(row, labels);
  const used = Object.values(columns).flat();
  const width = Math.max(0, ...squares.map(({ cells }) => cells.length));
  const unused = [...Array(width).keys()]
    .filter(
      (column) => !used.includes(column) && !squares.every(({ cells }) => isNothing(cells[column])),
    )
    .map((column) => columnLabel(column, labels));
  if (unused.length > 0) remarks.assume(`Not used: ${unused.join(', ')}.`);
  if (labels.length === 0 && start > 0)
    remarks.assume(`${rowList(grid.slice(0, start))} not part of the board.`);
  if (notes.length > 0)
    remarks.assume(`${rowList(notes)} notes, not squares, from ${quote(filled(notes[0])[0])} on.`);
  const prose = squares.map(({ cells }) => String(cells[columns.action?.at(0) ?? -1] ?? ''));
  return { labels, columns, squares, notes, listsEffects: prose.some(hasOwnEffects) };
}
