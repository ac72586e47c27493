import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { play } from '../../src/index.js';
import { PROJECT } from '../support/cli.js';
import {
  alert,
  eventually,
  linkTo,
  newTab,
  press,
  saved,
  staticHost,
  upload,
  visit,
} from './browsing.js';
import { asked, dock, expectSameEnding, PHONE, step, tap } from './playing.js';

const PAIR = { preset: 'classic', players: [{ name: 'Ann' }, { name: 'Bob' }] };
const ON_A_PHONE = { ...PHONE, serviceWorkers: 'allow' } as const;

async function begin(page: Page, bots: string[] = []): Promise<void> {
  await page.getByLabel('We throw real dice').check();
  await page.getByLabel(/^Coach/).uncheck();
  for (const name of bots) await page.getByRole('group', { name }).getByText('Hard').click();
  await press(page, 'Start the game');
}

async function throwDice(page: Page, ...faces: number[]): Promise<void> {
  expect(await step(page)).toBe('throw');
  for (const [die, face] of faces.entries())
    await dock(page)
      .getByRole('group', { name: `Die ${die + 1}` })
      .getByText(String(face))
      .click();
}

async function letGo(page: Page, ...faces: number[]): Promise<void> {
  await throwDice(page, ...faces);
  await tap(page, 'Decline');
  await tap(page, 'Nobody');
}

const payments = (page: Page) => page.locator('.payments li').allTextContents();
const cash = (page: Page) => page.locator('.seat > b').allTextContents();
const isKeptOffline = (page: Page) =>
  page.evaluate(() => navigator.serviceWorker.ready.then(() => true));

test('a whole game is entered by taps, outlives its tab and the network, and is reviewed', async () => {
  const host = await staticHost();
  let page = await visit(linkTo('play', PAIR), { ...ON_A_PHONE, address: host.address });
  await begin(page);
  await letGo(page, 6, 6);
  await letGo(page, 6, 6);
  await throwDice(page, 4, 5);
  await tap(page, 'The bank pays you 200');
  await throwDice(page, 2, 2);
  await eventually(() => payments(page)).toEqual(['Bob pays the bank 200']);
  expect(await page.locator('.chance, .chances').count()).toBe(0);

  await isKeptOffline(page);
  host.close();
  await page.context().setOffline(true);
  const closed = page;
  page = await newTab(closed, linkTo('play', PAIR));
  await closed.close();

  await letGo(page, 5, 6);
  await throwDice(page, 2, 2);
  await tap(page, 'Buy for 350');
  await throwDice(page, 1, 1);
  await tap(page, 'Buy for 400');
  await letGo(page, 3, 1);
  await tap(page, 'Build or trade');
  await tap(page, 'Ann');
  for (const lot of ['Boardwalk', 'Park', 'Boardwalk', 'Park', 'Boardwalk'])
    await tap(page, new RegExp(`^Build a house on ${lot}`));
  await tap(page, 'Go on');
  await throwDice(page, 3, 4);
  await tap(page, 'Move on to Boardwalk');
  expect((await expectSameEnding(page)).players.map(({ cash }) => cash)).toEqual([1450, 0]);
  expect(await play(await saved(page, 'Save a transcript'))).toMatchObject({
    winner: 'Ann',
    turns: 4,
  });
  await press(page, 'See the review');
  await page.waitForSelector('.review[aria-busy=false]', { timeout: 60_000 });
  expect(await page.locator('.review .lead').textContent()).toContain('Ann won');
});

test('an auction is entered by its winner and price, a slip is taken back, and cash is put right', async () => {
  const page = await visit(linkTo('play', PAIR), PHONE);
  await begin(page);
  await throwDice(page, 2, 4);
  await tap(page, 'Decline');
  for (const price of ['$1,350', '135']) {
    await tap(page, 'Bob');
    await page.getByLabel('Price').fill(price);
    await tap(page, 'Sold');
    await eventually(() => cash(page)).toEqual(['1,500', price === '135' ? '1,365' : '150']);
    if (price !== '135') await tap(page, 'Take back');
  }
  await tap(page, 'Cash, or resign');
  await tap(page, 'Ann');
  await page.getByLabel('Ann has').fill('1,240');
  await tap(page, 'Put it right');
  await eventually(() => cash(page)).toEqual(['1,240', '1,365']);
  expect(await asked(page)).toContain('Bob throws');
});

test('a bot has its dice thrown for it, and decides for itself', async () => {
  const game = { ...PAIR, players: [{ name: 'Ann' }, { name: 'Bob', deeds: [6, 8] }], next: 1 };
  const page = await visit(linkTo('play', game), PHONE);
  await begin(page, ['Bob']);
  await throwDice(page, 4, 5);
  await eventually(() => page.locator('.latest').textContent()).toContain('Bob buys Connecticut');
  expect(await asked(page)).toContain('Ann throws');
});

test('a transcript is loaded and played on, or refused by its line', async () => {
  const page = await visit(linkTo('play', PAIR), PHONE);
  await page.getByLabel('We throw real dice').waitFor();
  await upload(page, 'evening.txt', 'Ann 2+2\nBob 4+6\n');
  await eventually(() => alert(page)).toContain('Line 2: the game expected Ann to throw again');
  const text = readFileSync(join(PROJECT, 'test/samples/transcript-1.txt'), 'utf8');
  await upload(page, 'evening.txt', `\ufeff${text.replaceAll('\n', '\r\n')}`);
  await throwDice(page, 1, 1);
  await eventually(() => payments(page)).toEqual(['Bob pays Ann 6']);
});

test('a new version takes the place of the old, and the game goes on', async () => {
  const host = await staticHost();
  const page = await visit(linkTo('play', PAIR), { ...ON_A_PHONE, address: host.address });
  await begin(page);
  await throwDice(page, 1, 3);
  await isKeptOffline(page);
  await eventually(() => asked(page)).toContain('Bob throws');
  const manifest = await page.evaluate(async () => (await fetch('manifest.json')).json());
  expect(manifest).toMatchObject({
    display: 'standalone',
    icons: [{ sizes: '192x192' }, { sizes: '512x512' }],
  });
  await page.goto('about:blank');
  host.edit = (text) =>
    text.replace('<body>', '<body id="newer">').replace(/(index\.html\W+revision\W+)/, '$1newer');
  await page.goto(host.address + linkTo('play', PAIR));
  await press(page, 'Use it now');
  await page.waitForSelector('#newer .dock');
  expect(await cash(page)).toEqual(['1,300', '1,500']);
});
