import { describe, expect, test } from 'vitest';
import { assumedOfRecord } from '../src/analysis/assumptions.js';
import { hint, warning } from '../src/analysis/coach.js';
import { Comparison, glanceAt } from '../src/analysis/compare.js';
import { Evaluator } from '../src/analysis/evaluate.js';
import { gradePlay } from '../src/commands/review/grades.js';
import { totalCost, habitsAmong } from '../src/commands/review/habits.js';
import { luckTable } from '../src/commands/review/report.js';
import { traceHistory } from '../src/commands/review/history.js';
import { type Action, type GameFile, play, review, SteppedGame } from '../src/index.js';
import { inlineRunner } from '../src/run/machine/inline.js';
import { readRecord, recordBefore } from '../src/stepping/record.js';
import { jsonOf, serving } from './server/serving.js';
import { folderWith, printed, refusal } from './support/cli.js';

const QUICK = { seed: 1, games: 100, threads: 1 };

/** Ann can hand Bob the oranges, and has nothing else to do. */
const GIFT: GameFile = {
  preset: 'classic',
  next: 0,
  players: [
    { name: 'Ann', deeds: [19, 21, 23] },
    { name: 'Bob', strategy: 'trader', deeds: [16, 18] },
  ],
};
/** Ann wants Cy's pink, and Cy is short of cash. */
const SWAP = [
  { name: 'Ann', cash: 500, deeds: [1, 11, 13, 16, 19, 24, 29] },
  { name: 'Bob', strategy: 'expert', cash: 0, deeds: [5, 6, 8, 9, 12, 18, 21, 25, 26, 28, 32, 34] },
  { name: 'Cy', strategy: 'expert', cash: 100, deeds: [14, 15, 23, 27, 35, 39] },
];
const GIVE: Action = { type: 'trade', with: 1, give: [19] };

function stepped(game: GameFile, actions: Action[], seed = 1): SteppedGame {
  const table = new SteppedGame(game);
  table.reset({ seed });
  for (const action of actions) table.step(action);
  return table;
}

function playedOn(table: SteppedGame, steps: number): SteppedGame {
  for (let step = 0; step < steps && !table.observe().done; step++)
    table.step(table.legalActions()[0]);
  return table;
}

