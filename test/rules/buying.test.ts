import { describe, expect, test } from 'vitest';
import { type Actor, cashOf, deedsOf, type Script, scripted } from '../support/scripted.js';

/** The player on turn lands on Reading Railroad, which costs 200. */
const landing = (script: Script) => scripted({ throws: [[2, 3]], ...script });
const bidding = (limit: unknown, actor: Actor = {}): Actor => ({
  ...actor,
  does: { bid: () => limit as number },
});

describe('buying', () => {
  test('mustBuy overrules the strategy, but only of a player with the cash', () => {
    const rules = { mustBuy: true };
    expect(deedsOf(landing({ rules, ann: { cash: 200 } }))).toEqual([[5], []]);
    expect(deedsOf(landing({ rules, ann: { cash: 199, deeds: [39] } }))).toEqual([[39], []]);
  });

  test('a strategy may raise money to buy, as far as it can', () => {
    const buying = (cash: number) =>
      landing({ ann: { cash, deeds: [1], does: { shouldRaiseToBuy: () => true } } }).final;
    expect(buying(170)).toMatchObject({
      mortgaged: [1],
      players: [{ cash: 0, deeds: [1, 5] }, {}],
    });
    expect(buying(169)).toMatchObject({ mortgaged: [], players: [{ cash: 169, deeds: [1] }, {}] });
  });
});

describe('auctions', () => {
  test.each([
    [
      [0, 300, 120],
      [0, 121, 0],
    ],
    [
      [120, 10, 121],
      [0, 0, 121],
    ],
    [
      [300, 10, 120],
      [121, 0, 0],
    ],
    [
      [0, 90, 90],
      [0, 90, 0],
    ],
    [
      [0, 0, 700],
      [0, 0, 1],
    ],
    [
      [0, 0, 0],
      [0, 0, 0],
    ],
  ])('limits of %j cost %j', (limits, paid) => {
    const [ann, bob, cy] = limits.map((limit) => bidding(limit));
    const result = landing({ ann, bob, cy });
    expect(cashOf(result)).toEqual(paid.map((amount) => 1500 - amount));
    expect(deedsOf(result)).toEqual(paid.map((amount) => (amount > 0 ? [5] : [])));
  });

  test('a limit is capped at cash, loans and the sale of buildings', () => {
    const raisable = 10 + 2 * 30 + 2 * 25;
    const against = (limit: number) =>
      landing({
        ann: bidding(Infinity, { cash: 10, deeds: [1, 3] }),
        bob: bidding(limit),
        buildings: { 1: 1, 3: 1 },
      });
    expect(cashOf(against(1000))).toEqual([10, 1500 - (raisable + 1)]);
    const won = against(raisable);
    expect(won.final.players[0]).toMatchObject({ cash: 0, deeds: [1, 3, 5], out: false });
    expect([won.final.mortgaged, won.final.buildings]).toEqual([[1, 3], {}]);
  });

  test('where zero loses, the cap leaves 1', () => {
    const result = landing({
      rules: { outAt: 'zero' },
      ann: bidding(999, { cash: 80 }),
      bob: bidding(79),
    });
    expect(result.final.players[0]).toMatchObject({ cash: 1, deeds: [5], out: false });
  });

  test('a prisoner bids; one who is out or overdrawn does not', () => {
    const result = landing({
      rules: { shortfall: 'overdraw' },
      bob: bidding(50, { jail: 0 }),
      cy: bidding(500, { out: true, cash: 900 }),
      dee: bidding(500, { cash: -5 }),
    });
    expect(cashOf(result)).toEqual([1500, 1499, 900, -5]);
  });

  test.each([NaN, -5, 0.9, '300', null, undefined])('a limit of %s is no bid', (limit) => {
    expect(deedsOf(landing({ bob: bidding(limit) }))).toEqual([[], []]);
  });

  test('a fractional limit leaves money whole', () => {
    expect(cashOf(landing({ ann: bidding(40.2), bob: bidding(40.7) }))).toEqual([1460, 1500]);
  });
});
