// Whole jobs, as their users would do them: with no file and no switch's name unless the job brings one.
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import {
  alert,
  described,
  eventually,
  finished,
  gameInAddress,
  linkTo,
  press,
  saved,
  square,
  type,
  upload,
  visit,
} from './browsing.js';

const named = (...names: string[]) => names.map((name) => ({ name }));
const lead = (page: Page) => page.locator('.answer .lead').textContent();

async function answer(page: Page, games?: number) {
  if (games) await type(page, 'Games', String(games));
  await press(page, 'Answer');
  await finished(page);
}

const column = (page: Page, place: number) =>
  page.locator('.answer').locator(`tbody td:nth-child(${place})`).allTextContents();

describe('a trade in a game under way', () => {
  it('is between the owners of the deeds tapped, whoever is on turn', async () => {
    const family = { preset: 'house-rules', players: named('Ann', 'Bob', 'Cy') };
    const page = await visit(linkTo('setup', family), { width: 390 });
    await press(page, 'Add a player');
    for (const [name, deed] of [
      ['Bob', 24],
      ['Cy', 19],
      ['Di', 39],
    ] as const) {
      await press(page, name);
      await square(page, deed).click();
    }
    // The position outlasts a change of rules.
    await page.getByLabel('Preset').selectOption('classic');
    await press(page, 'Is a trade fair?');
    await square(page, 1).click();
    await eventually(() => alert(page)).toContain('Nobody owns Mediterranean Avenue');
    for (const deed of [24, 19, 39]) await square(page, deed).click();
    await eventually(() => alert(page)).toContain('between Bob and Cy');
    await type(page, 'Bob pays', '70');
    await page.getByLabel('Offered by').selectOption('Cy');
    await eventually(() => page.locator('.terms').textContent()).toBe(
      'Cy gives New York Avenue, and Bob gives Illinois Avenue.',
    );
    await answer(page, 64);
    const text = await page.locator('.answer').textContent();
    expect(text).toContain('Advice for Cy');
    expect(text).toContain('gives you Illinois Avenue and 70 in cash');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});

describe("a family's house rules", () => {
  it('are ticked, answered in the same words, and kept', async () => {
    const page = await visit(linkTo('ask', { preset: 'house-rules' }));
    await press(page, 'Start from the rule book instead');
    for (const rule of [/Free Parking/, /landing on Go/, /No auctions/, /No rent while in jail/])
      await page.getByRole('checkbox', { name: rule }).check();
    await answer(page, 20);
    expect(await lead(page)).toContain(
      'With money on Free Parking, double pay for landing on Go, no auctions and no rent while in jail',
    );
    await press(page, 'Keep all the changes');
    await press(page, 'Set up');
    await page.getByText('House rules', { exact: true }).click();
    await page.getByRole('checkbox', { name: 'No auctions', exact: true }).uncheck();
    await eventually(() => gameInAddress(page)).toMatchObject({
      preset: 'classic',
      rules: { pot: 500, goBonus: 200, auctions: true, rentInJail: false },
    });
  });
});

describe("a teacher's board", () => {
  it('is made on the page, and solved in fractions', async () => {
    const page = await visit(linkTo('ask', {}));
    await page.getByRole('combobox', { name: 'Question' }).selectOption('exact');
    await type(page, 'Squares', '8');
    await type(page, 'Dice', '1');
    await type(page, 'Faces', '4');
    // Left by pressing Answer, not by Enter.
    await page.getByLabel(/^Turns to play/).fill('2');
    await answer(page);
    // Two throws total 2 to 8 in 1, 2, 3, 4, 3, 2 and 1 ways, and 8 is square 0 again.
    expect(await column(page, 4)).toEqual([1, 0, 1, 2, 3, 4, 3, 2].map((ways) => `${ways}/16`));
    expect(await column(page, 6)).toEqual(Array(8).fill('12.5000%'));

    await press(page, 'Set up');
    await press(page, 'Edit');
    await square(page, 3).click();
    await page.getByLabel('Kind').selectOption('Street');
    await type(page, 'Name of square 3', 'Mill');
    await type(page, 'Rents, by level', '5, 30');
    await eventually(async () => (await gameInAddress(page)).board.squares[3].name).toBe('Mill');
    expect(await described(page, 3)).toBe('Mill, price 100');
    expect(await saved(page, 'Save the board as CSV')).toContain('3,Mill,street,,100,,,5,30');
  });
});

describe('a board from a spreadsheet', () => {
  it('is solved off the main thread, takes a suggested change, and is handed out', async () => {
    const page = await visit(linkTo('setup', {}));
    await page.evaluate(() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        document.body.dataset[message.job] = 'sent';
        post.call(this, message);
      };
    });
    // No rent comes near the salary of 200, so nobody can lose, and halving it is suggested.
    const rows = ['<b>Mill</b>', 'Farm', 'Inn'].map((name) => `${name},200,1`);
    await upload(page, 'Village.csv', ['Name,Price,Rent', 'Go,,', ...rows].join('\n'));
    await page.waitForSelector('.reading');
    await press(page, 'Ask');
    await page.getByRole('combobox', { name: 'Question' }).selectOption('balance');
    await answer(page, 20);
    expect(await page.locator('body').getAttribute('data-exact')).toBe('sent');
    // Every gain is 0, so no bar has any length.
    const gains = page.locator('.card', { hasText: 'for free' }).locator('[aria-label=bar] rect');
    expect(await gains.first().getAttribute('width')).toBe('0');

    await press(page, 'Try it: Salary halved');
    await eventually(async () => (await gameInAddress(page)).rules?.salary).toBe(100);
    await finished(page);
    const report = await saved(page, 'Save as a report');
    expect(report).toContain('The balance of Village');
    expect(report).toContain('pay for passing Go set to 50');
    expect(report).not.toContain('<b>Mill');
    expect(JSON.parse(await saved(page, 'Save board and rules')).rules.salary).toBe(100);
    await press(page, 'Undo');
    await eventually(async () => (await gameInAddress(page)).rules?.salary).not.toBe(100);
  });
});

