import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DraftError } from '../../src/formats/board/grid.js';
import { readBoardFile } from '../../src/formats/board/read.js';
import { draftCsv } from '../../src/formats/board/write.js';
import type { Square } from '../../src/rules/board.js';
import { anyLists, anyTable } from '../support/tables.js';

const withLoans = (squares: readonly Square[]) =>
  squares.map((square) =>
    'price' in square ? { mortgage: Math.floor(square.price / 2), ...square } : square,
  );

test.each([
  ['table', anyTable, 400],
  ['set of lists', anyLists, 60],
])(
  'each %s is read right or asked about, and every answer offered opens it',
  async (_, files, runs) => {
    let [plain, asked] = [0, 0];
    await fc.assert(
      fc.asyncProperty(files, async ({ squares, text, name, mustAsk }) => {
        const read = (columns?: string) => readBoardFile(Buffer.from(text), name, { columns });
        const reading = await read().catch((error: Error) => error);
        if (!mustAsk) plain++;
        if (!(reading instanceof Error)) {
          expect(mustAsk, text).toBe(false);
          expect(withLoans(reading.board.squares), text).toEqual(squares);
          return;
        }
        if (!mustAsk) asked++;
        const told = `${text}\n${reading.message}`;
        expect(reading, told).toBeInstanceOf(DraftError);
        expect(draftCsv((reading as DraftError).draft.slice(1)), told).toContain('?');
        for (const [, columns] of reading.message.matchAll(/--columns (\S+=\S+)$/gm))
          await expect(read(columns), told).resolves.toHaveProperty('board');
      }),
      { seed: 12, numRuns: runs, endOnFailure: true },
    );
    // Asking about everything would be no reader at all.
    expect(asked).toBeLessThan(plain / 2);
  },
);
