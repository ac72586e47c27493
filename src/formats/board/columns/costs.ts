// Finds the price, and the other amounts that a board would otherwise take from the classic one.
import { NUMBER_KEY_NAMES } from '../../../rules/board.js';
import { statesAmount } from '../words.js';
import { type Column, mostly, share } from './column.js';
import { couldBePosition } from './position.js';
import { isLoan, rentLevel, spareMoney } from './rents.js';
import { type Fit, narrowed, singly, type RoleAssignment } from './assignment.js';

/** A rent that is below the price on any board. */
const isLow = (rent: Column) => (rentLevel(rent) ?? 0) <= 1;

function priceByValues(assignment: RoleAssignment): readonly Column[] {
  const { streets, sample } = assignment;
  const money = spareMoney(assignment);
  const bare = assignment.all('rent').at(0);
  const lent = assignment.headed('mortgage');
  const loans = [...money, ...lent];
  const amounts = [...money, ...assignment.all('rent')];
  const isMoney = (column: Column) =>
    2 * amounts.filter((other) => column.follows(other, streets)).length > amounts.length;
  const rising = amounts.filter(isMoney);
  const deeds = sample.rows.filter(
    (row) => rising.filter(({ figures }) => figures[row] > 0).length > 2,
  );
  return narrowed(
    money,
    (column) =>
      bare && isLow(bare)
        ? column.isAbove(bare, streets)
        : [...money, ...loans].some((other) => column.isAbove(other, streets)),
    (column) => (bare ? column.follows(bare, streets) : isMoney(column)),
    (column) => !couldBePosition(column, sample),
    (column) => deeds.every((row) => column.figures[row] > 0),
    (column, all) => !isLoan(column, all, assignment),
    (column, all) => !all.some((other) => column.isCoarserThan(other, streets)),
    (column) => loans.some((loan) => loan.isTimes(0.5, column, streets)),
    (column) => lent.some((loan) => loan.isWithin(0.25, 0.8, column, streets)),
  );
}

/** Whether the streets that share a figure in one column have that much between them in another. */
const isTotal = (sums: Column, parts: Column, { streets }: RoleAssignment) =>
  sums.variety(streets) < streets.length &&
  sums.parts(streets).every((lots) => sums.figures[lots[0]] === parts.total(lots));

export function settlePrice(assignment: RoleAssignment): void {
  if (assignment.isSettled('price')) return;
  const { streets } = assignment;
  const rents = assignment.all('rent');
  const bare = rents.at(0);
  const all = assignment.headed('price');
  const headed = all.filter((column) => column.exact || column.hasAmounts(streets));
  const found = priceByValues(assignment).filter((column) => !headed.includes(column));
  const suits = (column: Column) =>
    bare && (!isLow(bare) || column.isAbove(bare, streets)) && column.tracks(bare, streets);

  if (headed.length > 0) {
    const best = narrowed(
      headed,
      (column) => column.hasAmounts(streets),
      ({ meaning }) => !meaning?.weak,
      ({ exact }) => exact,
      (column, rivals) => !isLoan(column, rivals, assignment),
      (column, rivals) => !rivals.some((other) => column.isCoarserThan(other, streets)),
    );
    // A "cost" that is the same through each group may be a house's, with the price under other words.
    const mayMislead =
      !best[0].exact || (rents.length > 1 && assignment.headed('houseCost').length === 0);
    const parts = spareMoney(assignment).filter((column) => isTotal(best[0], column, assignment));
    const finer = [...new Set([...headed, ...found, ...parts])].filter(
      (column) =>
        suits(column) &&
        !isLoan(column, best, assignment) &&
        (parts.includes(column) ||
          best[0].isCoarserThan(column, streets) ||
          best[0].isTimes(0.5, column, streets)),
    );
    if (!mayMislead || finer.length === 0) return assignment.choose('price', best);
    return assignment.ask('price', singly([...finer, ...best]));
  }
  if (found.length === 0) return all.length > 0 ? assignment.choose('price', all) : undefined;
  // With no headings, the price is by custom the first amount, and the rent follows it.
  const [first, next] = spareMoney(assignment).filter(
    (column, at, money) =>
      at > 0 || money.length < 3 || !couldBePosition(column, assignment.sample),
  );
  const leads = first.label === '' && found.includes(first);
  if (leads && (bare ? bare.index === first.index + 1 : next && !next.isAbove(first, streets)))
    return assignment.take('price', [first]);
  if (found.every(suits)) assignment.choose('price', found);
  else assignment.ask('price', singly(found));
}

