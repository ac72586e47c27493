import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readBoardFile } from '../../src/formats/board/read.js';

const read = (content: string | Uint8Array, columns?: string, name = 'town.csv') =>
  readBoardFile(typeof content === 'string' ? Buffer.from(content) : content, name, { columns });
const squaresOf = async (content: string, columns?: string, name?: string) =>
  (await read(content, columns, name)).board.squares;
const sample = (name: string) =>
  readFileSync(new URL(`../samples/boards/${name}`, import.meta.url));

interface Expected {
  deeds: number;
  priceSum: number;
  checks: { name: string; index?: number }[];
  mayRefuseNaming?: string;
  mustRefuseNaming?: string;
  warns?: string;
}

test.each(
  Object.entries(JSON.parse(sample('expected.json').toString()) as Record<string, Expected>),
)(
  '%s is read as its notes say',
  async (name, { deeds, priceSum, checks, mayRefuseNaming, mustRefuseNaming, warns = '' }) => {
    const reading = read(sample(name), undefined, name.replace(/^[^.]*/, 'town'));
    const refusal = mustRefuseNaming ?? mayRefuseNaming;
    if (refusal) return expect(reading).rejects.toThrow(refusal);
    const { board, warnings } = await reading;
    const prices = board.squares.flatMap((square) => ('price' in square ? [square.price] : []));
    expect([prices.length, prices.reduce((sum, price) => sum + price)]).toEqual([deeds, priceSum]);
    for (const { index, ...square } of checks)
      expect(
        board.squares.find((each, at) =>
          index === undefined ? each.name === square.name : index === at,
        ),
      ).toMatchObject(square);
    expect(warnings.join()).toContain(warns);
  },
);

const STREETS = [
  'A Road,teal,70,5',
  'B Road,teal,90,7',
  'C Road,plum,150,12',
  'D Road,plum,190,16',
];
const town = (header: string, more: (at: number) => string, ...others: string[]) =>
  [header, 'Go', ...STREETS.map((row, at) => `${row},${more(at)}`), ...others].join('\n');

describe('open questions', () => {
  test('come all at once, and each answer opens the file', async () => {
    const text = 'Name,Old price,New price,Low rent,High rent\nA,60,70,5,6\nB,80,90,7,8';
    const message = await read(text).then(String, (error: Error) => error.message);
    expect(message).toMatch(/2 questions[^]*Which is the rent[^]*Which is the price/);
    const answers = [...message.matchAll(/--columns (\S+)$/gm)].map(([, columns]) => columns);
    const firsts = await Promise.all(
      answers.map(async (columns) => (await squaresOf(text, columns))[0]),
    );
    expect(firsts).toMatchObject([
      { price: 60, rent: [5] },
      { price: 60, rent: [6] },
      { price: 60, rent: [5] },
      { price: 70, rent: [5] },
    ]);
  });

  test('stop a classic default while a column could be the thing', async () => {
    const text = town('Name,Group,Price,Rent,1 house,2 houses,3 houses,4 houses,Hotel,byg', (at) =>
      [
        ...[5, 15, 40, 50, 60].map((times) => times * [5, 7, 12, 16][at]),
        [90, 110, 200, 240][at],
      ].join(),
    );
    await expect(read(text)).rejects.toThrow(/cost of a house.*\n.*houseCost=10\n.*houseCost=-/);
    expect((await squaresOf(text, 'houseCost=10'))[1]).toMatchObject({ houseCost: 90 });
    expect((await squaresOf(text, 'houseCost=-'))[1]).toMatchObject({ houseCost: 50 });
  });

  test.each(['-=5', 'skip=E', '-=Loan', 'Loan=-', 'mortgage=-', 'name,group,price,rent,-'])(
    '%s leaves a column out',
    async (columns) => {
      const text = town('Name,Group,Price,Rent,Loan', () => 'ask the bank');
      await expect(read(text)).rejects.toThrow('expected a figure');
      expect((await squaresOf(text, columns))[1]).toEqual({
        name: 'A Road',
        kind: 'street',
        group: 'teal',
        price: 70,
        rent: [5],
      });
    },
  );
});

