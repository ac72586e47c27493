import { expect, test } from 'vitest';
import { readBoardFile } from '../src/formats/board/read.js';
import { review } from '../src/index.js';
import { serving } from './server/serving.js';
import { workbook } from './support/workbook.js';

const json = (value: unknown) => Buffer.from(JSON.stringify(value));
const street = { name: 'A', price: 60, rent: 2 };
const wide = Object.fromEntries(Array.from({ length: 400 }, (_, at) => [`c${at}`, 1]));
const farCorner = Object.assign(Array(116_000), { 115_999: Array(26).fill(1) });

test.each([
  ['2,000,000 cells', 'b.csv', Buffer.from(`${','.repeat(400)}\n`.repeat(5001) + 'a,b')],
  ['3,000,000 cells', 'b.xlsx', workbook({ Board: farCorner })],
  ['1,000,000 cells', 'b.json', json([{ ...street, ...wide }, ...Array(2500).fill(street)])],
  ['3 levels', 'b.json', json([{ ...street, a: { b: { c: { d: { e: 1 } } } } }, street])],
  [
    '10,000 characters',
    'b.csv',
    Buffer.from(`name,type,price,rent,do\nA,street,60,2,\nB,free,,,${'cash 1; '.repeat(1300)}\n`),
  ],
])('a board past the limit of %s is told so', async (limit, name, bytes) => {
  await expect(readBoardFile(bytes, name)).rejects.toThrow(`past the limit of ${limit}`);
});

test('a review names its own limit of games, however far past it', async () => {
  for (const games of [20_001, 1e11])
    await expect(review('Ann 1+2\nBob 2+4', { games })).rejects.toThrow('the limit of 20,000.');
});

test('the server names the limit of its headers', async () => {
  const { call } = await serving();
  const refused = await call('/api/presets', { headers: { Cookie: 'a'.repeat(17_000) } });
  expect(refused.status).toBe(431);
  expect(await refused.text()).toContain('the limit of 16,384 bytes');
});
