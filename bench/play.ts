import { chromium, type Page } from 'playwright-core';
import { findBrowser } from './browser.js';
import { median, report } from './measure.js';
import { withServer } from './server.js';

const GAME = { preset: 'classic', rules: { maxTurns: 150 } };
const LINK = `#format=1&view=play&seed=1&game=${encodeURIComponent(JSON.stringify(GAME))}`;
const GAMES = 3;
const SETTLED = '.dock[aria-busy=false]';

/** Milliseconds, by the page's own clock, from a press until something is drawn. */
const timed = (tab: Page, button: string, shown: string) =>
  tab.evaluate<number>(`(async () => {
    const started = performance.now();
    ${button}.click();
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(${JSON.stringify(shown)}));
    return performance.now() - started;
  })()`);

const named = (name: string) =>
  `[...document.querySelectorAll('main button')].find((each) => each.textContent === '${name}')`;
const FIRST = `document.querySelector('.dock [data-first]')`;

interface Times {
  moves: number[];
  hints: number[];
  reviews: number[];
}

/** At the instant pace, so that a move is timed until all that the bots then do is on show. */
async function playGame(tab: Page, address: string, coach: boolean, times: Times): Promise<void> {
  const settings = {
    format: 1,
    coach,
    pace: 'instant',
    controllers: ['person', 'hard', 'hard', 'hard'],
  };
  await tab.addInitScript(
    `localStorage.setItem('rentier-play-settings', '${JSON.stringify(settings)}')`,
  );
  await tab.goto(`${address}/${LINK}`);
  await tab.getByRole('button', { name: 'Start the game' }).click();
  for (;;) {
    const step = await (await tab.waitForSelector(SETTLED)).getAttribute('data-step');
    if (step === 'ended') break;
    if (coach && step !== 'throw') {
      times.hints.push(await timed(tab, named('Hint'), '.advice'));
      await timed(tab, named('Play this'), SETTLED);
    } else if (coach) await timed(tab, FIRST, SETTLED);
    else times.moves.push(await timed(tab, FIRST, SETTLED));
  }
  if (coach) times.reviews.push(await timed(tab, named('Review'), '.review[aria-busy=false]'));
}

function spread(values: readonly number[]): string {
  const slow = values.toSorted((a, b) => a - b)[Math.floor(0.95 * values.length)];
  return `${median(values).toFixed(0)}, ${slow.toFixed(0)} ms`;
}

export async function play(): Promise<void> {
  console.log('Play against three hard bots, in Chromium: the median, and the slowest in twenty');
  const executablePath = findBrowser();
  if (executablePath === undefined) return report('left out: no browser was found', '');
  const browser = await chromium.launch({ executablePath });
  const times: Times = { moves: [], hints: [], reviews: [] };
  try {
    await withServer(async (address) => {
      for (let game = 0; game < 2 * GAMES; game++) {
        const tab = await browser.newPage();
        await playGame(tab, address, game % 2 === 1, times);
        await tab.close();
      }
    });
  } finally {
    await browser.close();
  }
  report("from a tap to the bots' moves shown", spread(times.moves), 'under 200 ms');
  report('a hint', spread(times.hints), 'under 1,000 ms');
  report('the review of up to 150 turns', spread(times.reviews), 'under 10,000 ms');
}
