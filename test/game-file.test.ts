import { describe, expect, test } from 'vitest';
import { type GameFile, playGame } from '../src/core.js';
import { boardWith, refusalOf } from './support/scripted.js';

const startOf = (file: GameFile) => playGame({ throws: [], ...file }, { seed: 1 }).start;
const street = { kind: 'street', price: 10, rent: [1] } as const;
const many = <Item>(length: number, item: Item) => Array.from({ length }, () => item);

describe('what a file leaves out', () => {
  test.each<[string, GameFile, string]>([
    ['nothing', {}, 'simple'],
    ['players alone', { players: ['buyer', { cash: 5, deeds: [] }] }, 'simple'],
    ['deeds', { players: [{ deeds: [1] }, {}] }, 'classic'],
    ['a board', { board: boardWith([street]) }, 'classic'],
    ['a board of plain streets', { board: { squares: [street, street] } }, 'simple'],
    [
      'streets with levels',
      { board: { squares: [street, { ...street, rent: [1, 2] }] } },
      'classic',
    ],
  ])('the preset of a game that brings %s', (_, file, preset) => {
    expect(playGame({ ...file, throws: [] }).preset).toBe(preset);
  });

  test('players are named after their strategy as written, and repeats are numbered', () => {
    const { players } = startOf({ players: ['buyer', 'buyer', 'buyer:reserve=300', 'buyer', {}] });
    expect(players.map(({ name }) => name)).toEqual([
      'buyer',
      'buyer 2',
      'buyer:reserve=300',
      'buyer 3',
      'impulsive',
    ]);
  });

  test('a position has every key, with squares as numbers in rising order', () => {
    const start = startOf({
      preset: 'classic',
      rules: { startSquare: -2 },
      players: [
        { name: 'Ann', strategy: 'passive', deeds: ['Boardwalk', 'Baltic Avenue', 5, 1] },
        { name: 'Bob', jail: 0 },
      ],
      buildings: { 'Baltic Avenue': 4, 1: 0 },
      mortgaged: ['Boardwalk', 5],
      next: 'Bob',
    });
    expect(start.players[0]).toEqual({
      name: 'Ann',
      strategy: 'passive',
      cash: 1500,
      position: 38,
      deeds: [1, 3, 5, 39],
      jail: null,
      jailCards: [],
      out: false,
    });
    expect([start.players[1].position, start.buildings, start.mortgaged, start.next]).toEqual([
      10,
      { 3: 4 },
      [5, 39],
      1,
    ]);
  });

  test('playing leaves the file as it was', () => {
    const file = {
      board: boardWith([street]),
      rules: { dice: [4], maxRounds: 3 },
      players: [{ deeds: [1] }, {}],
    };
    const before = structuredClone(file);
    playGame(file);
    expect(file).toEqual(before);
    expect([file.board, file.rules.dice, street.rent].some(Object.isFrozen)).toBe(false);
  });
});

type Refusal = [place: string, words: string, file: object];

function refuses(refusals: Refusal[]): void {
  test.each(refusals)('at "%s": %s', (place, words, file) => {
    const error = refusalOf({ preset: 'classic', ...file });
    expect(error.place).toBe(place);
    expect(error.message).toContain(place);
    expect(error.message).toContain(words);
  });
}

const first = (player: object, file: object = {}) => ({ players: [player, {}, {}], ...file });
const withSquare = (square: object) => ({ board: { squares: [street, square] } });
const withCards = (...luck: object[]) => ({
  board: { squares: [street, ...many(2, { kind: 'card', deck: 'luck' })], decks: { luck } },
});
const browns = { deeds: [1, 3] };

