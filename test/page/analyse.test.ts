import { describe, expect, it } from 'vitest';
import { readSetup } from '../../src/rules/setup.js';
import { shownResult } from '../../src/views/names.js';
import type { PlayResult, SimulateResult } from '../../src/index.js';
import { answer } from '../support/cli.js';
import { centre, described, eventually, finished, linkTo, press, type, visit } from './browsing.js';

const GAME = { preset: 'house-rules' };
const grouped = (count: number) => count.toLocaleString('en');
const figuresOf = (page, player: number) =>
  page.locator(`[data-player="${player}"] > text`).allTextContents();

describe('analysing', () => {
  it('gives the figures of the command for one seed', async () => {
    const expected = await answer<SimulateResult>('simulate --preset house-rules --seed 1 -n 1200');
    const page = await visit(linkTo('analyse', GAME, { games: 1200 }));
    await finished(page);
    expect(await centre(page)).toContain('1,200 games');
    for (const [index, { wins, losses, ties }] of expected.players.entries()) {
      expect((await figuresOf(page, index)).slice(1)).toEqual([wins, losses, ties].map(grouped));
    }
    const { ownedByWinner, landed, lostOn } = expected.squares[39];
    expect(await described(page, 39)).toContain(
      `owned by the winner ${(100 * ownedByWinner).toFixed(0)}%, landed on ${(100 * landed).toFixed(1)}%`,
    );
    await page.getByLabel(/^Beside/).selectOption('lostOn');
    await eventually(() => described(page, 39)).toContain(
      `lost on ${(100 * lostOn).toFixed(lostOn < 0.2 ? 1 : 0)}%`,
    );
    expect(await page.locator('[data-legend]').count()).toBe(2);
    expect(await page.locator('.chart > svg').count()).toBe(2);
  });

  it('charts the rounds when asked, and keeps that in its link', async () => {
    const page = await visit(linkTo('analyse', GAME, { games: 200 }));
    await finished(page);
    await page.getByLabel(/^Show worth and inequality/).check();
    const charts = () => page.locator('svg[aria-label$="round by round"]').count();
    await eventually(charts).toBe(3);
    await eventually(() => page.url()).toContain('timeline=true');
    await page.reload();
    await eventually(charts).toBe(3);
  });

  it('fills in as it goes, and stops on games 1 to m', async () => {
    const page = await visit(linkTo('analyse', GAME, { games: 1e9 }));
    await eventually(() => centre(page)).toContain('games so far');
    await press(page, 'Stop');
    await eventually(() => page.url()).toContain('stoppedAt=');
    await finished(page);
    const games = /stoppedAt=(\d+)/.exec(page.url())![1];
    const expected = await answer<SimulateResult>(
      `simulate --preset house-rules --seed 1 -n ${games}`,
    );
    expect((await figuresOf(page, 0))[1]).toBe(grouped(expected.players[0].wins));
  });

  it('goes on from where it was, after another screen or a double tap on Stop', async () => {
    const page = await visit(linkTo('analyse', GAME, { games: 1e9 }), { width: 390 });
    await page.evaluate(() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        // Set up's own trial of the game has a limit of rounds.
        if (message.input.first === 1 && !JSON.stringify(message).includes('maxRounds'))
          document.body.dataset.begun = 'again';
        post.call(this, message);
      };
    });
    await eventually(() => centre(page)).toContain('games so far');
    await page.evaluate(() => delete document.body.dataset.begun);
    await press(page, 'Set up');
    await press(page, 'Analyse');
    const stop = page.getByRole('button', { name: 'Stop' });
    const stoppedAt = async () => {
      await eventually(() => page.url()).toContain('stoppedAt=');
      return Number(/stoppedAt=(\d+)/.exec(page.url())![1]);
    };
    await stop.dblclick({ delay: 150 });
    const first = await stoppedAt();
    expect(await stop.evaluate((button) => button === document.activeElement)).toBe(true);
    await press(page, 'Play them all');
    await eventually(() => page.url()).not.toContain('stoppedAt=');
    await eventually(() =>
      page.locator('progress').getAttribute('value').then(Number),
    ).toBeGreaterThan(first);
    await stop.click();
    expect(await stoppedAt()).toBeGreaterThan(first);
    expect(await page.locator('body').getAttribute('data-begun')).toBe(null);
  });

  it('opens a game only when told to, and hides findings while a figure is in error', async () => {
    const page = await visit(linkTo('analyse', GAME, { games: 1100 }));
    await finished(page);
    await type(page, 'Games', 'lots');
    await eventually(() => page.locator('.lead').isVisible()).toBe(false);
    await type(page, 'Games', '1,100');
    await page.getByLabel('Game number').fill('1,021');
    await page.keyboard.press('Tab');
    await press(page, 'Open');
    await eventually(() => page.url()).toMatch(/view=watch.*gameNumber=1021/);
  });

  it('opens any game of the run at its ending, to be replayed', async () => {
    const run = await answer<SimulateResult>('simulate --preset house-rules --seed 1 -n 200');
    const page = await visit(linkTo('analyse', GAME, { games: 200 }));
    const ways = [
      [() => press(page, /^Shortest/), run.shortest!.gameNumber],
      [() => press(page, /^Longest/), run.longest!.gameNumber],
      [() => press(page, 'Won by buyer #3'), run.players[2].firstWin],
      [() => type(page, 'Game number', '77'), 77],
    ] as const;
    for (const [open, number] of ways) {
      const game = await answer<PlayResult>(
        `play --preset house-rules --seed 1 --game-number ${number}`,
      );
      await press(page, 'Analyse');
      await open();
      await eventually(() => centre(page)).toContain(
        `Turn ${grouped(game.turns)} of ${grouped(game.turns)}`,
      );
      expect(await page.locator('.story .lead').textContent()).toContain(
        shownResult(game.winner, readSetup(GAME)) ?? 'in a draw',
      );
      for (const [seat, { out, cash }] of game.final.players.entries()) {
        expect((await figuresOf(page, seat))[1]).toContain(out ? 'out' : grouped(cash));
      }
    }
    await page.getByRole('main').getByRole('button', { name: 'Play', exact: true }).click();
    await eventually(() => centre(page)).toMatch(/Turn [1-9] of/);
  });
});
