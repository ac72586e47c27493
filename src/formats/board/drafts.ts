// A table's rows as squares, with whatever each row leaves out still missing.
import type { SquareKind } from '../../rules/board.js';
import { InputError, quote } from '../../rules/errors.js';
import { SQUARE_KINDS } from '../../rules/read-board.js';
import { columnLabel, type Role } from './columns.js';
import { folded, Remarks, type Row } from './grid.js';
import { Figures, isNothing, positionOf } from './numbers.js';
import type { Table } from './table.js';
import { KIND_WORDS, WORDS } from './words.js';

export interface Draft {
  /** Where it came from; 0 for a square that was filled in. */
  row: number;
  kind: SquareKind;
  name?: string;
  position?: number;
  group?: string;
  price?: number;
  rent: number[];
  mortgage?: number;
  houseCost?: number[];
  hotelCost?: number;
  amount?: number;
  deck?: string;
  levelNames?: string[];
}

export const DEED_KINDS: readonly SquareKind[] = ['street', 'railroad', 'utility'];
/** A railroad has at most this many rents; a row with more is a street, whatever it is called. */
export const MOST_RAILROAD_RENTS = 4;

export const labelOf = ({ name, row }: Draft) => (name === undefined ? `row ${row}` : quote(name));

const kindsIn = (text: string) =>
  KIND_WORDS.filter(([, words]) => words.test(text)).map(([kind]) => kind);

interface Clues {
  type: string;
  name: string;
  group: string;
  action: string;
  price: number | undefined;
  rent: number[];
  amongStreets: boolean;
}

function kindOf({
  type,
  name,
  group,
  action,
  price,
  rent,
  amongStreets,
}: Clues): SquareKind | null {
  const exact = type.replaceAll(' ', '-');
  const byType = Object.hasOwn(SQUARE_KINDS, exact)
    ? (exact as SquareKind)
    : type === 'park'
      ? 'parking'
      : kindsIn(type).at(0);
  if (byType !== undefined && (byType !== 'street' || exact === 'street')) return byType;
  const byName = kindsIn(name);
  const notDeed = (kinds: SquareKind[]) => kinds.find((kind) => !DEED_KINDS.includes(kind));
  if (price === undefined && rent.length === 0 && byType === undefined)
    return (
      notDeed(byName) ??
      notDeed(kindsIn(action)) ??
      notDeed(kindsIn(group)) ??
      kindsIn(group).at(0) ??
      null
    );
  const isStreetName = WORDS.street.test(name) && !WORDS.namedAfterStreet.test(name);
  // A tax may have its amount under both price and rent, but it never has a ladder of rents.
  const special =
    rent.length <= 1 && byType === undefined && !isStreetName ? notDeed(byName) : undefined;
  if (
    special &&
    (rent.length === 0 || price === undefined || special === 'tax' || rent[0] === price)
  )
    return special;
  const family = (kinds: SquareKind[]) =>
    kinds.find((kind) => kind === 'railroad' || kind === 'utility');
  const doubles =
    rent.length === MOST_RAILROAD_RENTS &&
    rent.every((each, at) => at === 0 || each === 2 * rent[at - 1]);
  const byWords =
    family(kindsIn(group)) ??
    (isStreetName || (amongStreets && rent.length > 0) || rent.length > MOST_RAILROAD_RENTS
      ? undefined
      : family(byName));
  if (byWords) return byWords;
  if (doubles) return 'railroad';
  return rent.length === 0 &&
    byType === undefined &&
    (WORDS.pays.test(action) || WORDS.collects.test(action))
    ? null
    : 'street';
}

