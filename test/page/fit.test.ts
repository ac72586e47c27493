import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { VIEWS } from '../../web/store/link.js';
import { eventually, finished, linkTo, press, show, viewButtons, visit } from './browsing.js';
import { tap } from './playing.js';

const SIZES = [
  { width: 390, height: 844 },
  { width: 820, height: 1180 },
  { width: 1024, height: 768 },
  { width: 1400, height: 900 },
];
const GAME = { preset: 'classic' };
const QUESTION = JSON.stringify({ kind: 'compare', vs: 'salary=400', games: 40, asked: true });

/** Runs in the page. What sticks out, is cut, is broken across lines or is written over. */
function misfits(): string[] {
  const all = (selector: string, within: ParentNode = document) =>
    [...within.querySelectorAll<HTMLElement>(selector)].filter((each) => each.checkVisibility());
  const named = (fault: string) => (each: Element) => `${fault}: ${each.textContent.slice(0, 40)}`;
  const { clientWidth, scrollWidth } = document.documentElement;
  const pen = document.createElement('canvas').getContext('2d')!;
  function isCut(select: HTMLSelectElement) {
    pen.font = `16px ${getComputedStyle(select).fontFamily}`;
    return pen.measureText(select.selectedOptions[0]?.text ?? '').width > select.clientWidth - 30;
  }
  function isBroken(cell: Element) {
    const range = document.createRange();
    range.selectNodeContents(cell);
    return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
  }
  function collisions(chart: Element) {
    const labels = all('text', chart).filter(({ textContent }) => textContent.trim().length > 1);
    const boxes = labels.map((label) => label.getBoundingClientRect());
    return labels.filter((_, index) =>
      boxes.slice(0, index).some((other) => {
        const { left, right, top, bottom } = boxes[index];
        return (
          left < other.right + 2 &&
          other.left < right + 2 &&
          top + 3 < other.bottom &&
          other.top + 3 < bottom
        );
      }),
    );
  }
  return [
    ...(scrollWidth > clientWidth ? ['the page scrolls sideways'] : []),
    ...all('button, .card')
      .filter((each) => each.scrollWidth > each.clientWidth + 1)
      .map(named('overflows')),
    ...all('select')
      .filter((each) => isCut(each as HTMLSelectElement))
      .map(named('cut')),
    ...all('td.figure').filter(isBroken).map(named('broken')),
    ...all('.chart svg').flatMap(collisions).map(named('collides')),
  ];
}

async function seriousFindings(page: Page, runOnly?: string[]) {
  const { violations } = await page.evaluate(
    (options) => window.axe.run({ ...options, resultTypes: ['violations'] }),
    runOnly ? { runOnly } : {},
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
}

/** Lets the page measure itself and draw again. */
const settled = (page: Page) =>
  page.evaluate(async () => {
    await document.fonts.ready;
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  });

describe('the built page', () => {
  it('fits every screen at every size, and gives axe nothing serious in either theme', async () => {
    const link = linkTo('home', GAME, {
      games: 100,
      turn: 30,
      timeline: 'true',
      question: QUESTION,
    });
    const page = await visit(link, SIZES[0]);
    await page.evaluate(axe.source);
    for (const [index, view] of VIEWS.entries()) {
      await viewButtons(page).nth(index).click();
      expect(page.url()).toContain(`view=${view}&`);
      if (view === 'analyse' || view === 'ask') await finished(page);
      if (view === 'watch') await page.waitForSelector('.chart svg');
      for (const theme of ['Dark', 'Light']) {
        await press(page, theme);
        for (const size of theme === 'Dark' ? SIZES : SIZES.toReversed()) {
          await page.setViewportSize(size);
          await settled(page);
          expect.soft(await page.evaluate(misfits), `${view}, ${size.width} px`).toEqual([]);
        }
        // Themes differ only in colour.
        const rules = theme === 'Dark' ? ['color-contrast'] : undefined;
        expect.soft(await seriousFindings(page, rules), `${view}, ${theme}`).toEqual([]);
      }
    }
  });

  it.each([
    ['at 320 px', { width: 320, height: 568 }, 15],
    ['with large text', { width: 390, height: 844 }, 24],
    ['on a phone on its side', { width: 667, height: 375 }, 15],
  ])('fits a long name %s', async (_, size, fontSize) => {
    const players = [{ name: 'Bartholomew-Maximilian the Third', deeds: [37, 39] }, { deeds: [5] }];
    const game = { ...GAME, players, next: 0 };
    const page = await visit(linkTo('home', game, { games: 100, question: QUESTION }), size);
    await page.addStyleTag({ content: `:root { font-size: ${fontSize}px }` });
    async function check(screen: string) {
      await settled(page);
      // A menu shows a long name in full once it is opened.
      const faults = (await page.evaluate(misfits)).filter((fault) => !fault.startsWith('cut'));
      expect.soft(faults, screen).toEqual([]);
    }
    for (const [index, view] of VIEWS.entries()) {
      await viewButtons(page).nth(index).click();
      if (view === 'analyse' || view === 'ask') await finished(page);
      await check(view);
    }
    await show(page, 'Play');
    await press(page, 'Start the game');
    for (const button of ['Build', 'Trade']) {
      await tap(page, button);
      await check(button);
    }
  });

  it.each([
    ['light', 'Dark'],
    ['dark', 'Light'],
  ] as const)(
    'changes from a %s system to %s all over, and remembers',
    async (colorScheme, theme) => {
      const page = await visit(linkTo('setup', GAME), { colorScheme });
      const areDark = () =>
        page.evaluate(() =>
          ['body', '.card', 'select', '.board > rect'].map((selector) => {
            const { fill, backgroundColor } = getComputedStyle(document.querySelector(selector)!);
            return Number(/\d+/.exec(selector.includes('rect') ? fill : backgroundColor)) < 128;
          }),
        );
      expect(await areDark()).toEqual(Array(4).fill(colorScheme === 'dark'));
      await press(page, theme);
      await eventually(areDark).toEqual(Array(4).fill(theme === 'Dark'));
      await page.reload();
      expect(await areDark()).toEqual(Array(4).fill(theme === 'Dark'));
    },
  );

  it('shows the board with its buttons at 1024 by 768, and a header of two rows on a phone', async () => {
    const page = await visit(linkTo('watch', GAME), SIZES[2]);
    for (const part of [page.locator('.board'), page.getByRole('button', { name: 'Next' })]) {
      const { y, height } = (await part.boundingBox())!;
      expect(y + height).toBeLessThan(768);
    }
    await show(page, 'Set up');
    const board = (await page.locator('.board').boundingBox())!;
    expect(board.y + board.height).toBeLessThan(768);
    await page.setViewportSize(SIZES[0]);
    expect((await page.locator('body > header').boundingBox())!.height).toBeLessThan(110);
  });
});
