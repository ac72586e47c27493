import { describe, expect, test } from 'vitest';
import { readBoardFile, type ReadingOptions } from '../../src/formats/board/read.js';
import { type SheetCell, workbook } from '../support/workbook.js';

const table = (price: SheetCell = 60): SheetCell[][] => [
  ['Name', 'Price', 'Rent', 'Rent 1 house', 'Rent 2 houses'],
  ['Fish & Chips', price, 2, 10, 30],
  ['Mill Lane', 100, 6, 30, 90],
];
const STREETS = [
  { name: 'Fish & Chips', price: 60, rent: [2, 10, 30] },
  { name: 'Mill Lane', price: 100, rent: [6, 30, 90] },
];

async function streetsOf(bytes: Uint8Array, options?: ReadingOptions) {
  const { board } = await readBoardFile(bytes, 'town.xlsx', options);
  return board.squares.filter((square) => square.kind === 'street');
}

describe('a workbook', () => {
  test.each(['shared', 'inline'] as const)('is read with %s strings', async (strings) => {
    expect(await streetsOf(workbook({ Board: table() }, { strings }))).toMatchObject(STREETS);
  });

  test.each(['60', ' £60.00 ', { formula: 'C2*30', cached: 60 }])(
    'may hold a price as %j',
    async (price) => {
      expect(await streetsOf(workbook({ Board: table(price) }))).toMatchObject(STREETS);
    },
  );

  test.each([
    [{ formula: 'C2*30' }, /row 2.*no saved value/],
    [{ formula: '1/0', error: '#DIV/0!' }, /row 2.*#DIV\/0!/],
  ])('is refused where a price is %j', async (price, message) => {
    await expect(streetsOf(workbook({ Board: table(price) }))).rejects.toThrow(message);
  });

  test('may have merged header cells', async () => {
    const Board = [
      ['Name', 'Price', 'Rent', null, null],
      [null, null, 'Base', '1 house', '2 houses'],
      ...table().slice(1),
    ];
    const bytes = workbook({ Board }, { merged: ['A1:A2', 'B1:B2', 'C1:E1'] });
    expect(await streetsOf(bytes)).toMatchObject(STREETS);
  });

  test('cut short is refused', async () => {
    await expect(streetsOf(workbook({ Board: table() }).slice(0, 300))).rejects.toThrow(
      'cannot read this as a workbook',
    );
  });
});

describe('of several sheets', () => {
  const drafts = workbook({ Notes: [['Ideas']], Old: table(50), New: table() });

  test('the only table is taken, and named', async () => {
    const bytes = workbook({ Notes: [['Ideas']], Empty: [], Town: table() });
    expect((await readBoardFile(bytes, 'town.xlsx')).assumed).toContain(
      'The board is the sheet "Town".',
    );
  });

  test('two tables need --sheet', async () => {
    await expect(streetsOf(drafts)).rejects.toThrow('--sheet: Old, New');
  });

  test.each(['New', 'new', '3', 3])('--sheet %j picks one', async (sheet) => {
    expect(await streetsOf(drafts, { sheet })).toMatchObject(STREETS);
  });

  test.each(['Newer', 4])('--sheet %j is refused', async (sheet) => {
    await expect(streetsOf(drafts, { sheet })).rejects.toThrow('--sheet');
  });
});
