// Settles what each column is, or asks about all that stays in doubt.
import { InputError, quote } from '../../../rules/errors.js';
import { filled, type Remarks, type Row } from '../grid.js';
import { deckRefusal } from '../wrong-file.js';
import { share } from './column.js';
import { settleAmount, settleBuildingCosts, settleMortgage, settlePrice } from './costs.js';
import { withEffects } from './effects.js';
import { meaningOf } from './headings.js';
import { findStreets, hasSentences, settleGroup, settleNameAndKind } from './labels.js';
import { settlePosition } from './position.js';
import {
  completeLadder,
  ladderByValues,
  rentBesidePrice,
  rentsByHeading,
  settleHeldRents,
} from './rents.js';
import {
  type Columns,
  givenColumns,
  type Ladder,
  type Role,
  spansOf,
  writeColumns,
} from './roles.js';
import { type Doubt, narrowed, Sample, Sorting } from './sorting.js';

const MOST_ANSWERS = 4;

export interface Guidance {
  /** What the user gave as `--columns`. */
  readonly columns: string | undefined;
  /** Whether the file would open with these `--columns`. */
  readonly opens: (columns: string) => boolean;
}

/** Each step leans on those before it. */
const STEPS = [
  rentsByHeading,
  ladderByValues,
  settlePrice,
  rentBesidePrice,
  findStreets,
  completeLadder,
  findStreets,
  settlePosition,
  settleNameAndKind,
  settleGroup,
  settleMortgage,
  settleBuildingCosts,
  settleAmount,
  settleHeldRents,
];

const IN_WORDS: Partial<Record<Role | Ladder, string>> = {
  houseCost: 'cost of a house',
  hotelCost: 'cost of a hotel',
  amount: 'amount of a tax',
  heldRent: 'rent of a railroad or utility',
  levelNames: 'names of the levels',
};

function sorted(sample: Sample, given: Columns): Sorting {
  const sorting = new Sorting(sample, given);
  for (const step of STEPS) step(sorting);
  return sorting;
}

/** Columns as a user would know them: by their headings, or else by a street's values. */
function described(places: readonly number[], { sample, streets }: Sorting): string {
  if (places.length === 0) return 'none';
  const signs = [...new Set([places[0], places[places.length - 1]])].map((index) =>
    quote(sample.labels[index] || (sample.column(index)?.cells[streets[0]] ?? '')),
  );
  return `column${places.length > 1 ? 's' : ''} ${spansOf(places).join(', ')} (${signs.join(' to ')})`;
}

/** These answers, with the likeliest answer to every doubt that they leave. */
function completed(sample: Sample, given: Columns, opens: Guidance['opens']): Columns {
  const doubt = sorted(sample, given).doubts.at(0);
  if (!doubt) return given;
  const answered = (answer: readonly number[]) =>
    completed(sample, { ...given, [doubt.role]: answer }, () => true);
  for (const answer of doubt.answers.slice(0, MOST_ANSWERS)) {
    const columns = answered(answer);
    if (opens(writeColumns(columns))) return columns;
  }
  return answered(doubt.answers[0]);
}

function questionOf(
  { role, answers, problem }: Doubt,
  sorting: Sorting,
  { opens }: Guidance,
): string[] {
  const offers = [
    ...answers.filter(({ length }) => length > 0).slice(0, MOST_ANSWERS),
    ...answers.filter(({ length }) => length === 0),
  ].map((answer) => ({
    answer,
    columns: writeColumns(completed(sorting.sample, { ...sorting.given, [role]: answer }, opens)),
  }));
  // If none opens the file, the fault is in its rows, and is named once a column is chosen.
  const lines = narrowed(offers, ({ columns }) => opens(columns))
    .toSorted((a, b) => answers.indexOf(a.answer) - answers.indexOf(b.answer))
    .map(({ answer, columns }) => `  for ${described(answer, sorting)}, use --columns ${columns}`);
  return [problem ?? `Which is the ${IN_WORDS[role] ?? role}?`, ...lines];
}

