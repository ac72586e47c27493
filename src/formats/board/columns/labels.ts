// Finds the columns of words: the name, the kind and the group.
import { hasOwnEffects } from '../effect-cell.js';
import { folded } from '../grid.js';
import { namesKind, WORDS } from '../words.js';
import { type Column, type Rows, share } from './column.js';
import { type Fit, singly, type RoleAssignment } from './assignment.js';

/** A label shared by more streets than this, on average, is a side of the board or the like. */
const LARGEST_GROUP = 4.5;
/** A colour's code, a file or an address. */
const CODE = /^(#|0x)?[\da-f]{6}$|^#|\.[a-z]{3,4}$|:\/\/|^rgb|^[\d\s,.;()[\]-]+$/i;

const wordCount = (column: Column, row: number) => folded(column.text(row)).split(' ').length;

/** Whether a column holds sentences, as the text of cards does. */
export const hasSentences = (column: Column, rows: Rows) =>
  share(rows, (row) => column.text(row).split(' ').length > 3) > 0.7;

/** Whether it has one short word for the streets, and words for kinds of square elsewhere. */
function kindFit(column: Column, assignment: RoleAssignment): Fit {
  const { streets, sample } = assignment;
  const names = (row: number) => wordCount(column, row) <= 3 && namesKind(folded(column.text(row)));
  const isAlike = streets.length > 1 && column.hasWords(streets) && column.variety(streets) === 1;
  return isAlike && Math.max(share(sample.rows, names), share(assignment.others(), names)) > 0.5
    ? 'sure'
    : 'no';
}

/** How much a column reads like the names of squares, or -1 if it cannot be them. */
function nameScore(column: Column, assignment: RoleAssignment): number {
  const { streets, sample } = assignment;
  const isProse = (row: number) => wordCount(column, row) > 6;
  if (!column.hasWords(streets) || column.variety(streets) <= streets.length / 2) return -1;
  if (share(streets, (row) => CODE.test(column.text(row)) || isProse(row)) > 0.5) return -1;
  return (
    share(assignment.others(), (row) => namesKind(folded(column.text(row)))) +
    share(streets, (row) => WORDS.street.test(folded(column.text(row)))) +
    share(sample.rows, (row) => /^\p{Lu}\p{Ll}[^_]*$/u.test(column.text(row))) +
    share(streets, (row) => column.text(row).length > 3) +
    column.variety(streets) / streets.length +
    (column.meaning?.role === 'name' ? 1 : 0)
  );
}

export function settleNameAndKind(assignment: RoleAssignment): void {
  const { sample } = assignment;
  const scores = new Map(
    assignment.free().map((column) => [column, nameScore(column, assignment)]),
  );
  const best = Math.max(0, ...assignment.spare().map((column) => scores.get(column) ?? 0));
  assignment.settle('name', (column) => {
    const score = scores.get(column) ?? -1;
    const weak = column.meaning?.weak;
    if (weak && (!column.hasWords(sample.rows) || (score < 0 && best > 0))) return 'never';
    if (column.meaning?.role === 'name' && !weak) return score < 0 ? 'no' : 'sure';
    // Where there are no headings to point at, the first of two likely columns is the name.
    const first = assignment
      .spare()
      .find((other) => (scores.get(other) ?? -1) > Math.max(0, best - 0.3));
    return score > Math.max(0, best - 0.3) && (column.label !== '' || column === first)
      ? 'sure'
      : 'no';
  });
  assignment.settle('kind', (column) => kindFit(column, assignment));
  for (const role of ['do', 'deck', 'levelNames'] as const)
    assignment.settle(role, () => 'no', { wanted: false });
  // Any of several descriptions will do, but one with effects in it does best, and then one with amounts.
  const proseFit = (column: Column): Fit => {
    if (assignment.others().some((row) => hasOwnEffects(column.text(row)))) return 'sure';
    return column.meaning?.role === 'action' && /\d/.test(column.cells.join()) ? 'maybe' : 'no';
  };
  assignment.settle('action', proseFit, {
    wanted: !assignment.given.do && !assignment.one('do'),
    essence: () => '',
  });
}

/** "No set" over amounts that differ from street to street is a rent's heading. */
export function doubtGroupHeadings({ sample, streets }: RoleAssignment): void {
  for (const column of sample.columns) {
    const isMoney = streets.some((row) => column.figures[row] > streets.length);
    const varies = column.variety(streets) > 0.7 * streets.length;
    if (column.meaning?.role === 'group' && column.hasAmounts(streets) && isMoney && varies)
      column.meaning = null;
  }
}

/** Whether its labels are each shared by a few neighbours of like price. */
function groupFit(column: Column, assignment: RoleAssignment): Fit {
  const { streets } = assignment;
  const [price, position] = [assignment.one('price'), assignment.one('position')];
  const parts = column.parts(streets);
  const isFigures = !column.hasWords(streets);
  const countsLots =
    isFigures &&
    parts.length > 0 &&
    parts.every(
      (lots) => column.figures[lots[0]] > 1 && lots.length % column.figures[lots[0]] === 0,
    );
  if (countsLots && parts.some((lots) => lots.length > LARGEST_GROUP)) return 'never';
  if (!price || parts.length < 2 || streets.length / parts.length > LARGEST_GROUP) return 'no';
  if (isFigures && !column.isNumbering(streets) && column.isWithin(0.02, 10, price, streets))
    return 'no';
  const spread = (rows: Rows) => {
    const prices = rows.map((row) => price.figures[row]);
    return Math.max(...prices) - Math.min(...prices);
  };
  const inOrder = position
    ? streets.toSorted((a, b) => position.figures[a] - position.figures[b])
    : streets;
  const byPrice = streets.toSorted(
    (a, b) => price.figures[a] - price.figures[b] || column.text(a).localeCompare(column.text(b)),
  );
  const together = (order: Rows) => {
    const places = new Map(order.map((row, at) => [row, at]));
    const isGroup = (lots: number[]) => {
      const at = lots.map((row) => places.get(row) ?? 0);
      return (
        lots.length > 1 &&
        Math.max(...at) - Math.min(...at) < lots.length &&
        spread(lots) <= spread(streets) / 2
      );
    };
    return parts.filter(isGroup).flat().length / streets.length;
  };
  const best = Math.max(together(inOrder), together(byPrice));
  return best >= 0.8 ? 'sure' : best >= 0.6 ? 'maybe' : 'no';
}

export function settleGroup(assignment: RoleAssignment): void {
  const { streets } = assignment;
  const fit = (column: Column) => groupFit(column, assignment);
  const essence = (column: Column) => JSON.stringify(column.parts(streets));
  assignment.settle('group', fit, { essence });
  const [group, kind] = [assignment.one('group'), assignment.one('kind')];
  if (assignment.given.group || assignment.isAsked('group')) return;
  // Some tables give a street's colour as its type.
  if (!group && kind && fit(kind) === 'sure') return assignment.take('group', [kind]);
  // A column that only joins whole groups, as a side of the board does, agrees with them.
  const splits = (other: Column) =>
    group?.parts(streets).some((lots) => other.parts(lots).length > 1);
  const mayRival = (other: Column) => other.meaning?.role === 'group' || !group?.exact;
  const rivals = assignment
    .spare()
    .filter((each) => mayRival(each) && fit(each) === 'sure' && splits(each));
  if (group && rivals.length > 0) return assignment.ask('group', singly([group, ...rivals]));
  // Of columns that make the same groups, a word names them better than a code.
  const isCode = (column: Column) => share(streets, (row) => CODE.test(column.text(row))) > 0.5;
  const named =
    group && assignment.byValues.has('group') && isCode(group)
      ? assignment.spare().find((column) => !isCode(column) && essence(column) === essence(group))
      : undefined;
  if (named) assignment.take('group', [named]);
}

/** The streets, once the price and rents are known: the priced rows with a street's rents, and no other kind's name. */
export function findStreets(assignment: RoleAssignment): void {
  const { sample } = assignment;
  const [price, rents] = [assignment.one('price'), assignment.all('rent')];
  if (!price) return;
  const priced = sample.rows.filter((row) => price.figures[row] > 0);
  const lists = rents.find((column) => column.hasLists(assignment.streets));
  const fullest = sample.fullest(priced, [price, ...rents]);
  const isOther = (row: number) =>
    sample.names(row, 'railroad', 'utility', 'tax', 'bonus', 'go', 'jail');
  const longest = (row: number) =>
    String(lists?.cells[row])
      .split(/\D+/)
      .filter((entry) => Number(entry) > 0).length;
  const most = Math.max(...fullest.map(longest));
  const streets = lists
    ? fullest.filter((row) => longest(row) === most)
    : rents.length > 4
      ? fullest
      : fullest.filter((row) => !isOther(row));
  if (streets.length > 0) assignment.streets = streets;
}
