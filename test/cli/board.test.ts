import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  type BalanceResult,
  board,
  type BoardResult,
  type CompareResult,
  type TuneResult,
} from 'rentier';
import { expect, test } from 'vitest';
import { GAME_FILE_KEYS } from '../../src/rules/game-file.js';
import { SWITCH_NAMES } from '../../src/rules/switches.js';
import { jsonOf, serving } from '../server/serving.js';
import { answer, folderWith, printed, PROJECT, refusal, rentier } from '../support/cli.js';

const IN_THOUSANDS =
  'Name,Group,Price,Rent,1 house,Hotel\nGo\nMill,red,"100,000","6,000","30,000","20,000"\nFarm,red,"300,000","8,000","40,000","90,000"\n';

test('board shows what was read, and says what it assumed and what looks wrong on standard error', async () => {
  const { code, stdout, stderr } = await rentier('board b.csv', {
    cwd: folderWith({ 'b.csv': IN_THOUSANDS }),
  });
  expect(code).toBe(0);
  expect(stdout).toMatch(/1 +Mill +street +red +100,000 +50000 +6000 30000 20000/);
  expect(stderr).toMatch(/assumed: .*startCash=1500000, salary=200000/);
  expect(stderr).toMatch(/warning: "Mill" \(square 1\) has a rent that falls from 30000 to 20000/);
});

test('any command takes the file, at its scale unless the user says otherwise', async () => {
  const cwd = folderWith({ 'b.csv': IN_THOUSANDS });
  const { start } = await answer('play --board b.csv --set salary=7 --set maxTurns=1', { cwd });
  expect(start.rules).toMatchObject({ startCash: 1_500_000, salary: 7 });
});

test.each(['csv', 'json'])(
  'a built-in board written as %s reads back the same, with nothing assumed',
  async (format) => {
    const cwd = folderWith();
    const original = await answer<BoardResult>(`board classic --out b.${format}`, { cwd });
    expect(await answer(`board b.${format}`, { cwd })).toEqual(original);
    expect(original).toMatchObject({ assumed: [], warnings: [] });
  },
);

test('a stored table of format 1 still opens', async () => {
  // It was written when the hotels were named as streets.
  const builtIn = JSON.stringify((await board('business-house')).board);
  expect((await board(join(PROJECT, 'test/samples/board-1.csv'))).board).toEqual(
    JSON.parse(builtIn.replaceAll('"Hotel ', '"Street ')),
  );
});

test('--report writes the balance report', async () => {
  const cwd = folderWith({ 'b.csv': IN_THOUSANDS });
  await printed('board b.csv --report out.html -n 20 --seed 1 --set maxRounds=30', { cwd });
  expect(readFileSync(join(cwd, 'out.html'), 'utf8')).toMatch(
    /<svg.*The board as it was read.*Mill/s,
  );
});

test('the library and the server read as the command does', async () => {
  const cwd = folderWith({ 'b.csv': IN_THOUSANDS });
  const expected = await answer('board b.csv', { cwd });
  expect(await board(join(cwd, 'b.csv'))).toEqual(expected);
  expect(
    await jsonOf((await serving()).post('/api/board', { name: 'b.csv', text: IN_THOUSANDS })),
  ).toEqual(expected);
});

test('options that cannot apply are refused', async () => {
  expect(await refusal('simulate --columns price=1')).toContain('none is given');
  expect(await refusal('board classic --out b.xls', { cwd: folderWith() })).toContain(
    '.csv or .json',
  );
});

test('the shipped JSON Schema has every key and switch', () => {
  const { properties } = JSON.parse(readFileSync(join(PROJECT, 'dist/game.schema.json'), 'utf8'));
  expect(Object.keys(properties)).toEqual(['$schema', ...GAME_FILE_KEYS]);
  expect(Object.keys(properties.rules.anyOf[0].properties)).toEqual(SWITCH_NAMES);
});

test('the commands that the balance report gives repeat a change of rule, and finish the tuning', async () => {
  const cwd = folderWith();
  const args = `board ${join(PROJECT, 'examples/boards/harbour.csv')} --players 3 --set maxRounds=100 --set salary=400 -n 60 --seed 1 --report report.html`;
  const text = (await printed(args, { cwd })).replaceAll("'", '');
  const [compare, tune] = ['compare', 'tune'].map(
    (name) => new RegExp(`^ {2}rentier (${name} .*)`, 'm').exec(text)![1],
  );
  const { balance } = await answer<{ balance: BalanceResult }>(args, { cwd });
  expect((await answer<CompareResult>(compare)).change.turns).toEqual(balance.trials[0].turns);
  const { board } = await answer<TuneResult>(tune, { cwd });
  expect(await answer('board tuned.csv', { cwd })).toMatchObject({ board });
});
