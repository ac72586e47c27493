import { describe, expect, test } from 'vitest';
import { type GameFile, playGame, type Rules } from '../../src/core.js';
import { boardWith, eventsOf, scripted, TEN } from '../support/scripted.js';
import { expectUniform } from '../support/uniform.js';

const quiet = { board: boardWith([]), cy: {} };

describe('turn order', () => {
  const players = [{ name: 'A' }, { name: 'B' }, { name: 'C' }];
  const orders = (order: Rules['order'], games: number, file: GameFile = {}) =>
    Array.from({ length: games }, (_, game) =>
      playGame(
        { preset: 'simple-five', players, rules: { order, maxTurns: 1 }, ...file },
        { seed: 1, gameNumber: game + 1 },
      )
        .final.players.map(({ name }) => name)
        .join(''),
    );

  test('fixed keeps the list', () => {
    expect(orders('fixed', 3)).toEqual(['ABC', 'ABC', 'ABC']);
  });

  test('rotate starts game k with player (k-1) mod n', () => {
    expect(orders('rotate', 4)).toEqual(['ABC', 'BCA', 'CAB', 'ABC']);
  });

  test('random makes every order as likely', () => {
    expectUniform(orders('random', 600), 6);
  });

  test.each(['random', 'rotate'] as const)('next or throws overrule %s', (order) => {
    expect(
      new Set([...orders(order, 6, { next: 1 }), ...orders(order, 6, { throws: [1] })]),
    ).toEqual(new Set(['ABC']));
  });

  test('players take their holdings and strategy to their seat', () => {
    const { start } = playGame(
      {
        preset: 'classic',
        rules: { order: 'rotate', maxTurns: 1 },
        players: [
          { strategy: 'passive', cash: 7, deeds: [5], jail: 1, jailCards: ['chest'] },
          'buyer',
        ],
      },
      { seed: 1, gameNumber: 2 },
    );
    expect(start.players[1]).toMatchObject({
      strategy: 'passive',
      cash: 7,
      deeds: [5],
      jail: 1,
      jailCards: ['chest'],
    });
  });
});

describe('limits', () => {
  test.each([
    [2, null, 6, 2],
    [null, 4, 4, 2],
    [null, 3, 3, 1],
    [2, 5, 5, 2],
    [2, 7, 6, 2],
  ])(
    'maxRounds=%s and maxTurns=%s give %i turns and %i rounds',
    (maxRounds, maxTurns, turns, rounds) => {
      expect(scripted({ ...quiet, rules: { maxRounds, maxTurns } })).toMatchObject({
        outcome: 'limit',
        turns,
        rounds,
      });
    },
  );

  test('a round that has begun counts in the result, but not as played', () => {
    const { final, rounds } = scripted({ ...quiet, rules: { maxTurns: 4 } });
    expect(rounds).toBe(2);
    expect(final).toMatchObject({ played: { turns: 4, rounds: 1 }, next: 1 });
  });

  test('limits and results count what was played', () => {
    const result = scripted({
      ...quiet,
      rules: { maxRounds: 12 },
      played: { turns: 31, rounds: 10 },
      next: 1,
    });
    expect(
      eventsOf(result, 'turn').map(({ player, turn, round }) => [player, turn, round]),
    ).toEqual([
      [1, 32, 11],
      [2, 33, 11],
      [0, 34, 12],
      [1, 35, 12],
      [2, 36, 12],
    ]);
    expect(result).toMatchObject({ turns: 36, rounds: 12 });
  });

  test('a game taken up past its limit has no turn', () => {
    const result = scripted({ rules: { maxTurns: 10 }, played: { turns: 12, rounds: 6 } });
    expect(result).toMatchObject({ outcome: 'limit', turns: 12, rounds: 6, events: [] });
  });

  test('rounds go on when the first or last seat is empty', () => {
    const result = scripted({
      ...quiet,
      ann: { out: true },
      dee: { out: true },
      next: 1,
      rules: { maxRounds: 3 },
    });
    expect(result).toMatchObject({ turns: 6, rounds: 3 });
  });

  test('a win on the last turn allowed is a win', () => {
    const result = scripted({ rules: { maxTurns: 1 }, ann: { cash: 0 }, throws: [[1, 3]] });
    expect(result).toMatchObject({ outcome: 'won', winner: 'Bob', turns: 1, rounds: 1 });
  });
});

