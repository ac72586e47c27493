import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { winChances } from '../../src/core.js';
import { positionAfter } from '../../src/run/play.js';
import { percent } from '../../src/views/wording.js';
import { folderWith, printed } from '../support/cli.js';
import {
  centre,
  described,
  eventually,
  finished,
  linkTo,
  press,
  square,
  staticHost,
  visit,
} from './browsing.js';

const SCRIPTED = {
  preset: 'classic',
  rules: { pot: 100 },
  players: [
    { name: 'Ann', strategy: 'passive', deeds: [1, 3, 5] },
    { name: 'Bob', strategy: 'passive' },
  ],
  buildings: { 1: 4, 3: 5 },
  mortgaged: [5],
  decks: { chance: ['go-to-jail'] },
  throws: [
    [3, 4],
    [4, 6],
    [1, 2],
    [1, 3],
  ],
};

describe('watching', () => {
  it("shows the position's value while it plays, and odds only from all their games", async () => {
    const game = { preset: 'classic' };
    const page = await visit(linkTo('watch', game, { turn: 40 }));
    const figures = (column: string) => page.locator(`.odds .${column}`).allTextContents();
    const chances = winChances(positionAfter(game, 1, 1, 40));
    await eventually(() => figures('glance')).toEqual(chances.map((each) => percent(each, 0)));
    await page.getByRole('main').getByRole('button', { name: 'Play', exact: true }).click();
    await eventually(() => centre(page)).toMatch(/Turn 4[1-9] of/);
    expect(await figures('played')).toEqual(Array(4).fill('…'));
  });

  it('keeps the story on a phone screen with Next, from its top', async () => {
    const page = await visit(linkTo('watch', { preset: 'classic' }, { turn: 40 }), { width: 390 });
    await page.setViewportSize({ width: 390, height: 660 });
    const story = page.getByRole('region', { name: 'The story' });
    await story.evaluate((element) => element.scrollTo(0, 50));
    expect(await story.evaluate((element) => element.scrollTop)).toBe(50);
    await press(page, 'Next');
    await eventually(() => story.locator('h2').first().textContent()).toContain('Turn 41');
    expect(await story.evaluate((element) => element.scrollTop)).toBe(0);
    const { y, height } = (await story.boundingBox())!;
    expect([y >= 0, y + height <= 660]).toEqual([true, true]);
  });

  it('shows the pieces, and steps, goes back and scrubs', async () => {
    const page = await visit(linkTo('watch', SCRIPTED));
    const pieces = (index: number, piece: string) =>
      square(page, index).locator(`[data-piece=${piece}]`).count();
    await eventually(() => centre(page)).toContain('Turn 0 of 4');
    expect(
      await Promise.all([
        pieces(1, 'house'),
        pieces(3, 'hotel'),
        pieces(5, 'mortgage'),
        pieces(5, 'owner'),
      ]),
    ).toEqual([4, 1, 1, 1]);
    await press(page, 'Next');
    await eventually(() => centre(page)).toMatch(/Pot 100.*You are taken to jail/);
    expect(await page.locator('.story').textContent()).toContain(
      'Ann throws 3+4 and moves to Chance.',
    );
    expect(await page.getByLabel(/A die showing [34]/).count()).toBe(2);
    await page.getByLabel('Step').selectOption('2');
    await press(page, 'Next');
    await eventually(() => centre(page)).toContain('Turn 3 of 4');
    expect(await page.locator('[data-place]').allTextContents()).toEqual(['A', 'B']);
    await press(page, 'Back');
    await eventually(() => described(page, 10)).toBe('Jail, Ann (in jail) here');
    await page.getByRole('slider').fill('4');
    await eventually(() => page.locator('.story .lead').textContent()).toContain(
      'in a draw among Ann and Bob',
    );
    expect(await page.locator('svg[aria-label="Worth over time"]').count()).toBe(1);
    await eventually(() => page.url()).toContain('turn=4');
  });

  it('keeps hostile names as text, in every view', async () => {
    const name = '<img src=x onerror=document.title=1>';
    const street = { kind: 'street', name, price: 100, rent: [60] };
    const page = await visit(
      linkTo(
        'watch',
        { board: { name, squares: [street, street] }, players: [{ name }, 'cautious'] },
        { turn: 5, games: 50 },
      ),
    );
    for (const view of ['Watch', 'Set up', 'Analyse']) {
      await press(page, view);
      if (view === 'Analyse') await finished(page);
      await eventually(async () =>
        (await page.locator('main .card').allTextContents()).join(),
      ).toContain(name);
      expect([await page.locator('img').count(), await page.title()]).toEqual([
        0,
        `${view} · Rentier`,
      ]);
    }
  });

  it.each(['simulate -n 20', 'play'])(
    'keeps them as text in the reports of %s',
    async (command) => {
      const name = '<img src=x onerror=document.title=1>';
      const cwd = folderWith({ 'game.json': JSON.stringify({ players: [{ name }, 'cautious'] }) });
      const page = await visit(linkTo('setup', {}));
      for (const file of ['report.html', 'report.svg']) {
        await printed(`${command} game.json --seed 1 --report ${file}`, { cwd });
        await page.goto(pathToFileURL(join(cwd, file)).href);
        expect(await page.locator('img, parsererror').count()).toBe(0);
        expect(await page.locator(':root').textContent()).toContain('<img src=x');
      }
    },
  );

  it('works from a folder of a plain static host', async () => {
    const { address } = await staticHost();
    const page = await visit(linkTo('watch', SCRIPTED, { turn: 2 }), { address });
    await eventually(() => centre(page)).toContain('Turn 2 of 4');
  });
});
