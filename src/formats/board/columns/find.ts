// Settles what each column is, or asks about all that stays in doubt.
import { InputError, quote } from '../../../rules/errors.js';
import type { Remedy } from '../../../rules/remedies.js';
import { filled, type Remarks, type Row } from '../grid.js';
import { deckRefusal } from '../wrong-file.js';
import { share } from './column.js';
import { settleAmount, settleBuildingCosts, settleMortgage, settlePrice } from './costs.js';
import { readHeading, MONEY, type Role } from './headings.js';
import {
  doubtGroupHeadings,
  findStreets,
  hasSentences,
  settleGroup,
  settleNameAndKind,
} from './labels.js';
import { settlePosition } from './position.js';
import {
  checkLadder,
  completeLadder,
  ladderByValues,
  rentBesidePrice,
  rentsByHeading,
  settleHeldRents,
} from './rents.js';
import { type Columns, givenColumns, type Ladder, formatSpans, writeColumns } from './roles.js';
import { type ColumnQuestion, Sample, RoleAssignment } from './assignment.js';

const MOST_ANSWERS = 4;

export interface Guidance {
  /** What the user gave as `--columns`. */
  readonly columns: string | undefined;
  /** Whether the file would open with these `--columns`. */
  readonly opens: (columns: string) => boolean;
}

/** Each step leans on those before it. */
const STEPS = [
  doubtGroupHeadings,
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
  checkLadder,
];

const IN_WORDS: Partial<Record<Role | Ladder, string>> = {
  houseCost: 'cost of a house',
  hotelCost: 'cost of a hotel',
  amount: 'amount of a tax',
  heldRent: 'rent of a railroad or utility',
  levelNames: 'names of the levels',
};

function assignRoles(sample: Sample, given: Columns): RoleAssignment {
  const assignment = new RoleAssignment(sample, given);
  for (const step of STEPS) step(assignment);
  return assignment;
}

/** Columns as a user would know them: by their headings, or else by a street's values. */
function described(places: readonly number[], { sample, streets }: RoleAssignment): string {
  if (places.length === 0) return 'none';
  const signs = [...new Set([places[0], places[places.length - 1]])].map((index) =>
    quote(sample.labels[index] || (sample.column(index)?.cells[streets[0]] ?? '')),
  );
  return `column${places.length > 1 ? 's' : ''} ${formatSpans(places).join(', ')} (${signs.join(' to ')})`;
}

/** These answers, with the likeliest answer to every doubt that they leave. */
function completed(sample: Sample, given: Columns): Columns {
  const open = assignRoles(sample, given).questions.at(0);
  return open ? completed(sample, { ...given, [open.role]: open.answers[0] }) : given;
}

/** The question, and each answer that opens the file. */
function wordQuestion(
  { role, answers, problem }: ColumnQuestion,
  assignment: RoleAssignment,
  { opens }: Guidance,
): string[] {
  const lines = answers
    .filter(({ length }, at) => at < MOST_ANSWERS || length === 0)
    .map((answer) => [
      described(answer, assignment),
      writeColumns(completed(assignment.sample, { ...assignment.given, [role]: answer })),
    ])
    .filter(([, columns]) => opens(columns))
    .map(([answer, columns]) => `  for ${answer}, use --columns ${columns}`);
  const among = answers.slice(0, MOST_ANSWERS).map((answer) => described(answer, assignment));
  const question = `Which is the ${IN_WORDS[role] ?? role}${lines.length > 0 ? '' : `: ${among.join(' or ')}`}?`;
  return [problem ?? question, ...lines];
}

/** A deck has sentences and amounts, but no headings for a price and rents, and no ladder. */
function isDeck(assignment: RoleAssignment): boolean {
  const { sample, given } = assignment;
  const isHeaded = (role: 'price' | 'rent') =>
    assignment.isSettled(role) && !assignment.byValues.has(role);
  return (
    !given.price &&
    !isHeaded('price') &&
    !isHeaded('rent') &&
    assignment.all('rent').length < 3 &&
    sample.columns.some((column) => hasSentences(column, sample.rows)) &&
    (assignment.all('rent').length === 0 ||
      assignment.questions.length > 0 ||
      assignment.all('name').every((name) => hasSentences(name, sample.rows)))
  );
}

/** Refuses what is no board, and notes what is in doubt. */
function checkSettled(assignment: RoleAssignment, guidance: Guidance, remarks: Remarks): void {
  const { unsure } = remarks;
  if (isDeck(assignment)) throw deckRefusal();
  if (
    !assignment.sample.columns.some(({ cells }) => cells.some((cell) => /\d/.test(String(cell))))
  ) {
    throw new InputError(
      'this table has no prices or rents.',
      '',
      ({ blankBoard }) => ` For a board with no deeds, ${blankBoard}.`,
    );
  }
  const missing = (['price', 'rent'] as const).filter((role) => !assignment.columns[role]?.length);
  const { questions, byValues } = assignment;
  for (const role of [...missing, ...questions.map(({ role }) => role)]) unsure.add(role);
  // All money that was told by its values leans on the price and the rents.
  if (unsure.has('price') || unsure.has('rent'))
    for (const role of MONEY)
      if (byValues.has(role) && assignment.all(role).length > 0) unsure.add(role);
  if (unsure.has('price') || unsure.has('rent')) unsure.add('amount').add('houseCost');
  if (missing.length > 0) {
    const error = new InputError(
      `no column holds the ${missing.join(' or the ')} of each street, as a figure. A board needs a price and a rent:`,
      '',
      ({ pointToColumn }) => ` add what is missing, or ${pointToColumn}.`,
    );
    return void remarks.questions.push(error);
  }
  if (questions.length === 0) return;
  const { rows, body } = assignment.sample;
  if (share(rows, (row) => filled(body[row]).length === 1) > 0.7)
    throw new InputError(
      'most lines hold one value, so this is not a table. Put each square on one line.',
    );
  const count = questions.length === 1 ? 'one question' : `${questions.length} questions`;
  const note =
    questions.length === 1 ? '' : ' Each answer below takes the first answer to the others.';
  const asked = questions.map((each) => wordQuestion(each, assignment, guidance));
  const [bare, answered] = [
    ['', ...asked.map(([question]) => question)],
    [note, ...asked.flat()],
  ];
  const remedy: Remedy = ({ chooseColumns }) => chooseColumns(bare.join('\n'), answered.join('\n'));
  remarks.questions.push(
    new InputError(`the headings and figures leave ${count} open.`, '', remedy),
  );
}

export function findColumns(
  labels: readonly string[],
  body: readonly Row[],
  guidance: Guidance,
  remarks: Remarks,
): Columns {
  const given = givenColumns(guidance.columns, labels);
  const assignment = assignRoles(new Sample(labels, body, given), given);
  remarks.layout.columns = assignment.columns;
  remarks.layout.doubted = assignment.questions.flatMap(({ answers }) => answers.flat());
  checkSettled(assignment, guidance, remarks);
  const { columns, byValues } = assignment;
  const found = [...byValues].filter((role) => columns[role]?.length);
  if (labels.length > 0) {
    for (const role of found)
      remarks.assume(
        `Going by the values, the ${IN_WORDS[role] ?? role} is in ${described(columns[role] ?? [], assignment)}.`,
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
  labels.map(readHeading).forEach((meaning, index) => {
    if (meaning && meaning.role !== 'derived')
      columns[meaning.role] = [...(columns[meaning.role] ?? []), index];
  });
  const effects = columns.do ?? columns.action;
  return effects ? { ...columns, do: effects } : columns;
}
