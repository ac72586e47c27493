import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { play, simulate, type SimulateResult, type TournamentResult } from '../src/index.js';
import { answer, folderWith, refusal, rentier, start } from './support/cli.js';

const SHORT = '--preset classic --set maxRounds=15 --seed 1 -p buyer'.split(' ');
const PROGRAM = `exec:"${process.execPath}" bot.mjs`;
const seated = (...more: string[]) => [...SHORT, '-p', PROGRAM, ...more];

/** A folder with a program that runs `onQuestion` at each question. */
const withProgram = (onQuestion: string, preamble = '') => ({
  cwd: folderWith({
    'bot.mjs': `import { createInterface } from 'node:readline';
      ${preamble}
      console.log('{"protocol": 1}');
      for await (const line of createInterface({ input: process.stdin })) {
        const message = JSON.parse(line);
        if (message.type === 'question') { ${onQuestion} }
        else if (process.argv[2] === 'log') console.error(message.type);
      }`,
  }),
});

describe('a module', () => {
  it('takes parameters, and plays alike on any number of threads', async () => {
    const run = (threads: string) =>
      answer<SimulateResult>([
        ...SHORT,
        ...`-p examples/bots/thrifty.mjs:reserve=900 -n 20 --threads ${threads}`.split(' '),
      ]);
    const alone = await run('1');
    expect(alone.players[1].name).toBe('thrifty:reserve=900');
    expect(await run('2')).toEqual(alone);
  });

  it('plays in the library as its function does', async () => {
    const path = join(folderWith({ 'no.cjs': 'module.exports = () => false' }), 'no.cjs');
    const game = { players: ['mine', 'cautious'] };
    expect(
      await simulate(game, { seed: 1, games: 9, threads: 2, strategies: { mine: path } }),
    ).toEqual(await simulate(game, { seed: 1, games: 9, strategies: { mine: () => false } }));
  });

  it.each([
    ['export const other = 1', 'default export'],
    ['export default (', 'cannot load'],
  ])('%s is bad input', async (code, problem) => {
    const cwd = folderWith({ 'bad.mjs': code });
    expect(await refusal('-p bad.mjs -p buyer', { cwd })).toContain(problem);
  });

  it('is named when it throws', async () => {
    const cwd = folderWith({ 'bad.mjs': 'export default () => { throw new Error("oops") }' });
    const { code, stderr } = await rentier([...SHORT, '-p', 'bad.mjs'], { cwd });
    expect(stderr).toContain('game 1 of seed 1: bot bad, asked shouldBuy: oops');
    expect(code).toBe(1);
  });
});

describe('a game', () => {
  it.each(['./bot.mjs', 'exec:touch ran'])('never runs %s', async (source) => {
    const cwd = folderWith({
      'bot.mjs': 'import fs from "node:fs"; fs.writeFileSync("ran", "")',
      'game.json': JSON.stringify({ players: [source, 'buyer'] }),
    });
    expect(await refusal('game.json', { cwd })).toContain('--bot');
    expect(await refusal(['--set', `players.0.strategy=${source}`], { cwd })).toContain('--bot');
    expect(existsSync(join(cwd, 'ran'))).toBe(false);
  });

  it('uses the name that --bot gives', async () => {
    const { players } = await answer<SimulateResult>(
      '- -n 2 --bot mine=examples/bots/thrifty.mjs',
      { input: '{"players": ["mine", "buyer"]}' },
    );
    expect(players[0].strategy).toBe('mine');
  });
});

