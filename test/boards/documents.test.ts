import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { HOSTILE_FILES } from '../../bench/hostile-files.js';
import { readBoardFile } from '../../src/formats/board/read.js';
import { decodeText } from '../../src/formats/decode.js';
import { parseDocumentText } from '../../src/formats/document.js';
import { applySetting } from '../../src/rules/amend.js';
import { InputError } from '../../src/rules/errors.js';
import { readSetup } from '../../src/rules/setup.js';

const FORMATS = { json: (value: unknown) => JSON.stringify(value, null, 2), yaml: stringify };
const SAVINGS = Object.entries<(text: string) => Uint8Array>({
  'a BOM': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  CRLF: (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
});
const STREETS = [
  { name: 'Rue Été', price: 60, rent: [2, 10, 30] },
  { name: 'Mill Lane', price: 100, rent: [6, 30, 90] },
];
const CARDS = [{ text: 'One' }, { text: 'Two' }, { text: 'Three' }];
const SHAPES = Object.entries({
  'other key names': STREETS.map(({ name, price, rent }) => ({
    Title: name,
    cost: `$${price}`,
    rents: rent,
  })),
  'a bare rent and a list': STREETS.map(({ rent: [rent, ...houses], ...rest }) => ({
    ...rest,
    rent,
    houses,
  })),
  'rents by level': STREETS.map(({ rent: [base, house1, house2], ...rest }) => ({
    ...rest,
    rent: { base, house1, house2 },
  })),
  'one rent among lists': [
    ...STREETS,
    { name: 'North Station', type: 'railroad', price: 200, rent: 25 },
  ],
  'a wrapper and cards': { game: { spaces: STREETS, cards: CARDS } },
  'names for keys': Object.fromEntries(STREETS.map(({ name, ...rest }) => [name, rest])),
  rows: [
    ['name', 'price', 'rent', 'rent 1', 'rent 2'],
    ...STREETS.map(({ name, price, rent }) => [name, price, ...rent]),
  ],
});

describe.each(Object.entries(FORMATS))('in %s', (extension, write) => {
  const name = `town.${extension}`;
  const setupOf = (bytes: Uint8Array) => readSetup(parseDocumentText(decodeText(bytes), name));
  const game = (cash: unknown, deed: string) => ({
    preset: 'classic',
    players: [{ name: 'Zoë', cash, deeds: [deed] }, 'buyer'],
  });
  const plain = game(900, 'Park Place');
  async function streetsOf(bytes: Uint8Array) {
    const { board } = await readBoardFile(bytes, name);
    return board.squares.filter(({ kind }) => kind === 'street');
  }

  test.each(SAVINGS)('games and boards may be saved with %s', async (_, save) => {
    expect(setupOf(save(write(plain)))).toEqual(readSetup(plain));
    expect(await streetsOf(save(write(STREETS)))).toMatchObject(STREETS);
  });

  test('a game may quote a number, and name a square loosely', () => {
    expect(setupOf(Buffer.from(write(game('900', ' park  PLACE '))))).toEqual(readSetup(plain));
  });

  test.each(SHAPES)('a board may have %s', async (_, shape) => {
    expect(await streetsOf(Buffer.from(write(shape)))).toMatchObject(STREETS);
  });

  test('a second list of deeds is not silently dropped', async () => {
    const split = { streets: STREETS, stations: [{ name: 'North', price: 200 }] };
    await expect(streetsOf(Buffer.from(write(split)))).rejects.toThrow(
      /both "streets" and "stations".*order/,
    );
  });
});

test.each([
  ['town.json', '[\r\n{"price": 1},\r\n{"price" 2}\r\n]'],
  ['town.yaml', '- price: 1\r\n- price: 2\r\n  rent: @3\r\n'],
])('a syntax error in %s names its line', async (name, text) => {
  await expect(readBoardFile(Buffer.from(text), name)).rejects.toThrow(`${name}: line 3:`);
});

describe('hostile input', () => {
  test.each(HOSTILE_FILES)('$name is refused', async ({ name, make, refusal }) => {
    const reading = readBoardFile(Buffer.from(make()), name);
    await expect(reading).rejects.toThrow(InputError);
    await expect(reading).rejects.toThrow(refusal);
  });

  test.each(['__proto__', 'rules.__proto__', 'players.0.__proto__', 'board.constructor.prototype'])(
    'a path through %s is refused',
    (path) => {
      expect(() => readSetup(applySetting({}, `${path}.polluted=1`))).toThrow(
        /__proto__|constructor/,
      );
      expect({}).not.toHaveProperty('polluted');
    },
  );
});
