import { describe, expect, test } from 'vitest';
import type { JailChoice } from '../../src/core.js';
import { boardWith, cashOf, eventsOf, scripted, TEN } from '../support/scripted.js';

describe('doubles', () => {
  const board = boardWith([{ kind: 'jail' }]);
  const twos = (count: number) => Array.from({ length: count }, () => [2, 2]);

  test('doublesAgain=false passes the dice on', () => {
    const { final } = scripted({
      board,
      rules: { doublesAgain: false },
      throws: [
        [2, 2],
        [3, 3],
      ],
    });
    expect(final.players.map(({ position }) => position)).toEqual([4, 6]);
  });

  test.each([1, 2, 5])('doublesToJail=%i jails on that throw', (doublesToJail) => {
    const result = scripted({ board, rules: { doublesToJail }, throws: twos(doublesToJail) });
    expect(result.final.players[0]).toMatchObject({ position: 1, jail: 0 });
    expect(eventsOf(result, 'move')).toHaveLength(doublesToJail - 1);
  });

  test('doublesToJail=0 never jails', () => {
    const result = scripted({ board, rules: { doublesToJail: 0 }, throws: [...twos(5), [1, 2]] });
    expect(result).toMatchObject({
      turns: 1,
      final: { players: [{ position: 23, jail: null }, {}] },
    });
  });

  test('the two ones that jail earn no bonus', () => {
    const result = scripted({
      board,
      rules: { snakeEyesBonus: 100 },
      throws: [
        [1, 1],
        [1, 1],
        [1, 1],
      ],
    });
    expect(cashOf(result)[0]).toBe(1700);
  });

  test('a board with no jail jails nobody, by doubles or by square', () => {
    const { final } = scripted({
      board: boardWith([{ kind: 'rest' }, { kind: 'go-to-jail' }]),
      throws: [[1, 1], ...twos(3), [1, 2]],
    });
    expect(final.players[0]).toMatchObject({ position: 17, jail: null });
  });

  test('three dice throw no doubles and no snake eyes', () => {
    const result = scripted({
      board,
      rules: { dice: [6, 6, 6], snakeEyesBonus: 100 },
      throws: [
        [1, 1, 1],
        [1, 1, 2],
      ],
    });
    expect(result.turns).toBe(2);
    expect(cashOf(result)).toEqual([1500, 1500]);
  });

  test('a 2 on one die is not snake eyes', () => {
    expect(
      cashOf(scripted({ board, rules: { dice: [6], snakeEyesBonus: 100 }, throws: [2] })),
    ).toEqual([1500, 1500]);
  });

  test('two unlike dice can throw doubles', () => {
    expect(
      scripted({
        board,
        rules: { dice: [4, 12] },
        throws: [
          [3, 3],
          [1, 12],
        ],
      }).turns,
    ).toBe(1);
  });
});

describe('leaving', () => {
  test.each([
    [1, 0, { position: 20, jail: null, cash: 1500 - 70 }],
    [5, 3, { position: 10, jail: 4, cash: 1500 }],
    [5, 4, { position: 20, jail: null, cash: 1500 - 70 }],
  ])('with jailThrows=%i, another failure after %i', (jailThrows, jail, expected) => {
    const { final } = scripted({
      rules: { jailThrows, jailFine: 70 },
      ann: { jail },
      throws: [TEN],
    });
    expect(final.players[0]).toMatchObject(expected);
  });

  test('doubles on the last throw cost no fine', () => {
    const { final } = scripted({ ann: { jail: 2 }, throws: [[5, 5]] });
    expect(final.players[0]).toMatchObject({ position: 20, jail: null, cash: 1500 });
  });

  test('a player whom the last fine bankrupts does not move, and is not in jail', () => {
    const { final } = scripted({ ann: { jail: 2, cash: 49 }, throws: [TEN] });
    expect(final.players[0]).toMatchObject({ out: true, position: 10, jail: null });
  });

  test.each(['card', 'pay', 'escape'])('the impossible choice "%s" means a throw', (choice) => {
    const { final } = scripted({
      ann: { jail: 0, cash: 49, does: { inJail: () => choice as JailChoice } },
      throws: [TEN],
    });
    expect(final.players[0]).toMatchObject({ jail: 1, cash: 49 });
  });

  test('a player may pay and keep the card', () => {
    const { final } = scripted({
      ann: { jail: 0, jailCards: ['chest'], does: { inJail: () => 'pay' } },
      throws: [TEN],
    });
    expect(final.players[0]).toMatchObject({ position: 20, cash: 1450, jailCards: ['chest'] });
  });

  test('a second stay counts its throws afresh', () => {
    const { final } = scripted({ ann: { jail: 2 }, throws: [TEN, TEN, TEN] });
    expect(final.players[0]).toMatchObject({ position: 10, jail: 0, cash: 1450 });
  });
});

describe('rentInJail=false', () => {
  const rules = { rentInJail: false };

  test('an owner collects nothing in jail, and collects again once free', () => {
    const result = scripted({
      rules,
      bob: { jail: 2, deeds: [3, 6] },
      throws: [[1, 2], TEN, [1, 2]],
    });
    expect(cashOf(result)).toEqual([1500 - 6, 1500 - 50 + 6]);
  });

  test('rent stops on being jailed, but not on visiting', () => {
    const from = (position: number) =>
      cashOf(scripted({ rules, ann: { position, deeds: [5] }, throws: [TEN, [2, 3]] }));
    expect(from(20)).toEqual([1500, 1500]);
    expect(from(0)).toEqual([1525, 1475]);
  });

  test.each(['nearest-railroad', 'nearest-utility'])('%s costs nothing either', (card) => {
    const result = scripted({
      rules,
      bob: { jail: 0, deeds: [12, 15] },
      decks: { chance: [card] },
      throws: [[3, 4]],
    });
    expect(cashOf(result)).toEqual([1500, 1500]);
  });
});
