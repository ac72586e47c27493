import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';
import { expect, it } from 'vitest';
import { playGame, winChances } from '../../src/core.js';
import { folderWith, PROJECT } from '../support/cli.js';
import { visit } from './browsing.js';

const GAME = {
  preset: 'classic',
  rules: { maxTurns: 80 },
  players: ['master', 'master:noise=60', 'expert', 'trader'],
};

it("gives the bots' games, and their value, the same bits in the browser as in Node", async () => {
  const file = join(folderWith(), 'core.js');
  await build({
    input: join(PROJECT, 'dist/core.js'),
    output: { file, format: 'iife', name: 'core' },
  });
  const answer = (core, game) =>
    [1, 2, 3].map((seed) => {
      const { final } = core.playGame(game, { seed });
      return [final, core.winChances({ ...final, rules: {} })];
    });
  const page = await visit();
  const there = await page.evaluate(
    `${readFileSync(file, 'utf8')}; (${answer})(core, ${JSON.stringify(GAME)})`,
  );
  expect(there).toEqual(answer({ playGame, winChances }, GAME));
});
