// The page's main paths in a stock Firefox, which Puppeteer drives over WebDriver BiDi.
import { launch, type Page } from 'puppeteer-core';
import { expect, it, onTestFinished } from 'vitest';
import { onPath } from '../bench/browser.js';
import type { SimulateResult } from '../src/index.js';
import { serving } from '../test/server/serving.js';
import { answer } from '../test/support/cli.js';

async function visit(link = ''): Promise<Page> {
  const executablePath = process.env.RENTIER_FIREFOX ?? onPath(['firefox-esr', 'firefox']);
  if (!executablePath) throw new Error('Install firefox-esr, or set RENTIER_FIREFOX.');
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    timeout: 120_000,
    // Firefox would fetch its makers' settings. The page is at a numeric address, so no name need be looked up.
    extraPrefsFirefox: { 'network.dns.disabled': true, 'network.proxy.type': 0 },
  });
  const faults: unknown[] = [];
  onTestFinished(async () => {
    await browser.close();
    expect(faults).toEqual([]);
  });
  const page = await browser.newPage();
  page.on('pageerror', (error) => faults.push(error));
  await page.setViewport({ width: 1400, height: 900 });
  await page.goto(`http://127.0.0.1:${(await serving()).port}/${link}`);
  return page;
}

const eventually = <Value>(read: () => Promise<Value>) => expect.poll(read, { timeout: 60_000 });
const press = (page: Page, name: string, within = '') =>
  page.locator(`::-p-xpath(${within}//button[normalize-space()="${name}"])`).click();
const show = (page: Page, title: string) => press(page, title, '//nav');
const box = (label: string) => `::-p-xpath((//label[span="${label}"]/input)[1])`;
const valueOf = (page: Page, label: string) => page.$eval(box(label), (input) => input.value);
const textOf = (page: Page, selector: string) => page.$eval(selector, (each) => each.textContent);

/** Leaves the text in its field, for the next click to take up. */
async function type(page: Page, label: string, text: string) {
  await page.waitForSelector(box(label));
  await page.focus(box(label));
  await page.keyboard.type(text);
}

it('keeps a set-up through Back, a reload, Undo and Redo, and changes theme', async () => {
  const page = await visit();
  await show(page, 'Set up');
  await type(page, 'Name', 'Mum');
  await show(page, 'Watch');
  await eventually(() => textOf(page, '.centre')).toMatch(/Turn 0 of.*Mum/);
  await press(page, 'Next');
  await eventually(() => textOf(page, '.centre')).toContain('Turn 1 of');
  await page.evaluate(() => history.back());
  await eventually(() => page.title()).toBe('Set up · Rentier');
  await page.reload();
  await press(page, 'Undo');
  await eventually(() => valueOf(page, 'Name')).toBe('Ann');
  await press(page, 'Redo');
  await eventually(() => valueOf(page, 'Name')).toBe('Mum');

  const red = async () =>
    Number(/\d+/.exec(await page.$eval('body', (body) => getComputedStyle(body).backgroundColor)));
  expect(await red()).toBeGreaterThan(200);
  await press(page, 'Dark');
  await eventually(red).toBeLessThan(50);
});

it('plays a throw at a time, takes it back and again, and keeps its place through a reload and the review', async () => {
  const game = { preset: 'business-house', players: [{ name: 'Ann' }, { name: 'Bob' }] };
  const page = await visit(
    `#${new URLSearchParams({ format: '1', view: 'play', game: JSON.stringify(game) })}`,
  );
  const isAtTurn = (turn: number) =>
    eventually(() => textOf(page, 'main:has([data-step=throw]) .centre').catch(() => '')).toContain(
      `Turn ${turn}`,
    );
  async function tap(name: string) {
    await page.waitForFunction(() => document.getAnimations().length === 0);
    await press(page, name);
  }
  await press(page, 'Start the game');
  await isAtTurn(1);
  await tap('Throw');
  await isAtTurn(3);
  await tap('Take back');
  await isAtTurn(1);
  await tap('Redo');
  await isAtTurn(3);
  await page.reload();
  await isAtTurn(3);
  await tap('Review');
  await eventually(() => textOf(page, '.review[aria-busy=false] .lead').catch(() => '')).toContain(
    'unfinished',
  );
  await page.evaluate(() => history.back());
  await isAtTurn(3);
  await page.setViewport({ width: 320, height: 568 });
  await eventually(() => page.$eval('html', (html) => html.scrollWidth - html.clientWidth)).toBe(0);
});

it("gives the command's figures, answers a question, and fits a phone", async () => {
  const { players } = await answer<SimulateResult>('simulate --preset classic -n 1250 --seed 1');
  const link = new URLSearchParams({
    format: '1',
    view: 'analyse',
    seed: '1',
    games: '10',
    game: JSON.stringify({ preset: 'classic' }),
    question: JSON.stringify({ kind: 'compare', vs: 'salary=400', games: 100 }),
  });
  const page = await visit(`#${link}`);
  await type(page, 'Games', '1,250');
  await page.keyboard.press('Enter');
  for (const [index, { name, wins, losses, ties }] of players.entries()) {
    await eventually(() => textOf(page, `[data-player="${index}"]`)).toContain(
      name + [wins, losses, ties].map((count) => count.toLocaleString('en')).join(''),
    );
  }

  await show(page, 'Ask');
  await press(page, 'Answer');
  await eventually(() => textOf(page, '.answer')).toContain('100 games');

  await page.setViewport({ width: 390, height: 844 });
  for (const tab of await page.$$('nav button')) {
    await tab.click();
    const overflow = () => page.$eval('html', (html) => html.scrollWidth - html.clientWidth);
    await eventually(overflow).toBe(0);
  }
});
