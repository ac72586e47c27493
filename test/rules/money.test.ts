import { describe, expect, test } from 'vitest';
import { boardWith, cashOf, refusalOf, type Script, scripted, TEN } from '../support/scripted.js';

describe('salary and goBonus', () => {
  const rules = { salary: 130, goBonus: 7 };
  const goingBack = (back: number) =>
    scripted({
      rules,
      board: boardWith([{ kind: 'rest' }, { kind: 'rest' }, { kind: 'card', deck: 'luck' }], {
        luck: [{ back }],
      }),
      throws: [[1, 2]],
    });

  test('passing Go pays the salary, and stopping there the bonus too', () => {
    const result = scripted({
      rules,
      ann: { position: 35 },
      bob: { position: 35 },
      throws: [
        [2, 4],
        [2, 3],
      ],
    });
    expect(cashOf(result)).toEqual([1630, 1637]);
  });

  test('a card to Go pays both', () => {
    expect(
      cashOf(scripted({ rules, decks: { chance: ['advance-go'] }, throws: [[3, 4]] }))[0],
    ).toBe(1637);
  });

  test('going back to Go pays the bonus alone', () => {
    expect(cashOf(goingBack(3))[0]).toBe(1507);
  });

  test('going back past Go pays nothing', () => {
    expect(goingBack(4).final.players[0]).toMatchObject({ position: 33, cash: 1500 });
  });

  test('going to a jail on square 0 is not a move, and pays nothing', () => {
    const board = { squares: [{ kind: 'jail' }, { kind: 'go-to-jail' }] } as const;
    const { final } = scripted({ board, rules: { ...rules, dice: [6] }, throws: [1] });
    expect(final.players[0]).toMatchObject({ position: 0, jail: 0, cash: 1500 });
  });

  test('the longest throw on the shortest board pays for each lap, and one bonus', () => {
    const result = scripted({
      board: { squares: [{ kind: 'go' }, { kind: 'rest' }] },
      rules: { salary: 1e9, goBonus: 7, dice: [100, 100, 100, 100] },
      bob: { position: 1 },
      throws: [
        [100, 100, 100, 100],
        [100, 100, 100, 100],
      ],
    });
    expect(cashOf(result)).toEqual([1500 + 200e9 + 7, 1500 + 200e9]);
  });
});

describe('turnIncome', () => {
  const rules = { turnIncome: 11 };

  test('is paid once a turn, with doubles or in jail', () => {
    expect(cashOf(scripted({ rules, bob: { jail: 0 }, throws: [[5, 5], TEN, TEN] }))).toEqual([
      1511, 1511,
    ]);
  });

  test("comes too late for the turn's debts, and not to one who is out", () => {
    expect(cashOf(scripted({ rules, ann: { cash: 199 }, throws: [[1, 3]] }))).toEqual([0, 1500]);
  });

  test('is paid for the winning turn', () => {
    const result = scripted({
      rules,
      ann: { position: 10 },
      bob: { cash: 4 },
      decks: { chest: ['birthday'] },
      throws: [[3, 4]],
    });
    expect(result.winner).toBe('Ann');
    expect(cashOf(result)).toEqual([1500 + 4 + 11, 0]);
  });
});

describe('the pot and a counted bank', () => {
  const chance = (card: string) => ({ decks: { chance: [card] }, throws: [[3, 4]] });

  test.each<[string, Script, number, number]>([
    ['a tax', { throws: [[1, 3]] }, 200, 0],
    [
      'a fine by choice',
      { ann: { jail: 0, does: { inJail: () => 'pay' } }, throws: [[1, 2]] },
      50,
      0,
    ],
    ['a forced fine', { ann: { jail: 2 }, throws: [[1, 2]] }, 50, 0],
    ["a card's fee", chance('speeding'), 15, 0],
    ['repairs', { ...chance('repairs'), ann: { deeds: [1, 3] }, buildings: { 1: 1 } }, 25, 0],
    ["a card's gift", chance('dividend'), 0, -50],
    ['a purchase', { ann: { strategy: 'buyer' }, throws: [[2, 3]] }, 0, 200],
    ['a salary', { ann: { position: 35 }, throws: [[2, 3]] }, 0, -200],
    ["a bankrupt's last cash", { ann: { cash: 120 }, throws: [[1, 3]] }, 0, 120],
  ])('%s', (_, script, toPot, toBank) => {
    const { final } = scripted({ ...script, rules: { pot: 300, bank: 1000 } });
    expect(final).toMatchObject({ potBalance: 300 + toPot, bankBalance: 1000 + toBank });
  });

  test('the bank pays for each refill, even below zero', () => {
    const result = scripted({
      rules: { pot: 300, bank: 100 },
      potBalance: 420,
      ann: { position: 10 },
      bob: { position: 10 },
      throws: [TEN, TEN],
    });
    expect(cashOf(result)).toEqual([1920, 1800]);
    expect(result.final).toMatchObject({ potBalance: 300, bankBalance: 100 - 600 });
  });

  test('with neither, Free Parking does nothing and there are no balances', () => {
    const result = scripted({ ann: { position: 10 }, throws: [TEN] });
    expect(result.final).toMatchObject({
      potBalance: null,
      bankBalance: null,
      players: [{ cash: 1500 }, {}],
    });
  });
});

test("the last entry of a railroad's or utility's rent list repeats", () => {
  const railroad = { kind: 'railroad', price: 100, rent: [10, 30] } as const;
  const utility = { kind: 'utility', price: 100, rent: [6] } as const;
  const script = {
    board: boardWith([railroad, railroad, railroad, utility, utility]),
    bob: { deeds: [1, 2, 3, 4, 5] },
  };
  expect(cashOf(scripted({ ...script, throws: [[1, 2]] }))).toEqual([1470, 1530]);
  expect(cashOf(scripted({ ...script, throws: [[1, 3]] }))).toEqual([1476, 1524]);
});

test('money is exact up to 2^53, and refused beyond', () => {
  const file = (cash: number) => ({
    preset: 'classic',
    players: [{ cash, position: 35 }, {}],
    throws: [[2, 3]],
  });
  expect(
    cashOf(scripted({ ann: { cash: 2 ** 53 - 201, position: 35 }, throws: [[2, 3]] }))[0],
  ).toBe(2 ** 53 - 1);
  expect(refusalOf(file(2 ** 53 - 100)).message).toContain('2^53');
});
