import { describe, expect, test } from 'vitest';
import { InputError, RealEstateGame } from '../src/core.js';

/** Space n has a rent of 10n, and so a price of 50n. */
const RENTS = Array.from({ length: 24 }, (_, index) => 10 * (index + 1));

function gameOf(balances: Record<string, number>): RealEstateGame {
  const game = new RealEstateGame();
  game.create_spaces(35, RENTS);
  for (const [name, balance] of Object.entries(balances)) game.create_player(name, balance);
  return game;
}

function move(game: RealEstateGame, name: string, ...moves: number[]): void {
  for (const spaces of moves) game.move_player(name, spaces);
}

const stateOf = (game: RealEstateGame, name: string) => [
  game.get_player_current_position(name),
  game.get_player_account_balance(name),
];

/** Ann has bought space 4, whose rent is 40, and has 700 left. */
function withLandlord(others: Record<string, number>): RealEstateGame {
  const game = gameOf({ Ann: 900, ...others });
  move(game, 'Ann', 4);
  game.buy_space('Ann');
  return game;
}

describe('moving', () => {
  test('players start on GO, and buy nothing by moving', () => {
    const game = gameOf({ Ann: 900, Bob: 70 });
    move(game, 'Ann', 6, 1);
    expect([stateOf(game, 'Ann'), stateOf(game, 'Bob')]).toEqual([
      [7, 900],
      [0, 70],
    ]);
  });

  test('reaching or passing GO pays once, on a board of 25', () => {
    const game = gameOf({ Ann: 10, Bob: 10 });
    move(game, 'Ann', 6, 6, 6, 6, 1);
    move(game, 'Bob', 6, 6, 6, 6, 3);
    expect([stateOf(game, 'Ann'), stateOf(game, 'Bob')]).toEqual([
      [0, 45],
      [2, 45],
    ]);
    move(game, 'Ann', 1);
    expect(stateOf(game, 'Ann')).toEqual([1, 45]);
  });

  test('the money for GO comes before the rent', () => {
    const game = withLandlord({ Bob: 6 });
    move(game, 'Bob', 6, 6, 6, 6, 5);
    expect(stateOf(game, 'Bob')).toEqual([4, 6 + 35 - 40]);
  });

  test('players may come before the spaces, or in mid-game', () => {
    const game = new RealEstateGame();
    game.create_player('Ann', 120);
    expect([stateOf(game, 'Ann'), game.buy_space('Ann')]).toEqual([[0, 120], false]);
    game.create_spaces(35, RENTS);
    move(game, 'Ann', 2);
    game.buy_space('Ann');
    game.create_player('Bob', 50);
    move(game, 'Bob', 2);
    expect([stateOf(game, 'Ann'), stateOf(game, 'Bob')]).toEqual([
      [2, 40],
      [2, 30],
    ]);
  });
});

describe('buying', () => {
  test.each([
    [151, true, 1],
    [150, false, 150],
  ])('a price of 150 with a balance of %i', (balance, bought, left) => {
    const game = gameOf({ Ann: balance });
    move(game, 'Ann', 3);
    expect([game.buy_space('Ann'), game.get_player_account_balance('Ann')]).toEqual([bought, left]);
  });

  test('neither GO nor an owned space is for sale', () => {
    const game = withLandlord({ Bob: 900 });
    expect([game.buy_space('Bob'), game.buy_space('Ann')]).toEqual([false, false]);
    move(game, 'Bob', 4);
    expect(game.buy_space('Bob')).toBe(false);
    expect([stateOf(game, 'Ann'), stateOf(game, 'Bob')]).toEqual([
      [4, 740],
      [4, 860],
    ]);
  });

  test('an owner pays no rent at home', () => {
    const game = withLandlord({});
    move(game, 'Ann', 5, 5, 5, 5, 5);
    expect(stateOf(game, 'Ann')).toEqual([4, 735]);
  });
});

