import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { DraftError } from '../../src/formats/board/grid.js';
import { readBoardFile } from '../../src/formats/board/read.js';
import { listRemarks } from '../../src/formats/board/use.js';
import { draftCsv } from '../../src/formats/board/write.js';

const read = (text: string, name = 'town.csv') => readBoardFile(Buffer.from(text), name);
const refusal = (text: string) =>
  read(text).then(
    () => expect.unreachable(),
    (error: DraftError) => error,
  );
const sample = (name: string) =>
  readFileSync(new URL(`../samples/${name}`, import.meta.url), 'utf8');
const town = (...rows: string[]) =>
  [
    'name,type,group,price,rent,1 house,2 houses,effect',
    'Go,go',
    'A Road,street,teal,70,5,25,75',
    'B Road,street,teal,90,7,35,95',
    ...rows,
  ].join('\n');

describe("a designer's sheet", () => {
  test('opens with its effects and its deck, and says first what its salary is', async () => {
    const reading = await read(sample('boards/designer.csv'));
    const { squares, decks } = reading.board;
    expect([2, 4, 10, 20, 25].map((index) => squares[index])).toMatchObject([
      { kind: 'card', deck: 'Signal' },
      { kind: 'tax', amount: 100 },
      { do: [{ forward: 4 }] },
      { do: [{ skip: 1 }] },
      { do: [{ each: -25 }] },
    ]);
    expect(Object.keys(decks)).toEqual(['Signal']);
    expect(decks.Signal).toHaveLength(12);
    expect(decks.Signal[11]).toMatchObject({ repairs: [25, 100] });
    expect(listRemarks(reading)[0]).toMatch(/^warning: .*--set salary=150/);
  });

  test.each([
    ['Levy,tax,,,,,,Pay 10%', { kind: 'action', do: [{ percent: -10 }] }],
    ['Levy,,,,,,,Pay 40 to the bank', { kind: 'tax', amount: 40 }],
    ['Lift,,,,,,,Advance to B Road', { kind: 'action', do: [{ advance: 2 }] }],
    ['Constable,,,,,,,Go to jail', { kind: 'go-to-jail' }],
  ])('reads %s by its words', async (row, square) => {
    expect((await read(town(row, 'Jail'))).board.squares[3]).toMatchObject(square);
  });
});

describe('a draft', () => {
  test.each([
    ['Bandstand', /^3,Bandstand,\?,/m, 'rest', { kind: 'rest' }],
    ['Kirkeskat,skat,,85,85', /^3,Kirkeskat,\?,.*,85,/m, 'tax', { kind: 'tax', amount: 85 }],
    ['Spin,action,,,,,,Roll again', /^3,Spin,action,.*\?/m, 'skip 1', { do: [{ skip: 1 }] }],
    ['C Road,street,teal,99,9,4O,120', /,9,\?,120,/, '40', { rent: [9, 40, 120] }],
  ])('of %s has one ?, and opens once that is filled in', async (row, line, answer, square) => {
    const { message, draft } = await refusal(town(row));
    expect(message).toMatch(/row 5[^]*--out draft\.csv/);
    const text = draftCsv(draft);
    expect(text).toMatch(line);
    await expect(read(text)).rejects.toThrow(/row 7, column \d+ .*still has a \? to fill in\./);
    const { board } = await read(text.replace(/,\?/, `,${answer}`));
    expect(board.squares).toMatchObject([{}, { price: 70, rent: [5, 25, 75] }, {}, square]);
  });

  test('keeps the cards, and asks which square draws which', async () => {
    const cards = '\ndeck,text,effect,copies\nsun,Heat,Pay 5,2\nmoon,Cold,back 1; collect 9,';
    const text = draftCsv((await refusal(town('Draw,card', 'Pick,card', cards))).draft);
    const { board } = await read(text.replace(',?', ',sun').replace(',?', ',moon'));
    expect(board.decks).toMatchObject({
      sun: [{ cash: -5, text: 'Heat' }, { cash: -5 }],
      moon: [{ do: [{ back: 1 }, { cash: 9 }] }],
    });
  });

  test('that an earlier release wrote opens once it is filled in', async () => {
    const { board } = await read(sample('draft-1.csv').replaceAll(',?,', ',rust,'));
    expect(board.squares[7]).toMatchObject({ name: 'Fletcher Green', group: 'rust', price: 290 });
  });

  test('is not made of a board whose group or square is named "?"', async () => {
    const text =
      'Rentier board,format 1,x\n\nposition,name,kind,group,price,rent\n0,?,go\n1,A,street,?,9,1';
    expect((await read(text)).board.squares).toMatchObject([{ name: '?' }, { group: '?' }]);
  });
});

test('an unused column among the rents is asked about', async () => {
  const text =
    'name,price,rent,extra,1 house,2 houses,3 houses,4 houses,hotel,house cost\nA,70,5,15,25,75,220,350,480,40\nB,90,7,21,35,100,290,420,560,40';
  await expect(read(text)).rejects.toThrow(/Which is the rent\?\n.*rent=3-9\n.*rent=3,rent=5-9/);
});

test('no --columns is offered where none would open the file', async () => {
  const { message } = await refusal(
    'Name,Old price,New price,Rent\nA,60,70,5\nBandstand\nB,80,90,7',
  );
  expect(message).toMatch(/Which is the price: column 2 .* or column 3/);
  expect(message).not.toContain('--columns');
});

test("a whole group's rent in a board of our own shape is warned of", async () => {
  const squares = [5, 7].map((rent) => ({
    kind: 'street',
    group: 'a',
    price: 70,
    houseCost: 9,
    rent: [1, 2, 5, 15].map((times) => times * rent),
  }));
  expect((await read(JSON.stringify({ squares }), 'town.json')).warnings.join()).toMatch(
    /second rent is twice/,
  );
});

test.each([
  [
    'a loan that fits a gap',
    'price,rent,1 house,pant,3 houses\n100,7,35,50,302\n120,9,45,60,374\n160,13,65,80,518',
    /Which is the rent/,
  ],
  [
    'a price after two rising columns',
    'pant,leje,alfa,beløb\n45,6,12,90\n55,8,16,110\n70,11,22,140',
    /Which is the rent/,
  ],
])('%s is not taken for a rent', (_, text, question) =>
  expect(read(text)).rejects.toThrow(question),
);
