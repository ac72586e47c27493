import { expect, test } from 'vitest';
import type { Context } from '../../src/core.js';
import { cashOf, deedsOf, eventsOf, outOf, scripted, TEN } from '../support/scripted.js';

const quits = { manage: ({ resign }: Context) => void resign() };

function bid({ resign }: Context): number {
  resign();
  return 0;
}

test('one who resigns plays out the turn, and then goes bankrupt to the bank', () => {
  const result = scripted({
    ann: { deeds: [39], jailCards: ['chance'], does: quits },
    bob: { deeds: [3] },
    cy: { strategy: 'buyer' },
    throws: [[1, 2]],
  });
  expect(eventsOf(result, 'resign')).toEqual([{ type: 'resign', player: 0 }]);
  expect(outOf(result)).toEqual([true, false, false]);
  expect(cashOf(result)).toEqual([0, 1504, 1499]);
  expect(deedsOf(result)).toEqual([[], [3], [39]]);
  expect(result.final.decks.chance).toHaveLength(16);
});

test("one who resigns in another's turn has no more of their own", () => {
  const result = scripted({ bob: { does: { bid } }, cy: {}, throws: [[1, 2], TEN] });
  expect(eventsOf(result, 'turn').map(({ player }) => player)).toEqual([0, 2]);
});

test('of two last players who resign, the later in turn order wins', () => {
  const result = scripted({ ann: { does: { bid } }, bob: { does: { bid } }, throws: [[1, 2]] });
  expect(result).toMatchObject({ outcome: 'won', winner: 'Bob' });
});

test("one who resigns while another's estate is auctioned leaves in the same turn", () => {
  const result = scripted({
    ann: { does: { bid } },
    bob: { deeds: [39], does: quits },
    cy: {},
    dee: {},
    next: 1,
    throws: [TEN],
  });
  expect(outOf(result)).toEqual([true, true, false, false]);
});

test('an overdrawn player who resigns keeps that balance on record', () => {
  const result = scripted({
    rules: { shortfall: 'overdraw' },
    ann: { cash: 50, does: quits },
    throws: [[1, 3]],
  });
  expect(eventsOf(result, 'pay').map(({ amount }) => amount)).toEqual([200]);
  expect(cashOf(result)).toEqual([-150, 1500]);
  expect(result.winner).toBe('Bob');
});

test('a resignation ends a game that ends at the first out', () => {
  const result = scripted({
    rules: { endAt: 'first-out' },
    ann: { cash: 9000, does: quits },
    cy: { cash: 1501 },
    throws: [TEN],
  });
  expect(result).toMatchObject({ outcome: 'won', ranking: ['Cy', 'Bob', 'Ann'] });
});
