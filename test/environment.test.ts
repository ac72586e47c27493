import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  Environment,
  type EnvironmentStep,
  type GameFile,
  play,
  SteppedGame,
  winChances,
} from '../src/index.js';
import { readSetup } from '../src/rules/setup.js';
import { anyDeal, anyGame, anyPlainStrategy, anyShortage } from './support/arbitraries.js';
import { folderWith } from './support/cli.js';

const openIn = ({ mask }: EnvironmentStep) => [...mask.keys()].filter((index) => mask[index] === 1);
const isOver = ({ terminated, truncated }: EnvironmentStep) => terminated || truncated;

function playOut(
  env: Environment,
  first: EnvironmentStep,
  pick: (open: number[], step: number) => number,
) {
  const steps = [first];
  while (!isOver(steps.at(-1))) steps.push(env.step(pick(openIn(steps.at(-1)), steps.length)));
  return steps;
}
const scattered = (open: number[], step: number) =>
  open[(Math.imul(step, 2654435761) >>> 8) % open.length];

test('an episode is the same whatever was played, or left half played, before it', () => {
  const game = { preset: 'speed', rules: { order: 'random', maxTurns: 80 } } as const;
  const make = () =>
    new Environment({ ...game, players: [{}, 'expert', 'trader', 'random'] }, { reward: 'value' });
  const used = make();
  for (const seed of [1, 2, 3, 4]) {
    const [again, fresh] = [used, make()].map((env) => ({
      steps: playOut(env, env.reset({ seed }), scattered),
      record: env.save(),
    }));
    expect(again).toEqual(fresh);
    used.step(openIn(used.reset({ seed: 10 + seed })).at(-1));
  }
});

test('under any rules, every open action is legal, and an episode ends as its actions do in a stepped game', () => {
  const kinds = new Set<string>();
  const strategy = fc.oneof(
    { weight: 5, arbitrary: anyPlainStrategy },
    { weight: 1, arbitrary: fc.constant('trader') },
  );
  const games = fc.oneof(
    { weight: 4, arbitrary: anyGame(strategy) },
    { weight: 1, arbitrary: anyShortage(strategy) },
  );
  fc.assert(
    fc.property(games, anyDeal, (game, deal) => {
      const env = new Environment(game);
      const { observationNames, actionNames } = env;
      for (const names of [observationNames, actionNames])
        expect(new Set(names).size).toBe(names.length);
      const steps = playOut(env, env.reset(deal), scattered);
      const { answers, reached } = env.save();
      const stepped = new SteppedGame(game);
      const mine = stepped.reset(deal).question?.seat;
      const played = SteppedGame.restore(env.save()).observe();
      for (const { observation, mask } of steps) {
        expect([observation.length, mask.length]).toEqual([
          observationNames.length,
          actionNames.length,
        ]);
        expect(observation.every((value) => Math.abs(value) <= 1)).toBe(true);
      }
      if (steps.length > 2)
        expect(steps.slice(0, -1).every((step) => openIn(step).length > 1)).toBe(true);
      for (let seen = stepped.observe(); !seen.done;) {
        const { kind, action } = answers[stepped.save().answers.length];
        kinds.add(kind).add(`do ${action.type}`);
        seen = stepped.step(action);
      }
      expect(stepped.save().reached).toEqual(reached);
      const rewards = steps.map(({ reward }) => reward);
      if (mine !== undefined)
        expect(rewards.pop()).toBe(played.scores[played.position.players[mine].name]);
      expect(rewards.slice(0, -1).every((reward) => reward === 0)).toBe(true);
    }),
    { seed: 18, numRuns: 50 },
  );
  expect([...kinds]).toEqual(
    expect.arrayContaining([
      'buy',
      'bid',
      'jail',
      'manage',
      'raise',
      'bus',
      'bid-piece',
      'do build',
      'do trade',
    ]),
  );
});

const TABLE: GameFile = {
  preset: 'classic',
  next: 0,
  players: [
    { cash: 700, deeds: [16, 21] },
    { strategy: 'passive', deeds: [18, 19, 23], position: 5 },
  ],
};

test('each number and action is what its name says', () => {
  const env = new Environment(TABLE);
  const step = env.reset({ seed: 1 });
  const value = (name: string) => step.observation[env.observationNames.indexOf(name)];
  const ones = [
    'decision manage',
    'me: at Go',
    'rival 1: at Reading Railroad',
    'New York Avenue: owner rival 1',
  ];
  expect([...ones, 'New York Avenue: owner me', 'decision buy'].map(value)).toEqual([
    1, 1, 1, 1, 0, 0,
  ]);
  // The 28 deeds cost 5,690 in all.
  expect(value('me: cash')).toBeCloseTo(700 / (700 + (5 * 5690) / 28));
  const swap = env.actionNames.indexOf('rival 1, set of St. James Place: swap');
  expect(openIn(env.step(swap))).not.toContain(swap);
  // Tennessee and New York cost 380, and Kentucky 220.
  expect(env.save().answers[0].action).toEqual({
    type: 'trade',
    with: 1,
    give: [21],
    take: [18, 19],
    cash: 160,
  });
  expect(() => env.step(swap)).toThrow(/is masked/);
  const [mortgage, lift] = ['mortgage', 'lift'].map((verb) =>
    env.actionNames.indexOf(`${verb} Kentucky Avenue`),
  );
  expect(openIn(env.step(mortgage))).not.toContain(lift);
});

