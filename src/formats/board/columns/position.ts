// Finds the column that says where each square is.
import { isPosition } from '../numbers.js';
import { type Column, type Rows, share } from './column.js';
import type { Sample, RoleAssignment } from './assignment.js';

const CLASSIC_LENGTH = 40;
/** One order is clearly more like a board's than another if it scores this much more. */
const CLEARLY = 0.15;

const numbered = (column: Column, { rows }: Sample) =>
  rows.filter((row) => isPosition(column.cells[row]));

/** Whether a column counts rows: nearly all figures, and nearly all different. */
function counts(column: Column, sample: Sample): boolean {
  const rows = numbered(column, sample);
  return (
    rows.length > 1 &&
    rows.length >= 0.7 * sample.rows.filter((row) => column.cells[row] !== '').length &&
    column.variety(rows) >= 0.9 * rows.length
  );
}

/** Whether it gives every square a small number of its own, perhaps with gaps. */
export function couldBePosition(column: Column, sample: Sample): boolean {
  const rows = new Set(numbered(column, sample));
  const last = Math.max(...rows);
  const isLeftOut = (row: number) =>
    !rows.has(row) &&
    sample.body[row].number <= sample.body[last].number + 1 &&
    (sample.names(row) || sample.columns.some(({ figures }) => figures[row] > 0));
  return (
    rows.size > 2 &&
    counts(column, sample) &&
    [...rows].every((row) => column.figures[row] <= Math.max(CLASSIC_LENGTH, 2 * rows.size)) &&
    !sample.rows.some(isLeftOut)
  );
}

/** Whether it runs from 0 or 1 up with none missing, in any order. */
export function isRun(column: Column, sample: Sample): boolean {
  const values = numbered(column, sample)
    .map((row) => column.figures[row])
    .sort((a, b) => a - b);
  return (
    values[0] <= 1 &&
    values.every((value, at) => value === values[0] + at) &&
    couldBePosition(column, sample)
  );
}

/** How much an order of the rows is like a board's: Go first, the prices rising, and the streets spread among the rest. */
function likeness(
  order: Rows,
  { sample, streets }: RoleAssignment,
  price: Column | undefined,
): number {
  const isStreet = new Set(streets);
  const prices = order.filter((row) => isStreet.has(row)).map((row) => price?.figures[row] ?? 0);
  const rising = share([...prices.keys()].slice(1), (at) => prices[at] >= prices[at - 1]);
  const startsAtGo = sample.names(order[0], 'go');
  const mixed = share(
    [...order.keys()].slice(1),
    (at) => isStreet.has(order[at]) !== isStreet.has(order[at - 1]),
  );
  return rising + (startsAtGo ? 0.3 : 0) + 0.5 * Math.min(mixed, 0.5);
}

export function settlePosition(assignment: RoleAssignment): void {
  if (assignment.isSettled('position')) return;
  const { sample, streets } = assignment;
  const price = assignment.one('price');
  const headed = assignment.headed('position').filter(({ isEmpty }) => !isEmpty);
  const exact = headed.filter((column) => column.exact && numbered(column, sample).length > 0);
  if (exact.length === 1) return assignment.take('position', exact);

  const isHinted = ({ meaning }: Column) =>
    meaning?.role === 'position' || (meaning?.role === 'name' && meaning.weak === true);
  const readOrder = (column: Column) =>
    numbered(column, sample).sort((a, b) => column.figures[a] - column.figures[b]);
  // With gaps, it must at least rise as the prices do. It then says where the squares that are not listed go.
  const isSpread = (column: Column) =>
    price !== undefined &&
    couldBePosition(column, sample) &&
    column.follows(price, streets) &&
    !column.hasLists(streets);
  const candidates = [...new Set([...headed, ...assignment.spare()])]
    .filter((column) =>
      isHinted(column) ? counts(column, sample) : isRun(column, sample) || isSpread(column),
    )
    .map((column) => ({
      column,
      order: readOrder(column),
      // Of two that give one order, the one with gaps knows more, and then the one with a heading.
      score:
        likeness(readOrder(column), assignment, price) +
        (isRun(column, sample) || !couldBePosition(column, sample) ? 0 : 0.02) +
        (isHinted(column) ? 0.01 : 0) +
        (isHinted(column) && !column.meaning?.weak ? 0.02 : 0),
    }))
    .sort((a, b) => b.score - a.score);
  const best = candidates.at(0);
  if (!best) return assignment.take('position', []);

  const { column, order, score } = best;
  const listed = order.toSorted((a, b) => a - b);
  const gain = score - likeness(listed, assignment, price);
  const rivals = candidates.filter(
    (other) =>
      other.score > score - CLEARLY &&
      other.order.join() !== order.join() &&
      (isHinted(other.column) || !isHinted(column)),
  );
  const isHeaded = column.meaning?.role === 'position' && !column.meaning.weak;
  const keepsOrder = order.join() === listed.join();
  const isKnown = isHinted(column) || isRun(column, sample) || column.label === '';
  if (!isHeaded && gain < -CLEARLY) return assignment.take('position', []);
  if (rivals.length === 0 && isKnown && (isHinted(column) || keepsOrder || gain > CLEARLY))
    return assignment.take('position', [column]);
  assignment.ask('position', [[column], ...rivals.map((rival) => [rival.column]), []]);
}
