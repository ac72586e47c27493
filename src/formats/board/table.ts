import { InputError, quote } from '../../rules/errors.js';
import { LIMITS } from '../../rules/limits.js';
import { type Columns, columnLabel, findHeader, givenColumns, namedColumns } from './columns.js';
import { filled, folded, type Remarks, type Row } from './grid.js';
import { guessColumns } from './guess-columns.js';
import { isFigure, isNothing, isPosition } from './numbers.js';
import { KIND_WORDS, WORDS } from './words.js';

/** A grid, parted into what is the board and what is not. */
export interface Table {
  readonly labels: readonly string[];
  readonly columns: Columns;
  readonly squares: readonly Row[];
  readonly notes: readonly Row[];
}

/** More than this is a sentence, not the name of a square. */
const LONGEST_NAME_IN_WORDS = 6;

const namesKind = (text: string) =>
  text.split(' ').length <= LONGEST_NAME_IN_WORDS &&
  KIND_WORDS.some(([, words]) => words.test(text));

/** A row that says it is a total. A square with a type may be called anything. */
function saysTotal(row: Row, { position, name, kind }: Columns): boolean {
  const [place, own, type] = [position, name, kind].map((column) =>
    folded(row.cells[column ?? -1]),
  );
  const captions = own === '' ? filled(row).map(folded) : [place, own];
  return !namesKind(type) && captions.some((caption) => WORDS.total.test(caption));
}

/** The last priced row, if it has no name where the others do, and its price is the sum of theirs. */
function bareTotal(rows: readonly Row[], { name = -1, price = -1 }: Columns): Row | undefined {
  const digitsOf = ({ cells }: Row) => Number(String(cells[price]).replace(/\D/g, ''));
  const priced = rows.filter(({ cells }) => isFigure(cells[price]));
  const last = priced.pop();
  const sum = priced.reduce((total, row) => total + digitsOf(row), 0);
  const othersNamed = priced.length > 1 && priced.every(({ cells }) => cells[name]);
  return last && othersNamed && !last.cells[name] && digitsOf(last) === sum ? last : undefined;
}

function isSquare(row: Row, columns: Columns): boolean {
  const { position, price, name, kind, rents } = columns;
  const at = (column: number | undefined) =>
    column === undefined ? '' : (row.cells[column] ?? '');
  if (saysTotal(row, columns)) return false;
  if (position !== undefined) return isPosition(at(position));
  if (isFigure(at(price))) return true;
  // A deed whose price is mistyped or left out must be refused, not taken for a note.
  const rentsGiven = rents.map(at).filter(isFigure).length;
  if (at(name) !== '' && rentsGiven >= (/\d/.test(String(at(price))) ? 1 : 2)) return true;
  return (
    namesKind(folded(at(kind))) ||
    (!/[:=]|^[#*]/.test(String(at(name))) && namesKind(folded(at(name))))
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

function partRows(rows: readonly Row[], columns: Columns, headerRow: Row | undefined) {
  const { price, position, name, rents } = columns;
  const hasFigures = ({ cells }: Row) =>
    isFigure(cells[price ?? -1] ?? '') && (rents.length === 0 || isFigure(cells[rents[0]] ?? ''));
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
    const isTyped = at <= last && own !== '' && namesKind(folded(row.cells[columns.kind ?? -1]));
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

export function findTable(
  grid: readonly Row[],
  given: string | undefined,
  remarks: Remarks,
): Table {
  if (grid.length === 0) throw new InputError('this table is empty.');
  if (!grid.some((row) => filled(row).some((cell) => /\d/.test(String(cell))))) {
    throw new InputError(
      'this table has no prices or rents. For a board with no deeds, use --set board.squares=8 and --set board.squares.3.kind=jail, or a game file.',
    );
  }
  const header = findHeader(grid);
  const labels = header?.labels ?? [];
  const start =
    header?.rows ??
    Math.max(
      0,
      grid.findIndex((row) => filled(row).filter(isFigure).length > 0 && filled(row).length > 1),
    );
  const body = grid.slice(start);
  const told = givenColumns(given, header ? labels : (grid[start - 1]?.cells.map(folded) ?? []));
  const sample = body.slice(0, 2 * LIMITS.squares.max);
  const columns = header
    ? namedColumns(header, sample, told)
    : given === undefined
      ? guessColumns(sample, remarks)
      : told;
  for (const [role, missing] of [
    ['price', columns.price === undefined],
    ['rent', columns.rents.length === 0],
  ] as const) {
    if (missing)
      throw new InputError(`no column is the ${role}. Say which it is, as in --columns ${role}=3`);
  }
  const { squares, notes } = partRows(body, columns, header ? grid[start - 1] : undefined);
  if (squares.length > LIMITS.squares.max)
    throw new InputError(`too many squares: the limit is ${LIMITS.squares.max}.`);
  if (header && given === undefined) for (const row of squares) checkWidth(row, labels);
  const used = Object.values(columns).flat();
  const unused = labels.flatMap((label, column) =>
    label === '' || used.includes(column) || squares.every(({ cells }) => isNothing(cells[column]))
      ? []
      : [columnLabel(column, labels)],
  );
  if (unused.length > 0) remarks.assume(`Not used: ${unused.join(', ')}.`);
  if (!header && start > 0)
    remarks.assume(`${rowList(grid.slice(0, start))} not part of the board.`);
  return { labels, columns, squares, notes };
}

export function noteSkipped(notes: readonly Row[], remarks: Remarks): void {
  if (notes.length > 0)
    remarks.assume(`${rowList(notes)} notes, not squares, from ${quote(filled(notes[0])[0])} on.`);
}
