import { describe, expect, test } from 'vitest';
import { boardWith, cashOf, managed, type Script, scripted, TEN } from '../support/scripted.js';

const ann = { deeds: [1, 3] };
const uneven = { evenBuilding: false };

describe('on groups', () => {
  test('even building refuses a second house beside a bare lot', () => {
    const result = managed({ ann }, (m) => [m.build(1), m.build(1), m.build(3), m.build(1)]);
    expect(result.answers).toEqual([true, false, true, true]);
    expect(result.final.buildings).toEqual({ 1: 2, 3: 1 });
    expect(cashOf(result)[0]).toBe(1500 - 3 * 50);
  });

  test('uneven building reaches a hotel beside a bare lot, and no further', () => {
    const result = managed({ ann, rules: uneven }, (m) =>
      [1, 1, 1, 1, 1, 1].map((lot) => m.build(lot)),
    );
    expect(result.answers).toEqual([true, true, true, true, true, false]);
    expect(result.final.buildings).toEqual({ 1: 5 });
  });

  test.each([
    [true, { 1: 1, 3: 2 }, 1500],
    [false, { 3: 2 }, 1525],
  ])('selling from the lower lot with evenBuilding=%s', (evenBuilding, buildings, cash) => {
    const result = managed({ ann, rules: { evenBuilding }, buildings: { 1: 1, 3: 2 } }, (m) =>
      m.sell(1),
    );
    expect(result.final.buildings).toEqual(buildings);
    expect(cashOf(result)[0]).toBe(cash);
  });

  test('an uneven start is levelled from the bottom', () => {
    const { answers } = managed({ ann, buildings: { 3: 4 } }, (m) => [m.build(3), m.build(1)]);
    expect(answers).toEqual([false, true]);
  });

  test.each<[string, Script]>([
    ['a broken group', { ann: { deeds: [1] }, bob: { deeds: [3] } }],
    ["another player's group", { bob: ann }],
    ['too little cash', { ann: { ...ann, cash: 49 } }],
    ['the last coin, where zero loses', { ann: { ...ann, cash: 50 }, rules: { outAt: 'zero' } }],
    ['building=none', { ann, rules: { building: 'none' } }],
    ['building=on-landing', { ann, rules: { building: 'on-landing' } }],
    ['no hotel in the bank', { ann, rules: { hotels: 0 }, buildings: { 1: 4, 3: 4 } }],
    [
      'a mortgaged neighbour, under mortgageBuilt',
      { ann, rules: { mortgageBuilt: true }, mortgaged: [3] },
    ],
  ])('nothing is built with %s', (_, script) => {
    const result = managed(script, (m) => [m.canBuild(1), m.build(1)]);
    expect(result.answers).toEqual([false, false]);
    expect(result.final.buildings).toEqual(script.buildings ?? {});
  });

  test('a hotel steps down only to houses that the bank has, but the group can be sold bare', () => {
    const script = { ann, buildings: { 1: 5, 3: 5 }, rules: { houses: 7 } };
    const result = managed(script, (m) => [
      m.sell(1),
      m.game.houses,
      m.sell(3),
      m.sellGroup(3),
      m.game.houses,
    ]);
    expect(result.answers).toEqual([true, 3, false, true, 7]);
    expect(result.final.buildings).toEqual({});
    expect(cashOf(result)[0]).toBe(1500 + 10 * 25);
  });

  test('a buyer held up by a shortage builds once a house comes back', () => {
    const { final } = scripted({
      rules: { houses: 1 },
      ann: { ...ann, strategy: 'buyer' },
      bob: { deeds: [37, 39], does: { manage: (m) => void m.sell(39) } },
      buildings: { 39: 1 },
      throws: [TEN, TEN, TEN],
    });
    expect(final.buildings).toEqual({ 3: 1 });
  });

  test('groupRent multiplies bare lots only', () => {
    const script = { rules: { groupRent: 5 }, bob: ann, throws: [[1, 2]] };
    expect(cashOf(scripted(script))).toEqual([1480, 1520]);
    expect(cashOf(scripted({ ...script, buildings: { 3: 2 } }))).toEqual([1440, 1560]);
  });
});

