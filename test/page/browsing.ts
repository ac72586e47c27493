import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { inflateRawSync } from 'node:zlib';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { findBrowser } from '../../bench/browser.js';
import { addressOf } from '../server/serving.js';
import { COMMAND, PROJECT } from '../support/cli.js';

// Chromium would load its address bar's own pages for every visitor. This list replaces Playwright's.
const NEEDLESS = [
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI',
  'SpareRendererForSitePerProcess,PaintHolding,MediaRouter,OptimizationHints,AimEnabled',
  'DestroyProfileOnBrowserClose,NetworkTimeServiceQuerying,PreconnectToSearch,LensOverlay',
];

// One browser and one server do for all the tests of a file.
let browser: Promise<Browser> | undefined;
let served: Promise<string> | undefined;
const closing = new AbortController();
afterAll(async () => {
  closing.abort();
  await (await browser)?.close();
});

function serve(): Promise<string> {
  const child = spawn(process.execPath, [COMMAND, 'serve', '--port', '0']);
  closing.signal.onabort = () => child.kill('SIGKILL');
  return addressOf(child);
}

/** A plain host of the built page, in a folder. Its `edit` changes the page and the scripts that it serves. */
export async function staticHost() {
  const types = { '.js': 'text/javascript', '.css': 'text/css', '.html': 'text/html' };
  const server = createServer((request, response) => {
    const name = request.url!.replace('/games/', '').split('?')[0] || 'index.html';
    const type = types[extname(name)];
    readFile(join(PROJECT, 'dist/web', name)).then(
      (bytes) =>
        response
          .writeHead(200, { 'content-type': type ?? 'application/octet-stream' })
          .end(type ? host.edit(String(bytes)) : bytes),
      () => response.writeHead(404).end(),
    );
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const host = {
    address: `http://127.0.0.1:${server.address().port}/games/`,
    edit: (text: string) => text,
    close: () => server.close().closeAllConnections(),
  };
  onTestFinished(host.close);
  return host;
}

export function linkTo(view: string, game: object, rest: Record<string, string | number> = {}) {
  const parts = Object.entries({ format: 1, seed: 1, view, ...rest, game: JSON.stringify(game) });
  return `#${new URLSearchParams(parts.map(([key, value]) => [key, String(value)]))}`;
}

interface Visitor extends BrowserContextOptions {
  width?: number;
  height?: number;
  address?: string;
  /** Runs in each tab before the page does. */
  before?: () => void;
}

/** A new visitor's tab. The test fails if the page throws, or fetches anything from elsewhere. */
export async function visit(
  link = '',
  { width = 1400, height = 900, address = '', before, ...options }: Visitor = {},
): Promise<Page> {
  const executablePath = findBrowser();
  if (!executablePath)
    throw new Error('No Chromium was found. Install it, or set RENTIER_BROWSER.');
  browser ??= chromium.launch({
    executablePath,
    args: [`--disable-features=${NEEDLESS.join()}`],
  });
  const home = address || `${await (served ??= serve())}/`;
  const context = await (
    await browser
  ).newContext({ viewport: { width, height }, serviceWorkers: 'block', ...options });
  const faults: string[] = [];
  context.on('weberror', (fault) => faults.push(fault.error().message));
  context.on('request', (request) => {
    if (/^http/.test(request.url()) && !request.url().startsWith(home)) faults.push(request.url());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  context.setDefaultTimeout(20_000);
  if (before) await context.addInitScript(before);
  const page = await context.newPage();
  await page.goto(home + link);
  return page;
}

/** Another tab of the same visitor. */
export async function newTab(beside: Page, link = ''): Promise<Page> {
  const page = await beside.context().newPage();
  await page.goto(beside.url().split('#')[0] + link);
  return page;
}

export const viewButtons = (page: Page) =>
  page.getByRole('navigation', { name: 'Views' }).getByRole('button');
export const show = (page: Page, title: string) =>
  viewButtons(page).filter({ hasText: title }).click();

export const press = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true }).click();
export const square = (page: Page, index: number) => page.locator(`[data-square="${index}"]`);
export const described = (page: Page, index: number) =>
  square(page, index).locator('title').textContent();
export const eventually = <Value>(read: () => Promise<Value> | Value) =>
  expect.poll(read, { timeout: 20_000, interval: 25 });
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

export async function gameInAddress(page: Page) {
  const link = new URLSearchParams(await page.evaluate(() => location.hash.slice(1)));
  const packed = link.get('packed');
  const text = packed ? inflateRawSync(Buffer.from(packed, 'base64url')) : link.get('game');
  return JSON.parse(String(text));
}
