import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { simulateOn } from '../src/commands/simulate/answer.js';
import { type GameFile, playGame } from '../src/core.js';
import { batchPlayer } from '../src/run/batch.js';
import { inlineRunner } from '../src/run/machine/inline.js';
import { addProduct, emptySums, mergeSums, sumAt } from '../src/stats/exact-sums.js';
import { giniCoefficient } from '../src/stats/gini.js';
import { jsonOf, serving } from './server/serving.js';
import { folderWith, printed, PROJECT, refusal } from './support/cli.js';

const run = (game: GameFile, games = 3) =>
  simulateOn(inlineRunner(), game, { games, seed: 1, timeline: true });

/** Every square takes `tax`, and nothing else happens, so the dice do not matter. */
const taxed = (tax: number, cash: number[], rules = {}, more = {}) =>
  ({
    preset: 'simple',
    board: { squares: [0, 1].map(() => ({ kind: 'tax', amount: tax })) },
    rules: { salary: 0, order: 'fixed', ...rules },
    players: cash.map((amount, at) => ({ name: 'ABC'[at], strategy: 'passive', cash: amount })),
    ...more,
  }) as GameFile;

const valuesOf = ({ timeline }, key: 'worth' | 'stillIn') =>
  timeline.map(({ players }) => players.map((player) => player[key].value));
const ginisOf = ({ timeline }) => timeline.map(({ gini }) => gini.value);
const near = (values: number[]) => values.map((value) => expect.closeTo(value, 9));

it.each([
  [[5, 5, 5], 0],
  [[0, 0], 0],
  [[0, 0, 0, 8], 3 / 4],
  [[1, 2, 3], 8 / 36],
  [[-100, 300], 800 / 800],
  [[-200, 300], 1000 / 400],
  [[-300, 300], 1 / 2],
  [[-5, -1], 0],
])('the Gini coefficient of %j is %d', (amounts, expected) => {
  expect(giniCoefficient(amounts)).toBeCloseTo(expected, 12);
});

it('sums stay exact past what a double holds', () => {
  const [total, part] = [emptySums(), emptySums()];
  const big = Number.MAX_SAFE_INTEGER;
  for (const sums of [total, part]) {
    addProduct(sums, 2, big, 1);
    addProduct(sums, 2, 2, 1);
    addProduct(sums, 2, big, big);
  }
  mergeSums(total, part);
  expect(sumAt(total, 2)).toBe(2n * (BigInt(big) + 2n + BigInt(big) ** 2n));
});

describe('a timeline', () => {
  it('follows players until they are out, by their names and not their seats', async () => {
    const result = await run(taxed(100, [150, 250, 1000]));
    expect(valuesOf(result, 'worth')).toEqual([
      [150, 250, 1000],
      [50, 150, 900],
      [0, 50, 800],
      [0, 0, 800],
    ]);
    expect(valuesOf(result, 'stillIn').map((row) => row.join(''))).toEqual([
      '111',
      '111',
      '011',
      '001',
    ]);
    expect(ginisOf(result)).toEqual(near([1700 / 4200, 1700 / 3300, 1600 / 2550, 2 / 3]));
    const rotated = await run(taxed(100, [150, 250, 1000], { order: 'rotate' }));
    expect(valuesOf(rotated, 'worth').slice(0, 3)).toEqual(valuesOf(result, 'worth').slice(0, 3));
    // Where C throws before B in the last round, they pay once more: 800, 800 and 700.
    expect(rotated.timeline![3].players[2].worth).toEqual({
      value: expect.closeTo(2300 / 3),
      low: expect.closeTo(2300 / 3 - (4.3027 * 100) / 3, 1),
      high: expect.closeTo(2300 / 3 + (4.3027 * 100) / 3, 1),
    });
  });

  it('takes debts as they are, and a total of nothing', async () => {
    const result = await run(taxed(100, [0, 400], { outAt: 'never', maxRounds: 5 }));
    expect(valuesOf(result, 'worth')[5]).toEqual([-500, -100]);
    expect(ginisOf(result)).toEqual([0.5, 1, 0.5, 0.5, 0, 0]);
    expect(result.warnings.join()).toContain('below 0');
    expect(ginisOf(await run(taxed(0, [0, 0], { maxRounds: 2 })))).toEqual([0, 0, 0]);
  });

  it('starts a game under way at round 0, and ends its round first', async () => {
    const more = { next: 'B', played: { turns: 15, rounds: 7 } };
    const result = await run(taxed(100, [500, 500], { maxRounds: 9 }, more));
    expect(valuesOf(result, 'worth')).toEqual([
      [500, 500],
      [500, 400],
      [400, 300],
    ]);
  });

  it('stops at 10,000 rounds, while the games go on', async () => {
    const result = await run(taxed(1, [1e15, 1e15], { maxRounds: 10_050 }), 2);
    const left = 1e15 - 10_000;
    expect(result.timeline).toHaveLength(10_001);
    expect(result.timeline![10_000].players[0].worth).toEqual({
      value: left,
      low: left,
      high: left,
    });
    expect(result.rounds.value).toBe(10_050);
    expect(result.warnings.join()).toContain('limit of 10,000 rounds, though 2 of the games');
  });

  it.each([
    { preset: 'classic' },
    { preset: 'speed', rules: { goalWorth: 4000 } },
    { preset: 'business-house' },
    { preset: 'simple', rules: { maxTurns: 150 } },
  ] as GameFile[])('agrees with the events of play, and changes no game: %j', async (game) => {
    const games = 12;
    const { timeline, ...result } = await run(game, games);
    const plain = await simulateOn(inlineRunner(), game, { games, seed: 1 });
    expect({ ...result, warnings: [] }).toEqual({ ...plain, warnings: [] });
    const histories = Array.from({ length: games }, (_, index) => {
      const { events, worth, final } = playGame(game, { seed: 1, gameNumber: index + 1 });
      const seats = result.players.map(({ name }) =>
        final.players.findIndex((p) => p.name === name),
      );
      const out = new Set<number>();
      const now = (all: number[]) =>
        seats.map((seat) =>
          out.has(seat) ? { worth: 0, stillIn: 0 } : { worth: all[seat], stillIn: 1 },
        );
      const history: ReturnType<typeof now>[] = [];
      for (const event of events) {
        if (event.type === 'out') out.add(event.player);
        if (event.type === 'turn' && event.round > history.length) history.push(now(event.worth));
      }
      return [...history, now(worth)];
    });
    const sum = (values: number[]) => values.reduce((a, b) => a + b);
    expect(timeline).toHaveLength(Math.max(...histories.map(({ length }) => length)));
    for (const { round, gini, players } of timeline!) {
      const states = histories.map((history) => history[Math.min(round, history.length - 1)]);
      const ginis = states
        .map((state) => state.map(({ worth }) => worth))
        .map((x) => sum(x.flatMap((a) => x.map((b) => Math.abs(a - b)))) / (2 * x.length * sum(x)));
      expect(gini.value).toBeCloseTo(sum(ginis) / games, 9);
      for (const [at, player] of players.entries())
        for (const key of ['worth', 'stillIn'] as const)
          expect(player[key].value).toBe(sum(states.map((state) => state[at][key])) / games);
    }
  });

  it('keeps no more for many games than for few, and nothing unless asked', () => {
    const batch = { game: taxed(100, [150, 250, 1000]), seed: 1, first: 1 };
    const kept = (count: number) => batchPlayer()({ ...batch, count, timeline: true }).timeline!;
    expect(kept(500).gini.values.small).toHaveLength(4);
    expect(kept(500).gini.squares.large.size).toBe(kept(1).gini.squares.large.size);
    expect(batchPlayer()({ ...batch, count: 1 }).timeline).toBeUndefined();
  });

  it('is refused by name where a worker does not know of it', async () => {
    const runner = inlineRunner();
    const old = { ...runner, play: (batch) => runner.play({ ...batch, timeline: undefined }) };
    await expect(simulateOn(old, {}, { games: 1, timeline: true })).rejects.toThrow('too old');
  });
});

