// Finds the rents: by their headings, and as a ladder of columns that rise.
import { COLUMN_WORDS } from '../words.js';
import type { Column } from './column.js';
import { HOTEL } from './headings.js';
import { couldBePosition, isRun } from './position.js';
import { columnLabel } from './roles.js';
import { narrowed, singly, type RoleAssignment } from './assignment.js';

/** A bare street, four houses and a hotel. */
export const FULL_LADDER = 6;
/** Fewer columns than this may rise by chance. */
const SURE_LADDER = 3;
/** Lifting a mortgage costs half the price and a tenth more. */
const LIFTING = 0.55;

export const rentLevel = ({ meaning }: Column) =>
  meaning?.role === 'rent' ? meaning.level : undefined;
const areNeighbours = (columns: readonly Column[]) =>
  columns.every(({ index }, at) => at === 0 || index === columns[at - 1].index + 1);

/** The columns with no role yet that could be a street's money. */
export function spareMoney(assignment: RoleAssignment): Column[] {
  const { streets, sample } = assignment;
  const figures = [...assignment.spare(), ...assignment.headed('amount')]
    .filter((column, at, all) => all.indexOf(column) === at && column.hasAmounts(streets))
    .sort((a, b) => a.index - b.index);
  const money = figures.filter((column) => !isRun(column, sample) && !column.isNumbering(streets));
  // In a list of prices and rents alone, the rents may well be 1, 2, 3.
  const lacking = (['price', 'rent'] as const).filter(
    (role) => !assignment.isSettled(role) && assignment.headed(role).length === 0,
  );
  return money.length < lacking.length ? figures : money;
}

/** The stretches of neighbouring columns that rise from each to the next. */
function risingRuns(columns: readonly Column[], { streets }: RoleAssignment): Column[][] {
  const runs: Column[][] = [];
  for (const column of columns.toSorted((a, b) => a.index - b.index)) {
    const last = runs.at(-1)?.at(-1);
    if (last && areNeighbours([last, column]) && column.isAbove(last, streets))
      runs.at(-1)?.push(column);
    else runs.push([column]);
  }
  return runs;
}

/** Whether a column is a mortgage, or the cost of lifting one, by the prices in any other column. */
export function isLoan(
  column: Column,
  prices: readonly Column[],
  { streets }: RoleAssignment,
): boolean {
  return prices.some((price) =>
    [0.5, LIFTING].some((factor) => column.isTimes(factor, price, streets)),
  );
}

export function rentsByHeading(assignment: RoleAssignment): void {
  const { streets } = assignment;
  if (assignment.isSettled('rent')) return;
  const [bare] = assignment.headed('rent').filter((column) => column.hasAmounts(streets));
  for (const column of assignment.headed('rent')) {
    // Beside "House", a column headed "Hotel" may be what one costs.
    const isCost = rentLevel(column) === HOTEL && !COLUMN_WORDS.rent.test(column.label);
    if (isCost && column.hasAmounts(streets) && column.isCoarserThan(bare, streets))
      column.meaning = { role: 'hotelCost' };
  }
  const headed = assignment.headed('rent').filter(({ isEmpty }) => !isEmpty);
  const levels = [...new Set(headed.map((column) => rentLevel(column) ?? 0))].sort((a, b) => a - b);
  const rivals = levels.map((level) =>
    narrowed(
      headed.filter((column) => rentLevel(column) === level),
      (column) => column.hasAmounts(streets),
      ({ exact }) => exact,
      // One heading may be repeated over a whole ladder, whose other columns are then found by their values.
      (column, all) =>
        column === all[0] && risingRuns(all, assignment).length === 1 && all.length >= SURE_LADDER,
      (column, all) => all.find(({ cells }) => cells.join() === column.cells.join()) === column,
    ),
  );
  const ladder = rivals.map(([first]) => first);
  const others = rivals.flatMap((columns, at) =>
    columns.slice(1).map((rival) => ladder.with(at, rival)),
  );
  if (others.length > 0) assignment.ask('rent', [ladder, ...others]);
  else if (ladder.length > 0) assignment.take('rent', ladder);
}

/** Where the headed rents stand in a rising run of a full ladder's length, the run is the ladder. */
function growLadder(assignment: RoleAssignment, money: readonly Column[]): void {
  const ladder = assignment.all('rent');
  if (assignment.given.rent || assignment.isAsked('rent')) return;
  const run = risingRuns([...money, ...ladder], assignment).find((columns) =>
    ladder.every((rent) => columns.includes(rent)),
  );
  const isInPlace = (column: Column, at: number) =>
    [undefined, at, at === FULL_LADDER - 1 && HOTEL].includes(rentLevel(column));
  if (
    run?.length === FULL_LADDER &&
    run.every(isInPlace) &&
    run.every((column) => column.follows(ladder[0], assignment.streets))
  )
    assignment.take('rent', run);
}

