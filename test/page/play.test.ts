import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import {
  alert,
  described,
  eventually,
  linkTo,
  newTab,
  press,
  saved,
  show,
  type,
  upload,
  visit,
} from './browsing.js';
import {
  asked,
  DESKTOP,
  dock,
  expectSameEnding,
  PHONE,
  savedRecord,
  sitDown,
  step,
  tap,
} from './playing.js';

/** Four turns between two people, with every decision of the classic board. */
const EVERYTHING = {
  preset: 'classic',
  rules: { speedDie: 'always', manageBetween: true, houses: 1 },
  players: [
    { name: 'Ann', cash: 1000, position: 10, deeds: [1, 3, 37, 39] },
    { name: 'Bob', cash: 250, position: 10, jail: 0, deeds: [6, 8, 9, 15, 28] },
  ],
  buildings: { 37: 5, 39: 5 },
  mortgaged: [15],
  throws: [
    [2, 3, 'bus'],
    [1, 1, 1],
    [2, 4, 1],
    [1, 3, 1],
  ],
};

/** Ann buys a hotel, upgrades it, and then lands on nothing. */
const HOTELS = {
  preset: 'business-house',
  rules: { mustBuy: false },
  players: [{ name: 'Ann' }, { name: 'Bob' }],
  throws: [2, 5, 10, 10, 3, 10],
};

/** Ann has the last of Bob's oranges, and he has the cash to build. */
const KEY_DEED = {
  preset: 'classic',
  rules: { maxRounds: 60 },
  players: [
    { name: 'Ann', cash: 900, deeds: [5, 15, 19, 25] },
    { name: 'Bob', cash: 1500, deeds: [16, 18] },
  ],
  next: 0,
};

async function seriousFindings(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
}

describe.each([
  ['a phone', PHONE],
  ['a desktop', DESKTOP],
])('whole games on %s', (_, size) => {
  it('puts every decision of the classic board to two people', async () => {
    const seating = { sitters: ['person', 'person'], stops: 'always' };
    const page = await sitDown(EVERYTHING, seating, size);
    const met = new Set<string>();
    async function taps(...names: (string | RegExp)[]) {
      for (const name of names) met.add(await tap(page, name));
    }
    await taps('Build', 'Build a house on Baltic Avenue, -50', 'Pass');
    await step(page);
    await type(page, 'Your limit', '60');
    await taps('Bid up to 60', 'Trade', /^Pennsylvania Railroad/);
    await type(page, /^Cash, up to 1,000/, '100');
    await taps('Send the offer', 'Counter on my turn', 'Throw', /^Move 3 to States/, 'Decline');
    await step(page);
    await type(page, 'Your limit', '123');
    await taps('Bid up to 123');
    await eventually(() => asked(page)).toBe('Bob, bid for States Avenue?');
    expect(await page.locator('main').innerText()).not.toContain('123');
    expect(await page.getByRole('textbox', { name: 'Your limit' }).inputValue()).toBe('140');
    await taps('70', 'Bid up to 70', 'End turn', 'Go on');
    await step(page);
    await type(page, /^Cash, up to 929/, '150');
    await taps('Send the offer', 'Accept', 'Lift it for 100', 'Go on', 'Pay the fine of 50');
    await taps(/to Pennsylvania Avenue/, 'Buy for 320', 'Raise it from the bank');
    await taps('Mortgage Water Works, +75', 'End turn', 'Go on');
    await taps('Throw', 'End turn', 'Go on', 'Throw', 'Give up', 'Yes, give up');

    expect([...met].sort()).toEqual(
      [
        'bid',
        'bid-piece',
        'bus',
        'buy',
        'jail',
        'lift',
        'raise',
        'sell-for-debt',
        'trade',
        'triple',
      ]
        .concat(['turn-start', 'turn-end', 'between'].map((when) => `manage ${when}`))
        .sort(),
    );
    const { players } = await expectSameEnding(page);
    // Ann paid for States, the railroad, its interest and its loan. Bob left his cash and half a house.
    const left = 250 - 51 + 150 - 50 + 75 - 320 + 25;
    expect(players.map(({ cash }) => cash)).toEqual([1000 - 71 - 150 - 10 - 100 + left, 0]);
  });

  it('takes one tap for a turn with nothing to decide, by keyboard and across reloads', async () => {
    const page = await sitDown(HOTELS, {}, size);
    async function enter(expected: string) {
      expect(await step(page)).toBe(expected);
      await page.keyboard.press('Enter');
    }
    await step(page);
    await page.reload();
    await enter('throw');
    await enter('buy');
    await enter('throw');
    await page.reload();
    await enter('upgrade');
    await enter('throw');
    const { players } = await expectSameEnding(page);
    expect(players[0].cash).toBe(1000 - 200 - 100);
  });
});

