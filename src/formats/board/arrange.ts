// Puts squares in their places, and fills the gaps from the classic pattern.
import { isDeed } from '../../rules/board.js';
import { ATLANTIC_CITY } from '../../rules/boards/atlantic-city.js';
import { InputError } from '../../rules/errors.js';
import { LIMITS } from '../../rules/limits.js';
import { type Draft, draftLabel } from './drafts.js';
import type { Remarks } from './grid.js';
import { DEED_KINDS } from './kinds.js';

const CLASSIC = ATLANTIC_CITY.squares;
const CLASSIC_DEEDS = CLASSIC.filter(isDeed);
/** With fewer deeds than this, only the four corners are added. */
const ROOM_FOR_CARDS = 14;

/** A longer run of squares that no row gives is more likely a square that stands off the track. */
const LONGEST_GAP = 9;

const isDeedDraft = ({ kind }: Draft) => DEED_KINDS.includes(kind);

const unlisted = (square: Pick<Draft, 'kind'>): Draft => ({
  ...square,
  row: 0,
  rent: [],
  open: [],
});

function classicSquare(index: number): Draft {
  const { kind, name, ...rest } = CLASSIC[index];
  return { ...unlisted({ kind }), name, ...('deck' in rest && { deck: rest.deck }) };
}

function byPositions(drafts: Draft[], remarks: Remarks, exact: boolean): Draft[] {
  const sorted = drafts.toSorted((a, b) => (a.position ?? 0) - (b.position ?? 0));
  const positions = sorted.map(({ position }) => position ?? 0);
  function ask(from: number, problem: string): Draft[] {
    for (const { open } of sorted.slice(from)) open.push('position');
    remarks.questions.push(new InputError(problem, `row ${sorted[from].row}`));
    return sorted;
  }
  const twice = positions.findIndex((position, at) => position === positions[at + 1]);
  if (twice >= 0)
    return ask(
      twice,
      `${draftLabel(sorted[twice])} and ${draftLabel(sorted[twice + 1])} are both at position ${positions[twice]}.`,
    );
  const [first, last] = [positions[0], positions[positions.length - 1]];
  const far = positions.findIndex(
    (position, at) =>
      position > LIMITS.squares.max ||
      (!exact && position - (positions[at - 1] ?? 0) > LONGEST_GAP + 1),
  );
  if (far >= 0)
    return ask(
      far,
      `${draftLabel(sorted[far])} is at position ${positions[far]}, far past the square before it. If it is not on the track, leave it out.`,
    );
  const fitsClassic = (base: number) =>
    sorted.every(
      (draft, at) =>
        CLASSIC[positions[at] - base] &&
        isDeed(CLASSIC[positions[at] - base]) === isDeedDraft(draft),
    );
  const whole = last - first + 1 === positions.length;
  const classicBase = whole || last < CLASSIC.length / 2 ? undefined : [0, 1].find(fitsClassic);
  const base =
    first === 0 ? 0 : (classicBase ?? (first === 1 && (whole || !isDeedDraft(sorted[0])) ? 1 : 0));
  if (base === 1) remarks.assume('Positions count from 1, so position 1 is square 0.');
  const placed = new Map(sorted.map((draft, at) => [positions[at] - base, draft]));
  const length = classicBase === undefined ? last - base + 1 : CLASSIC.length;
  const gaps = [...Array(length).keys()].filter((index) => !placed.has(index));
  const fromPattern = (index: number) => classicBase !== undefined && !isDeed(CLASSIC[index]);
  const patterned = gaps.filter(fromPattern);
  const plain = gaps.filter((index) => !fromPattern(index));
  if (patterned.length > 0)
    remarks.assume(
      `Squares ${patterned.join(', ')} are not listed, so they are as on the classic board.`,
    );
  if (plain.length > 0)
    remarks.assume(
      `No row gives square ${plain.slice(0, 20).join(', ')}${plain.length > 20 ? ' and more' : ''}, so nothing happens there.`,
    );
  const filler = (index: number) =>
    fromPattern(index) ? classicSquare(index) : unlisted({ kind: index === 0 ? 'go' : 'rest' });
  return Array.from({ length }, (_, index) => placed.get(index) ?? filler(index));
}

/** Spreads the classic board's other squares between the deeds of a list that has none. */
function withSquaresBetween(deeds: Draft[], remarks: Remarks): Draft[] {
  remarks.assume(
    'The list has only deeds, so the other squares are added between them, as on the classic board.',
  );
  const queues = new Map(
    DEED_KINDS.map((kind) => [kind, deeds.filter((deed) => deed.kind === kind)]),
  );
  // A list of the classic kind often has its stations at the end.
  const isClassic = (kind: Draft['kind']) =>
    queues.get(kind)?.length === CLASSIC_DEEDS.filter((deed) => deed.kind === kind).length;
  if (DEED_KINDS.every(isClassic))
    return CLASSIC.map(({ kind }, index) => queues.get(kind)?.shift() ?? classicSquare(index));
  const squares: Draft[] = [];
  let [classicDeeds, placed] = [0, 0];
  CLASSIC.forEach((square, index) => {
    if (isDeed(square)) classicDeeds++;
    else if (deeds.length >= ROOM_FOR_CARDS || index % 10 === 0) squares.push(classicSquare(index));
    while (placed < Math.round((classicDeeds * deeds.length) / CLASSIC_DEEDS.length))
      squares.push(deeds[placed++]);
  });
  return squares;
}

export function arrange(drafts: Draft[], remarks: Remarks, exact: boolean): Draft[] {
  if (remarks.unsure.has('position')) return drafts;
  const squares =
    drafts.length > 0 && drafts.every(({ position }) => position !== undefined)
      ? byPositions(drafts, remarks, exact)
      : drafts;
  // Nothing but streets with one rent each is a whole board, for the simple game.
  const plain = squares.every(
    ({ kind, rent, group }) => kind === 'street' && rent.length === 1 && group === undefined,
  );
  return exact || plain || !squares.every(isDeedDraft)
    ? squares
    : withSquaresBetween(squares, remarks);
}
