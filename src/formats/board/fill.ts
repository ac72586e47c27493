// Fills in what a table leaves out, from the classic pattern at the board's own scale, and says so.
import { listGroups } from '../../rules/board.js';
import { ATLANTIC_CITY } from '../../rules/boards/atlantic-city.js';
import { grouped } from '../../rules/errors.js';
import type { CardDraft } from './cards.js';
import { MOSTLY } from './columns/column.js';
import { FULL_LADDER } from './columns/rents.js';
import { type Draft, draftLabel } from './drafts.js';
import { filled, folded, type Remarks, type Row } from './grid.js';
import { DEED_KINDS, MOST_RAILROAD_RENTS, PRICE_IN_RENTS } from './kinds.js';
import type { Figures } from './numbers.js';
import { scaled, priceScale, withMoney } from './scale.js';
import { COLUMN_WORDS } from './words.js';

const CLASSIC = {
  houseCosts: [50, 100, 150, 200],
  taxes: [200, 100],
  bonus: 100,
  utilityRents: [4, 10],
  salary: 200,
};
const MOST_DECIMALS = 6;
const MOST_DOUBLINGS = 6;

const listAmounts = ({ price, mortgage, hotelCost, amount, rent, houseCost = [] }: Draft) =>
  [price, mortgage, hotelCost, amount, ...rent, ...houseCost].filter((each) => each !== undefined);

/** Money is whole numbers, so a board priced in 0.6 and 1.4 is multiplied up. */
function makeWhole(drafts: Draft[], cards: CardDraft[], remarks: Remarks): void {
  const amounts = drafts.flatMap(listAmounts);
  for (const holder of [...drafts, ...cards.map(({ card }) => card)])
    withMoney(holder, (amount) => amounts.push(amount));
  const isWhole = (factor: number) =>
    amounts.every((amount) => Math.abs(amount * factor - Math.round(amount * factor)) < 1e-6);
  const factor =
    Array.from({ length: MOST_DECIMALS }, (_, places) => 10 ** places).find(isWhole) ??
    10 ** MOST_DECIMALS;
  if (factor > 1)
    remarks.assume(
      `Money must be whole numbers, so every figure is multiplied by ${grouped(factor)}.`,
    );
  const whole = (amount: number) => Math.round(amount * factor);
  for (const draft of drafts) {
    for (const key of ['price', 'mortgage', 'hotelCost', 'amount'] as const)
      draft[key] &&= whole(draft[key]);
    draft.rent = draft.rent.map(whole);
    draft.houseCost &&= draft.houseCost.map(whole);
    draft.do &&= draft.do.map((effect) => withMoney(effect, whole));
  }
  for (const draft of cards) draft.card = withMoney(draft.card, whole);
}

/** One rent too many, with the second always twice the first, is the rent of a whole group. */
function dropGroupRent(streets: Draft[], remarks: Remarks): void {
  const hasIt = ({ rent }: Draft) => rent.length === FULL_LADDER + 1 && rent[1] === 2 * rent[0];
  if (streets.length === 0 || streets.filter(hasIt).length < MOSTLY * streets.length) return;
  for (const { rent } of streets) if (rent.length > FULL_LADDER) rent.splice(1, 1);
  remarks.assume(
    "Each street's second rent is twice its first, so it is the rent of a whole group, which the rules give.",
  );
}

function fillGroups(streets: Draft[], remarks: Remarks): void {
  // "Light Blue" and "light blue" are one group.
  const spellings = new Map<string, string>();
  for (const street of streets) {
    if (street.group === undefined) continue;
    const key = folded(street.group).replaceAll(' ', '');
    street.group = spellings.get(key) ?? street.group;
    spellings.set(key, street.group);
  }
  const pattern = [...listGroups(ATLANTIC_CITY.squares)].flatMap(([group, lots]) =>
    lots.map(() => group),
  );
  if (
    spellings.size > 0 ||
    streets.length !== pattern.length ||
    streets.every(({ rent }) => rent.length === 1)
  )
    return;
  streets.forEach((street, index) => (street.group = pattern[index]));
  remarks.assume(
    'No column gives colour groups, so the streets are grouped as on the classic board.',
  );
}

/** House costs from a small table in the notes, whose rows name groups and then a figure. */
function costsInNotes(notes: readonly Row[], figures: Figures): Map<string, number> {
  const start = notes.findIndex((row) =>
    filled(row).some(
      (cell) => COLUMN_WORDS.house.test(folded(cell)) && COLUMN_WORDS.price.test(folded(cell)),
    ),
  );
  const costs = new Map<string, number>();
  for (const cells of start < 0 ? [] : notes.slice(start + 1).map(filled)) {
    const at = cells.findIndex((cell) => figures.read(cell) !== null);
    for (const group of at < 1 ? [] : String(cells[at - 1]).split(/[,;/&+]/))
      costs.set(folded(group), figures.read(cells[at]) ?? 0);
  }
  return costs;
}

