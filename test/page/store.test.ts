import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import {
  alert,
  described,
  eventually,
  finished,
  gameInAddress,
  linkTo,
  newTab,
  press,
  show,
  type,
  visit,
} from './browsing.js';

const gameOf = (name: string) => ({
  preset: 'classic',
  players: [name, 'Bob'].map((each) => ({ name: each, strategy: 'buyer' })),
});
const SETUP = linkTo('setup', gameOf('Ann'));
const box = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true }).first();
const nameOn = (page: Page) => eventually(() => box(page, 'Name').inputValue());
const screenOf = (page: Page) => eventually(() => page.title());

describe('undo and redo', () => {
  it('survive a reload, by button and by keyboard', async () => {
    const page = await visit(SETUP);
    for (const name of ['Mum', 'Dad']) await type(page, 'Name', name);
    await page.keyboard.press('Control+z');
    await nameOn(page).toBe('Mum');
    await page.reload();
    await press(page, 'Redo');
    await nameOn(page).toBe('Dad');
    await page.reload();
    await press(page, 'Undo');
    await press(page, 'Undo');
    await nameOn(page).toBe('Ann');
    expect(await page.getByRole('button', { name: 'Undo' }).isDisabled()).toBe(true);
    await page.keyboard.press('Control+Shift+Z');
    await nameOn(page).toBe('Mum');
    await page.keyboard.press('Control+y');
    await nameOn(page).toBe('Dad');

    await box(page, 'Name').pressSequentially('x');
    await page.keyboard.press('Control+z');
    expect((await gameInAddress(page)).players[0].name).toBe('Dad');
  });
});

describe('the remembered set-up', () => {
  it('is not replaced by a link, and is one Undo away once the link is changed', async () => {
    const page = await visit(SETUP);
    await type(page, 'Name', 'Mine');
    const theirs = linkTo('setup', gameOf('Theirs'));
    const linked = await newTab(page, theirs);
    await nameOn(linked).toBe('Theirs');
    await linked.getByText('Yours is kept').waitFor();
    await show(linked, 'Home');
    await nameOn(await newTab(page)).toBe('Mine');

    await page.evaluate((link) => (location.hash = link), theirs);
    await press(page, 'Back to mine');
    await nameOn(page).toBe('Mine');

    await show(linked, 'Set up');
    await type(linked, 'Name', 'Changed');
    await press(linked, 'Undo');
    await press(linked, 'Undo');
    await nameOn(linked).toBe('Mine');
  });

  it('is the last one changed in either of two tabs, and the other is not lost', async () => {
    const first = await visit(SETUP);
    const second = await newTab(first);
    await type(first, 'Name', 'First');
    await show(second, 'Home');
    await nameOn(await newTab(first)).toBe('First');
    await show(second, 'Set up');
    await type(second, 'Name', 'Second');
    const third = await newTab(first);
    await nameOn(third).toBe('Second');
    await press(third, 'Undo');
    await press(third, 'Undo');
    await nameOn(third).toBe('First');
  });

  it.each([
    [
      'switched off',
      () =>
        void Object.defineProperty(window, 'localStorage', {
          get() {
            throw new DOMException('Denied', 'SecurityError');
          },
        }),
    ],
    [
      'full',
      () => {
        for (let size = 1 << 23; size >= 1; size >>= 1) {
          try {
            localStorage.setItem(String(size), 'x'.repeat(size));
          } catch {
            // A smaller piece may fit.
          }
        }
      },
    ],
  ])('lives in the address where storage is %s, and the page says so', async (_, before) => {
    const page = await visit(SETUP, { before });
    await type(page, 'Name', 'Mum');
    await eventually(() => alert(page)).toContain('not keeping your set-up');
    await type(page, 'Name', 'Dad');
    await press(page, 'Undo');
    await nameOn(page).toBe('Mum');
    await page.reload();
    await nameOn(page).toBe('Mum');
  });
});

