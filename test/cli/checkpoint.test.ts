import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as library from 'rentier';
import { expect, test } from 'vitest';
import { folderWith, printed, PROJECT, refusal, start } from '../support/cli.js';

const HEADER_BYTES = 512;
const headerOf = (path: string) =>
  JSON.parse(readFileSync(path).subarray(0, HEADER_BYTES).toString());

test.each(['SIGKILL', 'SIGINT'] as const)(
  'a second run is refused; after %s, the same command gives the bytes of an unbroken run',
  async (signal) => {
    const cwd = folderWith();
    const [run, path] = ['simulate -n 60000 --each rows.csv', join(cwd, 'run.ck')];
    const first = start(`${run} --threads 1 --checkpoint run.ck`, { cwd });
    await expect
      .poll(() => existsSync(path) && headerOf(path).end > HEADER_BYTES, {
        timeout: 30_000,
        interval: 10,
      })
      .toBe(true);
    // Held still, so that it cannot end while the second run starts.
    first.child.kill('SIGSTOP');
    expect(await refusal(`${run} --checkpoint ${path}`, { cwd })).toContain('another run is using');
    first.child.kill(signal);
    first.child.kill('SIGCONT');
    expect((await first.ended).code).not.toBe(0);
    const resumed = await printed(`${run} --threads 2 --checkpoint run.ck`, { cwd });
    const rows = readFileSync(join(cwd, 'rows.csv'));
    expect(resumed).toBe(await printed(`${run} --seed ${headerOf(path).seed}`, { cwd }));
    expect(rows.equals(readFileSync(join(cwd, 'rows.csv')))).toBe(true);
  },
);

const GAME = {
  preset: 'classic',
  players: ['counted', 'buyer:reserve=0'],
  rules: { maxTurns: 100 },
};

test.each([
  ['simulate', { games: 600 }],
  ['compare', { games: 300, vs: { pot: 500 } }],
  ['search', { games: 1000, vary: ['salary=0..400:100'] }],
  ['advise', { games: 200, bid: 39 }],
  ['tournament', { games: 600, seats: 2 }],
  ['balance', { games: 20 }],
])(
  '%s goes on from where it was stopped, and plays nothing twice once it has ended',
  async (command, own) => {
    let games = 0;
    const strategies = { counted: { shouldBuy: () => true, startGame: () => void games++ } };
    const ask = (more: object) => library[command](GAME, { ...own, seed: 1, strategies, ...more });
    const unbroken = await ask({});
    const checkpoint = join(folderWith(), 'run.ck');
    for (const stopAt of [2, 3]) {
      const controller = new AbortController();
      let reports = 0;
      const onProgress = () => ++reports === stopAt && controller.abort();
      expect(await ask({ checkpoint, signal: controller.signal, onProgress })).toMatchObject({
        partial: true,
      });
    }
    expect(await ask({ checkpoint })).toEqual(unbroken);
    const played = games;
    expect(await ask({ checkpoint })).toEqual(unbroken);
    // Setting a question up may deal a game or two, to look at the position.
    expect(games - played).toBeLessThan(10);
  },
);

test('a checkpoint of another run, or a damaged one, is refused and left untouched', async () => {
  const cwd = folderWith();
  const path = join(cwd, 'run.ck');
  await printed('simulate -n 200 --seed 1 --checkpoint run.ck', { cwd });
  const whole = readFileSync(path);
  const flipped = Buffer.from(whole).fill(~whole[600], 600, 601);
  for (const [bytes, command, message] of [
    [whole, 'simulate -n 201', 'of another run'],
    [whole, 'simulate -n 200 --set salary=1', 'of another run'],
    [whole, 'simulate -n 200 --seed 2', 'with seed 1'],
    [whole.subarray(0, -1), 'simulate -n 200', 'cut short'],
    [flipped, 'simulate -n 200', 'damaged'],
    [Buffer.from('my notes'), 'simulate -n 200', 'not a checkpoint'],
  ] as const) {
    writeFileSync(path, bytes);
    expect(await refusal(`${command} --checkpoint run.ck`, { cwd })).toContain(message);
    expect(readFileSync(path).equals(bytes)).toBe(true);
  }
});

test('a question that is refused leaves no checkpoint', async () => {
  const cwd = folderWith();
  await refusal('compare --vs pot=lots --checkpoint run.ck', { cwd });
  expect(existsSync(join(cwd, 'run.ck'))).toBe(false);
});

test('a stored checkpoint of format 1 still goes on', async () => {
  const checkpoint = join(folderWith(), 'run.ck');
  copyFileSync(join(PROJECT, 'test/samples/checkpoint-1.bin'), checkpoint);
  expect(await library.simulate({ preset: 'simple' }, { games: 300, checkpoint })).toEqual(
    await library.simulate({ preset: 'simple', engine: 1 }, { games: 300, seed: 1 }),
  );
});
