import { expect, it } from 'vitest';
import { searchOn } from '../src/commands/search/answer.js';
import { whatIsBest } from '../src/commands/search/figures.js';
import type { GameFile } from '../src/core.js';
import { inlineRunner } from '../src/run/machine/inline.js';
import { medianEstimate } from '../src/stats/intervals.js';

/** Each turn costs 10, so with 10n in cash the first player is out on turn 2n + 1. */
const TAXED: GameFile = {
  preset: 'simple',
  board: { squares: [0, 1].map(() => ({ kind: 'tax', amount: 10 })) },
  rules: { salary: 0, startCash: 100 },
  players: ['passive', 'passive'],
};

const search = (goal, vary: string[], game = TAXED) =>
  searchOn(inlineRunner(), game, { goal, vary, games: 4000, seed: 1 });

it('finds the length that is asked for, and not the shortest or longest', async () => {
  const result = await search(' Turns = 91', ['startCash=50..800:50']);
  expect(result).toMatchObject({
    goal: 'turns=91',
    method: 'halving',
    best: { settings: { startCash: 450 }, score: { value: 91, low: 91, high: 91 } },
    baseline: { value: 21 },
    gain: { value: 70 },
    gainIsClear: true,
  });
  expect(whatIsBest(result)).toMatch(/from 21 turns to 91 turns.* gives the 91 turns/);
});

it('comes near by evolution too', async () => {
  const { method, best } = await search('turns=91', ['startCash=0..1000']);
  expect(method).toBe('evolution');
  expect(best.score.value).toBe(2 * Math.floor(Number(best.settings.startCash) / 10) + 1);
  expect(Math.abs(best.score.value - 91)).toBeLessThanOrEqual(10);
});

it('says when the length is out of reach, or the game is nearer as it is', async () => {
  expect(whatIsBest(await search('turns=91', ['startCash=200,300']))).toContain('30 turns under');
  expect(whatIsBest(await search('turns=21', ['startCash=200,300']))).toMatch(/^Keep the game/);
});

it.each(['startCash=200,300', 'jailFine=10,20'])(
  'does not advise keeping a game of the wrong length, with %s',
  async (vary) => {
    expect(whatIsBest(await search('turns=11', [vary]))).toMatch(
      /^Nothing that was tried gives the 11 turns/,
    );
  },
);

it('says when a limit, and not the game, gives the length', async () => {
  const limited = { ...TAXED, rules: { ...TAXED.rules, maxTurns: 90 } };
  const result = await search('turns=90', ['startCash=200,5000'], limited);
  expect(whatIsBest(result)).toContain('a limit cuts off 100% of its games');
});

it.each([
  ['turns', 'like turns=90'],
  ['turns=', 'like turns=90'],
  ['turns=0', 'the least is 1'],
  ['turns=9.5', 'a whole number'],
  ['rounds=9', 'fair, turns=N'],
  ['turns=2001', 'more than 2,000 turns'],
])('refuses the goal %s', async (goal, why) => {
  await expect(search(goal, ['startCash=1,2'])).rejects.toThrow(why);
});

it("gives the 40th and the 61st of 100 values as a median's interval, as the binomial tables do", () => {
  const values = new Map(Array.from({ length: 100 }, (_, index) => [index + 1, 1]));
  expect(medianEstimate(values, 0, 500)).toEqual({ value: 50.5, low: 40, high: 61 });
  expect(medianEstimate(new Map([[7, 2]]), 0, 500)).toEqual({ value: 7, low: 0, high: 500 });
});