describe('a program', { timeout: 30_000 }, () => {
  it('is kept across games, and hears each start and end', async () => {
    const { stderr } = await rentier(
      [...SHORT, '-p', `${PROGRAM} log`, '-n', '2', '--threads', '1'],
      withProgram('console.log(0)'),
    );
    expect(stderr).toMatch(/^hello\nstart\nend\nstart\nend\n/);
  });

  it('may answer with an index or an action, on any number of threads', async () => {
    const action =
      'console.log(JSON.stringify({ square: 1, ...message.choices[0], id: message.id }))';
    expect(await answer(seated('-n', '4', '--threads', '2'), withProgram(action))).toEqual(
      await answer(seated('-n', '4', '--threads', '1'), withProgram('console.log(0)')),
    );
  });

  describe.each([
    ['console.log(99)', 'not legal'],
    ['console.log("thinking")', 'neither an index nor an action'],
    ['console.log("0\\n0")', 'more lines than it was asked for'],
    ['console.log(JSON.stringify({ ...message.choices[0], id: -1 }))', "question's id"],
    ['process.stdout.write("0".repeat(1e5))', 'a line of more than'],
    ['process.exit(3)', 'exited with code 3'],
    ['/* silence */', 'no answer within'],
  ])('that does %s', (onQuestion, fault) => {
    const timeout = fault === 'no answer within' ? '0.05' : '20';
    const args = seated('-n', '2', '--threads', '1', '--bot-timeout', timeout);

    it('ends the run', async () => {
      const { code, stderr } = await rentier(args, withProgram(onQuestion));
      expect(stderr).toMatch(/game 1 of seed 1: bot bot, asked "\w+"/);
      expect(stderr).toContain(fault);
      expect(code).toBe(1);
    });

    it('or forfeits each game', async () => {
      const result = await answer<SimulateResult>([...args, '--forfeit'], withProgram(onQuestion));
      expect(result.players).toMatchObject([{ wins: 2, forfeits: 0 }, { forfeits: 2 }]);
      expect(result.warnings).toContain('bot forfeited 2 of its games.');
    });
  });

  it('forfeits in a tournament', async () => {
    const { warnings } = await answer<TournamentResult>(
      ['tournament', ...seated('--seats', '2', '-n', '4', '--forfeit')],
      withProgram('console.log(99)'),
    );
    expect(warnings).toContain('bot forfeited 4 of its games.');
  });

  it('is bad input if it cannot start', async () => {
    const options = { strategies: { mine: 'exec:exit 127' }, forfeit: true };
    await expect(play({ players: ['mine', 'buyer'] }, options)).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringContaining('cannot start'),
    });
  });

  const hasPython = spawnSync('python3', ['--version']).status === 0;
  it.skipIf(!hasPython)('can be a Python example (left out without python3)', async () => {
    const bots = ['eager', 'collector'].flatMap((name) => [
      '-p',
      `exec:python3 examples/bots/${name}.py`,
    ]);
    const { players } = await answer<SimulateResult>([
      ...SHORT,
      ...bots,
      '--set',
      'maxRounds=60',
      '-n',
      '6',
    ]);
    expect(players.map(({ name }) => name)).toEqual(['buyer', 'eager', 'collector']);
  });
});

// The program and its child hold the command's standard error, so `ended` waits for them too.
describe('no process is left', { timeout: 30_000 }, () => {
  const STUBBORN = `import { spawn } from 'node:child_process';
    spawn('sleep', ['60'], { stdio: ['ignore', 'ignore', 'inherit'] });
    setTimeout(() => {}, 60_000);
    console.error('running');`;

  it.each([
    ['success', 'console.log(0)', 0],
    ['an error', 'console.log(99)', 1],
  ])('after %s', async (_, onQuestion, code) => {
    expect(await rentier(seated('-n', '2'), withProgram(onQuestion, STUBBORN))).toMatchObject({
      code,
      stderr: expect.stringContaining('running'),
    });
  });

  it.each([
    ['simulate', 'SIGINT', 'console.log(0)', 130, '"partial": true'],
    ['simulate', 'SIGTERM', '', 143, ''],
    ['simulate', 'SIGKILL', '', null, ''],
    ['play', 'SIGINT', '', null, ''],
  ] as const)('after %s gets %s', async (command, signal, onQuestion, code, printed) => {
    const games = command === 'play' ? [] : ['-n', '1000000'];
    const { child, ended } = start(
      [command, ...seated('--json', '--bot-timeout', '60', ...games)],
      withProgram(onQuestion, STUBBORN),
    );
    child.stderr?.once('data', () => child.kill(signal));
    expect(await ended).toMatchObject({ code, stdout: expect.stringContaining(printed) });
  });
});