describe('a decision', () => {
  test('that gives a group away is a mistake, whatever dice came after', async () => {
    const [one, other] = await Promise.all(
      [1, 2].map(async (luck) => {
        const table = playedOn(stepped(GIFT, [GIVE]).clone({ seed: luck }), 3);
        const { decisions } = await review(table.save(), QUICK);
        return decisions.find(({ place }) => place === 0);
      }),
    );
    expect(one).toMatchObject({ turn: 1, kind: 'manage', player: 'Ann', isMistake: true });
    expect(one.chosen).toBe('Trade New York Avenue for nothing with Bob');
    expect(other).toEqual(one);
  });

  test('to decline a deed is judged together with the bid that follows', async () => {
    const players = [
      { name: 'Ann', position: 10, deeds: [16, 18] },
      { name: 'Bob', strategy: 'trader', deeds: [21, 23] },
    ];
    const game = { ...GIFT, players, rules: { trading: false }, throws: [[4, 5]] };
    const table = stepped(game, [{ type: 'done' }, { type: 'no' }, { type: 'bid', amount: 10 }]);
    const { decisions } = await review(table.save(), { ...QUICK, for: 'Ann' });
    const [finding, ...others] = decisions.filter(({ kind }) => kind !== 'manage');
    expect(others).toEqual([]);
    expect(finding).toMatchObject({
      kind: 'buy',
      chosen: 'Decline New York Avenue, and bid up to 10 at the auction',
      actions: { chosen: [{ type: 'no' }, { type: 'bid', amount: 10 }], best: [{ type: 'yes' }] },
      isMistake: true,
    });
  });

  async function choicesIn(table: SteppedGame) {
    const record = readRecord(table.save());
    return (await traceHistory(record, [0], assumedOfRecord(record))).choices;
  }
  const offersIn = (choices) =>
    choices
      .flatMap(({ choice }) => choice.options.slice(1).flatMap(({ actions }) => actions))
      .filter(({ type }) => type === 'trade');
  const DONE = { type: 'done' } as const;

  test('not to offer a deal is judged by what a good player would accept, and not if it is made later in the turn', async () => {
    const players = SWAP.map((player, seat) =>
      seat > 0 ? { ...player, strategy: 'master' } : player,
    );
    const game = { ...GIFT, players, throws: [[4, 6]] };
    const [offer] = offersIn(await choicesIn(stepped(game, [DONE, DONE])));
    const made = stepped(game, [DONE, offer]);
    expect(made.observe().position.players[0].deeds).toEqual(expect.arrayContaining(offer.take));
    expect((await choicesIn(made)).map(({ move }) => move.actions)).toEqual([[offer]]);
  });

  test('not to offer a deal is judged alike, whatever limit would have drawn the game', async () => {
    const offers = [null, 3].map(async (maxTurns) => {
      const game = { ...GIFT, players: SWAP, rules: { maxTurns }, throws: [[4, 6]] };
      return offersIn(await choicesIn(stepped(game, [DONE, DONE])));
    });
    const [endless, limited] = await Promise.all(offers);
    expect(endless).not.toEqual([]);
    expect(limited).toEqual(endless);
  });

  test('not to offer a deal costs once, and nothing to one who has asked and been refused', () => {
    const offer = { type: 'trade', with: 1, give: [], take: [19], cash: 300 };
    const doubt = (turn: number, better: object, offers = []) => ({
      move: { decision: { seat: 0, kind: 'manage' }, actions: [], offers, turns: [turn] },
      comparison: {
        choice: { options: [{ actions: [] }, { actions: [better] }] },
        ranked: () => [1, 0],
        gain: () => ({ value: 0.05, luck: 0, error: 0, unseen: 0 }),
      },
    });
    const costs = (doubts) =>
      habitsAmong(doubts).map((each) => [each.turns, totalCost(each).value]);
    const build = { type: 'build', square: 1 };
    expect(costs([doubt(1, offer), doubt(3, offer)])).toEqual([[[1, 3], 0.05]]);
    expect(costs([doubt(1, build), doubt(3, build)])).toEqual([[[1, 3], 0.1]]);
    expect(costs([doubt(1, offer, [{ ...offer, cash: 250 }]), doubt(3, offer)])).toEqual([]);
  });

  test('to refuse an offer is one with the counter-offer that follows', async () => {
    const players = [
      { name: 'Ann', deeds: [19, 21, 23] },
      { name: 'Bob', deeds: [16, 18, 24] },
    ];
    const table = new SteppedGame(
      {
        ...GIFT,
        players,
        next: 1,
        throws: [
          [4, 6],
          [4, 6],
        ],
      },
      { control: [0, 1] },
    );
    const counter = { type: 'trade', with: 1, give: [19], take: [24], cash: -200 } as const;
    table.reset({ seed: 1 });
    table.step({ type: 'trade', with: 0, give: [24], take: [19] });
    table.step({ type: 'no' });
    while (table.observe().question?.seat !== 0) table.step(DONE);
    table.step(counter);
    table.step({ type: 'yes' });
    const labels = (await choicesIn(table)).map(({ choice }) => choice.options[0].label);
    expect(labels).toEqual([
      expect.stringMatching(/^Refuse.*, and trade New York.* 200 with Bob instead$/),
    ]);
  });

  test('not to build, turn after turn, is one finding', async () => {
    const players = [
      { name: 'Ann', deeds: [16, 18, 19] },
      { name: 'Bob', deeds: [21, 23, 24] },
    ];
    const table = stepped(
      { ...GIFT, players, rules: { trading: false, maxTurns: 12, onLimit: 'worth' } },
      [],
    );
    const { decisions } = await review(playedOn(table, 99).save(), QUICK);
    const builds = decisions.filter(({ best }) => best.startsWith('Build'));
    expect(builds).toHaveLength(1);
    expect(builds[0].turns.length).toBeGreaterThan(1);
  });

  test('that can change nothing is no mistake', async () => {
    // Nothing costs or earns anything, so the salaries decide.
    const street = { kind: 'street', price: 0, rent: 0 } as const;
    const game = {
      ...GIFT,
      players: [{}, {}],
      board: { squares: [street, street, street] },
      rules: { maxTurns: 6, onLimit: 'cash', auctions: false, trading: false },
    };
    const { decisions, players } = await review(playedOn(stepped(game, []), 99).save(), QUICK);
    expect(decisions).toEqual([]);
    expect(players.map(({ cost }) => cost?.value)).toEqual([0, undefined]);
  });
});

test('a grade goes by the cost of each choice, and takes ten of them', () => {
  expect([gradePlay(0, 9), gradePlay(0, 10), gradePlay(0.5, 10), gradePlay(0.5, 1000)]).toEqual([
    null,
    'excellent',
    'poor',
    'excellent',
  ]);
});

test('a game that a limit cut off is no draw, and the figures of its review add up', async () => {
  const players = [
    { name: 'Ann', deeds: [16, 18, 19] },
    { name: 'Bob', cash: 300 },
  ];
  const { record } = await play(
    { ...GIFT, players, rules: { maxTurns: 4 } },
    { seed: 1, record: true },
  );
  const result = await review(record, QUICK);
  expect(result.isOver).toBe(false);
  expect(result.chances.at(-1).players[0]).toBeGreaterThan(0.7);
  for (const [, ...cells] of luckTable(result).rows) {
    const [start, dice, own, rest, now] = cells.map((cell) => parseInt(cell.replace('−', '-')));
    expect(start + dice + own + rest).toBe(now);
    expect(Math.abs(rest)).toBeLessThan(15);
  }
});