describe('short rent lists and houseCost lists', () => {
  const lot = {
    kind: 'street',
    group: 'red',
    price: 100,
    rent: [5, 20, 70],
    houseCost: [31, 75],
  } as const;
  const board = boardWith([lot, { kind: 'card', deck: 'luck' }, lot], {
    luck: [{ repairs: [1, 100] }],
  });

  test('the last level is the hotel, and each level has its own cost', () => {
    const result = managed({ board, ann }, (m) =>
      [1, 3, 1, 1].map((square) => [
        m.build(square),
        m.player.amount,
        m.game.houses,
        m.game.hotels,
      ]),
    );
    expect(result.answers).toEqual([
      [true, 1469, 31, 12],
      [true, 1438, 30, 12],
      [true, 1363, 31, 11],
      [false, 1363, 31, 11],
    ]);
    expect(result.worth[0]).toBe(1500 + 2 * 100);
  });

  test('each level sells for half its own cost, rounded down', () => {
    const script = { board, ann, buildings: { 1: 2, 3: 2 } };
    expect(cashOf(managed(script, (m) => m.sell(1)))[0]).toBe(1500 + 37);
    expect(cashOf(managed(script, (m) => m.sellGroup(1)))[0]).toBe(1500 + 2 * (37 + 15));
  });

  test('repairs and rent treat the last level as a hotel', () => {
    const result = scripted({
      board,
      ann,
      rules: { doublesAgain: false },
      buildings: { 1: 1, 3: 2 },
      throws: [
        [1, 1],
        [1, 2],
      ],
    });
    expect(cashOf(result)).toEqual([1500 - 101 + 70, 1500 - 70]);
  });

  test('with two rents, the only level is a hotel and needs no house', () => {
    const inn = { ...lot, rent: [5, 50], houseCost: 10 };
    const script = {
      board: boardWith([inn, inn]),
      ann: { deeds: [1, 2] },
      rules: { houses: 0, hotels: 1 },
    };
    expect(managed(script, (m) => [m.build(1), m.build(2)]).answers).toEqual([true, false]);
  });
});

describe('on landing', () => {
  const landing = (script: Script) =>
    scripted({
      throws: [[1, 2]],
      ...script,
      ann: { strategy: 'impulsive', deeds: [3], ...script.ann },
      rules: { building: 'on-landing', ...script.rules },
    });

  test('the owner raises the street one level, with no whole group and no stock', () => {
    const result = landing({ rules: { houses: 0, hotels: 0 } });
    expect(result.final.buildings).toEqual({ 3: 1 });
    expect(cashOf(result)[0]).toBe(1450);
  });

  test.each<[string, Script, Record<number, number>]>([
    ['buying the street is no upgrade', { ann: { deeds: [] } }, {}],
    ['a mortgaged street stays bare', { mortgaged: [3], ann: { cash: 100 } }, {}],
    ['the owner may decline', { ann: { strategy: 'passive' } }, {}],
    ['mustBuy forces it', { ann: { strategy: 'passive' }, rules: { mustBuy: true } }, { 3: 1 }],
    ['mustBuy needs the cash', { ann: { cash: 49 }, rules: { mustBuy: true } }, {}],
    ['the top is the top', { buildings: { 3: 5 } }, { 3: 5 }],
    [
      "demanding looks at the next level's rent",
      { ann: { strategy: 'demanding:rent=19' } },
      { 3: 1 },
    ],
    ['demanding wants more than its figure', { ann: { strategy: 'demanding:rent=20' } }, {}],
  ])('%s', (_, script, buildings) => {
    expect(landing(script).final.buildings).toEqual(buildings);
  });

  test('nothing is sold back, by choice or to pay a debt', () => {
    const script = {
      ann: { deeds: [3], cash: 190 },
      rules: { building: 'on-landing' },
      buildings: { 3: 4 },
    } as const;
    const result = managed({ ...script, throws: [[1, 3]] }, (m) => [
      m.sell(3),
      m.sellGroup(3),
      m.mortgage(3),
    ]);
    expect(result.answers).toEqual([false, false, false]);
    expect(result.winner).toBe('Bob');
  });
});