describe('values', () => {
  test.each(['5 25 75', '"5,25,75"', '"[5, 25, 75]"', '5/25/75', '5|25|75'])(
    '%s in one cell is a ladder',
    async (list) => {
      const text = `Name,Group,Price,Leje\nGo\nA Road,teal,70,${list}\nB Road,teal,90,${list.replace('75', '95')}`;
      expect(await squaresOf(text)).toMatchObject([
        {},
        { rent: [5, 25, 75] },
        { rent: [5, 25, 95] },
      ]);
    },
  );

  test("a railroad's rents may have columns of their own", async () => {
    const text = town(
      'Name,Group,Price,Rent,one,two',
      () => ',',
      'North Station,,200,,30,70',
      'South Station,,200,,30,70',
    );
    expect((await squaresOf(text))[5]).toMatchObject({ kind: 'railroad', rent: [30, 70] });
  });

  test('groups may be numbered from 0', async () => {
    const text = town('Name,Serie,Price,Rent', () => '')
      .replaceAll('teal', '0')
      .replaceAll('plum', '1');
    expect(await squaresOf(text)).toMatchObject([
      {},
      ...['0', '0', '1', '1'].map((group) => ({ group })),
    ]);
  });

  test("a tax's amount may be in its name", async () => {
    expect(
      (await squaresOf(town('Name,Group,Price,Rent', () => '', 'Salt Tax ($35)')))[5],
    ).toMatchObject({ amount: 35 });
  });

  test('a first row of noughts is a square, not a second row of headings', async () => {
    const text =
      'nr,navn,slags,Price,Rent\n0,Start,go,,\n1,A Road,street,70,5\n2,B Road,street,90,7';
    expect(await squaresOf(text)).toMatchObject([
      { name: 'Start', kind: 'go' },
      { name: 'A Road' },
      { name: 'B Road' },
    ]);
  });
});

test.each([
  [['Jail'], /"Jail".*no square sends/],
  [['Jail', 'Go to Jail', 'Prison'], /"Prison".*further jail/],
  [['Go to Jail'], /no jail to send/],
  [['Start'], /"Start".*Go elsewhere/],
  [['Rest', 'Rest', 'Rest', 'Rest'], /square 5.*in a row do nothing/],
  [['E Road,plum,200,20', 'F Road,plum,210,21', 'G Road,plum,220,22'], /far larger/],
  [['Gas Works,,140,65'], /"Gas Works".*65 times the throw/],
  [['E Road,plum,90000,20'], /"E Road".*out of all proportion/],
])('a board that ends with %j is warned of', async (rows, warning) => {
  expect((await read(town('Name,Group,Price,Rent', () => '', ...rows))).warnings.join()).toMatch(
    warning,
  );
});

test('a square whose effect jails a player counts as sending them there', async () => {
  const text =
    'Name,Type,Price,Rent,Do\nGo,go,,,\nA Road,street,60,4,\nJail,jail,,,\nB Road,street,80,6,\n';
  expect((await read(text)).warnings.join()).toMatch(/no square sends/);
  expect((await read(`${text}Raid,action,,,go to jail\n`)).warnings.join()).not.toMatch(/jail/);
});

describe('quotes', () => {
  const list = (second: string, fourth: string) =>
    `Name,Price,Rent\nA,60,2\n${second},80,4\nC,100,6\n${fourth},120,8\n`;

  test('two stray ones that swallow the rows between them are refused', async () => {
    await expect(read(list('"B', 'D"'))).rejects.toThrow(/row 3: a stray quote/);
  });

  test('one that swallows nothing is kept, with a warning', async () => {
    const { board, warnings } = await read(list('"The "Big" Street"', 'D'));
    expect(board.squares.map(({ name }) => name)).toEqual(['A', 'The "Big" Street', 'C', 'D']);
    expect(warnings.join()).toMatch(/Row 3 has a quote/);
  });
});

test.each([
  ['PDF', Buffer.from('%PDF-1.7\n1 0 obj 60 2')],
  ['picture', Buffer.from('89504e470d0a1a0a0000000d', 'hex')],
  ['picture', Buffer.from('ffd8ffe000104a464946', 'hex')],
  ['picture', Buffer.from('<?xml version="1.0"?>\n<svg width="60"></svg>')],
  ['web page', Buffer.from('<!DOCTYPE html><table><tr><td>60</td></tr></table>')],
  ['XML', Buffer.from('<board>\n<square price="60" rent="2"/></board>')],
  [
    'OpenDocument',
    zipSync({
      mimetype: Buffer.from('application/vnd.oasis.opendocument.spreadsheet'),
      'content.xml': Buffer.from('<a/>'),
    }),
  ],
  ['Word document', zipSync({ 'word/document.xml': Buffer.from('<a/>') })],
  ['game file', Buffer.from('# Ours\npreset: classic\nplayers: [buyer, buyer]\n')],
  [
    'game file',
    Buffer.from('{"players": [{"name": "Ann", "cash": 900}, {"name": "Bob", "cash": 60}]}'),
  ],
  [
    'deck of cards',
    Buffer.from(
      '[{"text": "You win the marrow show", "cash": 15}, {"text": "Your gutter falls right off", "cash": -25}]',
    ),
  ],
])('a %s is named for what it is, under any extension', async (what, bytes) => {
  for (const name of ['town.csv', 'town.txt'])
    await expect(read(bytes, undefined, name)).rejects.toThrow(what);
});

test('each square of the largest board may use one anchor', async () => {
  const text = `squares:\n  - &lot { kind: street, price: 60, rent: [2, 10] }\n${'  - *lot\n'.repeat(500)}${'  - { <<: *lot, price: 80 }\n'.repeat(499)}`;
  const squares = await squaresOf(text, undefined, 'town.yaml');
  expect([squares.length, squares[999]]).toMatchObject([1000, { price: 80, rent: [2, 10] }]);
});