function fillHouseCosts(
  streets: Draft[],
  noted: Map<string, number>,
  scale: number,
  remarks: Remarks,
): void {
  const buildable = streets.filter(({ rent }) => rent.length > 1);
  const sets = [...new Set(buildable.map((street) => street.group ?? street))];
  const said = { 'the notes': new Set<string>(), 'the classic pattern': new Set<string>() };
  for (const street of buildable) {
    if (street.houseCost === undefined) {
      const mates = buildable.filter(({ group }) => group !== undefined && group === street.group);
      const quarter = Math.floor(
        (CLASSIC.houseCosts.length * sets.indexOf(street.group ?? street)) / sets.length,
      );
      const fromNotes = noted.get(folded(street.group));
      street.houseCost = [
        mates.find(({ houseCost }) => houseCost)?.houseCost?.[0] ??
          fromNotes ??
          scaled(CLASSIC.houseCosts[quarter], scale),
      ];
      said[fromNotes === undefined ? 'the classic pattern' : 'the notes'].add(
        `${street.group ?? draftLabel(street)} ${street.houseCost[0]}`,
      );
    }
    const [cost] = street.houseCost;
    if (
      street.hotelCost !== undefined &&
      street.hotelCost !== cost &&
      street.houseCost.length === 1
    )
      street.houseCost = [...Array<number>(street.rent.length - 2).fill(cost), street.hotelCost];
  }
  for (const [source, costs] of Object.entries(said))
    if (costs.size > 0)
      remarks.assume(
        `House costs that the rows leave out follow their group or ${source}: ${[...costs].slice(0, 20).join(', ')}.`,
      );
}

function fillFamily(deeds: Draft[], scale: number, remarks: Remarks): void {
  for (const deed of deeds) {
    const { kind, rent: given, price = 0 } = deed;
    const isRailroad = kind === 'railroad';
    const usual = isRailroad ? MOST_RAILROAD_RENTS : CLASSIC.utilityRents.length;
    // Some tables give the ladder under the houses, after a rent column that repeats it or means nothing.
    if (
      given.length > Math.max(deeds.length, usual) ||
      (given.length > 2 && given[0] >= given[1])
    ) {
      deed.rent = given.slice(1);
      remarks.assume(
        `A ${kind}'s rents are ${deed.rent.join(', ')} by the number held, without the ${given[0]} before them.`,
      );
    } else if (given.length === 0 || (given.length === 1 && deeds.length > 1 && !deed.isWhole)) {
      const pattern = isRailroad
        ? deeds.slice(0, MOST_DOUBLINGS).map((_, held) => 2 ** held)
        : CLASSIC.utilityRents.map((each) => each / CLASSIC.utilityRents[0]);
      const first =
        given.at(0) ??
        (isRailroad ? scaled(price, 1 / PRICE_IN_RENTS) : scaled(CLASSIC.utilityRents[0], scale));
      deed.rent = pattern.map((factor) => scaled(first, factor));
      remarks.assume(
        `A ${kind}'s rents follow the classic pattern: ${deed.rent.join(', ')}${isRailroad ? '' : ' times the throw,'} by the number held.`,
      );
    }
  }
}

/** Completes the squares and cards in place. */
export function fillSquares(
  drafts: Draft[],
  cards: CardDraft[],
  notes: readonly Row[],
  figures: Figures,
  remarks: Remarks,
): void {
  makeWhole(drafts, cards, remarks);
  const ofKind = (kind: string) => drafts.filter((draft) => draft.kind === kind);
  const scale = priceScale(
    drafts.filter(({ kind }) => DEED_KINDS.includes(kind)).map(({ price = 0 }) => price),
  );
  const salary = ofKind('go').at(0)?.amount;
  if (salary && salary !== scaled(CLASSIC.salary, scale))
    remarks.warn(
      `The salary in this file is ${grouped(salary)}, but a salary is a rule and no part of a board. To play with it, ${remarks.words.setSalary(salary)}.`,
    );
  dropGroupRent(ofKind('street'), remarks);
  fillGroups(ofKind('street'), remarks);
  fillHouseCosts(ofKind('street'), costsInNotes(notes, figures), scale, remarks);
  for (const kind of ['railroad', 'utility']) fillFamily(ofKind(kind), scale, remarks);
  for (const kind of ['tax', 'bonus']) {
    ofKind(kind).forEach((draft, order) => {
      if (draft.amount !== undefined) return;
      draft.amount = scaled(
        kind === 'bonus' ? CLASSIC.bonus : CLASSIC.taxes[Math.min(order, 1)],
        scale,
      );
      remarks.assume(`${draftLabel(draft)} has no amount, so it is ${grouped(draft.amount)}.`);
    });
  }
}
