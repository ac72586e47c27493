import { expect, test } from 'vitest';
import type { PlayResult } from '../../src/index.js';
import { answer, folderWith, type Surroundings } from '../support/cli.js';

/** The position that a command line sets up, with the players as listed. */
async function startOf(options: string, surroundings?: Surroundings) {
  const line = `play ${options} --set order=fixed --set maxTurns=1`;
  return (await answer<PlayResult>(line, surroundings)).start;
}

const strategiesOf = async (options: string, surroundings?: Surroundings) =>
  (await startOf(options, surroundings)).players.map(({ strategy }) => strategy);

const boardNamed = (name: string) =>
  JSON.stringify({ name, squares: Array(3).fill({ kind: 'street', price: 10, rent: [1] }) });

test.for([
  ['JSON', '{"preset": "real-estate", "rules": {"salary": 7}}'],
  ['YAML', 'preset: real-estate\nrules:\n  salary: 7\n'],
])('- reads %s from standard input', async ([, input]) => {
  expect(await startOf('-', { input })).toMatchObject({
    preset: 'real-estate',
    rules: { salary: 7, startCash: 1000 },
  });
});

test('--set reaches switches, players, strategies and squares, and the last one wins', async () => {
  const settings = [
    'rules.pot=500',
    'salary=1',
    'salary=2',
    'players.0.cash=900',
    'players.1.strategy.reserve=0',
    'board.squares.39.price=500',
  ];
  const options = settings.map((setting) => `--set ${setting}`).join(' ');
  expect(await startOf(`--preset classic -p buyer -p cautious ${options}`)).toMatchObject({
    rules: { pot: 500, salary: 2 },
    players: [{ cash: 900 }, { cash: 1500, strategy: 'cautious:reserve=0' }],
    board: {
      squares: expect.arrayContaining([expect.objectContaining({ name: 'Boardwalk', price: 500 })]),
    },
  });
});

test('the preset is settled before --set applies', async () => {
  const { preset, players } = await startOf('--set players.0.deeds=[1]');
  expect([preset, players[0].deeds]).toEqual(['simple', [1]]);
});

test("--preset and -p replace the file's own, and leave its switches", async () => {
  const input = 'preset: simple\nrules: { salary: 7 }\nplayers: [random, random, random]';
  expect(
    await startOf('- --preset classic -p passive -p buyer:reserve=300', { input }),
  ).toMatchObject({
    preset: 'classic',
    rules: { salary: 7, startCash: 1500 },
    players: [{ strategy: 'passive' }, { strategy: 'buyer:reserve=300' }],
  });
});

test("--players goes round the preset's strategies, and numbers the repeats", async () => {
  expect((await startOf('--players 6')).players.map(({ name }) => name)).toEqual([
    'impulsive',
    'demanding',
    'cautious',
    'random',
    'impulsive 2',
    'demanding 2',
  ]);
});

test('--players goes round those of -p, where there are any', async () => {
  expect(await strategiesOf('--players 3 -p passive -p buyer')).toEqual([
    'passive',
    'buyer',
    'passive',
  ]);
});

test("a file's board lies beside it, and --board's in the current folder", async () => {
  const cwd = folderWith({
    'board.json': boardNamed('Here'),
    'games/board.json': boardNamed('Beside'),
    'games/game.yaml': 'board: board.json',
  });
  expect(await startOf('games/game.yaml', { cwd })).toMatchObject({
    preset: 'simple',
    board: { name: 'Beside' },
  });
  expect(await startOf('games/game.yaml --board board.json', { cwd })).toMatchObject({
    board: { name: 'Here' },
  });
});

test("--board takes a built-in's name, and a board with more than streets means classic", async () => {
  expect(await startOf('--board real-estate')).toMatchObject({
    preset: 'classic',
    board: 'real-estate',
  });
});
