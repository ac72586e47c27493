import { describe, expect, test } from 'vitest';
import { boardWith, cashOf, managed, scripted, TEN } from '../support/scripted.js';

test('the loan is half the price rounded down, unless the deed names its own', () => {
  const board = boardWith([
    { kind: 'street', price: 75, rent: [5] },
    { kind: 'street', price: 75, rent: [5], mortgage: 60 },
  ]);
  const result = managed({ board, ann: { deeds: [1, 2], cash: 0 } }, (m) =>
    [1, 2, 2].map((deed) => [m.mortgage(deed), m.player.amount]),
  );
  expect(result.answers).toEqual([
    [true, 37],
    [true, 97],
    [false, 97],
  ]);
  // Worth takes half the price, whatever the loan was.
  expect(result.worth[0]).toBe(97 + 37 + 37);
});

test.each([
  [0, 175],
  [7, 175 + 13],
  [100, 350],
])('at %i percent, lifting a loan of 175 costs %i', (mortgageInterest, cost) => {
  const lifting = (cash: number) =>
    managed({ rules: { mortgageInterest }, ann: { deeds: [37], cash }, mortgaged: [37] }, (m) =>
      m.lift(37),
    );
  expect(lifting(cost).final).toMatchObject({ mortgaged: [], players: [{ cash: 0 }, {}] });
  expect(lifting(cost - 1).final.mortgaged).toEqual([37]);
});

test('interest that comes out whole is not rounded up', () => {
  // In floating point, 100 * 0.07 is a little over 7.
  const result = managed(
    { rules: { mortgageInterest: 7 }, ann: { deeds: [5] }, mortgaged: [5] },
    (m) => m.lift(5),
  );
  expect(cashOf(result)[0]).toBe(1500 - 107);
});

test('a bare lot is mortgaged only once its whole group is bare', () => {
  const { answers } = managed({ ann: { deeds: [1, 3] }, buildings: { 3: 1 } }, (m) => [
    m.mortgage(1),
    m.sell(3),
    m.mortgage(1),
  ]);
  expect(answers).toEqual([false, true, true]);
});

test('with mortgages off, a deed raises nothing', () => {
  const script = { rules: { mortgages: false }, ann: { deeds: [39], cash: 199 }, throws: [[1, 3]] };
  const result = managed(script, (m) => [m.mortgage(39), m.player.raisable]);
  expect(result.answers).toEqual([false, 199]);
  expect(result.winner).toBe('Bob');
});

test('a prisoner may manage', () => {
  const result = managed({ ann: { deeds: [5], jail: 0 } }, (m) => m.mortgage(5));
  expect(result.final).toMatchObject({ mortgaged: [5], players: [{ cash: 1600, jail: 1 }, {}] });
});

describe('mortgageBuilt', () => {
  const built = { rules: { mortgageBuilt: true }, buildings: { 1: 2, 3: 2 } };

  test('a lot is mortgaged with its houses, which are never sold and earn nothing', () => {
    const result = managed({ ...built, ann: { deeds: [1, 3] }, throws: [TEN, [1, 2]] }, (m) => [
      m.sell(3),
      m.sellGroup(3),
      m.mortgage(3),
    ]);
    expect(result.answers).toEqual([false, false, true]);
    expect(result.final.buildings).toEqual({ 1: 2, 3: 2 });
    expect(cashOf(result)).toEqual([1530, 1500]);
  });

  test("a bankrupt's buildings go back unpaid", () => {
    const result = scripted({
      ...built,
      ann: { deeds: [1, 3], cash: 7, position: 32 },
      bob: { deeds: [5, 15, 25, 35] },
      throws: [[1, 2]],
    });
    expect(cashOf(result)).toEqual([0, 1507]);
    expect(result.final.buildings).toEqual({});
    expect(result.final.players[1].deeds).toEqual([1, 3, 5, 15, 25, 35]);
  });
});
