import {
  type Card,
  cardDestination,
  type DeedSquare,
  isDeed,
  isJailFree,
  jailSquare,
  type Square,
  topLevel,
} from '../rules/board.js';
import type { Setup } from '../rules/setup.js';
import type { Rules } from '../rules/switches.js';
import { allThrows } from './throw.js';

/** Past this many ways for the dice to fall, each die is thrown by itself. */
const LARGEST_THROW_TABLE = 10_000;

/** Deeds whose rents depend on each other: a colour group, the railroads, the utilities or a lone street. */
export interface Family {
  readonly index: number;
  /** The colour group's name, or null for any other family. */
  readonly group: string | null;
  readonly deeds: Deed[];
}

export interface Deed {
  readonly square: number;
  readonly kind: DeedSquare['kind'];
  readonly family: Family;
  readonly price: number;
  readonly rents: readonly number[];
  readonly loan: number;
  readonly interest: number;
  /** The highest level that can be built under these rules. */
  readonly top: number;
  /** By level: the cost of all that stands there, and what selling it all brings. */
  readonly builtCost: readonly number[];
  readonly saleValue: readonly number[];
}

export const enum Effect {
  Advance,
  NearestRailroad,
  NearestUtility,
  Back,
  GoToJail,
  JailFree,
  Cash,
  Each,
  Repairs,
}

export interface DeckCard {
  readonly id: string;
  readonly effect: Effect;
  readonly amount: number;
  readonly hotelAmount: number;
  /** For a card that moves: its destination, by the square that it is drawn on. */
  readonly destinations: readonly number[];
}

export interface Deck {
  readonly index: number;
  readonly name: string;
  readonly cards: readonly DeckCard[];
  /** The cards that the game file puts on top. */
  readonly top: readonly number[];
  /** This deck's part of the game's `cardOrder`. */
  readonly start: number;
  readonly capacity: number;
}

/** A set-up's board and rules as tables. It never changes, and many games share it. */
export interface Layout {
  readonly squares: readonly Square[];
  readonly deeds: readonly Deed[];
  /** By square. Only a square that is a deed, or a card square, has an entry that means anything. */
  readonly deedAt: readonly Deed[];
  readonly deckAt: readonly Deck[];
  readonly families: readonly Family[];
  readonly decks: readonly Deck[];
  readonly jail: number;
  /** By a square plus the steps taken from it: where the move ends, and the salary on the way. */
  readonly squareAt: Int32Array;
  readonly salaryAt: Float64Array;
  readonly throwTable: Int32Array | null;
}

function runningTotals(amounts: number[]): number[] {
  const totals = [0];
  for (const amount of amounts) totals.push(totals[totals.length - 1] + amount);
  return totals;
}

function compileDeed(square: DeedSquare, index: number, family: Family, rules: Rules): Deed {
  const buildable =
    rules.building === 'on-landing' || (rules.building === 'groups' && family.group !== null);
  const top = buildable ? topLevel(square) : 0;
  const houseCost = square.kind === 'street' ? (square.houseCost ?? 0) : 0;
  const costs = Array.from({ length: top }, (_, level) =>
    typeof houseCost === 'number' ? houseCost : houseCost[level],
  );
  const loan = square.mortgage ?? Math.floor(square.price / 2);
  return {
    square: index,
    kind: square.kind,
    family,
    price: square.price,
    rents: [...square.rent],
    loan,
    interest: Math.ceil((loan * rules.mortgageInterest) / 100),
    top,
    builtCost: runningTotals(costs),
    saleValue: runningTotals(costs.map((cost) => Math.floor(cost / 2))),
  };
}

function compileDeeds(squares: readonly Square[], rules: Rules) {
  const families = new Map<string, Family>();
  const deeds = squares.flatMap((square, index) => {
    if (!isDeed(square)) return [];
    const group = square.kind === 'street' ? (square.group ?? null) : null;
    const key =
      square.kind !== 'street' ? square.kind : group === null ? `${index}` : `group ${group}`;
    const family = families.get(key) ?? { index: families.size, group, deeds: [] };
    const deed = compileDeed(square, index, family, rules);
    families.set(key, family);
    family.deeds.push(deed);
    return [deed];
  });
  return { deeds, families: [...families.values()] };
}

function effectOf(card: Card): [effect: Effect, amount?: number, hotelAmount?: number] {
  if ('advance' in card) return [Effect.Advance];
  if ('nearest' in card)
    return [card.nearest === 'railroad' ? Effect.NearestRailroad : Effect.NearestUtility];
  if ('back' in card) return [Effect.Back];
  if ('jail' in card) return [isJailFree(card) ? Effect.JailFree : Effect.GoToJail];
  if ('cash' in card) return [Effect.Cash, card.cash];
  if ('each' in card) return [Effect.Each, card.each];
  return [Effect.Repairs, ...card.repairs];
}

function compileDecks({ board: { squares, decks }, topCards }: Setup): Deck[] {
  // A player with several jail-free cards uses the first deck's, and the rules say that is Chance's.
  const isChance = (name: string) => Number(name.toLowerCase() === 'chance');
  const names = Object.keys(decks).sort((a, b) => isChance(b) - isChance(a));
  let start = 0;
  return names.map((name, index) => {
    const destinationsOf = new Map<string, number[]>();
    const cards = decks[name].map((card): DeckCard => {
      const [effect, amount = 0, hotelAmount = 0] = effectOf(card);
      const key = 'nearest' in card ? card.nearest : `id ${card.id}`;
      const destinations =
        destinationsOf.get(key) ??
        squares.map((square, from) =>
          square.kind === 'card' && square.deck === name
            ? cardDestination(card, from, squares)
            : -1,
        );
      destinationsOf.set(key, destinations);
      return { id: card.id, effect, amount, hotelAmount, destinations };
    });
    const top = topCards.get(name) ?? [];
    const capacity = Math.max(cards.length, top.length);
    start += capacity;
    return { index, name, cards, top, start: start - capacity, capacity };
  });
}

export function compileLayout(setup: Setup): Layout {
  const {
    rules,
    board: { squares },
  } = setup;
  const { deeds, families } = compileDeeds(squares, rules);
  const decks = compileDecks(setup);
  const deedAt = new Array<Deed>(squares.length);
  for (const deed of deeds) deedAt[deed.square] = deed;
  const deckAt = new Array<Deck>(squares.length);
  squares.forEach((square, index) => {
    const deck = square.kind === 'card' && decks.find(({ name }) => name === square.deck);
    if (deck) deckAt[index] = deck;
  });
  const longestThrow = rules.dice.reduce((sum, faces) => sum + faces);
  const reach = { length: squares.length + Math.max(squares.length, longestThrow) };
  const falls = rules.dice.reduce((product, faces) => product * faces);
  return {
    squares,
    deeds,
    deedAt,
    deckAt,
    families,
    decks,
    jail: jailSquare(squares),
    squareAt: Int32Array.from(reach, (_, steps) => steps % squares.length),
    salaryAt: Float64Array.from(
      reach,
      (_, steps) => Math.floor(steps / squares.length) * rules.salary,
    ),
    throwTable: falls <= LARGEST_THROW_TABLE ? Int32Array.from(allThrows(rules.dice)) : null,
  };
}
