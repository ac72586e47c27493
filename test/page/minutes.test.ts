import { expect, it } from 'vitest';
import { eventually, finished, linkTo, press, type, visit } from './browsing.js';

/** Each turn costs 10, so with 10n in cash the first player is out on turn 2n + 1. */
const TAXED = {
  preset: 'simple',
  board: { squares: [0, 1].map(() => ({ kind: 'tax', amount: 10 })) },
  rules: { salary: 0, startCash: 100 },
  players: ['passive', 'passive'],
};
const SECONDS = /^Seconds a turn/;
const asking = (question: object) =>
  visit(linkTo('ask', TAXED, { question: JSON.stringify({ games: 1000, ...question }) }));

it('tells a run in minutes, and keeps the time for a turn in its link', async () => {
  const page = await visit(linkTo('analyse', TAXED, { games: 100 }));
  await finished(page);
  await type(page, SECONDS, '0');
  await page.getByText('is too low').waitFor();
  await type(page, SECONDS, '20');
  await eventually(() => page.url()).toContain('turnSeconds=20');
  await page.reload();
  await finished(page);
  expect(await page.locator('.finding').textContent()).toContain('takes about 7 minutes');
});

it('tells a change in minutes', async () => {
  const page = await asking({ kind: 'compare', vs: 'startCash=400' });
  await type(page, SECONDS, '20');
  await press(page, 'Answer');
  expect(await (await finished(page)).textContent()).toContain('about 27 minutes after');
});

it('searches for a length in minutes', async () => {
  const page = await asking({ kind: 'search', vary: 'startCash=100..800:100' });
  await page.getByLabel(/^Goal/).selectOption('minutes');
  await type(page, 'Minutes in the typical game', '27');
  await type(page, SECONDS, '20');
  await press(page, 'Answer');
  expect(await (await finished(page)).textContent()).toMatch(/400.* gives the 27 minutes/);
});
