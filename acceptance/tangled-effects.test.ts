import { expect, test } from 'vitest';
import { readSetup } from '../src/rules/setup.js';

test('effects that are too tangled to check are told the limit', () => {
  const many = (length: number, item: (at: number) => object) =>
    Array.from({ length }, (_, at) => item(at));
  // Each card of the second deck draws from the first, which may lead to any of 900 squares.
  const decks = {
    far: many(900, (at) => ({ advance: at })),
    via: many(1000, () => ({ do: [{ advance: 900 }, ...many(19, () => ({ cash: 1 }))] })),
  };
  const cards = ['far', 'via', 'via'].map((deck) => ({ kind: 'card', deck }));
  const squares = [...many(900, () => ({ kind: 'rest' })), ...cards];
  expect(() => readSetup({ board: { squares, decks } })).toThrow('the limit of 20,000,000 steps');
});