function draftOf(
  row: Row,
  { columns, labels }: Table,
  figures: Figures,
  remarks: Remarks,
  exact: boolean,
  streetGroups: ReadonlySet<string>,
): Draft {
  const text = (role: Role) => String(row.cells[columns[role] ?? -1] ?? '');
  const unread: number[] = [];
  function figure(column: number | undefined): number | undefined {
    const cell = row.cells[column ?? -1] ?? '';
    const value = figures.read(cell);
    if (value === null && column !== undefined && !isNothing(cell)) unread.push(column);
    return value ?? undefined;
  }
  // Many tables write 0 or -1 for "does not apply".
  const given = (value: number | undefined) =>
    value !== undefined && (exact || value > 0) ? value : undefined;
  const signedPrice = figure(columns.price);
  const ladder = columns.rents.map(figure);
  const rent = ladder.slice(0, ladder.findLastIndex((each) => given(each) !== undefined) + 1);
  const known = rent.filter((each) => each !== undefined);
  const price = given(signedPrice);
  const [type, name, group] = (['kind', 'name', 'group'] as const).map((role) =>
    folded(text(role)),
  );
  const words = `${text('action')} ${text('group')} ${unread.map((column) => row.cells[column]).join(' ')}`;
  const found = kindOf({
    type,
    name,
    group,
    action: folded(words),
    price,
    rent: known,
    amongStreets: streetGroups.has(group),
  });
  const draft: Draft = {
    row: row.number,
    kind: found ?? 'rest',
    name: text('name') || undefined,
    position: positionOf(text('position')),
    rent: [],
  };
  const place = (column: number) => `row ${row.number}, ${columnLabel(column, labels)}`;

  if (!DEED_KINDS.includes(draft.kind)) {
    const amounts = [
      given(figure(columns.amount)),
      price,
      known.at(0),
      signedPrice && Math.abs(signedPrice),
      figures.within(words),
    ].filter((each) => typeof each === 'number');
    draft.amount = amounts.find((each) => exact || each > 0);
    draft.deck = text('deck') || undefined;
    if (found === null && draft.amount !== undefined)
      draft.kind = WORDS.collects.test(folded(words)) ? 'bonus' : 'tax';
    if (found === null)
      remarks.assume(
        `${labelOf(draft)} (row ${row.number}) is of no known kind, so it is read as a ${draft.kind === 'rest' ? 'square that does nothing' : draft.kind}.`,
      );
    if (draft.kind === 'tax' && price !== undefined && known.length > 0 && known[0] !== price) {
      remarks.warnings.push(
        `${labelOf(draft)} has a price of ${price} but a rent of ${known[0]}. The tax is taken to be ${draft.amount}.`,
      );
    }
    return draft;
  }

  const costs = text('houseCost').includes('|')
    ? text('houseCost').split('|').map(Number)
    : [given(figure(columns.houseCost))];
  Object.assign(draft, {
    price: signedPrice,
    mortgage: given(figure(columns.mortgage)),
    hotelCost: given(figure(columns.hotelCost)),
  });
  // A railroad's or utility's rent is often a note, and is then filled in. Anything else unread is a fault.
  const fault = unread.find(
    (column) =>
      draft.kind === 'street' ||
      column === columns.price ||
      /^\S*\d\S*$/.test(String(row.cells[column])),
  );
  if (fault !== undefined)
    throw new InputError(`expected a figure, but found ${quote(row.cells[fault])}.`, place(fault));
  if (signedPrice === undefined)
    throw new InputError(
      `${labelOf(draft)} is a ${draft.kind}, so it needs a price.`,
      place(columns.price ?? 0),
    );
  if (draft.kind !== 'street') return { ...draft, rent: known.filter((each) => exact || each > 0) };
  const blank = rent.length === 0 && ladder[0] === undefined ? 0 : rent.indexOf(undefined);
  if (blank >= 0)
    throw new InputError(
      `${labelOf(draft)} is a street, so it needs a rent here.`,
      place(columns.rents[blank]),
    );
  return {
    ...draft,
    rent: known.length > 0 ? known : [0],
    group: !exact && WORDS.noGroup.test(group) ? undefined : text('group') || undefined,
    houseCost: costs[0] === undefined ? undefined : costs.filter((cost) => cost !== undefined),
    levelNames: text('levelNames') ? text('levelNames').split('|') : undefined,
  };
}

export function figuresOf({ columns, squares }: Table, remarks: Remarks): Figures {
  const money = [
    columns.price,
    columns.mortgage,
    columns.houseCost,
    columns.hotelCost,
    columns.amount,
    ...columns.rents,
  ];
  return new Figures(
    squares.flatMap(({ cells }) => money.map((column) => cells[column ?? -1] ?? '')),
    remarks,
  );
}

/** With `exact`, as in a file that we wrote ourselves, a 0 is a 0 and nothing is read between the lines. */
export function draftsOf(
  table: Table,
  figures: Figures,
  remarks: Remarks,
  exact: boolean,
): Draft[] {
  const readAll = (streetGroups: ReadonlySet<string>, heard: Remarks) =>
    table.squares.map((row) => draftOf(row, table, figures, heard, exact, streetGroups));
  // "Water Gardens" is a street if streets share its colour, which only a first reading shows.
  const groups = readAll(new Set(), new Remarks()).map(({ group }) => folded(group));
  const colours = groups.filter((group) => group !== '' && kindsIn(group).length === 0);
  return readAll(new Set(colours), remarks);
}