describe('playing on the page', () => {
  it('starts in two taps, walks a token, and can be hurried', async () => {
    const page = await visit(linkTo('home', HOTELS), PHONE);
    await show(page, 'Play');
    await press(page, 'Start the game');
    await tap(page, 'Throw');
    await page.waitForSelector('.walker');
    await tap(page, /^Buy/);
    await press(page, 'Hurry');
    expect(await dock(page).getAttribute('data-step')).toBe('throw');
    expect(await described(page, 4)).toContain('Bob here');
  });

  it('walks no token where motion is reduced', async () => {
    const page = await sitDown(HOTELS, { pace: 'quick' }, { ...PHONE, reducedMotion: 'reduce' });
    await page.evaluate(() =>
      new MutationObserver(() => {
        if (document.querySelector('.walker')) document.body.dataset.walked = '';
      }).observe(document.body, { childList: true, subtree: true }),
    );
    await tap(page, 'Throw');
    expect(await step(page)).toBe('buy');
    expect(await page.locator('[data-walked]').count()).toBe(0);
  });

  it('warns, hints, takes back and reviews, with nothing serious for axe', async () => {
    const page = await sitDown(KEY_DEED, { coach: true });
    async function giveAway() {
      await tap(page, 'Trade');
      await tap(page, /^New York Avenue/);
      await tap(page, 'Send the offer');
      await step(page);
      expect(await asked(page)).toContain('Are you sure?');
    }
    await tap(page, 'Hint');
    expect(await page.locator('.advice').textContent()).toMatch(/clearly|too close|nothing else/);
    await tap(page, 'Back');
    await giveAway();
    await tap(page, 'Back');
    await tap(page, 'Send the offer');
    await page.getByText('Are you sure?').waitFor();
    expect(await seriousFindings(page)).toEqual([]);
    await tap(page, 'Play mine');
    await eventually(() => described(page, 19)).toContain('owned by Bob');
    await tap(page, 'Take back');
    await eventually(() => described(page, 19)).toContain('owned by Ann');
    await giveAway();
    await tap(page, 'Play mine');
    await step(page);

    await press(page, 'Dark');
    await tap(page, 'Trade');
    expect(await seriousFindings(page)).toEqual([]);
    await press(page, 'Review');
    await page.waitForSelector('.review[aria-busy=false] .chart svg');
    expect(await seriousFindings(page)).toEqual([]);
    expect(await saved(page, 'Save as a report')).toContain('New York Avenue for nothing');
    await press(page, /^Turn 1, Ann: Trade New York Avenue for nothing/);
    await eventually(() => described(page, 19)).toContain('owned by Ann');
    await press(page, 'Back to it');
    await eventually(() => described(page, 19)).toContain('owned by Bob');
  });

  it('opens a stored record, refuses a damaged one, and keeps the game before', async () => {
    const page = await sitDown(HOTELS);
    await tap(page, 'Throw');
    const own = await savedRecord(page);
    const sample = readFileSync('test/samples/record-1-page.json', 'utf8');
    for (const [text, reason] of [
      [sample.slice(0, 200), 'cut short'],
      [sample.replace('"type":"yes"', '"type":"no"'), 'damaged'],
      [JSON.stringify(HOTELS), 'not the record of a game'],
    ]) {
      await upload(page, 'game.json', text);
      await eventually(() => alert(page)).toContain(reason);
    }
    expect(await savedRecord(page)).toEqual(own);
    await upload(page, 'game.json', sample);
    await eventually(() => alert(page)).toContain('is kept');
    expect((await savedRecord(page)).answers).toEqual(JSON.parse(sample).answers);
    expect(await step(page)).toBe('manage turn-start');

    const other = await newTab(page, linkTo('play', HOTELS));
    await other.getByText('Earlier games').click();
    await press(other, /^business-house.*, at turn 1$/);
    await eventually(() => step(page)).toBe('buy');
  });

  it('says so and plays on where nothing can be stored', async () => {
    const before = () =>
      (Storage.prototype.setItem = () => {
        throw new DOMException('full', 'QuotaExceededError');
      });
    const page = await visit(linkTo('play', HOTELS), { ...PHONE, before });
    await press(page, 'Start the game');
    await eventually(() => alert(page)).toContain('not keeping your game');
    await tap(page, 'Throw');
    expect(await step(page)).toBe('buy');
  });
});