it('tries several changes one by one, and keeps one', async () => {
  const page = await visit(linkTo('ask', { preset: 'business-house' }));
  for (const [change, value] of [
    ['Most rounds', '4'],
    ['Starting cash', '1,000'],
  ]) {
    await page.getByLabel('Add another change').selectOption(change);
    await type(page, change, value);
  }
  await page.getByLabel('Try each by itself too').check();
  await answer(page, 20);
  // Six rounds fewer of three players; and the cash that they had anyway.
  const turns = page.locator('.answer table', { hasText: 'By itself' }).locator('td:nth-child(2)');
  expect(await turns.allTextContents()).toEqual(['-18', '0']);
  await press(page, 'Keep only: most rounds set to 4');
  await eventually(async () => (await gameInAddress(page)).rules).toEqual({ maxRounds: 4 });
});

it("keeps a search's best settings", async () => {
  const question = JSON.stringify({ kind: 'search', goal: 'short', vary: 'maxRounds=2..6:2' });
  const page = await visit(linkTo('ask', { preset: 'business-house' }, { question }));
  await answer(page, 300);
  expect(await lead(page)).toContain('Play with most rounds set to 2.');
  await press(page, 'Keep the best settings');
  await eventually(async () => (await gameInAddress(page)).rules).toEqual({ maxRounds: 2 });
});

describe('the front door', () => {
  it('leads to a game that is playing', async () => {
    const page = await visit();
    await press(page, /Four players, by the rule book/);
    await eventually(() => page.locator('.story').textContent()).toContain('Turn 2');
  });

  it('shows a newcomer the answer of an example on a phone, with no notice over it', async () => {
    const page = await visit('', { width: 390, height: 700 });
    await press(page, /A table to change/);
    await press(page, 'Home');
    await press(page, /The classic board/);
    await eventually(async () => {
      const { y, height } = (await page.locator('.answer .lead').boundingBox())!;
      return y >= 0 && y + height < 700;
    }).toBe(true);
    expect(await alert(page)).toBe('');
  });

  it("does a thing with the user's set-up, and not with the last example's", async () => {
    const page = await visit(linkTo('home', { preset: 'short', players: named('Mum', 'Dad') }));
    await press(page, /A table to change/);
    await press(page, 'Home');
    await press(page, 'With my set-up: Enter our own game');
    await eventually(async () => (await gameInAddress(page)).players).toEqual(named('Mum', 'Dad'));
  });

  it.each([1, 2, 3])(
    'shows that its trade is being judged, and reaches a verdict: seed %i',
    async (seed) => {
      const page = await visit(linkTo('home', { preset: 'classic' }, { seed }), {
        width: 390,
        height: 700,
      });
      await press(page, /for New York/);
      await eventually(async () => (await page.locator('progress').boundingBox())?.y).toBeLessThan(
        700,
      );
      await finished(page);
      expect(await page.locator('.answer .lead').textContent()).toMatch(/^Ann: refuse/);
    },
  );

  it("offers the user's set-up back, after any number of examples", async () => {
    const page = await visit(linkTo('home', { preset: 'short', players: named('Mum', 'Dad') }));
    await press(page, /The classic board/);
    await finished(page);
    await press(page, 'Home');
    await press(page, /A table to change/);
    await page.reload();
    await press(page, 'Copy link');
    await press(page, 'Back to mine');
    await eventually(async () => (await gameInAddress(page)).players).toEqual(named('Mum', 'Dad'));
  });
});
