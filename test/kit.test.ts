import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { describe, expect, test } from 'vitest';
import { unplayed } from '../src/engine/dealer.js';
import { readSetup } from '../src/rules/setup.js';
import { type Switch, SWITCH_NAMES, SWITCHES } from '../src/rules/switches.js';
import { kitHtml } from '../src/views/kit/kit.js';
import { seamsAlong } from '../src/views/kit/seams.js';
import { summarySheets } from '../src/views/kit/summary.js';
import { answer, folderWith, refusal } from './support/cli.js';

/** The text of each part of a kit, with a bar between its pieces. */
function kitOf(game: object) {
  const { document } = parseHTML(kitHtml(readSetup({ preset: 'classic', ...game })));
  const texts = (selector: string) =>
    [...document.querySelectorAll(selector)].map((part) =>
      [...part.querySelectorAll('p')].map(({ textContent }) => textContent).join('|'),
    );
  const [deeds, squares] = [texts('.deeds article'), texts('.square')];
  const named = (name: string) => (text: string) => text.split('|').includes(name);
  return {
    document,
    deeds,
    squares,
    cards: texts('.cards article'),
    rules: texts('.rules'),
    deed: (name: string) => deeds.find(named(name)),
    square: (name: string) => squares.find(named(name)),
  };
}

const street = (name: string, more = {}) => ({
  kind: 'street',
  name,
  price: 75,
  rent: [5],
  ...more,
});

describe('title deeds', () => {
  test('give the classic figures', () => {
    const { deed, deeds } = kitOf({});
    expect(deeds).toHaveLength(28);
    expect(deed('Park Place')).toBe(
      'Park Place|Dark blue, 1 of 2 · square 37||Build|Rent|No buildings||35|… whole group||70|' +
        '1 house|200|175|2 houses|200|500|3 houses|200|1,100|4 houses|200|1,300|A hotel|200|1,500|' +
        'Price|350|Mortgage loan|175|To lift it|193',
    );
    expect(deed('Short Line')).toContain(
      '1 railroad|25|2 railroads|50|3 railroads|100|4 railroads|200',
    );
    expect(deed('Water Works')).toContain('1 utility|4 × throw|2 utilities|10 × throw');
  });

  test('follow the switches', () => {
    const rules = { housesBeforeHotel: 2, groupRent: 3, mortgageInterest: 50 };
    expect(kitOf({ rules }).deed('Boardwalk')).toMatch(
      /group\|\|150\|1 house\|200\|200\|2 houses\|200\|600\|A hotel\|200\|2,000.*To lift it\|300$/,
    );
    expect(kitOf({ rules: { building: 'none', mortgages: false } }).deed('Boardwalk')).toMatch(
      /39\|Rent\|50\|… whole group\|100\|Price\|400$/,
    );
  });

  test("name levels, and give each one's own cost", () => {
    expect(kitOf({ preset: 'business-house' }).deed('Hotel 1')).toContain(
      'Silver||50|Gold|100|150|Platinum|200|300',
    );
  });

  test("repeat a railroad's last rent, and give a deed's own loan", () => {
    const halt = (name: string) => street(name, { kind: 'railroad', rent: [10, 30], mortgage: 20 });
    expect(kitOf({ board: { squares: ['A', 'B', 'C'].map(halt) } }).deed('A')).toContain(
      '1 railroad|10|2 railroads or more|30|Price|75|Mortgage loan|20|To lift it|22',
    );
  });
});

test('squares say what they do under the rules', () => {
  const rules = { salary: 300, goBonus: 50, pot: 0, luxuryTax: 75, incomeTaxPercent: 10 };
  const { square, squares } = kitOf({ rules });
  expect(squares).toHaveLength(40);
  expect(square('Go')).toMatch(/Collect 300 .* 50 on top/);
  expect(square('Income Tax')).toContain('Pay 200, or 10%');
  expect(square('Luxury Tax')).toContain('Pay 75.');
  expect(square('Free Parking')).toContain('Take the pot');
  expect(kitOf({}).square('Free Parking')).toContain('Nothing happens');
});

test('each copy of a card has its deck, its text and its effects', () => {
  const squares = [{ kind: 'card', deck: 'news' }, street('Mill'), street('Mill')];
  const news = [{ text: 'Harvest', do: [{ cash: 20 }, { advance: 2 }], copies: 2 }];
  expect(kitOf({ board: { squares, decks: { news } } }).cards).toEqual(
    Array(2).fill('News|Harvest|The bank pays you 20. Move on to Mill (square 2).'),
  );
});

test('groups differ without their colours', () => {
  const bands = kitOf({}).document.querySelectorAll('.deeds .band path');
  expect(new Set([...bands].map((band) => band.getAttribute('d'))).size).toBe(8);
});

