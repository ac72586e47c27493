import { play, review } from 'rentier';
import { expect, test } from 'vitest';
import { assumedOfRecord } from '../src/analysis/assumptions.js';
import { Comparison } from '../src/analysis/compare.js';
import { Evaluator } from '../src/analysis/evaluate.js';
import { gainOf } from '../src/analysis/margins.js';
import { historyOf } from '../src/commands/review/history.js';
import { inlineRunner } from '../src/run/machine/inline.js';
import { momentIn } from '../src/stepping/moment.js';
import { readRecord } from '../src/stepping/record.js';
import { type Blunder, BLUNDERS, plant } from '../test/support/blunders.js';
import { sameMoments } from '../test/support/same-moments.js';

const FIRST_SEED = 1001;
const GAMES = 30;

function meanAndError(values: number[]) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const spread = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return { mean, error: Math.sqrt(spread / (values.length - 1) / values.length) };
}

const HOUR = { timeout: 3_600_000 };

/** What one scenario gains over another by whole games, in which the position's value has no part. */
async function wholeGain(choice, scenarios, games: number): Promise<number> {
  const comparison = new Comparison(choice, 5);
  const each = scenarios.map((scenario) => comparison.playOuts(scenario, 'deep'));
  await new Evaluator(inlineRunner()).play([{ each, games }]);
  return gainOf(each[0], each[1], choice.decision.seat).value;
}

const IS_PLANTED = {
  gift: (_kind, chosen) => chosen.some(({ type, take }) => type === 'trade' && take.length === 0),
  decline: (kind) => kind === 'buy' || kind === 'bid',
  'no building': (_kind, _chosen, best) => best.some(({ type }) => type === 'build'),
};

/** Against a master's play from that moment. One who never builds rests for as long as they did in the game. */
async function costOf(blunder: Blunder, written, turns: number[]): Promise<number> {
  const record = readRecord(written);
  const { choices } = await historyOf(record, [0], assumedOfRecord(record));
  const found = choices.find(
    ({ move, choice }) =>
      turns.includes(move.turn) &&
      choice.options.some(({ actions }) =>
        IS_PLANTED[blunder](move.decision.kind, move.actions, actions),
      ),
  );
  if (!found) throw new Error(`the review tries nothing else at turns ${turns.join()}`);
  const { move, choice } = found;
  const { scenario } = choice.options[0];
  const rests = scenario.rests?.map((rest) => rest && rest + turns.at(-1) - move.turn);
  const done = blunder === 'no building' ? { ...scenario, rests } : scenario;
  return wholeGain(choice, [momentIn(record, move.place).past, done], 500);
}

test.for(Object.keys(BLUNDERS) as Blunder[])(
  'a planted %s that costs 5 in 100 is among the first three findings nine times in ten',
  HOUR,
  async (blunder) => {
    let [found, called] = [0, 0];
    for (let seed = FIRST_SEED, games = 0; games < GAMES; seed++) {
      const { record, turns } = plant(blunder, seed);
      if (turns.length === 0 || (await costOf(blunder, record, turns)) < 0.05) continue;
      games++;
      const { decisions } = await review(record, { for: 'Me', seed: 1, threads: 1 });
      const finding = decisions
        .slice(0, 3)
        .find(
          ({ kind, actions, turns: covered }) =>
            IS_PLANTED[blunder](kind, actions.chosen, actions.best) &&
            covered.some((turn) => turns.includes(turn)),
        );
      found += Number(finding !== undefined);
      called += Number(finding?.isMistake === true);
    }
    console.log(
      `${blunder}: found in ${found} of ${GAMES} games, and called a mistake in ${called}`,
    );
    expect(found / GAMES).toBeGreaterThanOrEqual(0.9);
  },
);

const RANKED = ['master', 'trader', 'trader-v1', 'random'];

