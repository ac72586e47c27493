// What people type first: short names, a board of so many squares, and a preset to compare with.
import { describe, expect, it } from 'vitest';
import { type CompareResult, compare, exact, type GameFile } from '../src/index.js';
import { amend } from '../src/rules/amend.js';
import { readSetup } from '../src/rules/setup.js';
import { answer, folderWith, printed, refusal, rentier } from './support/cli.js';

const squareOf = (board: string, position: string) =>
  readSetup({ board, players: [{ position }, {}] }).players[0].position;

describe("a square's short name", () => {
  it.each([
    ['classic', 'baltic', 3],
    ['classic', 'St James', 16],
    ['classic', 'B&O', 25],
    ['classic', 'New York', 19],
    ['classic', 'Go', 0],
    ['classic', 'Park', 37],
    ['london', 'Kings Cross', 5],
    ['london', 'King’s Cross Station', 5],
    ['london', 'Angel', 6],
  ])('on %s, %s is square %i', (board, name, square) => {
    expect(squareOf(board, name)).toBe(square);
  });

  it.each([
    ['Pennsylvania', 'could be "Pennsylvania Railroad" or "Pennsylvania Avenue"'],
    ['Community', 'names squares 2, 17, 33'],
    ['Baltic Avenu', 'Did you mean "Baltic Avenue"?'],
    ['Avenue', 'unknown square'],
    ['.', 'unknown square'],
  ])('%s is refused', (name, message) => {
    expect(() => squareOf('classic', name)).toThrow(message);
  });
});

it('changes the buildings of a square that the file names in other words', () => {
  const game = { players: [{ deeds: [1, 3] }, {}], buildings: { 'Baltic Avenue': 2 } };
  expect(amend(game, 'buildings.3', 1).buildings).toEqual({ 'Baltic Avenue': 1 });
});

it.each<[object, string]>([
  [{ players: [{ houses: { 1: 2 } }, {}] }, 'players.0.houses: this goes beside players'],
  [{ players: [{ deeds: [1, 3] }, {}], buildings: { 1: 'hotel' } }, 'or 5 for a hotel'],
  [{ board: { squares: 1001 } }, 'past the limit of 1,000'],
])('%j is told what would be right', (game, message) => {
  expect(() => readSetup(game)).toThrow(message);
});

describe('a board of so many squares', () => {
  const game: GameFile = { board: { squares: 8 }, rules: { dice: [4] } };

  it('gives the chances after each turn', async () => {
    const { after } = await exact(game, { turns: 3 });
    const ways = (chances: number[], all: number) => chances.map((chance) => chance * all);
    expect(after!.earlier.map((chances, index) => ways(chances, 4 ** (index + 1)))).toEqual([
      [0, 1, 1, 1, 1, 0, 0, 0],
      [1, 0, 1, 2, 3, 4, 3, 2],
    ]);
    // Three dice total 3 to 12 in 1, 3, 6, 10, 12, 12, 10, 6, 3 and 1 ways.
    expect(ways(after!.squares, 64)).toEqual([12, 10, 6, 1 + 3, 3 + 1, 6, 10, 12]);
    expect((await exact(game, { turns: 6 })).after!.earlier).toEqual([]);
  });

  it('has nothing of the board that it replaces', () => {
    expect(amend({ preset: 'classic' }, 'board.squares', 8).board).toEqual({ squares: 8 });
  });

  it('is listed whole, also from a board file', async () => {
    const cwd = folderWith({
      'eight.yaml': 'squares: 8',
      'bare.csv': 'Name,Type\nGo,go\nHome,rest\n',
    });
    const text = await printed('exact --board eight.yaml --set dice=4 --turns 2', { cwd });
    expect(text.match(/\d+(?=\/16)/g)!.map(Number)).toEqual([1, 0, 1, 2, 3, 4, 3, 2]);
    expect(await refusal('exact --board bare.csv', { cwd })).toContain('--set board.squares=8');
  });
});

describe('compare', () => {
  it('tries each change by itself, as its own comparison would', async () => {
    const [game, run] = [{ preset: 'business-house' }, { games: 50, seed: 1 }];
    const vs = ['maxRounds=4', 'startCash=1000'];
    const { alone, ...together } = await compare(game, { vs, oneByOne: true, ...run });
    expect(together).toEqual(await compare(game, { vs, ...run }));
    // Six rounds fewer of three players; and the cash that they had anyway.
    expect(alone!.map(({ change }) => change.turns.value)).toEqual([-18, 0]);
    expect(alone![0].change).toEqual((await compare(game, { vs: vs[0], ...run })).change);
    expect(await refusal('compare --vs pot=1 --one-by-one')).toContain(
      '--one-by-one: this takes 2',
    );
  });

  it.each([
    ['business-house', 'preset=business-house'],
    ['london', 'board=london'],
    ['examples/boards/price-rent.txt', 'board=examples/boards/price-rent.txt'],
  ])('takes --vs %s for %s', async (given, change) => {
    expect((await answer<CompareResult>(`compare --vs ${given} -n 2`)).vs).toEqual([change]);
  });
});

it('warns that a program is slow, unless the games are counted', async () => {
  const args = ['--preset', 'business-house', '-p', 'exec:false', '-p', 'buyer'];
  expect((await rentier(args)).stderr).toContain('add -n 200');
  expect((await rentier([...args, '-n', '5'])).stderr).not.toContain('add -n 200');
});

it('says how to seat a program, and where the switches are listed', async () => {
  expect(await refusal('tournament -p bot.py -p trader')).toContain("-p 'exec:python3 bot.py'");
  expect(await refusal('--set freeParking=500')).toContain('rentier list switches');
});