/** A deck has sentences and amounts, but no headings for a price and rents, and no ladder. */
function isDeck(sorting: Sorting): boolean {
  const { sample, given } = sorting;
  const isHeaded = (role: 'price' | 'rent') =>
    sorting.isSettled(role) && !sorting.byValues.has(role);
  return (
    !given.price &&
    !isHeaded('price') &&
    !isHeaded('rent') &&
    sorting.all('rent').length < 3 &&
    sample.columns.some((column) => hasSentences(column, sample.rows)) &&
    (sorting.all('rent').length === 0 ||
      sorting.doubts.length > 0 ||
      sorting.all('name').every((name) => hasSentences(name, sample.rows)))
  );
}

function checkSettled(sorting: Sorting, guidance: Guidance): void {
  if (isDeck(sorting)) throw deckRefusal();
  if (!sorting.sample.columns.some(({ cells }) => cells.some((cell) => /\d/.test(String(cell))))) {
    throw new InputError(
      'this table has no prices or rents.',
      '',
      ({ blankBoard }) => ` For a board with no deeds, ${blankBoard}.`,
    );
  }
  const missing = (['price', 'rent'] as const).filter((role) => !sorting.columns[role]?.length);
  if (missing.length > 0) {
    throw new InputError(
      `no column holds the ${missing.join(' or the ')} of each street, as a figure. A board needs a price and a rent:`,
      '',
      ({ pointToColumn }) => ` add what is missing, or ${pointToColumn}.`,
    );
  }
  const { doubts } = sorting;
  if (doubts.length === 0) return;
  const { rows, body } = sorting.sample;
  if (share(rows, (row) => filled(body[row]).length === 1) > 0.7)
    throw new InputError(
      'most lines hold one value, so this is not a table. Put each square on one line.',
    );
  const count = doubts.length === 1 ? 'one question' : `${doubts.length} questions`;
  const note =
    doubts.length === 1 ? '' : ' Each answer below takes the first answer to the others.';
  const asked = doubts.map((doubt) => questionOf(doubt, sorting, guidance));
  const [bare, answered] = [
    ['', ...asked.map(([question]) => question)],
    [note, ...asked.flat()],
  ];
  throw new InputError(`the headings and figures leave ${count} open.`, '', ({ chooseColumns }) =>
    chooseColumns(bare.join('\n'), answered.join('\n')),
  );
}

export function findColumns(
  labels: readonly string[],
  body: readonly Row[],
  guidance: Guidance,
  remarks: Remarks,
): Columns {
  const given = withEffects(givenColumns(guidance.columns, labels), labels, body);
  const sorting = sorted(new Sample(labels, body, given), given);
  remarks.layout.columns = sorting.columns;
  remarks.layout.doubted = sorting.doubts.flatMap(({ answers }) => answers.flat());
  checkSettled(sorting, guidance);
  const { columns, byValues } = sorting;
  const found = [...byValues].filter((role) => columns[role]?.length);
  if (labels.length > 0) {
    for (const role of found)
      remarks.assume(
        `Going by the values, the ${IN_WORDS[role] ?? role} is in ${described(columns[role] ?? [], sorting)}.`,
      );
  } else if (found.length > 0) {
    const used = Object.entries(columns).filter(([, places]) => places.length > 0);
    remarks.assume(
      `No row names the columns, so they are ${remarks.words.columnsRead(writeColumns(Object.fromEntries(used)))}`,
    );
  }
  return columns;
}

/** The columns of a table that we wrote, whose headings are all there is to know. */
export function ownColumns(labels: readonly string[]): Columns {
  const columns: Columns = {};
  labels.map(meaningOf).forEach((meaning, index) => {
    if (meaning && meaning.role !== 'derived')
      columns[meaning.role] = [...(columns[meaning.role] ?? []), index];
  });
  const effects = columns.do ?? columns.action;
  return effects ? { ...columns, do: effects } : columns;
}
