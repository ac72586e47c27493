import type { Square } from './board.js';
import { quote } from './errors.js';
import { Field } from './field.js';
import { unknownName } from './suggest.js';

const folded = (name: string) => name.normalize('NFC').replace(/\s+/g, ' ').trim().toLowerCase();

/** "The Angel, Islington" is "angel islington ", and "King's Cross" is "kings cross ". */
const plainWords = (name: string) =>
  `${folded(name)
    .replace(/['’]/g, '')
    .replace(/[\s.,&-]+/g, ' ')
    .trim()} `.replace(/^the /, '');

/** The squares of this name, or else those whose names begin with these words, punctuation aside. */
export function squaresNamed(given: string, squares: readonly Square[]): number[] {
  const where = (test: (name: string) => boolean) =>
    squares.flatMap(({ name }, index) => (test(name) ? [index] : []));
  const [whole, words] = [folded(given), plainWords(given)];
  const exact = where((name) => folded(name) === whole);
  return exact.length > 0 || words.trim() === ''
    ? exact
    : where((name) => plainWords(name).startsWith(words));
}

/** The number of the square that a field gives by its number alone. */
export function readSquareNumber(field: Field, squares: readonly Square[]): number {
  const index = field.integer(-Infinity, Infinity);
  if (index >= 0 && index < squares.length) return index;
  const named = squares.findIndex(({ name }) => name === String(index));
  return field.fail(
    `there is no square ${index}: this board's go from 0 to ${squares.length - 1}.` +
      (named < 0 ? '' : ` The one named "${index}" is square ${named}.`),
  );
}

/** For where a number can only be written as text, as in a key or a cell: so it is a number first. */
export function readSquareKey(field: Field, squares: readonly Square[]): number {
  const isSquare = field.numeric && Object.hasOwn(squares, Number(field.value));
  return isSquare ? readSquareNumber(field, squares) : readSquareRef(field, squares);
}

/** The number of the square that a field names: by name, by number, or by a name's first words. */
export function readSquareRef(field: Field, squares: readonly Square[]): number {
  if (field.isNumberAmong(squares)) return readSquareNumber(field, squares);
  if (typeof field.value !== 'string') return field.expected("a square's number or name");
  const matches = squaresNamed(field.value, squares);
  if (matches.length === 0) {
    // The way to give a number in an option, where a square has that number as its name.
    const [, digits] = /^#(\d+)$/.exec(field.value) ?? [];
    if (digits) return readSquareNumber(new Field(digits, field.place), squares);
    // Stored games of Business House may call Hotel 3 by its former name, Street 3.
    const [, former] = /^street (\d+)$/.exec(folded(field.value)) ?? [];
    if (squares.at(Number(former))?.name === `Hotel ${former}`) return Number(former);
    field.fail(
      unknownName(
        'square',
        field.value,
        squares.map(({ name }) => name),
      ),
    );
  }
  const [first, second] = new Set(matches.map((index) => quote(squares[index].name)));
  if (second)
    field.fail(`${quote(field.value)} could be ${first} or ${second}: give more of the name.`);
  if (matches.length > 1) {
    field.fail(
      `${quote(field.value)} names squares ${matches.join(', ')}: give the number instead.`,
    );
  }
  return matches[0];
}

/** A square as a message names it. */
export function squareLabel(index: number, squares: readonly Square[]): string {
  return `${quote(squares[index].name)} (square ${index})`;
}
