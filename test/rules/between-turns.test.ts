import { describe, expect, test } from 'vitest';
import type { Manager, Strategy } from '../../src/core.js';
import { cashOf, eventsOf, managed, type Script, scripted, TEN } from '../support/scripted.js';

describe('manageBetween', () => {
  function chances(manageBetween: boolean) {
    const asked: string[] = [];
    const does = {
      manage: ({ player }: Manager) => void asked.push(`${player.name}'s turn`),
      manageBetween: ({ player }: Manager) => void asked.push(player.name),
    };
    scripted({
      rules: { manageBetween },
      ann: { does },
      bob: { does },
      cy: { does },
      dee: { does, out: true },
      throws: [TEN, TEN],
    });
    return asked;
  }

  test('asks all who are in but the next player, in turn order', () => {
    expect(chances(true)).toEqual(["Ann's turn", 'Cy', 'Ann', "Bob's turn", 'Ann', 'Bob']);
    expect(chances(false)).toEqual(["Ann's turn", "Bob's turn"]);
  });

  test('a house built between turns charges the next player', () => {
    const manageBetween = (m: Manager) => void (m.game.turns === 0 && m.build(3));
    const result = scripted({
      rules: { manageBetween: true },
      cy: { deeds: [1, 3], does: { manageBetween } },
      throws: [TEN, [1, 2]],
    });
    expect(cashOf(result)).toEqual([1500, 1500 - 20, 1500 - 50 + 20]);
  });
});

describe('the last house', () => {
  const wishing = (square: number, limit: number, count = 1): Partial<Strategy> => ({
    wishFor: () => ({ square, limit, count }),
  });
  /** Ann builds on a brown, at 50. Bob has the pinks, at 100. */
  const contest = (ann: Partial<Strategy>, bob: Partial<Strategy>, script: Script = {}) =>
    managed(
      {
        ...script,
        rules: { manageBetween: true, houses: 1, ...script.rules },
        ann: { deeds: [1, 3], does: ann },
        bob: { deeds: [11, 13, 14], does: bob, ...script.bob },
      },
      (m) => m.build(1),
    );

  test.each([
    ['the builder, at the second limit plus 1', 200, 120, 1, [1379, 1500]],
    ['a rival, at the second limit plus 1', 150, 300, 11, [1500, 1349]],
    ["a rival, at no less than their lot's cost", 50, 300, 11, [1500, 1400]],
    ['the player on turn, in a tie', 120, 120, 1, [1380, 1500]],
    ['the first of two who bid beyond their cash', 9000, 9999, 1, [0, 1500]],
  ])('goes to %s', (_, ann, bob, square, cash) => {
    const result = contest(wishing(1, ann), wishing(11, bob));
    expect(result.final.buildings).toEqual({ [square]: 1 });
    expect(result.answers).toBe(square === 1);
    expect(cashOf(result)).toEqual(cash);
    expect(eventsOf(result, 'piece-auction')).toMatchObject([
      { piece: 'house', winner: square === 1 ? 0 : 1 },
    ]);
  });

  test.each<[string, Partial<Strategy>, Script?]>([
    ['manageBetween is off', wishing(11, 300), { rules: { manageBetween: false } }],
    ['there are enough for both', wishing(11, 300), { rules: { houses: 2 } }],
    ['only part of a second is wanted', wishing(11, 300, 1.5), { rules: { houses: 2 } }],
    ['the stock has no limit', wishing(11, 300, 99), { rules: { houses: null } }],
    ['the rival does not want it', {}],
    ['the rival wants none', wishing(11, 300, 0)],
    ['the rival bids under cost', wishing(11, 99)],
    ['the rival bids NaN', wishing(11, NaN)],
    ["the rival names another's lot", wishing(3, 300)],
    ['the rival lacks the cash', wishing(11, 300), { bob: { cash: 99 } }],
    ["the rival's group has a mortgage", wishing(11, 300), { mortgaged: [14] }],
  ])('is not auctioned where %s', (_, bob, script) => {
    const result = contest({}, bob, script);
    expect(eventsOf(result, 'piece-auction')).toEqual([]);
    expect(result.final.buildings).toEqual({ 1: 1 });
    expect(cashOf(result)[0]).toBe(1450);
  });

  test('one of several is auctioned where more are wanted than there are', () => {
    const result = contest({}, wishing(11, 300, 3), { rules: { houses: 3 } });
    expect(eventsOf(result, 'piece-auction')).toMatchObject([{ limits: [50, 300], winner: 1 }]);
  });

  test('and the last hotel is auctioned alike', () => {
    const result = contest(wishing(1, 130), wishing(13, 300), {
      rules: { houses: 20, hotels: 1 },
      buildings: { 1: 4, 3: 4, 11: 4, 13: 4, 14: 4 },
    });
    expect(eventsOf(result, 'piece-auction')).toMatchObject([{ piece: 'hotel', winner: 1 }]);
    expect(result.final.buildings).toMatchObject({ 1: 4, 13: 5 });
    expect(cashOf(result)).toEqual([1500, 1369]);
  });
});