describe('ranking', () => {
  const table = {
    ann: { cash: 300, deeds: [39] },
    bob: { cash: 400 },
    cy: { cash: 131, deeds: [1, 3] },
    mortgaged: [39],
    buildings: { 1: 2, 3: 3 },
    throws: [],
  };

  test('worth is cash, deeds at their price or half if mortgaged, and buildings at cost', () => {
    expect(scripted(table).worth).toEqual([300 + 200, 400, 131 + 120 + 250]);
  });

  test.each([
    ['draw', null, ['Cy', 'Ann', 'Bob']],
    ['worth', 'Cy', ['Cy', 'Ann', 'Bob']],
    ['cash', 'Bob', ['Bob', 'Ann', 'Cy']],
  ] as const)('onLimit=%s', (onLimit, winner, ranking) => {
    expect(scripted({ ...table, rules: { onLimit } })).toMatchObject({
      outcome: 'limit',
      winner,
      ranking,
    });
  });

  test('a tie goes to the first in turn order, not to the player on turn', () => {
    const result = scripted({
      rules: { onLimit: 'worth' },
      ann: { cash: 1 },
      cy: {},
      next: 2,
      throws: [],
    });
    expect(result).toMatchObject({ winner: 'Bob', ranking: ['Bob', 'Cy', 'Ann'] });
  });

  test('those out come last, the last to leave first, whatever their balance', () => {
    const result = scripted({
      rules: { shortfall: 'overdraw', outAt: 'below-zero', onLimit: 'cash' },
      ann: { cash: 199 },
      cy: { cash: 0 },
      dee: { cash: 100 },
      throws: [[1, 3], TEN, [1, 3], [1, 3]],
    });
    expect(result).toMatchObject({ outcome: 'won', ranking: ['Bob', 'Dee', 'Cy', 'Ann'] });
  });
});

describe('warnings', () => {
  const warnings = (file: GameFile) =>
    playGame({ preset: 'classic', throws: [], ...file }).warnings;

  test.each([
    'simple',
    'simple-five',
    'real-estate',
    'business-house',
    'house-rules',
    'classic',
    'short',
  ])('%s has none', (preset) => {
    expect(warnings({ preset })).toEqual([]);
  });

  test.each([
    ['overdraw', 'never', true],
    ['overdraw', 'below-zero', false],
    ['overdraw', 'zero', false],
    ['forgive', 'never', true],
    ['forgive', 'below-zero', true],
    ['forgive', 'zero', false],
  ] as const)(
    'with shortfall=%s and outAt=%s, "nobody can win" is %s',
    (shortfall, outAt, warned) => {
      expect(warnings({ rules: { shortfall, outAt } })).toEqual(
        warned ? [expect.stringMatching(/nobody can ever win/i)] : [],
      );
      expect(warnings({ rules: { shortfall, outAt, onLimit: 'cash' } })).toEqual([]);
      expect(warnings({ rules: { shortfall, outAt, goalWorth: 2500 } })).toEqual([]);
    },
  );

  test.each<[string, GameFile]>([
    ['no jail', { board: boardWith([{ kind: 'go-to-jail' }]) }],
    ['no parking', { board: boardWith([]), rules: { pot: 0 } }],
    [
      'no houseCost',
      { board: boardWith([{ kind: 'street', group: 'red', price: 9, rent: [1, 2] }]) },
    ],
  ])('a board with %s where one is needed', (words, file) => {
    expect(warnings(file)).toEqual([expect.stringContaining(words)]);
  });
});