describe('the rules', () => {
  function summary(game: object): string {
    const [{ content }] = summarySheets(unplayed(readSetup({ preset: 'classic', ...game })));
    return renderToString(h('div', null, content)).replace(/<.*?>/g, ' ');
  }

  function valuesOf(entry: Switch): unknown[] {
    if (entry.type === 'boolean') return [true, false];
    if (entry.type === 'choice') return [...entry.choices];
    return entry.type === 'dice'
      ? [
          [6, 6],
          [8, 8],
        ]
      : [2, 3];
  }

  // Those that matter only beside another switch.
  const BESIDE = { rankBy: { endAt: 'first-out' }, outAt: { shortfall: 'overdraw' } };
  const SHOWN_ELSEWHERE = ['luxuryTax', 'housesBeforeHotel'];

  test.each(SWITCH_NAMES.filter((name) => !SHOWN_ELSEWHERE.includes(name)))(
    'read differently for each value of %s',
    (name) => {
      const values = valuesOf(SWITCHES[name]);
      const texts = values.map((value) => summary({ rules: { ...BESIDE[name], [name]: value } }));
      expect(new Set(texts).size).toBe(values.length);
    },
  );

  test.each([
    [
      'classic',
      /on Go with 1,500.*salary of 200.*auctioned.*fine of 50.*3 failed throws.*last player in wins/,
    ],
    ['short', /deal 3 to each.*after 1 failed throw.*as soon as a player goes out.*greatest worth/],
    [
      'house-rules',
      /pot starts at 500.*no auction.*free of charge.*no interest.*nothing or less, you are out/,
    ],
    [
      'business-house',
      /1 die of 12 faces.*bank starts with 5,000.*must buy.*Nobody goes out.*10 rounds/,
    ],
  ])('of %s are stated', (preset, expected) => expect(summary({ preset })).toMatch(expected));

  test('leave out what cannot happen', () => {
    expect(summary({ board: { squares: 2 }, rules: { dice: [6] } })).not.toMatch(
      /jail|deed|doubles|deck/i,
    );
  });

  test('say where players differ', () => {
    const players = [
      { name: 'Ann', cash: 900, deeds: [1] },
      { rules: { salary: 300, dice: [8] } },
      {},
    ];
    const kit = kitOf({ players, mortgaged: [1] });
    expect(kit.rules[0]).toMatch(
      /Ann starts with 900; owns Mediterranean Avenue \(mortgaged\)\.\|Player 2 has a salary of 300; throws 1 die of 8 faces\.$/,
    );
    expect(kit.square('Go')).toContain('Collect your salary');
  });
});

test('a name stays text', () => {
  const name = '</style><script>alert(1)</script>';
  const squares = [street(name, { group: name }), { kind: 'card', deck: name }];
  const kit = kitOf({ board: { name, squares, decks: { [name]: [{ cash: 1, text: name }] } } });
  expect(kit.document.querySelector('script')).toBeNull();
  expect(kit.deed(name)).toBeDefined();
});

test('seams fall between squares where they can, and else evenly', () => {
  const squares = [
    [0, 40],
    [40, 70],
    [70, 100],
  ] as const;
  expect(seamsAlong(100, 65, squares)).toEqual([0, 40, 100]);
  expect(seamsAlong(100, 55, squares)).toEqual([0, 50, 100]);
});

test.each([
  ['120 squares', { squares: 121 }],
  ['360 cards', { squares: 2, decks: { news: [{ cash: 1, copies: 361 }] } }],
  [
    '12 rents',
    {
      squares: ['A', 'B'].map((name) =>
        street(name, { group: 'red', houseCost: 1, rent: Array(13).fill(1) }),
      ),
    },
  ],
])('a board of more than %s is refused', (limit, board) => {
  expect(() => kitOf({ board })).toThrow(limit);
});

describe('--print', () => {
  test('writes the kit for the rules given, beside the other outputs', async () => {
    const cwd = folderWith();
    const flags =
      '--preset short --set salary=123 --out b.csv --report r.html -n 4 --set maxRounds=5';
    expect(await answer(`board classic --print kit.html ${flags}`, { cwd })).toHaveProperty(
      'balance',
    );
    expect(readFileSync(join(cwd, 'kit.html'), 'utf8')).toMatch(/deal 3 to each.*salary of 123/);
    expect(['b.csv', 'r.html'].map((name) => existsSync(join(cwd, name)))).toEqual([true, true]);
  });

  test.each([
    ['classic --print kit.pdf', 'must end in .html'],
    ['classic --print a.html --report a.html', 'the same file'],
    ['b.html --print b.html', 'would overwrite the board'],
  ])('%s is refused', async (args, reason) => {
    const cwd = folderWith({ 'b.html': '60 2\n80 4\n' });
    expect(await refusal(`board ${args}`, { cwd })).toContain(reason);
  });
});
