import { expect, test } from 'vitest';
import type { PlayResult } from '../../src/index.js';
import { answer, printed, rentier, start } from '../support/cli.js';

test('play tells each turn, and ends with cash, assets and the bank', async () => {
  // The first Business House example, with its corrected published result.
  const input = `
    preset: business-house
    players: [name: Ann, name: Bob, name: Cy]
    throws: [2, 2, 1, 4, 4, 2, 4, 4, 2, 2, 2, 1, 4, 4, 2, 4, 4, 2, 2, 2, 1]`;
  const text = await printed('play -', { input });
  expect(text.match(/ throws \d/g)).toHaveLength(21);
  for (const line of [/^Ann +1,100 +500 /m, /^Bob +600 +0 /m, /^Cy +1,150 +0 /m, /^Bank +5,150$/m])
    expect(text).toMatch(line);
});

test('the final position is accepted as input', async () => {
  const { final } = await answer<PlayResult>('play --preset classic --set maxTurns=60 --seed 1');
  const input = JSON.stringify(final);
  const next = await answer<PlayResult>('play - --set maxTurns=61', { input });
  expect(next.start.players).toEqual(final.players);
  expect(next.turns).toBe(61);
});

test.for(['play -', 'simulate - -n 5', 'play - --json', 'play - --set players.0.position=nowhere'])(
  '%s shows escape codes in names as text',
  async (command) => {
    // Clear the screen, the same in eight bits, and turn the line round.
    const codes = '\u001b[2J\u009b2J\u202e';
    const input = JSON.stringify({
      rules: { maxTurns: 4 },
      players: [{ name: `Ann${codes}` }, 'impulsive'],
      board: {
        squares: Array(2).fill({ kind: 'street', name: `nowhere${codes}`, price: 1, rent: [1] }),
      },
    });
    const { stdout, stderr } = await rentier(`${command} --seed 1`, { input });
    expect(stdout + stderr).toContain('[2J');
    expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  },
);

test('a reader that closes the pipe early is no failure', async () => {
  const { child, ended } = start('play --seed 1 -p passive -p passive --set maxRounds=10000');
  child.stdout?.once('data', () => child.stdout?.destroy());
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
});
