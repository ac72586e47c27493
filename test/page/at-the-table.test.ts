// What is saved is what is seen, nothing of the user's is displaced, and each question says what it is about.
import { describe, expect, it } from 'vitest';
import { alert, centre, described, eventually, press, show, type } from './browsing.js';
import { asked, DESKTOP, dock, savedRecord, sitDown, step, tap } from './playing.js';

const table = (ann: object, bob: object, rest = {}) => ({
  preset: 'classic',
  players: [
    { name: 'Ann', ...ann },
    { name: 'Bob', ...bob },
  ],
  next: 0,
  ...rest,
});
const TWO = { sitters: ['person', 'person'] };
const AT_GO = [
  [4, 6],
  [4, 6],
  [4, 6],
  [4, 6],
];
const text = (page) => dock(page).innerText();

describe('the game on the screen', () => {
  it('is what is saved and reviewed, and Back leads to it', async () => {
    const page = await sitDown({ preset: 'business-house' });
    await tap(page, 'Throw');
    await eventually(() => centre(page)).toContain('Turn 4');
    expect((await savedRecord(page)).reached.turns).toBe(3);
    await press(page, 'Review');
    await eventually(() => page.locator('.review .lead').textContent()).toContain('unfinished');
    await page.goBack();
    expect(await step(page)).toBe('throw');
  });

  it("takes back all that one tap did, and does it again, also by the header's buttons", async () => {
    const game = table({ deeds: [16, 18, 19] }, { position: 10 }, { rules: { trading: false } });
    const page = await sitDown(game, { coach: true }, DESKTOP);
    await tap(page, 'Hint');
    await tap(page, 'Play this');
    await eventually(() => described(page, 16)).toMatch(/house|hotel/);
    await step(page);
    await press(page, 'Undo');
    for (const lot of [16, 18, 19])
      await eventually(() => described(page, lot)).not.toMatch(/house|hotel/);
    await tap(page, 'Play it again');
    await eventually(() => described(page, 16)).toMatch(/house|hotel/);
  });

  it('takes a double tap on Throw as one', async () => {
    const page = await sitDown(table({}, {}, { throws: [[2, 4], ...AT_GO] }));
    await dock(page).getByRole('button', { name: 'Throw' }).dblclick({ delay: 60 });
    await eventually(() => step(page)).toBe('buy');
  });

  it('names the street that was built on last, and takes one tap for a turn without building', async () => {
    const page = await sitDown(
      table({ deeds: [1, 3] }, {}, { rules: { evenBuilding: false }, throws: AT_GO }),
      TWO,
    );
    await tap(page, 'Build');
    for (const lot of ['Baltic', 'Mediterranean', 'Baltic'])
      await tap(page, new RegExp(`^Build a house on ${lot}`));
    await eventually(() => page.locator('.latest').textContent()).toMatch(
      /Baltic Avenue up to 2 houses for 100\.$/,
    );
    await tap(page, 'Throw');
    await eventually(() => asked(page)).toContain("Bob's turn");
  });

  it('says that the set-up has changed since, in a notice that leaves the navigation free and goes', async () => {
    const page = await sitDown(table({}, {}));
    await show(page, 'Set up');
    await page.getByLabel('Preset').selectOption('short');
    await page.clock.install();
    await show(page, 'Play');
    await eventually(() => alert(page)).toContain('The set-up has changed');
    const [header, notice] = await Promise.all(
      ['header', '.notice'].map((each) => page.locator(each).boundingBox()),
    );
    expect(notice.y).toBeGreaterThanOrEqual(header.y + header.height);
    await page.clock.runFor(30_000);
    await eventually(() => alert(page)).toBe('');
  });
});

describe("what is the user's", () => {
  it('is not pushed out by the moments of a review', async () => {
    const page = await sitDown(table({ deeds: [5, 19] }, { deeds: [16, 18] }), {}, DESKTOP);
    await tap(page, 'Trade');
    await tap(page, /^New York/);
    await tap(page, 'Send the offer');
    await step(page);
    for (let look = 0; look < 2; look++) {
      await press(page, 'Review');
      await press(page, /^Turn 1, Ann: Trade New York/);
      await eventually(() => described(page, 19)).toContain('owned by Ann');
      await press(page, 'Back to it');
      await eventually(() => described(page, 19)).toContain('owned by Bob');
    }
    expect(await page.getByText('Earlier games').count()).toBe(0);
  });

  it('includes two counter-offers, through a reload', async () => {
    const page = await sitDown(table({ deeds: [1, 3] }, { deeds: [5] }, { throws: AT_GO }), TWO);
    for (const deed of [/^Baltic/, /^Mediterranean/]) {
      await tap(page, 'Trade');
      if (deed.test('Mediterranean')) await tap(page, /^Baltic/);
      await tap(page, deed);
      await tap(page, 'Send the offer');
      await tap(page, 'Counter on my turn');
    }
    await step(page);
    await page.reload();
    await tap(page, 'Throw');
    for (const deed of ['Baltic', 'Mediterranean']) {
      await eventually(() => dock(page).locator('[aria-pressed=true]').allTextContents()).toEqual([
        expect.stringContaining(deed),
      ]);
      await tap(page, 'Cancel');
    }
    expect(await asked(page)).toContain("Bob's turn");
  });
});

describe('a question', () => {
  it('about a debt says to whom, for what, and the least price, and asks before giving up', async () => {
    const game = table(
      { cash: 10, position: 35, deeds: [1] },
      { deeds: [37, 39] },
      { throws: [[1, 3], ...AT_GO] },
    );
    const page = await sitDown(game, TWO);
    await tap(page, 'Throw');
    await eventually(() => asked(page)).toContain(
      'Ann owes Bob 100 in rent on Boardwalk, and is 90 short',
    );
    await tap(page, 'Give up');
    await tap(page, 'Back');
    await tap(page, 'Sell to a player');
    await tap(page, /^Mediterranean/);
    await eventually(() => text(page)).toContain('The least price that meets the debt is 90.');
  });

  it('about an offer gives prices, rents, groups and interest', async () => {
    const page = await sitDown(table({ deeds: [39] }, {}, { mortgaged: [39] }), TWO);
    await tap(page, 'Trade');
    await tap(page, /^Boardwalk/);
    await type(page, /^Cash, up to/, '5');
    await tap(page, 'Send the offer');
    await eventually(() => text(page)).toMatch(
      /dark.blue, price 400, rent 50 to 2,000, mortgaged[^]*20 in interest/,
    );
  });

  it('labels rents, and says who is only visiting and why nothing can be built', async () => {
    const game = table(
      { position: 10, deeds: [1, 3] },
      {},
      { mortgaged: [1], throws: [[1, 2], ...AT_GO] },
    );
    const page = await sitDown(game, TWO);
    expect(await text(page)).toContain('You cannot build: a mortgage');
    expect(await page.locator('.seats').textContent()).toContain('just visiting');
    await tap(page, 'Throw');
    await eventually(() => text(page)).toContain('Rent 10 · 1 house: 50 · 2 houses: 150');
  });
});