test('luck is what the dice did, against what they might have done', async () => {
  // The only throw wins with a 1 and loses with a 2, so either face is half a win of luck.
  const squares = [
    { kind: 'rest' },
    { kind: 'bonus', amount: 10 },
    { kind: 'tax', amount: 10 },
  ] as const;
  const game = {
    board: { squares },
    rules: { dice: [2], maxTurns: 1, onLimit: 'cash' },
    players: ['buyer', 'buyer'],
  } as const;
  for (const [face, luck] of [
    [1, 0.5],
    [2, -0.5],
  ]) {
    const { record } = await play(
      { ...game, preset: 'classic', throws: [face] },
      { seed: 1, record: true },
    );
    const { players, chances, isOver } = await review(record, QUICK);
    expect(players[0].luck.low).toBeLessThan(luck);
    expect(players[0].luck.high).toBeGreaterThan(luck);
    expect(players[0].luck.high - players[0].luck.low).toBeLessThan(0.2);
    expect(players[1].luck.value).toBeCloseTo(-players[0].luck.value);
    expect([isOver, chances.at(-1)]).toEqual([
      true,
      { turn: 1, players: [0.5 + luck, 0.5 - luck] },
    ]);
  }
});

test("the same review comes from the command on threads and over HTTP, without the game's own bot", async () => {
  const game = {
    preset: 'speed',
    rules: { maxTurns: 5, speedDie: 'always' },
    players: ['mine', 'buyer'],
  } as const;
  const { record } = await play(game, { seed: 1, record: true, strategies: { mine: () => false } });
  const result = await review(record, { ...QUICK, games: 10 });
  const cwd = folderWith({ 'game.json': JSON.stringify(record) });
  expect(
    JSON.parse(await printed('review game.json --seed 1 -n 10 --threads 2 --json', { cwd })),
  ).toEqual(result);
  expect(
    await jsonOf((await serving()).post('/api/review', { record, seed: 1, games: 10 })),
  ).toEqual(result);
  expect(await refusal('review game.json --for Zoe', { cwd })).toContain('Zoe');
  expect(await refusal('review examples/a-trade.yaml')).toContain('needs the record of a game');
});

test('a review that is stopped keeps the chances, and claims no more', async () => {
  const stop = new AbortController();
  const record = playedOn(stepped(GIFT, [GIVE]), 9).save();
  const result = await review(record, {
    ...QUICK,
    signal: stop.signal,
    onProgress: () => stop.abort(),
  });
  expect(result).toMatchObject({
    partial: true,
    decisions: [],
    players: [{ luck: null, cost: null }, { luck: null }],
  });
  expect(result.chances.length).toBeGreaterThan(1);
});

test('an option that has had no games yet has no rank, so the result so far has real figures', async () => {
  const players = [{ deeds: [19, 21, 23, 24] }, GIFT.players[1]];
  const record = readRecord(stepped({ ...GIFT, players }, [GIVE]).save());
  const [{ choice }] = (await traceHistory(record, [0], assumedOfRecord(record))).choices;
  const comparison = Object.assign(new Comparison(choice, 1), { entered: [0, 1] });
  await glanceAt(new Evaluator(inlineRunner()), [comparison]);
  comparison.entered = [0, 1, 2];
  expect(comparison.ranked().toSorted()).toEqual([0, 1]);
});

describe('the coach', () => {
  const runner = inlineRunner();
  const record = stepped(GIFT, []).save();

  test('warns of the gift, and not of a throw', async () => {
    expect((await warning(runner, record, GIVE, 1)).over.gain.low).toBeGreaterThan(0.03);
    const quiet = stepped({ ...GIFT, rules: { trading: false } }, []).save();
    expect(await warning(runner, quiet, { type: 'done' }, 1)).toBeNull();
  });

  test('hints at the deed that completes a group, with its reason', async () => {
    const players = [{ position: 10, deeds: [16, 18] }, { deeds: [21, 23] }];
    const game = { ...GIFT, players, rules: { auctions: false, trading: false }, throws: [[4, 5]] };
    const suggestion = await hint(runner, stepped(game, [{ type: 'done' }]).save(), 1);
    expect(suggestion).toMatchObject({ actions: [{ type: 'yes' }], over: { isClear: true } });
    expect(suggestion.reason).toContain('the orange group');
  });

  test('can take a move back', () => {
    const back = SteppedGame.restore(recordBefore(stepped(GIFT, [GIVE]).save(), 0));
    expect(back.observe()).toEqual(stepped(GIFT, []).observe());
  });
});
