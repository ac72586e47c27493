import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PRESETS } from '../../src/core.js';
import { readBoardFile } from '../../src/formats/board/read.js';
import { gameOnBoard } from '../../src/formats/board/use.js';
import { boardCsv, boardJson } from '../../src/formats/board/write.js';
import type { Board } from '../../src/rules/board.js';
import { Field } from '../../src/rules/field.js';
import { readBoard } from '../../src/rules/read-board.js';
import { readSetup } from '../../src/rules/setup.js';
import { anyBoard } from '../support/arbitraries.js';

const read = (content: string | Uint8Array, columns?: string, fileName = 'board.csv') =>
  readBoardFile(typeof content === 'string' ? Buffer.from(content) : content, fileName, {
    columns,
  });
const squaresOf = async (content: string | Uint8Array, columns?: string) =>
  (await read(content, columns)).board.squares;
const example = (name: string) =>
  readFileSync(new URL(`../../examples/boards/${name}`, import.meta.url), 'utf8');

const HEADER = 'Name;Group;Price;House cost;Rent;1 house;2 houses;Hotel';
const ROWS = 'Go\nCafé Quay;Sand;60;50;4;20;60;450\nJail\nRope Walk;Sand;1200;50;6;30;90;550\n';
const TABLE = `${HEADER}\n${ROWS}`;
const SQUARES = [
  { kind: 'go' },
  { name: 'Café Quay', group: 'Sand', price: 60, houseCost: 50, rent: [4, 20, 60, 450] },
  { kind: 'jail' },
  { name: 'Rope Walk', group: 'Sand', price: 1200, houseCost: 50, rent: [6, 30, 90, 550] },
];

describe('headers', () => {
  it.each([
    HEADER,
    HEADER.toUpperCase(),
    'Nom;Couleur;Prix;Prix maison;Loyer terrain nu;1 maison;2 maisons;Hôtel',
    'Straße;Farbe;Kaufpreis;Hauspreis;Miete;Miete 1 Haus;Miete 2 Häuser;Miete Hotel',
    'Nombre;Color;Precio;Precio por casa;Alquiler;1 casa;2 casas;Hotel',
    'Nome;Cor;Preço;Custo da casa;Aluguel;1 casa;2 casas;Hotel',
    'Property;Colour;Cost (£);Cost of 1 house;Rent;Rent 1;Rent 2;Rent (hotel)',
    'Name;Set;Price;House price;Rent;One house;Two houses;Hotel',
    'Name;Set;Price;Houses;Rent;Rent with one house;Rent with two houses;Rent with 1 hotel',
    'Nom;Groupe;Prix;Maison;Loyer;Une maison;Deux maisons;Hôtel',
    'Name;Set;Price;House cost;Rent;1H;2H;Hotel',
    'Name;Set;Price;House cost;Rent;1;2;Hotel',
    'Name;Set;Price;House/hotel cost;Base rent;House 1;House 2;Hotel',
    `Harbour board\nClass 7;Spring term\n\n${HEADER}`,
    ';;;;Rent;;;\nName;Group;Price;House cost;Base;1 house;2 houses;Hotel',
    'Name;Group;Price;House cost;Rent;;;\n;;;;0;1;2;Hotel',
    'Name;Colour;Purchase;House;Base;Rent;Rent;Rent\n;group;price;cost;rent;1 house;2 houses;hotel',
    'Name;Group;Price;"House\ncost";Rent;"Rent\n1 house";"Rent\n2 houses";Hotel',
  ])('reads %j', async (header) => {
    expect(await squaresOf(`${header}\n${ROWS}`)).toMatchObject(SQUARES);
  });

  it('takes the columns in any order', async () => {
    const reversed = TABLE.split('\n').map((line) =>
      [...line.split(';'), ...Array<string>(7).fill('')].slice(0, 8).reverse().join(';'),
    );
    expect(await squaresOf(reversed.join('\n'))).toMatchObject(SQUARES);
  });
});

