import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { report as compareReport } from '../src/commands/compare/report.js';
import { whatIsBest } from '../src/commands/search/figures.js';
import { compare, type GameFile, search, simulate } from '../src/index.js';
import { readSetup } from '../src/rules/setup.js';
import { runLead } from '../src/views/run-figures.js';
import { folderWith, printed, refusal } from './support/cli.js';

/** Each turn costs 10, so with 10n in cash the first player is out on turn 2n + 1. */
const TAXED: GameFile = {
  preset: 'simple',
  board: { squares: [0, 1].map(() => ({ kind: 'tax', amount: 10 })) },
  rules: { salary: 0, startCash: 100 },
  players: ['passive', 'passive'],
};
const RUN = { games: 100, seed: 1, threads: 1 };
const SEARCH = { ...RUN, games: 4000, vary: ['startCash=100..800:50'] };

describe('simulate', () => {
  it('says the typical length in minutes', async () => {
    const result = await simulate(TAXED, { ...RUN, turnSeconds: 20 });
    expect(result).toMatchObject({ medianTurns: 21, turnSeconds: 20, medianMinutes: 7 });
    const input = JSON.stringify(TAXED);
    expect(
      (await printed('simulate - --turn-seconds 20', { input })).replace(/\s+/g, ' '),
    ).toContain('At 20 seconds a turn, a typical game takes about 7 minutes.');
    expect(await refusal('simulate --turn-seconds 0')).toContain('--turn-seconds');
  });

  it('does not give the limit as the time that a game takes', async () => {
    const game = { ...TAXED, rules: { ...TAXED.rules, maxTurns: 10 } };
    const result = await simulate(game, { ...RUN, turnSeconds: 1 });
    expect(runLead(result, readSetup(game))).toContain(
      'At 1 second a turn, a typical game reaches the limit in under a minute.',
    );
  });
});

it('compare gives both lengths and each change in minutes', async () => {
  const vs = ['startCash=400', 'maxRounds=900'];
  const result = await compare(TAXED, { ...RUN, vs, oneByOne: true, turnSeconds: 20 });
  expect(result).toMatchObject({
    a: { medianMinutes: 7 },
    b: { medianMinutes: 27 },
    change: { medianMinutes: { value: 20 } },
  });
  const { lead, tables } = compareReport(result, readSetup(TAXED));
  expect(lead).toMatch(/At 20 seconds a turn, .* about 7 minutes before .* about 27 minutes after/);
  expect(tables[0].rows[1].slice(0, 4)).toEqual([
    'Minutes in the typical game',
    '7.0',
    '27.0',
    '+20.0',
  ]);
  expect(tables[1].rows.map((row) => row[3])).toEqual(['+20.0', '0.0']);
});

describe('search', () => {
  it('finds a length in minutes, at the time for a turn that is given', async () => {
    const result = await search(TAXED, { ...SEARCH, goal: 'minutes=27', turnSeconds: 20 });
    expect(result).toMatchObject({
      goal: 'minutes=27',
      best: { settings: { startCash: 400 }, score: { value: 81 } },
      medianMinutes: { best: { value: 27 }, baseline: { value: 7 } },
    });
    expect(whatIsBest(result)).toMatch(/At 20 seconds a turn.* gives the 27 minutes that you/);
  });

  it('takes 30 seconds a turn for that goal, and says by how many minutes it misses', async () => {
    // The longest game has 161 turns, which is 80.5 minutes.
    const result = await search(TAXED, { ...SEARCH, goal: 'minutes=100' });
    expect(whatIsBest(result)).toMatch(/At 30 seconds a turn.* 20 minutes under the 100 minutes/);
  });

  it('says minutes beside any other goal', async () => {
    const vary = ['startCash=10,40'];
    const result = await search(TAXED, { ...RUN, vary, goal: 'short', turnSeconds: 60 });
    expect(whatIsBest(result)).toContain('3 minutes with the best found, and takes about 21');
  });

  it.each([
    ['minutes', 'like minutes=45'],
    ['minutes=0', 'the least is 1'],
    ['minutes=1001', '2,000 turns, which is about 1,000 minutes at 30 seconds a turn'],
  ])('refuses the goal %s', async (goal, why) => {
    await expect(search(TAXED, { ...SEARCH, goal: goal as never })).rejects.toThrow(why);
  });

  it('ties a checkpoint to the time for a turn where that sets the goal', async () => {
    const run = {
      ...SEARCH,
      goal: 'minutes=27',
      checkpoint: join(folderWith(), 'run.ck'),
    } as const;
    const first = await search(TAXED, run);
    expect(await search(TAXED, { ...run, turnSeconds: 30 })).toEqual(first);
    await expect(search(TAXED, { ...run, turnSeconds: 20 })).rejects.toThrow('another run');
  });
});

it.each([
  ['simulate', (more: object) => simulate(TAXED, { ...RUN, ...more })],
  ['compare', (more: object) => compare(TAXED, { ...RUN, vs: ['startCash=400'], ...more })],
  ['search', (more: object) => search(TAXED, { ...SEARCH, goal: 'turns=81', ...more })],
])('%s has no minutes unless asked, and its checkpoint serves either way', async (_, ask) => {
  const checkpoint = join(folderWith(), 'run.ck');
  expect(JSON.stringify(await ask({ checkpoint }))).not.toMatch(/minutes|seconds/i);
  expect(await ask({ checkpoint, turnSeconds: 20 })).toEqual(await ask({ turnSeconds: 20 }));
});