describe('a misspelt name gets the nearest', () => {
  refuses([
    ['', 'mean "players"', { playres: [] }],
    ['preset', 'mean "classic"', { preset: 'clasic' }],
    ['board', 'mean "simple-five"', { board: 'simple-fiv' }],
    ['rules', 'mean "auctions"', { rules: { auction: false } }],
    ['rules.shortfall', 'mean "forgive"', { rules: { shortfall: 'forgiv' } }],
    ['players.0', 'mean "cash"', first({ csah: 5 })],
    ['players.0.deeds.1', 'mean "Baltic Avenue"', first({ deeds: [1, 'Baltik Avenue'] })],
    ['players.0.jailCards.0', 'mean "chance"', first({ jailCards: ['chanse'] })],
    ['next', 'mean "Annie"', first({ name: 'Annie' }, { next: 'Anie' })],
    ['played', 'mean "turns"', { played: { turn: 1 } }],
    ['decks', 'mean "chest"', { decks: { chets: [] } }],
    ['decks.chance.0', 'mean "back-three"', { decks: { chance: ['back-tree'] } }],
    ['board.squares.1.kind', 'mean "railroad"', withSquare({ kind: 'railraod' })],
    ['board.squares.1', 'mean "price"', withSquare({ ...street, prise: 1 })],
    ['board.decks.luck.0', 'mean "advance"', withCards({ advnce: 0 })],
  ]);
});

describe('a value of the wrong kind', () => {
  test.each([[null], ['classic'], [[]], [7]])('%j is no game', (file) => {
    expect(refusalOf(file).message).toContain('expected a game');
  });

  refuses([
    ['format', 'newer', { format: 2 }],
    ['pot', 'under rules', { pot: 500 }],
    ['rules.salary', 'whole number', { rules: { salary: 1.5 } }],
    ['rules.salary', 'whole number', { rules: { salary: null } }],
    ['rules.salary', 'the least is 0', { rules: { salary: -1 } }],
    ['rules.startCash', 'plain digits', { rules: { startCash: '2.000' } }],
    ['rules.auctions', 'true or false', { rules: { auctions: 'maybe' } }],
    ['rules', 'needs a limit', { rules: { maxRounds: null } }],
    ['players', 'a list', { players: 4 }],
    ['players.0.cash', 'a number', first({ cash: NaN })],
    ['players.0.strategy', 'no code', first({ strategy: () => true })],
  ]);
});

describe('an impossible position', () => {
  refuses([
    ['players.1.deeds.0', 'already owned', { players: [{ deeds: [5] }, { deeds: [5] }] }],
    ['players.1.name', 'two players', { players: [{ name: 'A' }, { name: 'A' }] }],
    ['players', 'two players must still be in', { players: [{}, { out: true }] }],
    ['players.0.deeds.0', 'cannot be owned', first({ deeds: [4] })],
    ['players.0.position', '0 to 39', first({ position: 40 })],
    ['players.0.position', '7, 22, 36', first({ position: 'Chance' })],
    ['players.0.position', 'in jail stands on', first({ position: 5, jail: 0 })],
    ['players.0.jail', 'limit of 2', first({ jail: 3 })],
    ['players.0.jail', 'no jail', first({ jail: 0 }, { preset: 'simple' })],
    ['players.0.cash', 'less than 0', first({ cash: -1 })],
    ['players.0', 'who is out', first({ out: true, deeds: [1] })],
    ['players.0.jailCards.1', 'it has 1', first({ jailCards: ['chest', 'chest'] })],
    ['next', 'who is out', first({ out: true }, { next: 0 })],
    ['next', 'limit of 2', first({}, { next: 3 })],
    ['buildings.1', 'nobody owns', { buildings: { 1: 1 } }],
    ['buildings.1', 'lacks "Baltic Avenue"', first({ deeds: [1] }, { buildings: { 1: 1 } })],
    ['buildings.1', 'cannot go together', first(browns, { buildings: { 1: 1 }, mortgaged: [3] })],
    ['buildings.1', 'up to 5', first(browns, { buildings: { 1: 6 } })],
    [
      'buildings.1',
      'building is none',
      first(browns, { buildings: { 1: 1 }, rules: { building: 'none' } }),
    ],
    ['buildings.5', 'no levels', first({ deeds: [5] }, { buildings: { 5: 1 } })],
    ['buildings', '8 houses', first(browns, { buildings: { 1: 4, 3: 4 }, rules: { houses: 7 } })],
    ['buildings', '2 hotels', first(browns, { buildings: { 1: 5, 3: 5 }, rules: { hotels: 1 } })],
    ['mortgaged.0', 'nobody owns', { mortgaged: [1] }],
    [
      'mortgaged.0',
      'mortgages is off',
      first(browns, { mortgaged: [1], rules: { mortgages: false } }),
    ],
    ['potBalance', 'rules.pot', { potBalance: 5 }],
    ['bankBalance', 'rules.bank', { bankBalance: 5 }],
    ['decks.chance.1', 'more often', { decks: { chance: ['loan', 'loan'] } }],
    [
      'decks.chest.0',
      'a player holds it',
      first({ jailCards: ['chest'] }, { decks: { chest: ['jail-free'] } }),
    ],
  ]);
});