describe('ways of saving', () => {
  it.each(
    [',', ';', '\t', '|'].flatMap((separator) =>
      ['\n', '\r\n', '\r'].map((end) => [separator, end]),
    ),
  )('reads %j and %j', async (separator, end) => {
    expect(await squaresOf(TABLE.replaceAll(';', separator).replaceAll('\n', end))).toMatchObject(
      SQUARES,
    );
  });

  const priced = TABLE.replace('1200', '€1200');
  it.each([
    ['UTF-8 with a mark', Buffer.from(`\ufeff${priced}`)],
    ['UTF-16LE', Buffer.from(`\ufeff${priced}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(priced, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(priced.replace('€', '\x80'), 'latin1')],
    ['Mac Roman', Buffer.from(priced.replace('€', '\xdb').replace('é', '\x8e'), 'latin1')],
  ])('reads %s', async (_, bytes) => {
    expect(await squaresOf(bytes)).toMatchObject(SQUARES);
  });

  it.each([
    '$1,200',
    '1.200 €',
    '1\u202f200,00 €',
    "CHF 1'200",
    'R$ 1.200,00',
    '1200.00',
    '1.2k',
    '1.200,-',
  ])('reads the price %s', async (price) => {
    expect(await squaresOf(TABLE.replace('1200', price))).toMatchObject(SQUARES);
  });

  it.each([
    'Total;;1260',
    'Total cost:;;1260;100;10;50;150;1000',
    ';;1260;100;10;50;150;1000',
    'Gesamtsumme;;1260',
    '\nStarting cash;;1500',
    '\nPay 50 to leave jail',
    'Note: a tax goes to the bank',
  ])('leaves out %j below the table, and says so', async (note) => {
    const { board, assumed } = await read(`${TABLE}${note}\n`);
    expect(board.squares).toMatchObject(SQUARES);
    expect(assumed.join()).toMatch(/notes, not squares/);
  });

  it.each([
    [0, ''],
    [1, ''],
    [1, '.0'],
    [0, '.00E+00'],
  ])('sorts positions from %i%s', async (first, decimals) => {
    const rows = ROWS.trim()
      .split('\n')
      .map((row, at) => `${at + first}${decimals};${row}`);
    expect(await squaresOf([`#;${HEADER}`, ...rows.reverse()].join('\n'))).toMatchObject(SQUARES);
  });

  it('reads plain lines of price and rent', async () => {
    const squares = await squaresOf(example('price-rent.txt'));
    expect(squares).toHaveLength(12);
    expect(squares[11]).toMatchObject({ price: 350, rent: [100] });
  });

  it.each([
    'price rent\n60 10\n80 14\n',
    '60 € 10 €\n80 € 14 €\n',
    '60,10\n80,14',
    'Net Loft 60 10\nPier 9 80 14\n',
  ])('reads the list %j', async (list) => {
    expect(await squaresOf(list)).toMatchObject([
      { price: 60, rent: [10] },
      { price: 80, rent: [14] },
    ]);
  });
});

describe('kinds', () => {
  const harbour = example('harbour.csv');
  const kinds =
    'go street card street jail railroad street street parking tax utility railroad go-to-jail street street';
  it.each([
    ['types', harbour],
    ['names', harbour.replace(/^([^,]*,[^,]*),[^,]*/gm, '$1')],
  ])('come from %s', async (_, table) => {
    const { board, assumed } = await read(table);
    expect(board.squares.map(({ kind }) => kind).join(' ')).toBe(kinds);
    expect(board.squares[9]).toMatchObject({ amount: 120 });
    for (const filledIn of [/railroad's rents.*25, 50/, /utility's rents/, /classic chance deck/])
      expect(assumed.join('\n')).toMatch(filledIn);
  });

  it.each([
    ['Station Road;Sand;100;;8', 'street'],
    ['Water Gardens;Sand;100;;8', 'street'],
    ['Liverpool Street Station;;200;;25', 'railroad'],
    ['Fenchurch St Station;;200', 'railroad'],
    ['Short Line;Black;200;;25', 'railroad'],
    ['Gare de Lyon;;200;;25', 'railroad'],
    ['Road Tax;;100', 'tax'],
    ['Einkommensteuer;;200', 'tax'],
    ['Estação da Luz;;200;;25', 'railroad'],
    ['Electric Company;;150;;4x dice', 'utility'],
    ['Gehen Sie in das Gefängnis', 'go-to-jail'],
    ['Vá para a prisão', 'go-to-jail'],
    ['Go (collect 200)', 'go'],
  ])('%s is a %s', async (row, kind) => {
    expect((await squaresOf(`${HEADER}\n${row}\n${ROWS}`))[0].kind).toBe(kind);
  });
});

describe('what is filled in, warned of or asked', () => {
  it('evaluator the money of a board priced in thousands', async () => {
    const reading = await read(
      'Name,Group,Price,Rent,Rent 1\nA,Red,160000,12000,60000\nB,Red,240000,20000,100000',
    );
    const { game, assumed } = gameOnBoard({ preset: 'classic' }, reading);
    expect(game.rules).toMatchObject({ startCash: 1_500_000, salary: 200_000 });
    for (const filledIn of [/startCash/, /House costs/, /only deeds/])
      expect(assumed.join()).toMatch(filledIn);
  });

  it('warns of a falling rent, and leaves it', async () => {
    const { board, warnings } = await read(TABLE.replace(';90;', ';9;'));
    expect(board.squares[3]).toMatchObject({ rent: [6, 30, 9, 550] });
    expect(warnings.join()).toMatch(/Rope Walk.*falls from 30 to 9/);
  });

  it('names the cell that is not a figure', async () => {
    await expect(read(TABLE.replace('1200', '12OO'))).rejects.toThrow(/row 5, column 3/);
  });

  it('names a square whose position is mistyped', async () => {
    await expect(read(example('harbour.csv').replace('\n4,', '\nfour,'))).rejects.toThrow(
      /row 6.*position/,
    );
  });

  it('asks which of two columns is the price', async () => {
    const table = 'Name,Old price,New price,Rent\nA,60,70,5\nB,80,90,7';
    await expect(read(table)).rejects.toThrow(/column 2.*price=2\n.*column 3.*price=3/);
    for (const columns of ['price=3', 'price=New price', 'price=C', 'name,-,price,rent'])
      expect(await squaresOf(table, columns)).toMatchObject([{ price: 70 }, { price: 90 }]);
  });

  it.each(['name=1,price=2,rent=3', 'name=Navn,price=Pris,rent=Leje'])(
    'reads a header in another language with %s',
    async (columns) => {
      expect(await squaresOf('Navn,Pris,Leje\nA,60,5\nB,80,7', columns)).toMatchObject([
        { name: 'A', price: 60 },
        { rent: [7] },
      ]);
    },
  );
});

describe('a board that was written', () => {
  async function expectSameAgain(board: Board) {
    expect((await read(boardCsv(board))).board).toEqual(board);
    expect((await read(boardJson(board), undefined, 'board.json')).board).toEqual(board);
  }

  it.each(Object.keys(PRESETS))('reads back the same: %s', async (preset) => {
    await expectSameAgain(readSetup({ preset }).board);
  });

  it('reads back the same, whatever its squares and names', async () => {
    const names = fc.array(
      fc.constantFrom(
        '=1+1',
        "'=1",
        '-5',
        '@home',
        'Total',
        'a;b;c',
        'a, "b"',
        '="x"',
        '007',
        'Jail',
        'a|b',
        'Rent',
        'Café',
      ),
      { minLength: 20, maxLength: 20 },
    );
    await fc.assert(
      fc.asyncProperty(anyBoard, names, (file, chosen) => {
        const squares = file.squares.map((square, at) => {
          // A cell cannot tell a list of one cost from that cost, and they play alike.
          const cost = 'houseCost' in square ? square.houseCost : undefined;
          const short = Array.isArray(cost) && cost.length < 2 && { houseCost: cost.at(0) };
          return { ...square, ...short, name: chosen[at] };
        });
        return expectSameAgain(readBoard(new Field({ ...file, squares })));
      }),
      { seed: 6, numRuns: 150 },
    );
  });
});
