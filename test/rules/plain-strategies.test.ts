import { describe, expect, test } from 'vitest';
import { type GameFile, playGame } from '../../src/core.js';
import {
  type Actor,
  boardWith,
  cashOf,
  deedsOf,
  eventsOf,
  refusalOf,
  scripted,
  TEN,
} from '../support/scripted.js';

describe('offered a railroad of price 200 and rent 25', () => {
  test.each<[Actor, boolean]>([
    [{ strategy: 'impulsive', cash: 200 }, true],
    [{ strategy: 'impulsive', cash: 199, deeds: [39] }, false],
    [{ strategy: 'demanding:rent=24' }, true],
    [{ strategy: 'demanding:rent=25' }, false],
    [{ strategy: 'demanding', deeds: [15] }, false],
    [{ strategy: 'demanding', deeds: [15, 25] }, true],
    [{ strategy: 'cautious', cash: 280 }, true],
    [{ strategy: 'cautious', cash: 279 }, false],
    [{ strategy: { name: 'cautious', reserve: 1300 } }, true],
    [{ strategy: { name: 'cautious', reserve: 1301 } }, false],
    [{ strategy: 'random:chance=1' }, true],
    [{ strategy: 'random:chance=0' }, false],
    [{ strategy: 'buyer', cash: 200 }, true],
    [{ strategy: 'buyer:buyReserve=1300' }, true],
    [{ strategy: 'buyer:buyReserve=1301' }, false],
    [{ strategy: 'passive' }, false],
  ])('%j buys: %s', (ann, buys) => {
    expect(
      deedsOf(scripted({ ann, rules: { auctions: false }, throws: [[2, 3]] }))[0].includes(5),
    ).toBe(buys);
  });

  test.each<[Actor, number]>([
    [{ strategy: 'buyer:buyReserve=1500' }, 200],
    [{ strategy: 'cautious', cash: 150, deeds: [39] }, 150],
    [{ strategy: 'demanding' }, 0],
    [{ strategy: 'demanding:rent=24' }, 200],
    [{ strategy: 'random:chance=0' }, 0],
    [{ strategy: 'random:chance=1' }, 200],
    [{ strategy: 'passive' }, 0],
  ])('%j bids up to %i', (bob, limit) => {
    expect(eventsOf(scripted({ bob, throws: [[2, 3]] }), 'auction')[0].limits).toEqual([0, limit]);
  });
});

test('random buys with its probability, and draws again at the auction', () => {
  const street = { kind: 'street', price: 2, rent: [0] } as const;
  const file: GameFile = {
    preset: 'classic',
    board: { squares: Array.from({ length: 1000 }, () => street) },
    rules: { dice: [2] },
    players: [
      { strategy: 'random:chance=0.3', cash: 5000 },
      { strategy: 'passive', position: 0 },
    ],
    throws: Array.from({ length: 1600 }, () => 1),
  };
  const result = playGame(file, { seed: 1 });
  const purchases = eventsOf(result, 'pay').filter(({ reason }) => reason === 'purchase').length;
  const bids = eventsOf(result, 'auction').map(({ winner }) => Number(winner === 0));
  // Four standard deviations, of 800 landings and of more than 800 auctions.
  const margin = 4 * Math.sqrt((0.3 * 0.7) / 800);
  expect(Math.abs(purchases / 800 - 0.3)).toBeLessThan(margin);
  expect(Math.abs(bids.reduce((sum, bid) => sum + bid) / bids.length - 0.3)).toBeLessThan(margin);
});

describe('managing', () => {
  test('buyer builds on the last group first, on the last of the lowest lots, down to its reserve', () => {
    const result = scripted({
      ann: { strategy: 'buyer:reserve=100', cash: 750, deeds: [1, 3, 37, 39] },
      throws: [TEN],
    });
    expect(eventsOf(result, 'level').map(({ square }) => square)).toEqual([39, 37, 39, 3]);
    expect(cashOf(result)[0]).toBe(100);
  });

  test('buyer lifts each deed that leaves liftReserve, passing over a dear one', () => {
    const { final } = scripted({
      ann: { strategy: 'buyer:liftReserve=10', cash: 65, deeds: [5, 6] },
      mortgaged: [5, 6],
      throws: [TEN],
    });
    expect(final).toMatchObject({ mortgaged: [5], players: [{ cash: 10 }, {}] });
  });

  test('cautious builds down to 200, not to its own reserve', () => {
    expect(
      cashOf(
        scripted({
          ann: { strategy: 'cautious:reserve=0', cash: 300, deeds: [1, 3] },
          throws: [TEN],
        }),
      )[0],
    ).toBe(200);
  });

  test('buyer spends new cash at the start of its next turn, not at the end of this one', () => {
    const script = { ann: { strategy: 'buyer', cash: 50, deeds: [1, 3], position: 35 } };
    expect(scripted({ ...script, throws: [[2, 3], TEN] }).final.buildings).toEqual({});
    expect(scripted({ ...script, throws: [[2, 3], TEN, TEN] }).final.buildings).toEqual({ 3: 1 });
  });

  test('buyer:jail=stay throws, even with a card', () => {
    const { final } = scripted({
      ann: { strategy: 'buyer:jail=stay', jail: 0, jailCards: ['chance'] },
      throws: [TEN],
    });
    expect(final.players[0]).toMatchObject({ jail: 1, cash: 1500, jailCards: ['chance'] });
  });
});

test.each([
  ['cautios', 'Did you mean "cautious"?'],
  ['buyer:reserv=1', 'Did you mean "reserve"?'],
  ['buyer:jail=stya', 'Did you mean "stay"?'],
  ['buyer:reserve=-1', 'the least is 0'],
  ['buyer:reserve=1.5', 'whole number'],
  ['buyer:reserve', 'like buyer:reserve=300'],
  ['buyer:reserve=1,reserve=2', 'twice'],
  ['random:chance=2', 'limit of 1'],
  ['impulsive:reserve=1', 'no parameters'],
  ['constructor', 'unknown strategy'],
])('the strategy %s is refused', (strategy, words) => {
  const { place, problem } = refusalOf({ board: boardWith([]), players: ['buyer', strategy] });
  expect(place).toMatch(/^players\.1\.strategy/);
  expect(problem).toContain(words);
});
