import { expect, it } from 'vitest';
import { loadGame } from '../../src/formats/load.js';
import { advise } from '../../src/index.js';
import { ROUTES } from '../../src/server/routes.js';
import { answer, folderWith, printed, PROJECT, refusal } from '../support/cli.js';
import { resultSchema } from '../support/results.js';

const FILE = 'examples/a-trade.yaml';

it('gives the same advice on threads, in the library and to the server', async () => {
  const options = { trade: '#24 + 100 for #19', games: 30, seed: 1 };
  const game = await loadGame(`${PROJECT}/${FILE}`);
  const result = await advise(game, options);
  const flags = ['--trade', options.trade, '-n', '30', '--seed', '1', '--threads', '2'];
  expect(await answer(['advise', FILE, ...flags])).toEqual(result);
  expect(await ROUTES.advise.answer(game, options)).toEqual(result);
  expect(resultSchema('advise').parse(result)).toEqual(result);
});

it('stops by itself at the same game on any number of threads', async () => {
  const run = (threads: number) =>
    printed(
      `advise examples/under-way.yaml --set maxTurns=90 --set onLimit=worth --seed 1 --threads ${threads} --json`,
    );
  expect(await run(2)).toBe(await run(1));
});

it('refuses a second trade, which would replace the first', async () => {
  const twice = ['--trade', '#24 for #19', '--trade', '100 for #19'];
  expect(await refusal(['advise', FILE, ...twice])).toMatch(/--trade.*twice/);
});

it('advises on the record that play saves, and other commands say what that file is', async () => {
  const cwd = folderWith();
  await printed('play --preset classic --seed 3 --save game.json', { cwd });
  expect(await printed('advise game.json --turn 3 --buy -n 30', { cwd })).toMatch(
    /^trader: .*(buy|decline) St. Charles Place/,
  );
  expect(await refusal('simulate game.json', { cwd })).toContain('record of a played game');
  expect(await refusal('advise game.json --set pot=5', { cwd })).toContain('cannot be changed');
});
