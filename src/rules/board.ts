import type { Effect } from './effects.js';
import { LIMITS } from './limits.js';

/** A square's number, from 0, or its name. */
export type SquareRef = number | string;

interface Priced {
  readonly price: number;
  readonly rent: readonly number[];
  /** The loan; half the price, rounded down, by default. */
  readonly mortgage?: number;
}

export interface Street extends Priced {
  readonly kind: 'street';
  readonly group?: string;
  /** One cost for every level, or one for each. Without it, nothing can be built here. */
  readonly houseCost?: number | readonly number[];
  /** What each level is called, from the bare street up. */
  readonly levelNames?: readonly string[];
}

type SquareBody<Target = number> =
  | Street
  | (Priced & { readonly kind: 'railroad' | 'utility' })
  | { readonly kind: 'tax' | 'bonus'; readonly amount: number }
  | { readonly kind: 'action'; readonly do: readonly Effect<Target>[] }
  | { readonly kind: 'card'; readonly deck: string }
  | { readonly kind: 'go' | 'jail' | 'rest' | 'parking' | 'go-to-jail' };

export type Square = SquareBody & { readonly name: string };
export type SquareKind = Square['kind'];
export type DeedSquare = Extract<Square, Priced>;

type KeysHolding<Value, Body> = Body extends unknown
  ? { [Key in keyof Body]-?: Body[Key] extends Value ? Key : never }[keyof Body]
  : never;

export type SquareKey = Exclude<KeysHolding<unknown, SquareBody>, 'kind'>;
/** A key that holds one whole number, on a square that is no deed. */
export type NumberKey = KeysHolding<number, Exclude<SquareBody, Priced>>;

interface SquareKindEntry {
  /** Its keys besides `kind` and `name`. */
  readonly keys: readonly SquareKey[];
  /** What the kind is called, and by default each square of it. */
  readonly title: string;
  readonly name?: (index: number) => string;
}

const deed = (title: string, ...keys: SquareKey[]): SquareKindEntry => ({
  keys: ['price', 'rent', 'mortgage', ...keys],
  title,
  name: (index) => `${title} ${index}`,
});

export const SQUARE_KINDS: Record<SquareKind, SquareKindEntry> = {
  street: deed('Street', 'group', 'houseCost', 'levelNames'),
  railroad: deed('Railroad'),
  utility: deed('Utility'),
  tax: { keys: ['amount'], title: 'Tax' },
  bonus: { keys: ['amount'], title: 'Bonus' },
  card: { keys: ['deck'], title: 'Draw a card', name: () => 'Card' },
  action: { keys: ['do'], title: 'Effects of its own', name: () => 'Action' },
  parking: { keys: [], title: 'Free Parking' },
  'go-to-jail': { keys: [], title: 'Go to jail', name: () => 'Go to Jail' },
  go: { keys: [], title: 'Go' },
  jail: { keys: [], title: 'Jail' },
  rest: { keys: [], title: 'Nothing happens', name: () => 'Rest' },
};

/** Each one's check, its schema, its column in a spreadsheet and its box on the page follow from this. */
export const NUMBER_KEYS: Record<NumberKey, { title: string; min: number; max: number }> = {
  amount: { title: 'Amount', min: 0, max: LIMITS.amount },
};

export const NUMBER_KEY_NAMES = Object.keys(NUMBER_KEYS) as NumberKey[];

/** A value for each of those keys. */
export const byNumberKey = <Value>(make: (key: NumberKey) => Value) =>
  Object.fromEntries(NUMBER_KEY_NAMES.map((key) => [key, make(key)])) as Record<NumberKey, Value>;

type CardBody<Target = number> = Effect<Target> | { readonly do: readonly Effect<Target>[] };

export type Card = CardBody & { readonly id: string; readonly text?: string };

/** A checked board: everything is named, and squares are referred to by number. */
export interface Board {
  readonly name: string;
  readonly squares: readonly Square[];
  readonly decks: Readonly<Record<string, readonly Card[]>>;
}

/** A board as a user writes it. */
export interface BoardFile {
  readonly format?: 1;
  readonly name?: string;
  /** A number stands for so many squares that do nothing. */
  readonly squares: number | readonly (SquareBody<SquareRef> & { readonly name?: string })[];
  readonly decks?: Readonly<
    Record<
      string,
      readonly (CardBody<SquareRef> & {
        readonly id?: string;
        readonly text?: string;
        readonly copies?: number;
      })[]
    >
  >;
}

export function isDeed(square: Square): square is DeedSquare {
  return 'price' in square;
}

export const cardEffects = (card: Card): readonly Effect[] => ('do' in card ? card.do : [card]);

/** The lists of effects of which one acts on a square. */
export function listsOn(square: Square, decks: Board['decks']): (readonly Effect[])[] {
  return square.kind === 'action'
    ? [square.do]
    : square.kind === 'card'
      ? decks[square.deck].map(cardEffects)
      : [];
}

export function isJailFree(card: Card): boolean {
  return cardEffects(card).some((effect) => 'jail' in effect && effect.jail === 'free');
}

/** The highest level that a square can be built to; 0 where nothing can be built. */
export function topLevel(square: Square): number {
  return square.kind === 'street' && square.houseCost !== undefined ? square.rent.length - 1 : 0;
}

/** The last level is a hotel, which does not count as houses. */
export function housesAt(level: number, top: number): number {
  return level === top ? 0 : level;
}

export function hotelsAt(level: number, top: number): number {
  return level === top && level > 0 ? 1 : 0;
}

/** The square that holds prisoners, or -1 on a board that jails nobody. */
export function jailSquare(squares: readonly Square[]): number {
  return squares.findIndex(({ kind }) => kind === 'jail');
}

/** The colour groups in board order, each with its lots. */
export function listGroups(squares: readonly Square[]): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  squares.forEach((square, index) => {
    if (square.kind !== 'street' || square.group === undefined) return;
    groups.set(square.group, [...(groups.get(square.group) ?? []), index]);
  });
  return groups;
}
