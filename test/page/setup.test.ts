import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readSetup } from '../../src/rules/setup.js';
import {
  alert,
  centre,
  described,
  eventually,
  gameInAddress,
  linkTo,
  press,
  saved,
  square,
  type,
  upload,
  visit,
} from './browsing.js';

const FAMILY = { preset: 'house-rules', players: [{ name: 'Ann' }, { name: 'Bob' }] };

describe('setting up', () => {
  it('takes a game under way by taps on a phone, and keeps it through a reload and a bare address', async () => {
    const page = await visit(linkTo('setup', FAMILY), { width: 390 });
    for (const deed of [1, 3, 5]) await square(page, deed).click();
    await type(page, 'Cash', '900');
    await type(page, 'Pot', '650');
    for (const [tool, taps] of [
      ['Build', [1, 1, 3]],
      ['Mortgage', [5]],
      ['Token', [24]],
    ] as const) {
      await press(page, tool);
      for (const tap of taps) await square(page, tap).click();
    }
    await press(page, 'Bob');
    await page.getByLabel('In jail', { exact: true }).check();
    await eventually(async () => (await gameInAddress(page)).players[1].jail).toBe(0);
    await page.reload();
    await page.goto(page.url().split('#')[0]);
    await eventually(() => described(page, 1)).toBe(
      'Mediterranean Avenue, price 60, owned by Ann, 2 houses',
    );
    await eventually(() => gameInAddress(page)).not.toBeNull();
    expect(readSetup(await gameInAddress(page))).toMatchObject({
      players: [
        { cash: 900, position: 24, deeds: [1, 3, 5] },
        { position: 10, jail: 0 },
      ],
      buildings: new Map([
        [1, 2],
        [3, 1],
      ]),
      mortgaged: [5],
      potBalance: 650,
    });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  it('works by keyboard, refuses what the rules forbid, and can undo', async () => {
    const page = await visit(linkTo('setup', FAMILY));
    await square(page, 0).focus();
    for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
    await eventually(() => described(page, 1)).toContain('owned by Ann');
    await press(page, 'Build');
    await square(page, 1).click();
    await eventually(() => alert(page)).toContain('"Ann" lacks "Baltic Avenue"');
    await press(page, 'Undo');
    await eventually(() => described(page, 1)).toBe('Mediterranean Avenue, price 60');
  });

  it('changes the preset, a switch and a strategy, and saves a file that loads again', async () => {
    const page = await visit(linkTo('setup', {}));
    await page.getByLabel('Preset').selectOption('classic');
    await page.getByText('House rules', { exact: true }).click();
    await type(page, /^pot Starting value/, '500');
    await page
      .getByRole('group', { name: 'Player 2' })
      .getByLabel('Strategy')
      .selectOption('passive');
    const file = await saved(page, 'Save as a file');
    expect(JSON.parse(file)).toMatchObject({
      format: 1,
      preset: 'classic',
      rules: { pot: 500 },
      players: [{}, { strategy: 'passive' }, {}, {}],
    });
    await upload(page, 'small.yaml', 'preset: simple-five');
    await eventually(() => centre(page)).toContain('Five streets');
    await upload(page, 'game.json', file);
    await eventually(() => centre(page)).toContain('Pot 500');
    await upload(page, 'bad.yaml', 'preset: clasic');
    await eventually(() => alert(page)).toContain(
      'bad.yaml: preset: unknown preset "clasic". Did you mean "classic"?',
    );
    expect(await centre(page)).toContain('Pot 500');
  });

  it('opens a stored link of format 1, and says when one is broken or from another engine', async () => {
    const link = readFileSync(new URL('../samples/link-1.txt', import.meta.url), 'utf8').trim();
    const page = await visit(link);
    await eventually(() => described(page, 39)).toContain('owned by Ann');
    const home = page.url().split('#')[0];
    await page.goto(home + link.slice(0, -20));
    await eventually(() => alert(page)).toContain('cut short');
    await page.goto(home + linkTo('setup', FAMILY, { engine: 99 }));
    await eventually(() => alert(page)).toContain('made with engine 99');
  });
});
