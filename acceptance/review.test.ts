import { play, review, SteppedGame } from 'rentier';
import { beforeAll, describe, expect, test } from 'vitest';
import { assumedOfRecord } from '../src/analysis/assumptions.js';
import { choiceAt, makeAlternative } from '../src/analysis/candidates/choice.js';
import { Comparison } from '../src/analysis/compare.js';
import { Evaluator } from '../src/analysis/evaluate.js';
import { measureGain } from '../src/analysis/margins.js';
import { situationAt } from '../src/analysis/situation.js';
import { traceHistory } from '../src/commands/review/history.js';
import { inlineRunner } from '../src/run/machine/inline.js';
import { decisionsIn, momentIn } from '../src/stepping/moment.js';
import { readRecord } from '../src/stepping/record.js';
import { type Blunder, BLUNDERS, plant } from '../test/support/blunders.js';
import { sameMoments } from '../test/support/same-moments.js';

const FIRST_SEED = 1001;
const GAMES = 30;
const SERIOUS = 0.05;

function meanAndError(values: number[]) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const spread = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return { mean, error: Math.sqrt(spread / (values.length - 1) / values.length) };
}

const HOUR = { timeout: 3_600_000 };

/** What one scenario gains over another by whole games, in which the position's value has no part. It stops early if that is surely below `least`. */
async function wholeGain(choice, scenarios, games: number, least = -1): Promise<number> {
  const comparison = new Comparison(choice, 5);
  const each = scenarios.map((scenario) => comparison.playOuts(scenario, 'deep'));
  for (let played = 100; ; played += 100) {
    await new Evaluator(inlineRunner()).play([{ each, games: played }]);
    const { value, luck } = measureGain(each[0], each[1], choice.decision.seat);
    if (played >= games || value + luck < least) return value;
  }
}

const IS_PLANTED = {
  gift: (_kind, chosen) => chosen.some(({ type, take }) => type === 'trade' && take.length === 0),
  decline: (kind) => kind === 'buy' || kind === 'bid',
  'no building': (_kind, _chosen, best) => best.some(({ type }) => type === 'build'),
};

/** Against a master's play from that moment. One who never builds rests for as long as they did in the game. */
async function costOf(blunder: Blunder, { record: written, turns, place: at }): Promise<number> {
  const record = readRecord(written);
  const [first, next] = decisionsIn(record).filter(({ place }) => place >= at);
  const situation = situationAt(momentIn(record, first.place), assumedOfRecord(record));
  const actions = { gift: [first.action], decline: [first.action, next.action], 'no building': [] };
  const done = makeAlternative(situation, actions[blunder], blunder === 'gift');
  const rests = done.scenario.rests?.map((rest) => rest && rest + turns.at(-1) - first.turn);
  const scenarios = [situation.past, { ...done.scenario, rests }];
  return wholeGain(choiceAt(situation, done, []), scenarios, 500, SERIOUS);
}

for (const blunder of Object.keys(BLUNDERS) as Blunder[])
  // Those that are expected to fail are named in docs/review.md.
  (blunder === 'gift' ? test : test.fails)(
    `a planted ${blunder} that costs 5 in 100 is among the first three findings nine times in ten`,
    HOUR,
    async () => {
      let [found, called] = [0, 0];
      for (let seed = FIRST_SEED, games = 0; games < GAMES; seed++) {
        const planted = plant(blunder, seed);
        const { record, turns } = planted;
        if (turns.length === 0 || (await costOf(blunder, planted)) < SERIOUS) continue;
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
    // Not by a limit on the turns, which `master` would see and play for.
    const game = new SteppedGame({ preset: 'classic', players: RANKED }, { watch: RANKED });
    for (let seen = game.reset({ seed }); !seen.done && seen.position.played.turns < 150;)
      seen = game.step();
    const stop = new AbortController();
    const { players } = await review(game.save(), {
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

describe('the cost of each choice', () => {
  const costs = {};
  beforeAll(async () => {
    const results = await reviewsOf(8 * GAMES, false);
    for (const [at, name] of RANKED.entries()) {
      const players = results.map((each) => each[at]).filter(({ grade }) => grade !== null);
      costs[name] = meanAndError(players.map(({ cost, choices }) => cost.value / choices));
      const grades = ['excellent', 'good', 'fair', 'weak', 'poor'].map(
        (word) => `${word} ${players.filter(({ grade }) => grade === word).length}`,
      );
      console.log(name, costs[name], grades.join(', '));
    }
  }, HOUR.timeout);
  function expectLess(better: string, worse: string) {
    const [one, other] = [costs[better], costs[worse]];
    expect(other.mean - one.mean).toBeGreaterThan(2 * Math.hypot(other.error, one.error));
  }

  test.for(RANKED.slice(1))('is less for master than for %s', (name) => expectLess('master', name));
  // One who plays badly soon has little left to lose.
  test.fails.for(RANKED.slice(2))('is less for trader than for %s', (name) =>
    expectLess('trader', name),
  );
});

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
    const { choices } = await traceHistory(record, [0, 1, 2, 3], assumedOfRecord(record));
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
