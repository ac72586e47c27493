import { describe, expect, test } from 'vitest';
import type { Manager, Rules } from '../../src/core.js';
import { cashOf, deedsOf, eventsOf, outOf, scripted } from '../support/scripted.js';

/** From square 32, a throw of three costs Ann 200 on Bob's railroads. */
const rentOf200 = { bob: { deeds: [5, 15, 25, 35], cash: 0 }, throws: [[1, 2]] };

describe('a debt of 200, with a deed that raises 30', () => {
  test.each<[Rules['shortfall'], Rules['outAt'], number, number, number, boolean]>([
    // shortfall, outAt, cash before, cash after, what Bob gets, out
    ['bankrupt', 'never', 169, 0, 169, true],
    ['bankrupt', 'never', 170, 0, 200, false],
    ['bankrupt', 'below-zero', 170, 0, 200, false],
    ['bankrupt', 'zero', 170, 0, 170, true],
    ['bankrupt', 'zero', 171, 1, 200, false],
    ['overdraw', 'never', 100, -70, 200, false],
    ['overdraw', 'below-zero', 169, -1, 200, true],
    ['overdraw', 'below-zero', 170, 0, 200, false],
    ['overdraw', 'zero', 170, 0, 200, true],
    ['overdraw', 'zero', 171, 1, 200, false],
    ['forgive', 'never', 100, 0, 130, false],
    ['forgive', 'below-zero', 100, 0, 130, false],
    ['forgive', 'zero', 100, 0, 130, true],
    ['forgive', 'zero', 170, 0, 200, true],
    ['forgive', 'zero', 171, 1, 200, false],
  ])('shortfall=%s, outAt=%s, cash %i', (shortfall, outAt, cash, left, received, out) => {
    const result = scripted({
      ...rentOf200,
      rules: { shortfall, outAt },
      ann: { position: 32, deeds: [1], cash },
    });
    expect(cashOf(result)).toEqual([left, received]);
    expect(outOf(result)).toEqual([out, false]);
    expect(result.final.mortgaged).toEqual(out ? [] : [1]);
    expect(deedsOf(result)[1].includes(1)).toBe(out && shortfall === 'bankrupt');
  });
});

test('a player put out by outAt gives everything back, with no auction', () => {
  const result = scripted({
    ...rentOf200,
    rules: { shortfall: 'overdraw', outAt: 'below-zero', mortgageBuilt: true },
    ann: { position: 32, cash: 0, deeds: [1, 3], jailCards: ['chance'] },
    cy: { strategy: 'buyer' },
    buildings: { 1: 2, 3: 2 },
  });
  expect(result.final.players[0]).toMatchObject({
    out: true,
    cash: 60 - 200,
    position: 35,
    jailCards: [],
  });
  expect(deedsOf(result)).toEqual([[], [5, 15, 25, 35], []]);
  expect([result.final.buildings, result.final.mortgaged]).toEqual([{}, []]);
  expect(result.final.decks.chance.indexOf('jail-free')).toBe(15);
});

test('an overdrawn player goes deeper', () => {
  const result = scripted({
    ...rentOf200,
    rules: { shortfall: 'overdraw' },
    ann: { position: 32, cash: -50 },
  });
  expect(cashOf(result)).toEqual([-250, 200]);
});

test('an heir owes no interest once the game is over, and gets the jail-free cards', () => {
  const { final } = scripted({
    ...rentOf200,
    ann: { position: 32, cash: 0, deeds: [39], jailCards: ['chest'] },
    mortgaged: [39],
  });
  expect(final.players[1]).toMatchObject({ cash: 0, out: false, jailCards: ['chest'] });
  expect(final.mortgaged).toEqual([39]);
});

describe('raising money', () => {
  test('bare deeds go first, in board order, and only as many as it takes', () => {
    const result = scripted({
      ...rentOf200,
      ann: { position: 32, cash: 100, deeds: [1, 3, 6, 12, 39] },
      buildings: { 1: 1 },
    });
    expect(result.final).toMatchObject({ mortgaged: [6, 12], buildings: { 1: 1 } });
    expect(cashOf(result)).toEqual([100 + 50 + 75 - 200, 200]);
  });

  test('a group sold bare is mortgaged before the next is touched', () => {
    const { final } = scripted({
      ...rentOf200,
      ann: { position: 32, cash: 150, deeds: [1, 3, 37, 39] },
      buildings: { 3: 1, 39: 1 },
    });
    expect([final.buildings, final.mortgaged, final.players[0].cash]).toEqual([
      { 39: 1 },
      [1],
      150 + 25 + 30 - 200,
    ]);
  });

  test('a strategy chooses first, and the standard order does the rest', () => {
    const targets: number[] = [];
    const raiseMoney = (manager: Manager, target: number) => {
      targets.push(target);
      manager.mortgage(37);
    };
    const result = scripted({
      ...rentOf200,
      ann: { position: 32, cash: 0, deeds: [1, 6, 37], does: { raiseMoney } },
    });
    expect(targets).toEqual([200]);
    expect(result.final.mortgaged).toEqual([1, 37]);
  });

  test('while raising money, nothing is built, lifted or traded', () => {
    const answers: boolean[] = [];
    const raiseMoney = (m: Manager) =>
      void answers.push(m.build(1), m.lift(6), m.offerTrade({ with: 1, give: [39] }));
    scripted({
      ...rentOf200,
      ann: { position: 32, cash: 199, deeds: [1, 3, 6, 39], does: { raiseMoney } },
      bob: { ...rentOf200.bob, does: { acceptTrade: () => true } },
      mortgaged: [6],
    });
    expect(answers).toEqual([false, false, false]);
  });
});

describe('an estate owed to the bank', () => {
  const broke = { ann: { cash: 0, deeds: [6, 3] }, bob: { strategy: 'buyer' }, throws: [[1, 3]] };

  test('is auctioned in board order', () => {
    const result = scripted({ ...broke, cy: {} });
    expect(eventsOf(result, 'auction').map(({ square }) => square)).toEqual([3, 6]);
    expect(cashOf(result)).toEqual([0, 1498, 1500]);
  });

  test('is not auctioned with one player left, or with auctions off', () => {
    expect(deedsOf(scripted(broke))).toEqual([[], []]);
    expect(deedsOf(scripted({ ...broke, cy: {}, rules: { auctions: false } }))).toEqual([
      [],
      [],
      [],
    ]);
  });
});
