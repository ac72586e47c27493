import { InputError } from '../rules/errors.js';
import { Field } from '../rules/field.js';
import type { Setup } from '../rules/setup.js';
import { readSquareRef, squaresNamed } from '../rules/square-ref.js';
import type { TradeTerms } from './options.js';

const LONGEST_TRADE = 500;
/** Of one name or amount. */
const MOST_PARTS = 8;
const SEPARATOR = /[+,]|\sand\s/gi;
const GIVES = /\s(gives|offers)\s/gi;
const CASH = /^[$£€]?(\d+|\d{1,3}(,\d{3})+)$/;
const CARDS = /^(?:(\d{1,2})|an?|one|(two)|the|my)? ?(?:jail|get out of jail(?: free)?) cards?$/i;
const SQUARE_NUMBER = /^#\d+$/;

interface Side {
  readonly squares: number[];
  cash: number;
  cards: number;
}

/** Each way to cut a text in two at a pattern, from the left. */
function cutsAt(text: string, pattern: RegExp): [string, string][] {
  return [...text.matchAll(pattern)].map(({ index, 0: found }) => [
    text.slice(0, index).trim(),
    text.slice(index + found.length).trim(),
  ]);
}

/** The items of a list. Each is the longest that `isWhole`, since a name or an amount may hold a separator. */
export function itemsIn(text: string, isWhole: (item: string) => boolean): string[] {
  const items: string[] = [];
  for (let rest = text; rest !== '';) {
    const cuts = [...cutsAt(rest, SEPARATOR), [rest, '']].slice(0, MOST_PARTS);
    const [item, after] = cuts.findLast(([start]) => isWhole(start)) ?? cuts[0];
    if (item !== '') items.push(item);
    rest = after;
  }
  return items;
}

function readSide(text: string, { board: { squares } }: Setup, place: string): Side {
  const isWhole = (item: string) =>
    CASH.test(item) || CARDS.test(item) || squaresNamed(item, squares).length > 0;
  const side: Side = { squares: [], cash: 0, cards: 0 };
  for (const item of itemsIn(text, isWhole)) {
    const cards = CARDS.exec(item);
    if (cards) side.cards += cards.at(2) ? 2 : Number(cards.at(1) ?? 1);
    else if (CASH.test(item)) side.cash += new Field(item.replace(/\D/g, ''), place).amount();
    else if (isWhole(item) || !/^nothing$/i.test(item)) {
      const field = new Field(SQUARE_NUMBER.test(item) ? Number(item.slice(1)) : item, place);
      if (new Field(item).numeric) field.expected('cash as a whole number, without a sign');
      side.squares.push(readSquareRef(field, squares));
    }
  }
  return side;
}

/** Takes "Ann gives" or "Ann offers" off the front. Where a square has such a word in its name, only a player's name counts. */
function splitProposer(
  text: string,
  { players, board }: Setup,
): [by: string | undefined, terms: string] {
  const isPlayer = (word: string) =>
    players.some(({ name }) => name.toLowerCase() === word.toLowerCase());
  const inNames = board.squares.some(({ name }) => cutsAt(name, GIVES).length > 0);
  return cutsAt(text, GIVES).find(([start]) => isPlayer(start) || !inNames) ?? [undefined, text];
}

/** Reads words such as "Ann gives Baltic Avenue + 200 for #39 with Bob". A bare number is cash. */
export function readTradeWords(field: Field, words: string, setup: Setup): TradeTerms {
  if (words.length > LONGEST_TRADE)
    field.fail(`this text is past the limit of ${LONGEST_TRADE} characters.`);
  const [by, text] = splitProposer(words.replace(/\s+/g, ' '), setup);
  // A name may hold "for" or "with" too, so each reading is tried.
  const readings = [[text, undefined] as const, ...cutsAt(text, /\swith(?=\s)/gi)].flatMap(
    ([terms, partner]) => cutsAt(terms, /\sfor(?=\s)/gi).map((sides) => ({ sides, partner })),
  );
  let refusal: InputError | undefined;
  for (const { sides, partner } of readings) {
    try {
      const [given, taken] = sides.map((side) => readSide(side, setup, field.place));
      return {
        by,
        with: partner,
        give: given.squares,
        take: taken.squares,
        cash: given.cash - taken.cash,
        ...(given.cards !== taken.cards && { cards: given.cards - taken.cards }),
      };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refusal = error;
    }
  }
  if (refusal) throw refusal;
  return field.expected(
    'what is given and what is taken, as in "Baltic Avenue + 200 for Boardwalk"',
  );
}
