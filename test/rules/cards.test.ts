import { describe, expect, test } from 'vitest';
import { type BoardFile, playGame } from '../../src/core.js';
import {
  boardWith,
  cashOf,
  eventsOf,
  outOf,
  type Script,
  scripted,
  TEN,
} from '../support/scripted.js';
import { expectUniform } from '../support/uniform.js';

type Cards = NonNullable<BoardFile['decks']>[string];

/** Every throw draws from one deck. */
function drawing(cards: Cards, turns: number, script: Script = {}) {
  const square = { kind: 'card', deck: 'luck' } as const;
  return scripted({
    ...script,
    board: { squares: [square, square], decks: { luck: cards } },
    rules: { dice: [2], salary: 0, maxRounds: null, maxTurns: turns, ...script.rules },
  });
}
const drawn = (...args: Parameters<typeof drawing>) =>
  eventsOf(drawing(...args), 'card').map(({ card }) => card);
const gifts = (ids: string): Cards => [...ids].map((id) => ({ id, cash: 1 }));
const replace = { rules: { cardDraw: 'replace' } } as const;

describe('cardDraw=cycle', () => {
  test('scripted cards come first, then the rest, then the same order again', () => {
    const cards = drawn(gifts('abcde'), 15, { decks: { luck: ['d', 'b'] } });
    const lap = cards.slice(0, 5);
    expect(lap.slice(0, 2)).toEqual(['d', 'b']);
    expect(lap.toSorted()).toEqual([...'abcde']);
    expect(cards).toEqual([...lap, ...lap, ...lap]);
  });

  test('every order of a deck is as likely', () => {
    const file = { board: boardWith([], { luck: gifts('abc') }), throws: [] };
    const orders = Array.from({ length: 300 }, (_, game) =>
      playGame(file, { seed: 1, gameNumber: game + 1 }).start.decks.luck.join(''),
    );
    expectUniform(orders, 6);
  });

  test('a draw from an emptied deck does nothing', () => {
    const result = drawing([{ jail: 'free' }], 4);
    expect(eventsOf(result, 'card')).toHaveLength(1);
    expect(result.final.players.map(({ jailCards }) => jailCards)).toEqual([['luck'], []]);
    expect(result.final.decks.luck).toEqual([]);
  });

  test("Chance's jail-free card is used first, and goes under its deck", () => {
    const { final } = scripted({
      ann: { strategy: 'buyer', jail: 0, jailCards: ['chest', 'chance'] },
      throws: [TEN],
    });
    expect(final.players[0]).toMatchObject({ jailCards: ['chest'], cash: 1500, position: 20 });
    expect(final.decks.chance.indexOf('jail-free')).toBe(15);
    expect(final.decks.chest).not.toContain('jail-free');
  });

  test('the jail-free card of an estate owed to the bank goes under its deck', () => {
    const { final } = scripted({ ann: { cash: 0, jailCards: ['chest'] }, throws: [[1, 3]] });
    expect(final.players[0].jailCards).toEqual([]);
    expect(final.decks.chest.indexOf('jail-free')).toBe(15);
  });
});

describe('cardDraw=replace', () => {
  test('each draw is uniform, whatever came before', () => {
    const cards = drawn(gifts('abcde'), 6000, replace);
    expectUniform(cards, 5);
    expectUniform(
      cards.flatMap((card, index) => (index % 2 ? [cards[index - 1] + card] : [])),
      25,
    );
  });

  test('a jail-free card never leaves the deck', () => {
    const { final } = drawing([{ jail: 'free' }], 3, replace);
    expect(final.players.map(({ jailCards }) => jailCards)).toEqual([['luck', 'luck'], ['luck']]);
  });

  test('scripted cards still come first, and may repeat', () => {
    expect(drawn(gifts('abcdefgh'), 3, { ...replace, decks: { luck: ['c', 'c', 'h'] } })).toEqual([
      ...'cch',
    ]);
  });
});

test.each(['cycle', 'replace'] as const)(
  'a deck with no cards does nothing under %s',
  (cardDraw) => {
    expect(drawn([], 3, { rules: { cardDraw } })).toEqual([]);
  },
);

describe('effects', () => {
  const chance = (card: string, script: Script = {}) =>
    scripted({ throws: [[3, 4]], decks: { chance: [card] }, ...script });

  test('paying each player goes in turn order from the drawer, and stops when the drawer is out', () => {
    const result = chance('chairman', { next: 1, bob: { cash: 70 }, cy: {}, dee: {} });
    expect(cashOf(result)).toEqual([1500, 0, 1550, 1520]);
    expect(outOf(result)).toEqual([false, true, false, false]);
  });

  test("the nearest utility takes no fresh throw when it is mortgaged, or the drawer's own", () => {
    expect(cashOf(chance('nearest-utility', { bob: { deeds: [12] }, mortgaged: [12] }))).toEqual([
      1500, 1500,
    ]);
    expect(cashOf(chance('nearest-utility', { ann: { deeds: [12] } }))).toEqual([1500, 1500]);
  });

  test('two ones thrown for a utility earn no bonus', () => {
    const result = chance('nearest-utility', {
      rules: { snakeEyesBonus: 100 },
      bob: { deeds: [12] },
      throws: [
        [3, 4],
        [1, 1],
      ],
    });
    expect(cashOf(result)).toEqual([1480, 1520]);
  });

  test('the nearest railroad is offered at its plain price', () => {
    const { final } = chance('nearest-railroad', { ann: { strategy: 'buyer' } });
    expect(final.players[0]).toMatchObject({ position: 15, deeds: [15], cash: 1300 });
  });

  test('a utility reached by advancing charges by the throw that drew the card', () => {
    const board = boardWith(
      [
        { kind: 'utility', price: 100, rent: [7] },
        { kind: 'rest' },
        { kind: 'card', deck: 'luck' },
      ],
      { luck: [{ advance: 1 }] },
    );
    const result = scripted({ board, bob: { deeds: [1] }, throws: [[1, 2]] });
    expect(cashOf(result)).toEqual([1500 + 200 - 21, 1500 + 21]);
  });

  test("repairs count only the drawer's buildings", () => {
    const result = chance('repairs', {
      ann: { deeds: [1, 3] },
      bob: { deeds: [37, 39] },
      buildings: { 1: 2, 3: 3, 37: 5, 39: 4 },
    });
    expect(cashOf(result)).toEqual([1500 - 5 * 25, 1500]);
  });
});
