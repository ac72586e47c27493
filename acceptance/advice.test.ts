import { advise, simulate } from 'rentier';
import { expect, test } from 'vitest';
import { isRight, KNOWN_ANSWERS, makePosition, makeSubject } from '../bench/known-answers.js';

// An expert's game takes ten times as long, so it is given fewer.
for (const [strategy, games] of [
  ['trader', undefined],
  ['expert', 500],
  ['master', undefined],
] as const)
  test.each(KNOWN_ANSWERS)(`where all play as ${strategy}, Ann $title`, async (known) => {
    const result = await advise(makeSubject(known, strategy), {
      ...known.question,
      games,
      seed: 1,
    });
    expect(isRight(known, result), `${known.why} Not: ${result.options[0].label}`).toBe(true);
  });

/** In each position at the start of a turn, a sale of the first deed whose group is bare. */
const SALES = KNOWN_ANSWERS.flatMap((known) => {
  const built = Object.keys(known.game?.buildings ?? {});
  const sales = known.players.flatMap(({ deeds = [] }, by) =>
    deeds
      .filter((deed) => !built.includes(deed))
      .map((deed) => ({ by, with: by === 0 ? 1 : 0, give: [deed] })),
  );
  return known.thrown || sales.length === 0
    ? []
    : [{ title: known.title, game: makePosition(known, 'trader'), trade: sales[0] }];
});

test.each(SALES)('refusing is ordinary play, where Ann $title', async ({ game, trade }) => {
  const { options } = await advise(game, { trade, games: 500, seed: 1 });
  const refusal = options.find(({ doesLeast }) => doesLeast)!.players[0].score;
  const [{ score }] = (await simulate(game, { games: 2000, seed: 2 })).players;
  expect(Math.max(refusal.low, score.low)).toBeLessThan(Math.min(refusal.high, score.high));
});
