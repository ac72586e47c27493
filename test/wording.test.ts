import { describe, expect, it } from 'vitest';
import { simulate } from '../src/index.js';
import { report } from '../src/commands/simulate/report.js';
import { Field } from '../src/rules/field.js';
import { readPlayerRef } from '../src/rules/player-ref.js';
import { readSetup } from '../src/rules/setup.js';
import { shownResult, shownSetup } from '../src/views/names.js';
import { percent, percentRange } from '../src/views/wording.js';

describe('a percentage', () => {
  it.each([
    [0.348, 1, '34.8%'],
    [0, 1, '0.0%'],
    [1, 0, '100%'],
    [0.1 + 0.2 - 0.3, 1, '0.0%'],
    [4 / 10_000, 1, '0.04%'],
    [9996 / 10_000, 1, '99.96%'],
    [1e-9, 2, '<0.0001%'],
    [0.004, 0, '<1%'],
    [0.996, 0, '>99%'],
  ])('of %d to %d places is %s', (share, places, text) => {
    expect(percent(share, places)).toBe(text);
  });

  it('has an interval that starts at 0 only if it does', () => {
    expect(percentRange({ value: 0.0004, low: 0.0002, high: 0.001 }, 1)).toBe('0.02 to 0.1%');
  });
});

it('gives one chance of winning in the first line and in the table, where games are drawn', async () => {
  const game = { preset: 'house-rules' } as const;
  const result = await simulate(game, { games: 50, seed: 1, threads: 1 });
  const { lead, tables } = report(result, readSetup(game));
  const { head = [], rows } = tables[1];
  const chances = rows.map((row) => row[head.indexOf('Chance of winning')]);
  expect(result.players[0].ties).toBeGreaterThan(0);
  expect(chances.reduce((sum, each) => sum + parseFloat(each), 0)).toBeCloseTo(100, 0);
  expect(chances).toContain(/chance of winning, ([\d.]+%)/.exec(lead)?.[1]);
  expect(lead).toContain(`at the 1000-turn limit in ${2 * result.atLimit}% of the games.`);
});

describe('a player who is called after a strategy with settings', () => {
  const THRIFTY = 'buyer:reserve=0';
  const shown = (players) => shownSetup(readSetup({ players })).players.map(({ name }) => name);

  it('is shown without them where all are alike, and otherwise apart from its number', () => {
    expect(shown([THRIFTY, THRIFTY])).toEqual(['buyer #1', 'buyer #2']);
    expect(shown([THRIFTY, THRIFTY, 'buyer'])).toEqual([THRIFTY, `${THRIFTY} #2`, 'buyer']);
  });

  it('may be asked about by either name', () => {
    const { players } = readSetup({ players: [THRIFTY, THRIFTY] });
    const place = (name: string) => readPlayerRef(new Field(name, 'for'), players);
    expect(['buyer #2', `${THRIFTY} 2`, 'Buyer #1'].map(place)).toEqual([1, 1, 0]);
    expect(() => place('buyer #3')).toThrow('Did you mean "buyer #1"');
  });

  it('does not take the name of another player', () => {
    const players = [THRIFTY, { name: 'buyer #1', strategy: THRIFTY }];
    expect(shown(players)).toEqual([THRIFTY, 'buyer #1']);
  });

  it('is renamed in sentences, but a strategy or a longer name is not', () => {
    const result = {
      strategy: THRIFTY,
      verdict: `${THRIFTY} 2 pays ${THRIFTY} 20, not ${THRIFTY}0`,
    };
    expect(shownResult(result, readSetup({ players: [THRIFTY, THRIFTY] }))).toEqual({
      strategy: THRIFTY,
      verdict: `buyer #2 pays buyer #1 20, not ${THRIFTY}0`,
    });
  });
});
