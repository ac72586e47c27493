import { InputError, quote } from '../../rules/errors.js';
import { type Columns, counts, writeColumns } from './columns.js';
import { filled, folded, type Remarks, type Row } from './grid.js';
import { Figures, isFigure } from './numbers.js';
import { KIND_WORDS } from './words.js';

/** What the columns of a table with no header seem to hold. The fullest rows, the streets, say most. */
function guess(
  rows: readonly Row[],
  remarks: Remarks,
): { columns: Columns; unexplained: number[] } {
  const figuresIn = (row: Row) => filled(row).filter(isFigure).length;
  const tally = rows.map(figuresIn);
  const times = (figures: number) => tally.filter((each) => each === figures).length;
  // A few rows may have one figure more, such as a colour whose code is all digits.
  const fullest = Math.max(...tally);
  const most = fullest > 3 && times(fullest - 1) > 2 * times(fullest) ? fullest - 1 : fullest;
  const streets = rows.filter((row) => figuresIn(row) === most);
  const all = [...Array(Math.max(...streets.map(({ cells }) => cells.length))).keys()];
  const values = (column: number, among: readonly Row[] = streets) =>
    among.map(({ cells }) => cells[column] ?? '');
  const distinct = (column: number) => new Set(values(column)).size;
  const numeric = all.filter((column) => values(column).every(isFigure));
  const wordy = all.filter(
    (column) => !numeric.includes(column) && values(column).every((cell) => cell !== ''),
  );
  const figures = new Figures(
    numeric.flatMap((column) => values(column)),
    remarks,
  );
  const mostly = (holds: (at: (column: number) => number) => boolean) =>
    streets.filter(({ cells }) => holds((column) => figures.read(cells[column]) ?? NaN)).length >=
    0.8 * streets.length;

  const columns: Columns = { rents: [] };
  const [first] = numeric;
  if (
    numeric.length > 2 &&
    counts(values(first, rows)) &&
    mostly((at) => at(first) <= Math.max(40, rows.length))
  )
    columns.position = numeric.shift();
  const price = numeric.shift();
  if (price !== undefined && mostly((at) => at(price) >= at(numeric[0]))) {
    columns.price = price;
    const rises = (column: number) =>
      columns.rents.length === 0 ||
      mostly((at) => at(column) > at(columns.rents[columns.rents.length - 1]));
    const isHalf = (column: number) => mostly((at) => 2 * at(column) === at(price));
    for (const column of numeric.splice(0)) {
      if (columns.mortgage === undefined && most > 3 && isHalf(column)) columns.mortgage = column;
      else if (numeric.length === 0 && columns.houseCost === undefined && rises(column))
        columns.rents.push(column);
      else if (columns.houseCost === undefined && columns.rents.length > 1)
        columns.houseCost = column;
      else numeric.push(column);
    }
  }
  const namesKinds = (column: number) =>
    values(column, rows).filter((cell) => KIND_WORDS.some(([, words]) => words.test(folded(cell))))
      .length >
    rows.length / 2;
  const kind = wordy.find(
    (column) => distinct(column) === 1 && streets.length > 1 && namesKinds(column),
  );
  const name = wordy.find((column) => column !== kind && distinct(column) > streets.length / 2);
  const group = wordy.find(
    (column) =>
      column !== kind &&
      column !== name &&
      distinct(column) <= streets.length / 2 &&
      distinct(column) > 1,
  );
  const amount = all.find(
    (column) =>
      !values(column).some(isFigure) && column !== group && values(column, rows).some(isFigure),
  );
  const words = Object.entries({ name, kind, group, amount }).filter(
    ([, column]) => column !== undefined,
  );
  return { columns: { ...columns, ...Object.fromEntries(words) }, unexplained: numeric };
}

/** The columns of a table with no header, if its figures leave no doubt. */
export function guessColumns(rows: readonly Row[], remarks: Remarks): Columns {
  const { columns, unexplained } = guess(rows, remarks);
  if (columns.price === undefined || columns.rents.length === 0 || unexplained.length > 0) {
    const sample = rows.reduce((fullest, row) =>
      filled(row).length > filled(fullest).length ? row : fullest,
    );
    const shown = sample.cells
      .slice(0, 20)
      .map((cell, column) => `${column + 1} is ${quote(cell)}`)
      .join(', ');
    throw new InputError(
      `no row names the columns, and their figures do not settle it. In row ${sample.number}, column ${shown}. Say what each is, as in --columns name=1,price=2,rent=3-8`,
    );
  }
  remarks.assume(
    `No row names the columns, so they are read as --columns ${writeColumns(columns)}`,
  );
  return columns;
}
