import { expect, test } from 'vitest';
import { answer, printed } from '../support/cli.js';

type Lists = Record<string, { name: string }[]>;

test('list names the presets, switches, boards and strategies, as text and as JSON', async () => {
  const [text, lists] = await Promise.all([printed('list'), answer<Lists>('list')]);
  const wanted = {
    presets: ['simple', 'simple-five', 'real-estate', 'business-house', 'house-rules', 'classic'],
    switches: ['startCash', 'pot', 'auctions', 'onLimit'],
    boards: ['classic', 'simple'],
    strategies: ['impulsive', 'demanding', 'cautious', 'random', 'buyer', 'passive'],
  };
  for (const [list, names] of Object.entries(wanted)) {
    expect(lists[list].map(({ name }) => name)).toEqual(expect.arrayContaining(names));
    for (const { name } of lists[list]) expect(text).toContain(name);
  }
});

test('list can give one list alone', async () => {
  expect(Object.keys(await answer<Lists>('list boards'))).toEqual(['boards']);
});

test('--help names the commands', async () => {
  expect(await printed('--help')).toMatch(/^ +simulate\b[^]*^ +play\b[^]*^ +list\b/m);
});