describe('losing', () => {
  test.each([40, 25])('a player with %i pays that, and moves no more', (balance) => {
    const game = withLandlord({ Bob: balance });
    expect(game.check_game_over()).toBe('');
    move(game, 'Bob', 4, 3);
    expect([stateOf(game, 'Ann'), stateOf(game, 'Bob')]).toEqual([
      [4, 700 + balance],
      [4, 0],
    ]);
    expect(game.check_game_over()).toBe('Ann');
  });

  test("a loser's spaces charge nothing and are for sale again", () => {
    const game = withLandlord({ Bob: 60, Cy: 80 });
    move(game, 'Bob', 1);
    expect(game.buy_space('Bob')).toBe(true);
    move(game, 'Bob', 3);
    move(game, 'Cy', 1);
    expect([game.check_game_over(), game.buy_space('Cy'), stateOf(game, 'Cy')]).toEqual([
      '',
      true,
      [1, 30],
    ]);
  });

  test('a table of sixteen is played down to one', () => {
    const names = Array.from({ length: 15 }, (_, index) => `Guest ${index}`);
    const game = withLandlord(Object.fromEntries(names.map((name) => [name, 1])));
    for (const name of names) move(game, name, 4);
    expect([game.check_game_over(), game.get_player_account_balance('Ann')]).toEqual(['Ann', 715]);
  });

  test('with no players there is no winner', () => {
    expect(gameOf({}).check_game_over()).toBe('');
  });
});

describe('wrong arguments', () => {
  test.each<[string, (game: RealEstateGame) => unknown]>([
    ['a move of 7', (game) => game.move_player('Ann', 7)],
    ['a move of 0', (game) => game.move_player('Ann', 0)],
    ['a move of 1.5', (game) => game.move_player('Ann', 1.5)],
    ['a move of NaN', (game) => game.move_player('Ann', NaN)],
    ['a move of 7 by a player with nothing', (game) => game.move_player('Bob', 7)],
    ['moving a stranger', (game) => game.move_player('Cy', 1)],
    ['buying for a stranger', (game) => game.buy_space('constructor')],
    ["a stranger's balance", (game) => game.get_player_account_balance('Cy')],
    ["a stranger's position", (game) => game.get_player_current_position('Cy')],
    ['a repeated name', (game) => game.create_player('Ann', 5)],
    ['an empty name', (game) => game.create_player('', 5)],
    ['a negative balance', (game) => game.create_player('Cy', -1)],
    ['a fractional balance', (game) => game.create_player('Cy', 0.5)],
    ['a second set of spaces', (game) => game.create_spaces(1, RENTS)],
  ])('%s throws and changes nothing', (_, act) => {
    const game = withLandlord({ Bob: 0 });
    expect(() => act(game)).toThrow(InputError);
    expect([stateOf(game, 'Ann'), stateOf(game, 'Bob'), game.check_game_over()]).toEqual([
      [4, 700],
      [0, 0],
      'Ann',
    ]);
    game.create_player('Cy', 100);
    move(game, 'Cy', 4);
    expect(stateOf(game, 'Cy')).toEqual([4, 60]);
  });

  test.each([
    ['23 rents', 35, RENTS.slice(1)],
    ['25 rents', 35, [...RENTS, 5]],
    ['a negative rent', 35, RENTS.with(23, -1)],
    ['negative money on GO', -1, RENTS],
  ])('after %s, the spaces can still be created', (_, moneyOnGo, rents) => {
    const game = new RealEstateGame();
    game.create_player('Ann', 60);
    expect(() => game.create_spaces(moneyOnGo, rents)).toThrow(InputError);
    expect(() => game.move_player('Ann', 1)).toThrow(InputError);
    game.create_spaces(35, RENTS);
    move(game, 'Ann', 1);
    expect([game.buy_space('Ann'), stateOf(game, 'Ann')]).toEqual([true, [1, 10]]);
  });

  test('a seventeenth player is refused, with the limit', () => {
    const game = gameOf(
      Object.fromEntries(Array.from({ length: 16 }, (_, index) => [`P${index}`, 1])),
    );
    expect(() => game.create_player('Late', 1)).toThrow(/limit is 16/);
  });
});

test('each method has its camelCase name', () => {
  const game = new RealEstateGame();
  game.createSpaces(35, RENTS);
  game.createPlayer('Ann', 500);
  game.createPlayer('Bob', 20);
  game.movePlayer('Ann', 3);
  expect(game.buySpace('Ann')).toBe(true);
  game.movePlayer('Bob', 3);
  expect(game.getPlayerAccountBalance('Ann')).toBe(500 - 150 + 20);
  expect([game.getPlayerCurrentPosition('Bob'), game.checkGameOver()]).toEqual([3, 'Ann']);
});
