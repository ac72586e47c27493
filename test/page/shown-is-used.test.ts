import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith } from '../support/cli.js';
import {
  alert,
  described,
  eventually,
  finished,
  gameInAddress,
  linkTo,
  press,
  square,
  type,
  upload,
  visit,
} from './browsing.js';

const CLASSIC = { preset: 'classic' };
const OWNERS = {
  ...CLASSIC,
  players: [
    { name: 'Ann', deeds: [1, 3] },
    { name: 'Bob', deeds: [5] },
    { name: 'Cy', deeds: [39] },
  ],
};
const asking = (question: object, game: object = CLASSIC) =>
  visit(linkTo('ask', game, { question: JSON.stringify(question) }));

it('asks whether 50,150,450 is one rent or three', async () => {
  const page = await visit(linkTo('setup', { preset: 'simple' }));
  await press(page, 'Edit');
  await type(page, 'Rents, by level', '50,150,450');
  await page.getByText('could be one figure or several').waitFor();
});

it('answers for the number of squares that was typed', async () => {
  const page = await asking({ kind: 'exact' });
  await page.getByLabel('Squares', { exact: true }).fill('8');
  await press(page, 'Answer');
  await finished(page);
  expect(await page.locator('.answer').textContent()).toContain('a board of 8 squares');
  await type(page, 'Squares', '9');
  await eventually(() => page.locator('[data-square]').count()).toBe(9);
  expect(await alert(page)).toBe('');
});

it('keeps the pay on Go double when the salary changes, and tells of no loss', async () => {
  const page = await visit(linkTo('setup', CLASSIC));
  await page.getByLabel('Double pay for landing on Go').check();
  await type(page, /Paid each time/, '400');
  await eventually(async () => (await gameInAddress(page)).rules).toEqual({
    salary: 400,
    goBonus: 400,
  });
  expect(await alert(page)).toBe('');
});

it('warns of uneven houses, takes one off, and says why a built group takes no mortgage', async () => {
  const page = await visit(linkTo('setup', { ...OWNERS, buildings: { 1: 2 } }));
  await page.getByText('is built unevenly').waitFor();
  await press(page, 'Sell');
  await square(page, 1).click();
  await eventually(() => described(page, 1)).toContain('1 house');
  expect(await page.getByText('is built unevenly').count()).toBe(0);
  await press(page, 'Mortgage');
  await square(page, 3).click();
  await eventually(() => alert(page)).toMatch(/a mortgage on "Baltic.* cannot go together/);
});

it('keeps cash that is typed before the deeds of a trade', async () => {
  const page = await asking({ kind: 'trade' }, OWNERS);
  await type(page, 'Bob pays', '70');
  for (const deed of [1, 39]) await square(page, deed).click();
  expect(await page.getByLabel('Cy pays').inputValue()).toBe('70');
});

it('takes 1,000 in a range, and ends a search that is no longer asked for', async () => {
  const page = await asking(
    { kind: 'search', vary: 'players.0.strategy.reserve=0..500:100', games: 1e7 },
    { ...CLASSIC, players: ['buyer', 'buyer'] },
  );
  await type(page, 'To', '1,000');
  await eventually(() => decodeURIComponent(page.url())).toContain('0..1000:100');
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      window.askedAt = performance.now();
      postMessage.call(this, message);
    };
  });
  await press(page, 'Answer');
  await page.getByLabel('Games played').waitFor();
  await page.getByRole('combobox', { name: 'Question' }).selectOption('exact');
  await page.waitForFunction(() => performance.now() - window.askedAt > 1000);
});

it('shows a stopped answer again after a reload', async () => {
  const page = await asking({ kind: 'compare', vs: 'pot=500', games: 1e7, asked: true });
  await page.getByLabel('Games played').waitFor();
  await press(page, 'Stop');
  await finished(page);
  const stopped = await page.locator('.answer').textContent();
  await page.reload();
  await page.getByText('Stopped early.').waitFor();
  expect(await page.locator('.answer').textContent()).toBe(stopped);
});

it('names the line of broken YAML', async () => {
  const page = await visit(linkTo('setup', CLASSIC));
  await upload(page, 'game.yaml', 'preset: classic\nrules: { pot: 500 }}\n');
  await eventually(() => page.locator('.reading').textContent()).toContain(
    'Line 2: this is not valid YAML',
  );
});

it('reads a column anew after the file has changed on disk', async () => {
  const path = join(
    folderWith({ 'b.csv': 'name,price,rent,x\nA,100,10,20\nB,120,12,24\n' }),
    'b.csv',
  );
  const page = await visit(linkTo('setup', CLASSIC));
  await page.locator('input[type=file]').setInputFiles(path);
  await page.locator('.reading .lead').waitFor();
  writeFileSync(path, 'something else');
  await page.locator('.columns select').last().selectOption('mortgage');
  await eventually(async () => JSON.stringify(await gameInAddress(page))).toContain(
    '"mortgage":24',
  );
  expect(await alert(page)).toBe('');
});

it('has its first file checked at each visit, and asks for lasting storage', async () => {
  const before = () =>
    isSecureContext &&
    (StorageManager.prototype.persist = () => Promise.resolve((window.hasAsked = true)));
  const page = await visit(linkTo('setup', CLASSIC), { before });
  expect((await page.reload()).headers()['cache-control']).toBe('no-cache');
  await type(page, 'Name', 'Mum');
  await page.waitForFunction(() => window.hasAsked);
});