describe('--timeline', () => {
  it('gives the same bytes on threads, from a checkpoint and over HTTP', async () => {
    const command = 'simulate --preset business-house -n 300 --seed 3 --timeline --json';
    const cwd = folderWith();
    const expected = await printed(`${command} --threads 1 --checkpoint run.bin`, { cwd });
    const { size } = statSync(join(cwd, 'run.bin'));
    expect(await printed(`${command} --threads 3`)).toBe(expected);
    expect(await printed(`${command} --checkpoint run.bin`, { cwd })).toBe(expected);
    expect(statSync(join(cwd, 'run.bin')).size).toBe(size);
    const request = { game: { preset: 'business-house' }, games: 300, seed: 3, timeline: true };
    const answered = await jsonOf((await serving()).post('/api/simulate', request));
    expect(answered).toEqual(JSON.parse(expected));
  });

  it('is told, charted and written as CSV, with names as text', async () => {
    const cwd = folderWith({ 'game.json': JSON.stringify(taxed(100, [100, 300])) });
    const said = await printed(
      'simulate game.json -n 4 --seed 1 --set players.0.name==<b> --timeline-csv t.csv --report r.html',
      { cwd },
    );
    expect(said).toContain('is 0.25 at the start and 0.50 by round 2');
    expect(said).toMatch(/B: worth +300 +200 +200/);
    const html = readFileSync(join(cwd, 'r.html'), 'utf8');
    expect(html.match(/aria-label="[^"]+, round by round"/g)).toHaveLength(3);
    expect(html).not.toContain('=<b>');
    const rowsOf = (path: string) =>
      Papa.parse<Record<string, number>>(readFileSync(path, 'utf8'), {
        header: true,
        dynamicTyping: true,
        skipEmptyLines: true,
      }).data;
    const rows = rowsOf(join(cwd, 't.csv'));
    expect(
      rows.map((row) => [row.round, row.gini, row["'=<b> worth"], row["'=<b> still in"]]),
    ).toEqual([
      [0, 0.25, 100, 1],
      [1, 0.5, 0, 1],
      [2, 0.5, 0, 0],
    ]);
    const stored = rowsOf(join(PROJECT, 'test/samples/timeline-1.csv'));
    expect(rows).toEqual(stored.map((row) => ({ ...row, engine: expect.any(Number) })));
  });

  it('writes over no input or other output', async () => {
    const cwd = folderWith({ 'b.csv': 'name,price,rent\nA,100,10\nB,200,20\n' });
    expect(await refusal('--board b.csv --timeline-csv b.csv', { cwd })).toContain(
      'would overwrite',
    );
    expect(await refusal('--each t.csv --timeline-csv t.csv', { cwd })).toContain('same file');
    expect(await refusal('--timeline-csv t.txt', { cwd })).toContain('must end in .csv');
  });
});
