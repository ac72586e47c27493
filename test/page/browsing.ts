import { readFileSync } from 'node:fs';
import { type Browser, chromium, type Page } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { findBrowser } from '../../bench/browser.js';
import { serving } from '../server/serving.js';

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

export function linkTo(view: string, game: object, rest: Record<string, string | number> = {}) {
  const parts = Object.entries({ format: 1, seed: 1, view, ...rest, game: JSON.stringify(game) });
  return `#${new URLSearchParams(parts.map(([key, value]) => [key, String(value)]))}`;
}

/** A new visitor's tab. The test fails if the page throws, or fetches anything from elsewhere. */
export async function visit(link = '', { width = 1400, address = '' } = {}): Promise<Page> {
  const home = address || `http://127.0.0.1:${(await serving()).port}/`;
  browser ??= chromium.launch({ executablePath: findBrowser() });
  const page = await (await browser).newPage({ viewport: { width, height: 900 } });
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('request', (request) => {
    if (/^http/.test(request.url()) && !request.url().startsWith(home)) faults.push(request.url());
  });
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  page.setDefaultTimeout(20_000);
  await page.goto(home + link);
  return page;
}

export const press = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true }).click();
export const square = (page: Page, index: number) => page.locator(`[data-square="${index}"]`);
export const described = (page: Page, index: number) =>
  square(page, index).locator('title').textContent();
export const eventually = <Value>(read: () => Promise<Value> | Value) =>
  expect.poll(read, { timeout: 20_000 });
export const centre = (page: Page) => page.locator('.centre').textContent();
export const finished = (page: Page) => page.waitForSelector('[aria-busy=false] .lead');

export async function type(page: Page, label: string | RegExp, text: string) {
  const box = page.getByRole('textbox', { name: label, exact: true }).first();
  await box.fill(text);
  await box.press('Enter');
}

export const alert = (page: Page) => page.getByRole('alert').last().textContent();
export const upload = (page: Page, name: string, text: string) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

/** The text of the file that a button saves. */
export async function saved(page: Page, button: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFileSync(await download.path(), 'utf8');
}

export const gameInAddress = (page: Page) =>
  page.evaluate(() =>
    JSON.parse(new URLSearchParams(location.hash.slice(1)).get('game') ?? 'null'),
  );