export function settleMortgage(assignment: RoleAssignment): void {
  const { streets } = assignment;
  const price = assignment.one('price');
  const deeds = assignment.others().filter((row) => price && price.figures[row] > 0);
  assignment.settle('mortgage', (column) => {
    if (isCount(column)) return 'never';
    if (!price) return 'no';
    // What only streets have is more likely a house's cost.
    const onOthers = deeds.length === 0 || deeds.some((row) => column.figures[row] > 0);
    if (column.isTimes(0.5, price, streets) && (onOthers || !column.isCoarserThan(price, streets)))
      return 'sure';
    const isShare = column.isWithin(0.25, 0.8, price, streets) && column.tracks(price, streets);
    return isShare && onOthers && !isLoan(column, [price], assignment) ? 'maybe' : 'no';
  });
}

/** Whether a column counts what stands on a street in some game, or says by 0 and 1 whether it is mortgaged. */
const isCount = ({ figures, cells }: Column) =>
  figures.some((figure) => figure === 0) &&
  figures.every((figure, row) => cells[row] === '' || (Number.isInteger(figure) && figure <= 4));

/** How well a column would do as the cost of a building. */
function costFit(column: Column, assignment: RoleAssignment): Fit {
  const { streets } = assignment;
  const [price, group] = [assignment.one('price'), assignment.one('group')];
  if (isCount(column)) return 'never';
  if (!price || !column.isWithin(0.08, 3, price, streets) || column.isNumbering(streets))
    return 'no';
  const groups = (group ?? column).parts(streets).filter(({ length }) => length > 1);
  const inGroups = (holds: (row: number, lots: number[]) => boolean) =>
    mostly(streets, (row) => groups.some((lots) => lots.includes(row) && holds(row, lots)));
  if (isTotal(column, price, assignment)) return 'no';
  const follows = column.follows(price, streets);
  const isShared = inGroups(
    (row, lots) => share(lots, (lot) => column.figures[lot] === column.figures[row]) > 0.5,
  );
  const isOthers = (row: number) => !(price.figures[row] > 0);
  // A figure that every square has, such as a width, is no cost.
  if (mostly(assignment.sample.rows.filter(isOthers), (row) => column.figures[row] > 0))
    return 'no';
  if (column.isWithin(0.85, 1.15, price, streets)) return 'no';
  if (isLoan(column, [price], assignment) && !isShared) return 'no';
  if (isShared && follows) return 'sure';
  return follows || isShared ? 'maybe' : 'no';
}

export function settleBuildingCosts(assignment: RoleAssignment): void {
  const { streets } = assignment;
  const rents = assignment.all('rent');
  const wanted = rents.length > 1 || rents.some((column) => column.hasLists(streets));
  const essence = ({ figures }: Column) => streets.map((row) => figures[row]).join();
  const listed = assignment.headed('houseCost').filter(({ label }) => /\d$/.test(label));
  const isForEachLevel = listed.length > 1 && listed.length === rents.length - 1;
  if (isForEachLevel && !assignment.isSettled('houseCost')) assignment.take('houseCost', listed);
  assignment.settle('houseCost', (column) => costFit(column, assignment), { wanted, essence });
  const house = assignment.one('houseCost');
  const hotelFit = (column: Column): Fit => {
    const fit = costFit(column, assignment);
    if (fit === 'never') return fit;
    return fit === 'sure' && house && column.isWithin(1.01, 3, house, streets) ? 'maybe' : 'no';
  };
  assignment.settle('hotelCost', hotelFit, { wanted, essence });
}

/** Finds where a tax or a bonus has its amount, if the columns settled so far leave one without. */
export function settleAmount(assignment: RoleAssignment): void {
  const { streets, sample } = assignment;
  const price = assignment.one('price');
  const isTax = (row: number) => sample.names(row, 'tax', 'bonus');
  const known = (['price', 'rent', 'action', 'do', 'name'] as const).flatMap((role) =>
    assignment.all(role),
  );
  const states = (column: Column, row: number) =>
    Math.abs(column.figures[row]) > 0 || statesAmount(column.text(row));
  const lacking = assignment
    .others()
    .filter((row) => isTax(row) && !known.some((column) => states(column, row)));
  function fit(column: Column): Fit {
    if (!lacking.some((row) => states(column, row))) return 'no';
    const own = (row: number) =>
      column.figures[row] > 0 && column.figures[row] !== price?.figures[row];
    if (!streets.some(own)) return 'sure';
    // It means something else for streets, and most squares have none.
    const others = assignment.others().filter((row) => !isTax(row));
    return share(others, (row) => column.figures[row] > 0) < 0.5 ? 'maybe' : 'no';
  }
  const wanted = lacking.length > 0;
  const essence = (column: Column) =>
    (wanted ? lacking.map((row) => column.text(row).replace(/\D/g, '')) : column.cells).join();
  assignment.settle('amount', fit, { wanted, essence });
  // Any other number of a square's is known only by its heading.
  for (const key of NUMBER_KEY_NAMES)
    if (assignment.headed(key).length > 0) assignment.settle(key, () => 'sure', { wanted: false });
}
