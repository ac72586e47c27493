import { expect, test } from 'vitest';
import { readSetup } from '../../src/rules/setup.js';
import { kitHtml } from '../../src/views/kit/kit.js';
import { linkTo, press, saved, visit } from './browsing.js';

const NAMES = [
  '<script>alert(1)</script>',
  'W'.repeat(200),
  '東京都千代田区'.repeat(12),
  'ШИРОКАЯ УЛИЦА',
  'OOOOOQQQQ GGGGOOOO '.repeat(8),
  'a long name '.repeat(16),
];

function awkward(length: number) {
  const squares = Array.from({ length }, (_, at) => ({
    kind: 'street',
    name: NAMES[at % NAMES.length],
    group: NAMES[at % 4],
    price: 1e9,
    rent: Array(12).fill(1e9),
    houseCost: 1e9,
    ...(at % 2 && { levelNames: [...NAMES, ...NAMES] }),
  }));
  const decks = { [NAMES[2]]: NAMES.map((text) => ({ text, advance: 1 })) };
  const players = Array.from({ length: 16 }, (_, at) => ({
    name: `${'Name '.repeat(30)}${at}`,
    cash: at,
    position: 1,
  }));
  return { preset: 'speed', board: { name: NAMES[1], squares, decks }, players };
}

test('the button saves the kit of the game on the screen', async () => {
  const game = { preset: 'short', rules: { salary: 123 } };
  const page = await visit(linkTo('setup', game));
  expect(await saved(page, 'Save a kit to print')).toBe(kitHtml(readSetup(game)));
});

test('the button says when a board is too large', async () => {
  const page = await visit(linkTo('setup', { preset: 'classic', board: { squares: 121 } }));
  await press(page, 'Save a kit to print');
  await expect(page.getByText('room for 120 squares').waitFor()).resolves.toBeUndefined();
});

test.each([
  ['the classic game', { preset: 'classic' }],
  ['12 awkward squares', awkward(12)],
  ['28 awkward squares', awkward(28)],
])('the kit of %s keeps to its boxes, and each sheet to one page', async (_, game) => {
  const page = await visit();
  await page.goto('about:blank');
  await page.setContent(kitHtml(readSetup(game)));
  await page.emulateMedia({ media: 'print' });
  const overflowing = await page.$$eval('.sheet, .topics, .square, article, .text', (boxes) =>
    boxes
      .filter(
        (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1,
      )
      .map((box) => `${box.className}: ${box.textContent.slice(0, 40)}`),
  );
  expect(overflowing).toEqual([]);
  for (const format of ['A4', 'Letter']) {
    const pages = (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g);
    expect(pages).toHaveLength(await page.locator('.sheet').count());
  }
});
