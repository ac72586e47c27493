import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { SteppedGame } from '../../src/index.js';
import { linkTo, press, saved, visit } from './browsing.js';

export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1400, height: 900 };

export const dock = (page: Page) => page.getByRole('region', { name: 'Your move' });
export const asked = (page: Page) => dock(page).getByRole('heading', { level: 2 }).textContent();

/** Waits until the page wants a tap, and says for what. */
export async function step(page: Page) {
  const waiting = await page.waitForSelector('.dock[aria-busy=false]:not([data-step=playing])');
  return waiting.evaluate(({ dataset }) => [dataset.step, dataset.when].join(' ').trim());
}

/** Presses a button of the open question, which must be wholly on the screen. Gives the step that it answered. */
export async function tap(page: Page, name: string | RegExp) {
  const answered = await step(page);
  const { y, height } = (await dock(page).boundingBox())!;
  expect(y).toBeGreaterThanOrEqual(0);
  expect(y + height).toBeLessThanOrEqual(page.viewportSize()!.height + 1);
  await dock(page).getByRole('button', { name, exact: true }).click();
  return answered;
}

interface Seating {
  sitters?: string[];
  coach?: boolean;
  stops?: string;
  pace?: string;
}

export async function sitDown(
  game: object,
  { sitters = ['person'], coach = false, stops = 'build', pace = 'instant' }: Seating = {},
  visitor: Parameters<typeof visit>[1] = PHONE,
) {
  const page = await visit(linkTo('home', game), visitor);
  const settings = JSON.stringify({ format: 1, sitters, coach, stops, pace });
  await page.evaluate((text) => localStorage.setItem('rentier-play-settings', text), settings);
  await page.getByRole('navigation').getByRole('button', { name: 'Play' }).click();
  // The page draws a seed for each game, and a test must play the same one every time.
  await page.evaluate(() => {
    const { random } = Math;
    Math.random = () => ((Math.random = random), 0.25);
  });
  await press(page, 'Start the game');
  await dock(page).waitFor();
  return page;
}

export const savedRecord = async (page: Page) => JSON.parse(await saved(page, 'Save the game'));

/** The library, given the saved record, must end where the page did. */
export async function expectSameEnding(page: Page) {
  expect(await step(page)).toBe('ended');
  const { done, winner, position } = SteppedGame.restore(await savedRecord(page)).observe();
  expect(done).toBe(true);
  expect(await asked(page)).toMatch(winner === null ? 'A draw' : `${winner} wins`);
  expect(await asked(page)).toMatch(`after ${position.played.turns.toLocaleString('en')} turn`);
  for (const { name, cash, out } of position.players)
    expect(
      await page
        .locator('.seat', { has: page.getByText(name, { exact: true }) })
        .locator('> b')
        .textContent(),
    ).toBe(out ? 'out' : cash.toLocaleString('en'));
  return position;
}
