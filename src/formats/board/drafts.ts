// A table's rows as squares, with whatever each row leaves out still missing.
import { byNumberKey, type NumberKey, SQUARE_KINDS, type SquareKind } from '../../rules/board.js';
import { attempt, quote } from '../../rules/errors.js';
import { strayEffect } from './cards.js';
import { hasOwnEffects, readEffectsCell, statesEffect, type RawEffect } from './effect-cell.js';
import { RowReader } from './row-reader.js';
import { filled, type Remarks } from './grid.js';
import { DEED_KINDS, readKinds, PRICE_IN_RENTS, type KindReading } from './kinds.js';
import { splitList, Figures, isNothing, isPosition, parsePosition } from './numbers.js';
import type { BoardTable } from './table.js';
import { COLUMN_WORDS, isStreetName, namesKind, statesAmount, WORDS } from './words.js';

export interface Draft extends Partial<Record<NumberKey, number>> {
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
  deck?: string;
  levelNames?: string[];
  do?: RawEffect[];
  /** The keys that were not understood, as our own table heads them. */
  open: string[];
  /** Its folded name, type and prose, which may name a deck. */
  words?: string;
  /** Its rents have a column of their own, and follow no classic pattern. */
  isWhole?: boolean;
}

export function toSquare(draft: Draft): object {
  const { houseCost } = draft;
  const cost = houseCost?.length === 1 ? houseCost[0] : houseCost;
  const fields: Record<string, unknown> = { ...draft, houseCost: cost };
  const keys = ['name', 'kind', ...SQUARE_KINDS[draft.kind].keys];
  return Object.fromEntries(keys.map((key) => [key, fields[key]]));
}

export const draftLabel = ({ name, row }: Draft) =>
  name === undefined ? `row ${row}` : quote(name);

function otherSquare(entry: RowReader, draft: Draft): Draft {
  const { signedPrice, words, figures, exact } = entry;
  const { price, rent, type, action } = entry.clues;
  const name = entry.text('name');
  const numbers = byNumberKey((key) => entry.figure(key));
  const amount = [
    entry.given(numbers.amount),
    price,
    rent.at(0),
    signedPrice && signedPrice < -1 ? -signedPrice : null,
    figures.within(words),
    statesAmount(name) ? figures.within(name) : null,
  ]
    .filter((each) => typeof each === 'number')
    .find((each) => exact || each > 0);
  if (draft.kind === 'tax' && price !== undefined && rent.length > 0 && rent[0] !== price)
    entry.remarks.warn(
      `${draftLabel(draft)} has a price of ${price} but a rent of ${rent[0]}. The tax is taken to be ${amount}.`,
    );
  const deck = entry.text('deck') || undefined;
  return { ...draft, ...numbers, amount, deck, words: `${entry.clues.name} ${type} ${action}` };
}

function actionSquare(entry: RowReader, draft: Draft): Draft {
  const { row, table, figures, remarks } = entry;
  const { columns } = table;
  const column = [columns.do, columns.action, columns.kind].flatMap((each) => each ?? [])[0];
  const text = entry.clues.effects || entry.text('action');
  const ask = (problem: string, at = column) => void entry.ask('do', problem, at);
  // Where cells are parted by semicolons, a list that is not in quotation marks spills over.
  const next = row.cells.at(column + 1);
  if (next !== undefined && !columns.name?.includes(column + 1) && statesEffect(next))
    ask(strayEffect(next), column + 1);
  for (const role of ['price', 'amount'] as const)
    if (entry.given(entry.figure(role)))
      ask(
        `an action square has no ${role}: put it among the effects, as in "cash -50".`,
        columns[role]?.[0],
      );
  if (isNothing(text))
    ask('an action square needs its effects, or "nothing", in a column headed "do".');
  const read = () => readEffectsCell(text, remarks, figures);
  return { ...draft, do: attempt<Draft['do']>(read, ({ reason }) => ask(reason)) };
}

/** A railroad's rents may run on through a column that streets have for a whole group. */
function familyRents({ ladder, row, table, figures, exact }: RowReader): number[] {
  const used = Object.values(table.columns).flat();
  const rents = ladder.flatMap(({ column, rent = 0 }, at) => {
    const [between, next] = [figures.read(row.cells[column + 1]) ?? 0, ladder[at + 1]?.rent ?? 0];
    const isRent = !used.includes(column + 1) && COLUMN_WORDS.rent.test(table.labels[column + 1]);
    return isRent && between > rent && between < next ? [rent, between] : rent;
  });
  return rents.filter((rent) => exact || rent > 0);
}