describe('an impossible board', () => {
  refuses([
    ['board.squares.1.price', 'found nothing', withSquare({ kind: 'street', rent: [1] })],
    ['board.squares.1.rent', 'too few', withSquare({ ...street, rent: [] })],
    [
      'board.squares.1.houseCost',
      'list of 2',
      withSquare({ ...street, rent: [1, 2, 3], houseCost: [5] }),
    ],
    ['board.squares.1.price', 'tax square', withSquare({ kind: 'tax', amount: 1, price: 1 })],
    ['board.squares.1.deck', 'unknown deck', withSquare({ kind: 'card', deck: 'luck' })],
    ['board.decks.luck.0.advance', 'no square 3', withCards({ advance: 3 })],
    ['board.decks.luck.0.nearest', 'no target', withCards({ nearest: 'utility' })],
    ['board.decks.luck.0.jail', 'no target', withCards({ jail: 'go' })],
    ['board.decks.luck.0', 'exactly one', withCards({ cash: 1, each: 1 })],
    ['board.decks', 'circle', withCards({ advance: 1 })],
    ['board.decks', 'circle', withCards({ back: 3 })],
    ['board.decks', 'circle', withCards({ back: 1 }, { back: 2 })],
  ]);
});

describe('limits', () => {
  refuses([
    ['players', 'least is 2', { players: ['buyer'] }],
    ['players', 'limit is 16', { players: many(17, 'buyer') }],
    ['board.squares', 'least is 2', { board: { squares: [street] } }],
    ['board.squares', 'limit is 1,000', { board: { squares: many(1001, street) } }],
    ['rules.dice', 'least is 1', { rules: { dice: [] } }],
    ['rules.dice', 'limit is 4', { rules: { dice: many(5, 6) } }],
    ['rules.dice.0', 'least is 2', { rules: { dice: [1] } }],
    ['rules.dice.1', 'limit of 100', { rules: { dice: [6, 101] } }],
    ['rules.salary', '1,000,000,000', { rules: { salary: 1e9 + 1 } }],
    ['board.squares.1.price', '1,000,000,000', withSquare({ ...street, price: 1e9 + 1 })],
    ['rules.maxRounds', '1,000,000', { rules: { maxRounds: 1e6 + 1 } }],
    ['rules.maxTurns', '1,000,000', { rules: { maxTurns: 1e6 + 1 } }],
    ['players.0.cash', '9,007,199,254,740,992', first({ cash: 2 ** 53 + 2 })],
  ]);

  test.each([0, 1.5, 1e10 + 1])('there is no game number %d', (gameNumber) => {
    expect(refusalOf({}, { gameNumber }).place).toBe('gameNumber');
  });

  test('a game at every limit at once is played', () => {
    const { final } = playGame(
      {
        board: { squares: many(1000, { kind: 'street', price: 1e9, rent: [1e9] } as const) },
        rules: { dice: many(4, 100), startCash: 1e9, salary: 1e9, maxRounds: 1e6, maxTurns: 1e6 },
        players: many(16, 'impulsive'),
        throws: [many(4, 100), many(4, 100)],
      },
      { gameNumber: 1e10 },
    );
    expect(final.players.map(({ cash }) => cash)).toEqual([1e9, 0, ...many(14, 1e9)]);
    expect(final.players[0].deeds).toEqual([400]);
  });
});
