// What kind of square each row is: by its own type, name and figures, and then beside the other rows.
import { SQUARE_KINDS, type SquareKind } from '../../rules/board.js';
import { hasOwnEffects } from './effect-cell.js';
import { isNothing } from './numbers.js';
import { isStreetName, kindsIn, WORDS } from './words.js';

export const DEED_KINDS: readonly SquareKind[] = ['street', 'railroad', 'utility'];
/** A railroad has at most this many rents; a row with more is a street, whatever it is called. */
export const MOST_RAILROAD_RENTS = 4;
/** A classic railroad costs so many times its first rent. */
export const PRICE_IN_RENTS = 8;
const MOST_UTILITY_RENTS = 2;
/** A utility's rent multiplies a throw, so it is a smaller share of the price than this. A railroad's is more. */
const UTILITY_RENT_SHARE = 0.08;

/** A row's folded words, and its figures. */
export interface Clues {
  readonly type: string;
  readonly name: string;
  readonly group: string;
  readonly action: string;
  /** Its effects, as they were typed. */
  readonly effects: string;
  readonly price: number | undefined;
  readonly rent: readonly number[];
  readonly hasHouseCost: boolean;
}

export interface KindReading {
  /** Null where nothing says. */
  readonly kind: SquareKind | null;
  /** Why it was chosen, if no word of the row says so. */
  readonly doubt?: string;
}

function kindOfType(type: string): SquareKind | undefined {
  const exact = type.replaceAll(' ', '-');
  if (exact !== 'action' && Object.hasOwn(SQUARE_KINDS, exact)) return exact as SquareKind;
  return type === 'park' ? 'parking' : kindsIn(type).at(0);
}

const notDeed = (kinds: SquareKind[]) => kinds.find((kind) => !DEED_KINDS.includes(kind));
const family = (kinds: SquareKind[]) =>
  kinds.find((kind) => kind === 'railroad' || kind === 'utility');

/** A "Lottery" may have effects of its own, but beside "Go" they only describe it. */
function hasEffects({ type, name, effects, price }: Clues): boolean {
  if (isNothing(effects)) return false;
  if (WORDS.action.test(type)) return true;
  const kind = kindOfType(type) ?? notDeed(kindsIn(name));
  const mayAct = !kind || (['tax', 'bonus', 'rest'].includes(kind) && hasOwnEffects(effects));
  return price === undefined && mayAct;
}

/** "Pay 40" is a tax in so many words. Anything longer may be some other rule. */
function plainSum({ action, price }: Clues): SquareKind | undefined {
  const words = action.split(' ').filter((word) => !/^(\d+|to|from|the|bank)$/.test(word));
  if (words.length > 2 || (price === undefined && !/\d/.test(action))) return undefined;
  return WORDS.pays.test(action) ? 'tax' : WORDS.collects.test(action) ? 'bonus' : undefined;
}

function readKind(row: Clues, amongStreets: boolean): SquareKind | null {
  if (hasEffects(row)) return 'action';
  const { type, name, group, action, price, rent } = row;
  const byType = kindOfType(type);
  const byName = kindsIn(name);
  // Many tables have one type for both jail squares, and "Go to jail" begins with "go".
  if ((byType === 'jail' || byType === 'go') && byName[0] === 'go-to-jail') return 'go-to-jail';
  if (byType !== undefined && (byType !== 'street' || type === 'street')) return byType;
  if (price === undefined && rent.length === 0 && byType === undefined)
    return (
      notDeed(byName) ??
      notDeed(kindsIn(action)) ??
      notDeed(kindsIn(group)) ??
      kindsIn(group).at(0) ??
      plainSum(row) ??
      (WORDS.action.test(type) ? 'action' : null)
    );
  // A tax may have its amount under both price and rent, but it never has a ladder of rents.
  const special =
    rent.length <= 1 && byType === undefined && !isStreetName(name) ? notDeed(byName) : undefined;
  if (
    special &&
    (rent.length === 0 || price === undefined || special === 'tax' || rent[0] === price)
  )
    return special;
  const doubles =
    rent.length === MOST_RAILROAD_RENTS &&
    rent.every((each, at) => at === 0 || each === 2 * rent[at - 1]);
  const byWords =
    family(kindsIn(group)) ??
    (isStreetName(name) || (amongStreets && rent.length > 0) || rent.length > MOST_RAILROAD_RENTS
      ? undefined
      : family(byName));
  if (byWords) return byWords;
  if (doubles) return 'railroad';
  if (byType !== undefined) return 'street';
  if (type !== '' && rent.join() === String(price)) return null;
  return (rent.length === 0 && plainSum(row)) || 'street';
}

