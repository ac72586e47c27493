import { describe, expect, test } from 'vitest';
import { type GameFile, playGame } from '../src/core.js';
import { amend, applySetting, parseValue, splitSetting } from '../src/rules/amend.js';
import { boardOf } from './support/replay.js';
import { inputErrorOf } from './support/scripted.js';

const classic = {
  preset: 'classic',
  players: [{ name: 'Ann', strategy: 'buyer:jail=stay' }, 'cautious'],
};
const startAfter = (game: GameFile, ...settings: string[]) =>
  playGame({ ...settings.reduce(applySetting, game), throws: [] }, { seed: 1 }).start;

describe('paths', () => {
  test('a switch stands alone or under rules, and the last setting wins', () => {
    const { rules } = startAfter(
      { ...classic, rules: { salary: 5 } },
      'pot=1',
      'rules.pot=500',
      'auctions=false',
      'houses=null',
    );
    expect(rules).toMatchObject({ salary: 5, pot: 500, auctions: false, houses: null, hotels: 12 });
  });

  test("one of the preset's players is changed, and the rest are kept", () => {
    const { players } = startAfter({}, 'players.2.cash=900');
    expect(players.map(({ name, cash }) => [name, cash])).toEqual([
      ['impulsive', 300],
      ['demanding', 300],
      ['cautious', 900],
      ['random', 300],
    ]);
  });

  test('a player is picked by name', () => {
    const { players } = startAfter(classic, 'players.Ann.cash=1', 'players.cautious.cash=2');
    expect(players.map(({ cash }) => cash)).toEqual([1, 2]);
  });

  test("a strategy's parameter joins those that it has", () => {
    const { players } = startAfter(
      classic,
      'players.0.strategy.reserve=0',
      'players.1.strategy.reserve=5',
    );
    expect(players.map(({ strategy }) => strategy)).toEqual([
      'buyer:jail=stay,reserve=0',
      'cautious:reserve=5',
    ]);
  });

  test('a strategy is replaced whole, commas and equals signs included', () => {
    expect(startAfter(classic, 'players.1=buyer:reserve=1,jail=stay').players[1].strategy).toBe(
      'buyer:reserve=1,jail=stay',
    );
  });

  test.each(['39', 'Boardwalk'])(
    "the square %s of the preset's board is changed, for this game only",
    (square) => {
      const { squares } = boardOf(
        startAfter(
          classic,
          `board.squares.${square}.price=500`,
          `board.squares.${square}.rent.0=1`,
        ),
      );
      expect(squares).toHaveLength(40);
      expect(squares[39]).toMatchObject({
        name: 'Boardwalk',
        price: 500,
        rent: [1, 200, 600, 1400, 1700, 2000],
      });
      expect(boardOf(startAfter(classic)).squares[39]).toMatchObject({ price: 400 });
    },
  );

  test.each([
    ['dice=4,8', [4, 8]],
    ['dice=[4, 8]', [4, 8]],
    ['dice=20', [20]],
    ['dice.1=8', [6, 8]],
  ])('%s', (setting, dice) => {
    expect(startAfter(classic, setting).rules.dice).toEqual(dice);
  });

  test('a position is built up from nothing', () => {
    const start = startAfter(
      classic,
      'players.0.deeds=1,Baltic Avenue',
      'buildings.3=2',
      'played.turns=8',
      'decks.chance=[loan]',
    );
    expect(start).toMatchObject({
      buildings: { 3: 2 },
      played: { turns: 8, rounds: 0 },
      players: [{ deeds: [1, 3] }, {}],
    });
    expect(start.decks.chance[0]).toBe('loan');
  });

  test.each(['players.0.deeds=[1]', 'board=classic', 'board.squares.0.rent=[1,2]'])(
    'the preset is settled before %s',
    (setting) => {
      expect(startAfter({}, setting).preset).toBe('simple');
    },
  );

  test('the original is left as it was', () => {
    const before = structuredClone(classic);
    expect(amend(classic, 'players.0.strategy.reserve', 0)).not.toEqual(before);
    expect(classic).toEqual(before);
  });
});

describe('values', () => {
  test.each([
    [' 500 ', 500],
    ['-3', -3],
    ['true', true],
    ['null', null],
    ['on-landing', 'on-landing'],
    ['"7"', '7'],
    ['[1, Park Place]', [1, 'Park Place']],
    [
      '[[1,2],[3,4]]',
      [
        [1, 2],
        [3, 4],
      ],
    ],
    ['{"turns":1}', { turns: 1 }],
    ['Smith, Ann', 'Smith, Ann'],
  ])('%s', (text, value) => {
    expect(parseValue(text, 'players.0.name')).toEqual(value);
  });

  test('a setting is split at its first equals sign', () => {
    expect(splitSetting('a.b=c=d')).toEqual(['a.b', 'c=d']);
  });
});

describe('refusals', () => {
  test.each([
    ['pot', 'PATH=VALUE'],
    ['=5', 'PATH=VALUE'],
    ['players..cash=1', 'cannot read the path'],
    ['salry=1', 'Did you mean "salary"?'],
    ['rules.salry=1', 'Did you mean "salary"?'],
    ['players.0.csah=1', 'Did you mean "cash"?'],
    ['players.An.cash=1', 'Did you mean "Ann"?'],
    ['players.2.cash=1', 'players: there is no item 2'],
    ['players.-1.cash=1', 'players: there is no item -1'],
    ['players.0.name.first=A', 'players.0.name: this is a single value'],
    ['players.0.strategy.reserv=1', 'Did you mean "reserve"?'],
    ['board.squares.40.price=1', 'no square 40'],
    ['startCash=1.500', 'rules.startCash: expected a whole number'],
    ['startCash=1,500', 'rules.startCash: expected a whole number'],
    ['salary=', 'rules.salary: expected'],
  ])('%s', (setting, words) => {
    expect(inputErrorOf(() => startAfter(classic, setting)).message).toContain(words);
  });

  test.each([
    '__proto__.polluted=1',
    'constructor.prototype.polluted=1',
    'rules.__proto__.polluted=1',
    'rules.__proto__={"polluted":1}',
    'rules={"__proto__":{"polluted":1}}',
    'rules.constructor.prototype.polluted=1',
    'players.__proto__.polluted=1',
    'players.length=0',
    'players.0.__proto__.polluted=1',
    'players.0.strategy.__proto__=1',
    'board.squares.1.__proto__.polluted=1',
    'buildings.__proto__.polluted=1',
    'decks.__proto__.polluted=1',
  ])('%s is refused, and touches no prototype', (setting) => {
    expect(inputErrorOf(() => startAfter(classic, setting)).message).toMatch(
      /__proto__|constructor|length/,
    );
    expect(['polluted' in {}, 'polluted' in []]).toEqual([false, false]);
  });
});
