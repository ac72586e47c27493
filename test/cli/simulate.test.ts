import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, test, vi } from 'vitest';
import { saying } from '../../bench/redis.js';
import type { PlayResult, SimulateResult } from '../../src/index.js';
import { answer, folderWith, printed, PROJECT, refusal, start, startNode } from '../support/cli.js';

const read = (folder: string, name: string) => readFileSync(join(folder, name), 'utf8');
const csvRows = (text: string) =>
  Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data;

/** The first figure after the label that begins a line. */
function figure(text: string, label: string): number {
  const found = new RegExp(`^${label} +([\\d,.]+)`, 'm').exec(text);
  return Number(found?.[1].replaceAll(',', ''));
}

describe('the report', () => {
  test('of the default run answers the four questions, and names its seed', async () => {
    const text = await printed('');
    const seed = /--seed (\d+)/.exec(text)?.[1];
    const { atLimit, turns, rounds, players } = await answer<SimulateResult>(
      `simulate --preset simple -n 300 --seed ${seed}`,
    );
    const expectRounded = (label: string, value: number, step: number) =>
      expect(Math.abs(figure(text, label) - value), text).toBeLessThan(0.501 * step);
    expect(text).toMatch(/^300 games of simple$/m);
    expect(figure(text, 'Games that reached the 1000-round limit')).toBe(atLimit);
    expectRounded('Turns in a game, on average', turns.value, 1);
    expectRounded('Rounds in a game, on average', rounds.value, 1);
    expect(players.map(({ name }) => name)).toEqual([
      'impulsive',
      'demanding',
      'cautious',
      'random',
    ]);
    for (const { name, wins } of players) expectRounded(name, wins / 3, 0.1);
    const [first] = players.toSorted((a, b) => b.wins - a.wins);
    expect(text).toMatch(new RegExp(`^${first.name} (has the best chance|.* level at the top)`));
    expect(text).toContain('Turns in a game that finished');
    expect(text).toContain('prices are our choice');
  });

  test('of a 40-square game adds losses, ties, and the top and bottom squares', async () => {
    const text = await printed('--preset house-rules -n 500 --seed 1');
    expect(text).toMatch(/Wins +Losses +Ties/);
    expect(text).toMatch(/^buyer #2 +\d/m);
    expect(text).toMatch(/^Most landed on +.*Jail/m);
    expect(text).toMatch(/^Deeds least landed on +.*Mediterranean/m);
  });

  test('says so where nobody won, and warns of a fixed order', async () => {
    const text = await printed(
      '--preset classic -p buyer -p passive --set order=fixed --set maxTurns=2 -n 5 --seed 1',
    );
    expect(text).toContain('Nobody won');
    expect(text).toContain('order=rotate');
  });
});

test.for([
  ['JSON and .jsonl', '--preset classic -n 200 --json', 'rows.jsonl'],
  ['text and .csv', '-n 500', 'rows.csv'],
])('one seed gives the same %s on 1, 2 and 3 threads', async ([, options, file]) => {
  const runs = [];
  for (const threads of [1, 2, 3]) {
    const cwd = folderWith();
    const report = await printed(`${options} --seed 5 --threads ${threads} --each ${file}`, {
      cwd,
    });
    runs.push([report, read(cwd, file)]);
  }
  expect(runs[0][1].split('\n').length).toBeGreaterThan(200);
  expect(runs.slice(1)).toEqual([runs[0], runs[0]]);
});

describe('--each', () => {
  test('has game K of play as its row K', async () => {
    const cwd = folderWith();
    for (const file of ['rows.csv', 'rows.jsonl'])
      await printed(`--seed 9 -n 40 --each ${file}`, { cwd });
    const csv = csvRows(read(cwd, 'rows.csv'));
    const lines = read(cwd, 'rows.jsonl').trimEnd().split('\n');
    expect([csv.length, lines.length]).toEqual([40, 40]);
    for (const game of [1, 17, 40]) {
      const { outcome, winner, turns, rounds, ranking, final } = await answer<PlayResult>(
        `play --seed 9 --game-number ${game}`,
      );
      const shared = { game, outcome, winner, turns, rounds, seed: 9 };
      const row = JSON.parse(lines[game - 1]);
      expect(row).toMatchObject({ ...shared, ranking });
      for (const [key, value] of Object.entries(shared))
        expect(csv[game - 1][key]).toBe(`${value}`);
      final.players.forEach(({ name, cash }, index) => {
        expect(row.players).toContainEqual(
          expect.objectContaining({ name, seat: index + 1, cash }),
        );
        expect(csv[game - 1]).toMatchObject({
          [`${name} seat`]: `${index + 1}`,
          [`${name} rank`]: `${ranking.indexOf(name) + 1}`,
          [`${name} cash`]: `${cash}`,
        });
      });
    }
  });

  test('keeps names that look like formulas as text', async () => {
    const names = ['=1+1', '+2', '-3', '@A1'];
    const cwd = folderWith();
    const input = JSON.stringify({ players: names.map((name) => ({ name })) });
    await printed('- --seed 1 -n 40 --each rows.csv', { cwd, input });
    const rows = csvRows(read(cwd, 'rows.csv'));
    expect(new Set(rows.map(({ winner }) => winner))).toEqual(
      new Set(names.map((name) => `'${name}`)),
    );
    expect(Object.keys(rows[0]).filter((title) => /^[=+\-@]/.test(title))).toEqual([]);
  });

  test.for([
    ['before it starts', '--preset clasic', 'clasic'],
    [
      'in a game',
      `-p passive -p passive --set players.0.cash=${2 ** 53} --threads 2 --seed 1`,
      '2^53',
    ],
  ])('is left untouched by a run that fails %s', async ([, options, cause]) => {
    const cwd = folderWith({ 'rows.csv': 'earlier' });
    expect(await refusal(`${options} --each rows.csv`, { cwd })).toContain(cause);
    expect([readdirSync(cwd), read(cwd, 'rows.csv')]).toEqual([['rows.csv'], 'earlier']);
  });
});

describe('Ctrl-C', () => {
  async function interrupted(options: string) {
    const cwd = folderWith();
    const { child, ended } = start(`-n 10000000000 --seed 3 --each rows.csv ${options}`, { cwd });
    // Rows on the disk show that the run is under way.
    await vi.waitUntil(() => readdirSync(cwd).some((name) => statSync(join(cwd, name)).size > 0), {
      timeout: 30_000,
    });
    child.kill('SIGINT');
    const { code, stdout } = await ended;
    expect([code, readdirSync(cwd)]).toEqual([130, ['rows.csv']]);
    return { stdout, games: csvRows(read(cwd, 'rows.csv')).length };
  }

  test('gives games 1 to m, marked partial, and exits with 130', async () => {
    const { stdout, games } = await interrupted('--threads 2 --json');
    const whole = await answer<SimulateResult>(`-n ${games} --seed 3`);
    expect(JSON.parse(stdout)).toEqual({ ...whole, partial: true });
  });

  test('marks the text as partial, and says how to repeat it', async () => {
    const { stdout, games } = await interrupted('--threads 1');
    expect(stdout).toMatch(/^Partial result/);
    expect(stdout).toContain(`--seed 3 -n ${games}\n`);
  });
});

test('on a terminal, a long run shows its progress and then its result', async () => {
  const asTerminal =
    'data:text/javascript,process.stderr.isTTY=true;process.stderr.clearLine=process.stderr.cursorTo=()=>{}';
  const args = ['--import', asTerminal, join(PROJECT, 'dist/cli/main.js'), '-n', '1000000000'];
  const { child, ended } = startNode(args);
  await saying(child.stderr, /█|░/);
  child.kill('SIGINT');
  const { code, stdout, stderr } = await ended;
  expect(stderr).toMatch(/[\d,]+ of 1,000,000,000 games {2}\d+s/);
  expect({ code, stdout }).toEqual({ code: 130, stdout: expect.stringContaining('Partial') });
});
