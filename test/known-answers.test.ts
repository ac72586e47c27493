import { expect, it } from 'vitest';
import { isRight, KNOWN_ANSWERS, makePosition, makeSubject } from '../bench/known-answers.js';
import { advise, simulate } from '../src/index.js';

it.each(KNOWN_ANSWERS)('among traders, Ann $title', async (known) => {
  const run = { games: 500, seed: 1, threads: 1 };
  const result = await advise(makeSubject(known, 'trader'), { ...known.question, ...run });
  expect(isRight(known, result), `${known.why} Not: ${result.options[0].label}`).toBe(true);
  if (!known.question.trade) return;
  const refusal = result.options.find(({ doesLeast }) => doesLeast)!.score;
  const [{ score }] = (await simulate(makePosition(known, 'trader'), { ...run, seed: 2 })).players;
  expect(Math.max(refusal.low, score.low)).toBeLessThan(Math.min(refusal.high, score.high));
});
