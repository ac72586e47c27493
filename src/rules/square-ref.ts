import type { Square } from './board.js';
import { quote } from './errors.js';
import type { Field } from './field.js';
import { unknownName } from './suggest.js';

const folded = (name: string) => name.normalize('NFC').replace(/\s+/g, ' ').trim().toLowerCase();

/** The number of the square that a field names, by number or by name in any case. */
export function readSquareRef(field: Field, squares: readonly Square[]): number {
  if (field.numeric) {
    const index = field.integer(-Infinity, Infinity);
    if (index >= 0 && index < squares.length) return index;
    field.fail(`there is no square ${index}: this board's go from 0 to ${squares.length - 1}.`);
  }
  if (typeof field.value !== 'string') return field.expected("a square's number or name");
  const wanted = folded(field.value);
  const matches = squares.flatMap(({ name }, index) => (folded(name) === wanted ? [index] : []));
  if (matches.length === 0) {
    field.fail(
      unknownName(
        'square',
        field.value,
        squares.map(({ name }) => name),
      ),
    );
  }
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
