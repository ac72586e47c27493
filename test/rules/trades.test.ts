import { describe, expect, test } from 'vitest';
import type { Trade } from '../../src/core.js';
import {
  cashOf,
  deedsOf,
  eventsOf,
  managed,
  outOf,
  type Script,
  TEN,
} from '../support/scripted.js';

const willing = { acceptTrade: () => true };
const table = { ann: { deeds: [1, 5] }, bob: { deeds: [3, 37], does: willing } };
const swap = { with: 1, give: [5], take: [3], cash: 40 };
const offering = (trade: unknown, script: Script = {}) =>
  managed({ ...table, ...script }, (m) => m.offerTrade(trade as Trade));

test('an accepted trade moves deeds and cash, and the partner sees it from their side', () => {
  const seen: unknown[] = [];
  const acceptTrade = (trade: Trade) => seen.push(trade) > 0;
  const result = offering(swap, { bob: { ...table.bob, does: { acceptTrade } } });
  expect(seen).toEqual([{ with: 0, give: [3], take: [5], cash: -40 }]);
  expect(result.answers).toBe(true);
  expect(deedsOf(result)).toEqual([
    [1, 3],
    [5, 37],
  ]);
  expect(cashOf(result)).toEqual([1460, 1540]);
});

test('a deed can be sold for all that the partner has', () => {
  expect(cashOf(offering({ with: 1, give: [5], cash: -1500 }))).toEqual([3000, 0]);
});

test('a group made whole by a trade charges double at once', () => {
  expect(cashOf(offering(swap, { throws: [TEN, [1, 2]] }))).toEqual([1460 + 8, 1540 - 8]);
});

test.each(['impulsive', 'demanding', 'cautious', 'random', 'buyer', 'passive'])(
  '%s refuses even a gift',
  (strategy) => {
    const result = offering({ with: 1, give: [5] }, { bob: { strategy } });
    expect(eventsOf(result, 'trade')).toMatchObject([{ accepted: false }]);
    expect(deedsOf(result)).toEqual([[1, 5], []]);
  },
);

test.each<[string, unknown, Script?]>([
  ['trading off', swap, { rules: { trading: false } }],
  ['oneself', { with: 0, give: [5] }],
  ['no such seat', { with: 2, give: [5] }],
  ['a negative seat', { with: -1, give: [5] }],
  ['a player who is out', { with: 2, give: [5] }, { cy: { out: true, does: willing } }],
  ["giving the partner's deed", { with: 1, give: [3] }],
  ['taking an unowned deed', { with: 1, take: [39] }],
  ["taking a third player's deed", { with: 1, take: [39] }, { cy: { deeds: [39] } }],
  ['a square that is no deed', { with: 1, give: [0] }],
  ['a deed twice', { with: 1, give: [5, 5] }],
  ['deeds that are not a list', { with: 1, give: 5 }],
  ['more cash than the offerer has', { ...swap, cash: 1501 }],
  ['more cash than the partner has', { ...swap, cash: -1501 }],
  ['the last coin, where zero loses', { ...swap, cash: 1500 }, { rules: { outAt: 'zero' } }],
  ['a fraction', { ...swap, cash: 0.5 }],
  ['NaN', { ...swap, cash: NaN }],
  ['cash as text', { ...swap, cash: '40' }],
  ['no trade at all', null],
  [
    'a bare lot of a built group',
    { with: 1, take: [37] },
    { bob: { deeds: [37, 39], does: willing }, buildings: { 39: 1 } },
  ],
])('an illegal trade does nothing: %s', (_, trade, script) => {
  const result = offering(trade, script);
  expect(result.answers).toBe(false);
  expect(deedsOf(result)).toEqual(result.start.players.map(({ deeds }) => deeds));
  expect(cashOf(result).slice(0, 2)).toEqual([1500, 1500]);
});

test('a trade cannot be altered by the partner who is asked', () => {
  const acceptTrade = (trade: Trade) => {
    (trade.take as number[]).push(1);
    Object.assign(trade, { cash: -1000 });
    return true;
  };
  const result = offering(swap, { bob: { ...table.bob, does: { acceptTrade } } });
  expect(deedsOf(result)).toEqual([
    [1, 3],
    [5, 37],
  ]);
  expect(cashOf(result)).toEqual([1460, 1540]);
});

describe('mortgaged deeds', () => {
  const take = { with: 1, take: [37] };
  const lifter = { liftOnReceipt: () => true };

  test('each receiver pays the interest, to the bank and not the pot', () => {
    const result = offering(
      { ...take, give: [5] },
      { mortgaged: [5, 37], rules: { bank: 0, pot: 0 } },
    );
    expect(cashOf(result)).toEqual([1500 - 18, 1500 - 10]);
    expect(result.final).toMatchObject({ mortgaged: [5, 37], bankBalance: 28, potBalance: 0 });
  });

  test('interest is rounded up for each deed', () => {
    const result = offering(
      { with: 1, take: [12, 28] },
      { bob: { deeds: [12, 28], does: willing }, mortgaged: [12, 28] },
    );
    expect(cashOf(result)[0]).toBe(1500 - 8 - 8);
  });

  test('lifting on receipt costs the loan alone', () => {
    const result = offering(take, { ann: { does: lifter }, mortgaged: [37] });
    expect(cashOf(result)[0]).toBe(1500 - 18 - 175);
    expect(result.final.mortgaged).toEqual([]);
  });

  test('lifting on receipt needs the cash', () => {
    const result = offering(take, { ann: { cash: 18 + 174, does: lifter }, mortgaged: [37] });
    expect(result.final).toMatchObject({ mortgaged: [37], players: [{ cash: 174 }, {}] });
  });

  test('lifting later costs the interest again', () => {
    const result = managed({ ...table, mortgaged: [37] }, (m) => m.offerTrade(take) && m.lift(37));
    expect(cashOf(result)[0]).toBe(1500 - 18 - (175 + 18));
  });

  test('the interest is a debt, for which money is raised', () => {
    const result = offering(take, { ann: { cash: 0, deeds: [5] }, mortgaged: [37] });
    expect(result.final).toMatchObject({ mortgaged: [5, 37], players: [{ cash: 100 - 18 }, {}] });
  });

  test('a player bankrupted by the interest throws no dice', () => {
    const result = offering(take, { ann: { cash: 17 }, cy: {}, mortgaged: [37] });
    expect(outOf(result)).toEqual([true, false, false]);
    expect(eventsOf(result, 'throw').map(({ player }) => player)).toEqual([1]);
  });

  test('an heir may lift on receipt too', () => {
    const script = {
      ann: { cash: 0, deeds: [37] },
      bob: { deeds: [3], does: lifter },
      cy: {},
      mortgaged: [37],
    };
    const result = managed({ ...script, throws: [[1, 2]] }, () => null);
    expect(cashOf(result)).toEqual([0, 1500 - 18 - 175, 1500]);
    expect(result.final.mortgaged).toEqual([]);
  });
});