/** A supposed street that is unlike the others, and like another deed of its price, is of that deed's family. */
function amongDeeds(row: Clues, streets: readonly Clues[]): KindReading {
  const longest = Math.max(...streets.map(({ rent }) => rent.length));
  const full = streets.filter(({ rent }) => rent.length === longest);
  const kin = streets.filter(
    ({ type, price, rent }) =>
      type === row.type && price === row.price && rent.join() === row.rent.join(),
  );
  const types = full.map(({ type }) => type).sort();
  const usualType = types[types.length >> 1];
  const isTypeOdd =
    kindOfType(row.type) === undefined &&
    ![usualType, ''].includes(row.type) &&
    2 * types.filter((type) => type === usualType).length > types.length;
  const isShort =
    row.rent.length < longest && row.rent.length <= MOST_RAILROAD_RENTS && !row.hasHouseCost;
  const isApart = row.group === '' || !full.some(({ group }) => group === row.group);
  if (
    isShort &&
    isApart &&
    row.type !== 'street' &&
    [kin.length > 1, isTypeOdd, row.rent.length > 0].filter(Boolean).length > 1
  ) {
    const isSmall = (row.rent.at(0) ?? 0) < UTILITY_RENT_SHARE * (row.price ?? 0);
    const few = row.rent.length > 0 ? row.rent.length : kin.length;
    return {
      kind: few <= MOST_UTILITY_RENTS && isSmall ? 'utility' : 'railroad',
      doubt: "its rents are not a street's",
    };
  }
  return { kind: 'street', ...(isTypeOdd && { doubt: 'it has a price and a rent' }) };
}

/** Only the first jail holds anybody, so of two with nothing to send there, one must be the square that sends. */
function settleJails(rows: readonly Clues[], verdicts: KindReading[]): void {
  const where = (kind: SquareKind | null) =>
    [...verdicts.keys()].filter((at) => verdicts[at].kind === kind);
  const [jails, senders] = [where('jail'), where('go-to-jail')];
  if (jails.length === 2 && senders.length === 0) {
    const isVisited = (at: number) => WORDS.visiting.test(`${rows[at].name} ${rows[at].type}`);
    const sender = isVisited(jails[1]) && !isVisited(jails[0]) ? jails[0] : jails[1];
    verdicts[sender] = {
      kind: 'go-to-jail',
      doubt: 'the board has another jail, and no square sends there',
    };
  }
  const named = where('rest').find((at) => kindsIn(rows[at].name)[0] === 'jail');
  if (jails.length === 0 && senders.length > 0 && named !== undefined)
    verdicts[named] = { kind: 'jail', doubt: 'its name says so, and the board has no other jail' };
}

/** With `exact`, as in a table that we wrote, each row's type is the last word. */
export function readKinds(rows: readonly Clues[], exact: boolean): KindReading[] {
  // "Water Gardens" is a street if streets share its colour, which only a first reading shows.
  const colours = new Set(
    rows.flatMap((row) =>
      readKind(row, false) === 'street' &&
      !WORDS.noGroup.test(row.group) &&
      row.group !== '0' &&
      kindsIn(row.group).length === 0
        ? [row.group]
        : [],
    ),
  );
  const typed = ({ type }: Clues) => (type === 'action' ? type : kindOfType(type));
  const kinds = rows.map((row) => (exact && typed(row)) || readKind(row, colours.has(row.group)));
  if (exact) return kinds.map((kind) => ({ kind }));
  const streets = rows.filter((_, at) => kinds[at] === 'street');
  const verdicts = kinds.map((kind, at) =>
    kind === 'street' ? amongDeeds(rows[at], streets) : { kind },
  );
  settleJails(rows, verdicts);
  return verdicts;
}