/** For each game, its players in that order. Without `withLuck`, the review is stopped once it has the costs. */
async function reviewsOf(games: number, withLuck: boolean) {
  const results = [];
  for (let seed = FIRST_SEED; results.length < games; seed++) {
    const game = { preset: 'classic', rules: { maxTurns: 150 }, players: RANKED };
    const { record } = await play(game, { seed, record: true });
    const stop = new AbortController();
    const { players } = await review(record, {
      games: 2,
      seed: 1,
      threads: 1,
      signal: stop.signal,
      onProgress: ({ resultSoFar }) =>
        !withLuck && resultSoFar().players[0].cost !== null && stop.abort(),
    });
    results.push(RANKED.map((name) => players.find((player) => player.name === name)));
  }
  return results;
}

test(
  'for each choice, master loses least, and a trader less than trader-v1 or random',
  HOUR,
  async () => {
    const results = await reviewsOf(8 * GAMES, false);
    const costs = RANKED.map((name, at) => {
      const players = results.map((each) => each[at]).filter(({ grade }) => grade !== null);
      const cost = meanAndError(players.map(({ cost, choices }) => cost.value / choices));
      const grades = ['excellent', 'good', 'fair', 'weak', 'poor'].map(
        (word) => `${word} ${players.filter(({ grade }) => grade === word).length}`,
      );
      console.log(name, cost, grades.join(', '));
      return cost;
    });
    for (const [better, worse] of [
      [0, 1],
      [1, 2],
      [1, 3],
    ].map((pair) => pair.map((at) => costs[at])))
      expect
        .soft(worse.mean - better.mean)
        .toBeGreaterThan(2 * Math.hypot(worse.error, better.error));
  },
);

test('luck averages zero', async () => {
  const results = await reviewsOf(2 * GAMES, true);
  for (const [at, name] of RANKED.entries()) {
    const luck = meanAndError(results.map((each) => each[at].luck.value));
    console.log(name, 'luck', luck);
    expect.soft(Math.abs(luck.mean)).toBeLessThan(2.5 * luck.error);
  }
});

async function* mixedGames(count: number) {
  const players = ['expert', 'trader-v1', 'trader', 'trader'];
  for (let seed = FIRST_SEED; seed < FIRST_SEED + count; seed++) {
    const game = {
      preset: 'classic',
      rules: { maxRounds: 200 },
      players: players.slice(0, 4 - (seed % 3)),
    };
    yield (await play(game, { seed, record: true })).record;
  }
}

test('what is called a mistake also loses whole games', HOUR, async () => {
  const pairs: [claimed: number, found: number][] = [];
  for await (const written of mixedGames(8)) {
    const { decisions } = await review(written, { seed: 1, threads: 1 });
    const record = readRecord(written);
    const { choices } = await historyOf(record, [0, 1, 2, 3], assumedOfRecord(record));
    for (const { place, best, cost, isMistake, turns } of decisions) {
      if (!isMistake || turns.length > 1) continue;
      const { choice } = choices.find(({ move }) => move.place === place);
      const pair = [choice.options.findLast(({ label }) => label === best), choice.options[0]];
      const scenarios = pair.map(({ scenario }) => scenario);
      pairs.push([cost.value, await wholeGain(choice, scenarios, 1200)]);
    }
  }
  const confirmed = pairs.filter(([, found]) => found > 0).length;
  const gap = meanAndError(pairs.map(([claimed, found]) => Math.abs(claimed - found))).mean;
  console.log(
    `${confirmed} of ${pairs.length} mistakes lose whole games too; the costs differ by ${gap}`,
  );
  expect(confirmed / pairs.length).toBeGreaterThanOrEqual(0.95);
});

test('advice, the hint and the review never contradict each other', HOUR, async () => {
  const moments = [];
  for await (const record of mixedGames(12)) moments.push(...(await sameMoments(record, 6)));
  console.log(
    `${moments.length} moments, ${moments.flatMap(({ verdicts }) => verdicts).length} verdicts`,
  );
  expect(moments.filter((each) => each.contradictions.length + each.missed.length > 0)).toEqual([]);
});