test('an observation shows nothing of the dice, the cards or the strategies', () => {
  const other = {
    ...TABLE,
    players: [TABLE.players[0], { ...TABLE.players[1], strategy: 'trader' }],
  };
  expect(new Environment(other).reset({ seed: 2 })).toEqual(
    new Environment(TABLE).reset({ seed: 1 }),
  );
});

test('a game of all seats ends as its actions do in a stepped game, and its rewards add up to 1', () => {
  fc.assert(
    fc.property(anyGame(anyPlainStrategy), anyDeal, fc.boolean(), (game, deal, skipUnchanged) => {
      const env = new Environment(game, { seats: 'all', skipUnchanged });
      const steps = playOut(env, env.reset(deal), scattered);
      const { answers, reached } = env.save();
      const names = readSetup(game).players.map(({ name }) => name);
      const stepped = new SteppedGame(game, { control: names });
      let seen = stepped.reset(deal);
      while (!seen.done) seen = stepped.step(answers[stepped.save().answers.length].action);
      expect(stepped.save().reached).toEqual(reached);
      const totals = names.map((_, place) =>
        steps.reduce((sum, { rewards }) => sum + rewards[place], 0),
      );
      expect(totals).toEqual(names.map((name) => seen.scores[name]));
      expect(totals.reduce((sum, total) => sum + total)).toBeCloseTo(1);
      expect(steps.at(-1).reward).toBe(totals[steps.at(-2).seat]);
    }),
    { seed: 28, numRuns: 20 },
  );
});

test('each seat sees from its own side', () => {
  const env = new Environment(TABLE, { seats: [0, 1] });
  env.reset({ seed: 1 });
  const { seat, observation } = env.step(
    env.actionNames.indexOf('rival 1, set of St. James Place: swap'),
  );
  const value = (name: string) => observation[env.observationNames.indexOf(name)];
  expect(seat).toBe(1);
  expect(['decision trade', 'New York Avenue: owner me', 'rival 1: at Go'].map(value)).toEqual([
    1, 1, 1,
  ]);
});

test('what was built in a turn cannot be sold with its whole group, nor the reverse', () => {
  const game = {
    ...TABLE,
    players: [{ deeds: [16, 18, 19] }, 'passive'],
    buildings: { 16: 1, 18: 1, 19: 1 },
  };
  const env = new Environment(game);
  const [build, sellAll] = [
    'build on New York Avenue',
    'sell all on the group of St. James Place',
  ].map((name) => env.actionNames.indexOf(name));
  for (const [first, second] of [
    [build, sellAll],
    [sellAll, build],
  ]) {
    expect(openIn(env.reset({ seed: 1 }))).toContain(second);
    expect(openIn(env.step(first))).not.toContain(second);
  }
});

test.for([
  [false, 0, 8],
  [true, 0, 1],
  [true, 30, 2],
] as const)(
  'with skipUnchanged=%s and an income of %i, four turns have %i chances to manage',
  ([skipUnchanged, turnIncome, asked]) => {
    // Half the average price is 50, and each lap of this board is free.
    const squares = [{ kind: 'go' }, { kind: 'street', price: 100, rent: [0] }] as const;
    const rules = { salary: 0, turnIncome, maxRounds: 4, doublesAgain: false, mortgages: true };
    const env = new Environment(
      { preset: 'classic', board: { squares }, rules, players: [{ deeds: [1] }, 'passive'] },
      { skipUnchanged },
    );
    const steps = playOut(env, env.reset({ seed: 1 }), ([least]) => least).length - 1;
    expect(steps).toBe(asked);
  },
);

test.for([
  ['worth', { terminated: true, truncated: false, reward: 0 }],
  ['draw', { terminated: true, truncated: false, reward: 0.5 }],
] as const)('a limit with onLimit=%s', ([onLimit, ending]) => {
  const env = new Environment({ ...TABLE, rules: { maxTurns: 2, onLimit } });
  expect(playOut(env, env.reset({ seed: 1 }), ([least]) => least).at(-1)).toMatchObject(ending);
});

test("the value's changes add up to the result, less the chance at the start", () => {
  const game = { ...TABLE, rules: { maxTurns: 20 } };
  const env = new Environment(game, { reward: 'value' });
  const rewards = playOut(env, env.reset({ seed: 1 }), ([least]) => least).map(
    ({ reward }) => reward,
  );
  expect(rewards.reduce((sum, reward) => sum + reward)).toBeCloseTo(0.5 - winChances(game)[0], 10);
  expect(rewards.filter((reward) => reward !== 0).length).toBeGreaterThan(5);
});

test('a seated program that opts in sees what an agent sees, and so plays the same game', async () => {
  const choose = (observation: number[], open: number[]) =>
    open[
      Math.floor(1000 * observation.reduce((sum, value) => sum + Math.abs(value), 0)) % open.length
    ];
  const folder = folderWith({
    'bot.mjs': `console.log('{"protocol": 1, "environment": true}');
      for await (const line of (await import('node:readline')).createInterface({ input: process.stdin })) {
        const { observation, actions } = JSON.parse(line).environment ?? {};
        if (actions) console.log(JSON.stringify(actions[(${String(choose)})(observation, Object.keys(actions))]));
      }`,
  });
  const game = { preset: 'speed', rules: { maxRounds: 20 }, players: ['mine', 'trader'] } as const;
  const env = new Environment(game);
  for (let step = env.reset({ seed: 2 }); !isOver(step);)
    step = env.step(choose([...step.observation], openIn(step)));
  const { final } = await play(game, {
    seed: 2,
    strategies: { mine: `exec:"${process.execPath}" "${folder}/bot.mjs"` },
  });
  expect(final.players.map(({ cash }) => cash)).toEqual(env.save().reached.cash);
});