/** With no heading for any rent: a column of lists, or the longest ladder that leaves a column for the price. */
export function ladderByValues(assignment: RoleAssignment): void {
  const { streets } = assignment;
  const money = spareMoney(assignment);
  if (assignment.isSettled('rent')) return growLadder(assignment, money);
  const lists = money.filter((column) => column.hasLists(streets));
  if (lists.length === 1) return assignment.take('rent', lists);
  const trimmed = (run: Column[]) => {
    const middle = run[run.length >> 1];
    const belongs = (column: Column) => column.tracks(middle, streets);
    const kept = run.slice(run.findIndex(belongs), run.findLastIndex(belongs) + 1);
    // A rent, a loan and a price rise too.
    const prices = [...money, ...assignment.headed('price'), ...assignment.all('price')];
    const isRent = (column: Column) =>
      belongs(column) &&
      !isLoan(column, prices, assignment) &&
      !money.some((loan) => loan.isTimes(0.5, column, streets));
    return run.length > SURE_LADDER || kept.every(isRent) ? kept : [];
  };
  const [longest = []] = risingRuns(money, assignment)
    .map(trimmed)
    .sort((a, b) => b.length - a.length);
  const hasPrice =
    assignment.isSettled('price') ||
    [...money, ...assignment.headed('price')].some(
      (column) =>
        !longest.includes(column) && longest.length > 0 && column.isAbove(longest[0], streets),
    );
  if (longest.length < SURE_LADDER || !hasPrice) return;
  // With more such columns about than a price and a mortgage, a short run may be any three of them.
  const others = money.filter(
    (column) => !longest.includes(column) && column.tracks(longest[0], streets),
  );
  if (longest.length >= FULL_LADDER || others.length <= 2) assignment.take('rent', longest);
}

/** With the price known and no ladder in sight: the one column that could be the rent. */
export function rentBesidePrice(assignment: RoleAssignment): void {
  const price = assignment.one('price');
  if (assignment.isSettled('rent') || !price) return;
  const { streets, sample } = assignment;
  const candidates = narrowed(
    spareMoney(assignment),
    (column) => !column.isAbove(price, streets),
    (column) => column.follows(price, streets),
    (column) => !isLoan(column, [price], assignment),
    (column) => column.index > price.index || !couldBePosition(column, sample),
    (column, all) => !all.some((other) => column.isCoarserThan(other, streets)),
  ).toSorted((a, b) => a.total(streets) - b.total(streets));
  const [lowest] = candidates;
  if (candidates.length === 0) return;
  // "Price, rent" is the usual order of a list with no headings.
  const isUsual =
    lowest.label === '' && areNeighbours([price, lowest]) && areNeighbours(candidates);
  const isClear =
    candidates.length === 1 &&
    lowest.follows(price, streets) &&
    !isLoan(lowest, [price], assignment);
  if (!lowest.isAbove(price, streets) && (isUsual || isClear)) {
    const later = spareMoney(assignment).filter(({ index }) => index >= lowest.index);
    const [run] = risingRuns(later, assignment);
    const rents = run.filter((column) => column === lowest || !isLoan(column, [price], assignment));
    return assignment.take('rent', isUsual && rents.length < SURE_LADDER ? rents : [lowest]);
  }
  assignment.ask('rent', singly(candidates));
}

/** How many rents the headings pass over: "1 house" has a bare rent below it, though "Rent 1" need not. */
function holesIn(ladder: readonly Column[]): number {
  const levels = ladder.map(rentLevel).filter((level) => level !== HOTEL);
  const [first, last] = [levels.at(0), levels.at(-1)];
  if (ladder.length === 1 && levels.length === 0) return 1;
  if (first === undefined || last === undefined) return 0;
  const start = first === 1 && !COLUMN_WORDS.house.test(ladder[0].label) ? 1 : 0;
  return last - start + 1 - levels.length;
}

/** Whether the headings leave room for a rent between these two. */
function hasRoom(below: Column | undefined, above: Column | undefined): boolean {
  const [low, high] = [below ? rentLevel(below) : -1, above ? rentLevel(above) : HOTEL + 1];
  return low === undefined || high === undefined || high - low > 1;
}