describe('Back and Forward', () => {
  it('move between screens, and lose neither edits nor what is being typed', async () => {
    const page = await visit();
    await show(page, 'Set up');
    await screenOf(page).toBe('Set up · Rentier');
    expect(await page.locator('main:focus-within').count()).toBe(1);
    await type(page, 'Name', 'Mum');
    await page.goBack();
    await screenOf(page).toBe('Home · Rentier');
    await page.goForward();
    await nameOn(page).toBe('Mum');
    await box(page, 'Name').fill('Dad');
    await page.goBack();
    await screenOf(page).toBe('Home · Rentier');
    await page.reload();
    await screenOf(page).toBe('Home · Rentier');
    await page.goForward();
    await nameOn(page).toBe('Dad');
  });

  it('lead from a game of a run to the run, and to that game again', async () => {
    const page = await visit(linkTo('analyse', gameOf('Ann'), { games: 50 }));
    await finished(page);
    await type(page, 'Game number', '37');
    await screenOf(page).toBe('Watch · Rentier');
    await page.goBack();
    await screenOf(page).toBe('Analyse · Rentier');
    expect(await page.locator('.centre').textContent()).toContain('50 games');
    await page.goForward();
    await eventually(() => box(page, 'Game').inputValue()).toBe('37');
  });
});

describe('typing', () => {
  const ANALYSE = linkTo('analyse', gameOf('Ann'), { games: 20 });

  it('takes figures as people write them, and keeps an error until it is mended', async () => {
    const page = await visit(ANALYSE);
    for (const [typed, seed] of Object.entries({
      '1,250': 1250,
      ' $50 ': 50,
      '1.5k': 1500,
      '4 321': 4321,
    })) {
      await type(page, 'Seed', typed);
      await eventually(() => page.url()).toContain(`&seed=${seed}&`);
    }
    await box(page, 'Games').fill('lots');
    await press(page, 'New dice');
    await show(page, 'Watch');
    expect(await page.locator('.field:focus-within [role=alert]').textContent()).toContain(
      'is not a number',
    );
    expect(await box(page, 'Games').inputValue()).toBe('lots');
    expect(await box(page, 'Seed').inputValue()).toBe('4321');
    expect(await page.title()).toBe('Analyse · Rentier');
    await box(page, 'Games').fill('30');
    await show(page, 'Watch');
    await eventually(() => page.url()).toMatch(/view=watch.*&games=30&/);
  });

  it.each(['click', 'tap'] as const)(
    'counts the first %s, though the layout then moves',
    async (how) => {
      const page = await visit(ANALYSE, { width: 390, hasTouch: true });
      await finished(page);
      // Once this is mended its error goes, and the button below moves up.
      await type(page, 'Games', 'lots');
      await box(page, 'Games').fill('30');
      await page.getByRole('button', { name: 'New dice' })[how]({ delay: 50 });
      await eventually(() => box(page, 'Seed').inputValue()).not.toBe('1');
      await eventually(() => page.url()).toContain('&games=30&');
    },
  );
});

describe('a link with a board of its own', () => {
  const squares = Array.from({ length: 40 }, (_, index) => ({
    kind: 'street',
    name: `Rue n° ${index}`,
    group: `Group ${index >> 2}`,
    price: 60 + 10 * index,
    houseCost: 50,
    rent: [1, 5, 15, 40, 50, 60].map((times) => times * (index + 2)),
  }));
  const sample = () =>
    readFileSync(new URL('../samples/link-2.txt', import.meta.url), 'utf8').trim();

  it('opens as format 1, and is then written compressed', async () => {
    const long = linkTo('setup', { board: { squares } });
    const page = await visit(long);
    await eventually(() => page.url()).toContain('#format=2&');
    expect(long.length).toBeGreaterThan(7000);
    expect(page.url().length).toBeLessThan(2000);
    expect((await gameInAddress(page)).board).toEqual({ squares });
  });

  it('opens as format 2, and is refused if cut short', async () => {
    const page = await visit(sample());
    expect(await described(page, 39)).toBe('Rue n° 39, price 450');
    for (const cut of [3, 40, 500]) {
      const tab = await newTab(page, sample().slice(0, -cut));
      expect(await alert(tab)).toContain('may have been cut short');
    }
  });
});
