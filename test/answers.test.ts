import { expect, test } from 'vitest';
import { isMeant } from '../src/engine/decisions/legal.js';
import type { Action } from '../src/engine/decisions/types.js';

const CHOICES: Action[] = [
  { type: 'pause', seat: 0 },
  { type: 'pause', seat: 1 },
  { type: 'dice', faces: [1, 2] },
  { type: 'dice', faces: [1, 3] },
  { type: 'bid', square: 1, amount: 50 },
  { type: 'bid', square: 3, amount: 50 },
  { type: 'move', steps: 2, square: 2 },
  { type: 'move', steps: 6, square: 2 },
];

test.each([
  [{ type: 'pause', seat: 1 }, 1],
  [{ type: 'pause', seat: 1, note: 'any' }, 1],
  [{ type: 'pause', seat: 2 }, -1],
  [{ type: 'pause' }, -1],
  [{ type: 'resign', seat: 1 }, -1],
  [{ type: 'dice', faces: [1, 3] }, 3],
  [{ type: 'dice', faces: [1, 3, 1] }, -1],
  [{ type: 'bid', square: 3, amount: 77 }, 5],
  [{ type: 'move', square: 2 }, 6],
  [{ type: 'move', steps: 6 }, 7],
  [{ type: 'move', steps: 6, square: 3 }, -1],
  [{ type: 'move' }, -1],
])('the answer %j means choice %i', (answer, index) => {
  expect(CHOICES.findIndex((choice) => isMeant(choice, answer))).toBe(index);
});