/** Looks among the unused columns for the rents that a ladder lacks. */
export function completeLadder(assignment: RoleAssignment): void {
  const { streets, sample } = assignment;
  const [ladder, price] = [assignment.all('rent'), assignment.one('price')];
  if (assignment.given.rent || assignment.isAsked('rent') || !price || ladder.length === 0) return;
  const holes = holesIn(ladder);
  const lists = ladder.some((column) => column.hasLists(streets));
  if (holes === 0 && (ladder.length >= FULL_LADDER || lists)) return;
  const inRun = (column: Column) =>
    risingRuns([...spareMoney(assignment), ...ladder], assignment).some(
      (run) => run.length > SURE_LADDER && run.slice(1, -1).includes(column),
    );
  const fitting = spareMoney(assignment).filter((column) => {
    const at = ladder.filter((rent) => column.isAbove(rent, streets)).length;
    const [below, above] = [at > 0 ? ladder[at - 1] : undefined, ladder.at(at)];
    return (
      hasRoom(below, above) &&
      (!column.meaning || column.meaning.weak || rentLevel(column) !== undefined) &&
      (!above || !above.hasAmounts(streets) || above.isAbove(column, streets)) &&
      column.tracks(ladder[0], streets)
    );
  });
  const isRent = (column: Column) =>
    inRun(column) ||
    !(
      isLoan(column, [price], assignment) ||
      column.isTimes(1, price, streets) ||
      [ladder[0], ...fitting].some(
        (bare) => !bare.isAbove(ladder[0], streets) && column.isTimes(2, bare, streets),
      )
    );
  const plain = fitting.filter(isRent);
  const more = plain.length < holes ? fitting : plain;
  const whole = [...ladder, ...more].sort((a, b) => a.total(streets) - b.total(streets));
  const expected = holes > 0 || ladder.length > 1 || assignment.headed('houseCost').length > 0;
  const isList = more.length === 1 && more[0].hasLists(streets);
  if (more.length === 0 || (more.length === 1 && !expected && !isList)) {
    const gap = ladder.find((_, at) => holesIn(ladder.slice(0, at + 1)) > 0);
    if (holes === 0 || !gap) return;
    const problem = `No column is the rent below ${columnLabel(gap.index, sample.labels)}.`;
    return assignment.ask('rent', [ladder], problem);
  }
  const rises = whole.every((column, at) => at === 0 || column.isAbove(whole[at - 1], streets));
  const isClear =
    isList ||
    more.length === holes ||
    (more.length > holes &&
      (whole.length === FULL_LADDER ||
        (whole.length < FULL_LADDER && more.length >= SURE_LADDER && areNeighbours(more))));
  // A fixed share of the price may happen to fit a gap, but is more likely a loan.
  const isShare = (column: Column) =>
    column.isTimes(column.total(streets) / price.total(streets), price, streets);
  const fillsGap = (column: Column) =>
    column !== whole[0] && (more.length <= holes || !areNeighbours(whole));
  if (rises && isClear && !more.some((column) => fillsGap(column) && isShare(column)))
    assignment.take('rent', whole);
  else assignment.ask('rent', [whole, ladder]);
}

/** Asks about an unused column that stands among the rents, by its place and by its figures. A whole group's doubled rent is the rules' to give. */
export function checkLadder(assignment: RoleAssignment): void {
  const [ladder, { streets }] = [assignment.all('rent'), assignment];
  if (assignment.given.rent || assignment.isAsked('rent') || ladder.length < 2) return;
  const isBetween = (column: Column, below: Column, above: Column) =>
    below.index < column.index &&
    column.index < above.index &&
    column.isAbove(below, streets) &&
    above.isAbove(column, streets) &&
    column.tracks(above, streets);
  const unused = assignment.free().filter((column) => !column.isTimes(2, ladder[0], streets));
  const whole = ladder.flatMap((rent, at) => [
    ...unused.filter((column) => at > 0 && isBetween(column, ladder[at - 1], rent)),
    rent,
  ]);
  if (whole.length > ladder.length) assignment.ask('rent', [whole, ladder]);
}

/** Columns that are blank for streets, and rise alike for several other deeds, are a railroad's or utility's rents. */
export function settleHeldRents(assignment: RoleAssignment): void {
  const { streets } = assignment;
  const [ladder, price] = [assignment.all('rent'), assignment.one('price')];
  if (assignment.isSettled('heldRent') || !price) return;
  const ownRents = (row: number) => ladder.filter(({ figures }) => figures[row] > 0);
  const short = assignment
    .others()
    .filter((row) => price.figures[row] > 0 && ownRents(row).length <= 1);
  const held = assignment.spare().filter((column) => {
    const rows = short.filter((row) => column.figures[row] > 0);
    return (
      rows.length > 1 &&
      column.variety(rows) <= rows.length / 2 &&
      !streets.some((row) => column.figures[row] > 0)
    );
  });
  const adds = (row: number) => {
    const rents = held.filter(({ figures }) => figures[row] > 0);
    const own = ownRents(row).at(0)?.figures[row] ?? 0;
    return (
      rents.length > 1 || rents.some((rent) => rent.hasLists([row]) || rent.figures[row] > own)
    );
  };
  const rises = (row: number) =>
    held
      .map(({ figures }) => figures[row])
      .filter((rent) => rent > 0)
      .every((rent, at, all) => at === 0 || rent > all[at - 1]);
  if (!short.some(adds)) return;
  if (short.every(rises)) assignment.take('heldRent', held);
  else assignment.ask('heldRent', [[], held]);
}