function deed(entry: RowReader, draft: Draft): Draft {
  const { row, table, signedPrice, ladder, exact, clues } = entry;
  const { columns } = table;
  const { kind } = draft;
  const costs = entry.figuresIn('houseCost').flatMap((cost) => entry.given(cost) ?? []);
  const priced = {
    ...draft,
    price: signedPrice,
    mortgage: entry.given(entry.figure('mortgage')),
    hotelCost: entry.given(entry.figure('hotelCost')),
  };
  function ask(column: number | undefined, lack: string): void {
    const level = ladder.findIndex((each) => each.column === column && each.rent === undefined);
    const role = (['price', 'mortgage', 'houseCost', 'hotelCost'] as const).find((each) =>
      columns[each]?.includes(column ?? -1),
    );
    const key = role?.replace('hotel', 'house') ?? (level > 0 ? `rent ${level}` : 'rent');
    if (!entry.open.includes(key)) entry.ask(key, lack, column);
  }
  // A railroad's or utility's rent is often a note, and is then filled in. Anything else unread is a fault.
  for (const column of entry.unread)
    if (
      kind === 'street' ||
      columns.price?.includes(column) ||
      /^\S*\d\S*$/.test(String(row.cells[column]))
    )
      ask(column, `expected a figure, but found ${quote(row.cells[column])}.`);
  if (signedPrice === undefined && columns.price?.length)
    ask(columns.price[0], `${draftLabel(draft)} is a ${kind}, so it needs a price.`);
  if (kind !== 'street') {
    const isApart = columns.heldRent?.includes(ladder[0]?.column);
    const isWhole =
      isApart && kind === 'railroad' && signedPrice !== PRICE_IN_RENTS * clues.rent[0];
    return { ...priced, rent: familyRents(entry), isWhole };
  }
  const blanks = ladder.length > 0 ? ladder : [{ column: columns.rent?.at(0), rent: undefined }];
  for (const { column } of blanks.filter(({ rent }) => rent === undefined))
    ask(column, `${draftLabel(draft)} is a street, so it needs a rent here.`);
  // With no sure rent, nothing but a type says that it is a street.
  const isShaky =
    ladder.length === 0 || ['price', 'rent'].some((role) => entry.remarks.unsure.has(role));
  if (isShaky && !namesKind(clues.type) && !isStreetName(clues.name)) entry.open.push('kind');
  return {
    ...priced,
    rent: blanks.map(({ rent = 0 }) => rent),
    group:
      (!exact && WORDS.noGroup.test(clues.group)) || !entry.text('group')
        ? undefined
        : entry.text('group'),
    houseCost: costs.length > 0 ? costs : undefined,
    levelNames: entry.text('levelNames') ? entry.text('levelNames').split('|') : undefined,
  };
}

function readDraft(entry: RowReader, { kind, doubt }: KindReading): Draft {
  const { row, table, remarks, clues } = entry;
  const bare: Draft = {
    row: row.number,
    kind: kind ?? 'rest',
    name: entry.text('name') || undefined,
    position: parsePosition(entry.text('position')),
    rent: [],
    open: entry.open,
  };
  if (kind === 'action') return actionSquare(entry, bare);
  const draft = DEED_KINDS.includes(bare.kind) ? deed(entry, bare) : otherSquare(entry, bare);
  const type =
    clues.type && clues.type !== clues.name ? `, of type ${quote(entry.text('kind'))},` : '';
  const square = `${draft.name === undefined ? 'the square' : draftLabel(draft)}${type}`;
  // A number with nothing beside it keeps a place free.
  if (kind === null && (draft.position === undefined || filled(row).length > 1))
    entry.ask('kind', `${square} is of no known kind.`, table.columns.kind?.at(0));
  if (doubt !== undefined)
    remarks.warn(`Row ${row.number}: ${square} is read as a ${kind} square, since ${doubt}.`);
  const isLost =
    entry.exact || kind === 'rest'
      ? !isNothing(clues.effects)
      : kind !== 'go-to-jail' && hasOwnEffects(clues.effects);
  if (isLost)
    remarks.warn(
      `${draftLabel(draft)} is a ${draft.kind} square, so ${quote(clues.effects)} does not act. Only a square of the kind "action" has effects.`,
    );
  return draft;
}

export function makeFigures({ columns, squares }: BoardTable, remarks: Remarks): Figures {
  const money = (
    ['price', 'mortgage', 'houseCost', 'hotelCost', 'amount', 'rent', 'heldRent'] as const
  ).flatMap((role) => columns[role] ?? []);
  return new Figures(
    squares.flatMap(({ cells }) => money.flatMap((column) => splitList(cells[column] ?? ''))),
    remarks,
  );
}

export function readDrafts(
  table: BoardTable,
  figures: Figures,
  remarks: Remarks,
  exact: boolean,
): Draft[] {
  const entries = table.squares.map((row) => new RowReader(row, table, figures, exact, remarks));
  const verdicts = readKinds(
    entries.map(({ clues }) => clues),
    exact,
  );
  const drafts = entries.map((entry, at) => readDraft(entry, verdicts[at]));
  // A group of 0 is none, unless the groups are numbered and several streets share it.
  const groups = drafts.flatMap(({ group }) => group ?? []);
  const noughts = drafts.filter(({ group }) => group === '0');
  const isGroup =
    noughts.length > 1 && 2 * noughts.length <= groups.length && groups.every(isPosition);
  if (!exact && !isGroup) for (const draft of noughts) draft.group = undefined;
  return drafts;
}
