import { compare, type CompareResult, simulate } from 'rentier';
import { describe, expect, it } from 'vitest';
import { answer, folderWith, printed, refusal } from './support/cli.js';

const ZERO = { value: 0, low: 0, high: 0 };
const BUYERS = { preset: 'classic', players: ['buyer', 'buyer'] };

describe('compare', () => {
  it('gives exactly zero for a game against itself, and the figures of simulate', async () => {
    const { a, b, change, verdict } = await compare(BUYERS, {
      vs: { salary: 200 },
      games: 300,
      seed: 1,
    });
    expect(change).toMatchObject({
      turns: ZERO,
      limitRate: ZERO,
      players: Array(2).fill({ winRate: ZERO, score: ZERO }),
    });
    expect(verdict).toBe('no difference that 300 games can show');
    expect(b).toEqual(a);
    expect(a).toEqual(await simulate(BUYERS, { games: 300, seed: 1 }));
  });

  it('is b minus a, and a verdict on length names what the limit cut off', async () => {
    // Nobody is ever out of Business House, so three players take 3 turns a round.
    const { change, verdict } = await compare(
      { preset: 'business-house' },
      { vs: ['maxRounds=13'], games: 50, seed: 1 },
    );
    expect(change.turns).toEqual({ value: 9, low: 9, high: 9 });
    expect(verdict).toContain(
      'games get 30% longer (the limit cut off 100% before and 100% after)',
    );
  });

  it('follows players by name into a second file', async () => {
    const game = (...cash: [string, number][]) =>
      JSON.stringify({
        preset: 'business-house',
        players: cash.map(([name, amount]) => ({ name, cash: amount })),
      });
    const cwd = folderWith({
      'a.json': game(['Ann', 1e6], ['Bob', 0]),
      'b.json': game(['Bob', 1e6], ['Ann', 0]),
    });
    const { change, verdict } = await answer<CompareResult>('compare a.json --vs b.json -n 20', {
      cwd,
    });
    expect(change.players.map(({ name, winRate }) => [name, winRate.value])).toEqual([
      ['Ann', -1],
      ['Bob', 1],
    ]);
    expect(verdict).toBe('Bob scores 100 points more; Ann scores 100 points less');
  });

  it('leads with its answer, in the same bytes on any number of threads', async () => {
    const [one, two] = await Promise.all(
      [1, 2].map((threads) =>
        printed(`compare --vs salary=0 -n 400 --seed 1 --threads ${threads}`),
      ),
    );
    expect(one).toMatch(/^With salary=0, games get \d+% shorter/);
    expect(two).toBe(one);
  });

  it.each([
    ['compare', 'say what to compare with'],
    ['compare --vs slary=1', 'Did you mean "salary"?'],
    ['compare --vs players.9.cash=1', 'there is no item 9'],
    ['compare --vs pot=lots', 'vs pot=lots: rules.pot: expected'],
  ])('refuses %s', async (command, message) => {
    expect(await refusal(command)).toContain(message);
  });
});
