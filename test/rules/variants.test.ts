import { describe, expect, test } from 'vitest';
import { BOARDS, type GameFile, playGame, PRESETS, type Rules } from '../../src/core.js';
import {
  boardWith,
  cashOf,
  deedsOf,
  eventsOf,
  managed,
  outOf,
  refusalOf,
  type Script,
  scripted,
  TEN,
} from '../support/scripted.js';

const buyers = ['buyer', 'buyer', 'buyer', 'buyer'];

describe('dealtDeeds', () => {
  const dealt = (dealtDeeds: number, file: GameFile = {}, seed = 1) =>
    playGame(
      { preset: 'classic', players: buyers, rules: { dealtDeeds, maxTurns: 9 }, ...file },
      { seed },
    ).start.players;
  const counts = (players: ReturnType<typeof dealt>) => players.map(({ deeds }) => deeds.length);

  test('gives each player different deeds, free', () => {
    expect(counts(dealt(3))).toEqual([3, 3, 3, 3]);
    expect(new Set(dealt(3).flatMap(({ deeds }) => deeds)).size).toBe(12);
    expect(dealt(3).map(({ cash }) => cash)).toEqual([1500, 1500, 1500, 1500]);
  });

  test('follows the seed, and can deal any of the 28', () => {
    expect(dealt(3)).toEqual(dealt(3));
    const firsts = Array.from({ length: 100 }, (_, seed) => dealt(3, {}, seed)[0].deeds);
    expect(new Set(firsts.flat()).size).toBe(28);
  });

  test('deals as many as go round, and none to one who is out', () => {
    const players = [...buyers.slice(1), { strategy: 'buyer', out: true }];
    expect(counts(dealt(20, { players, next: 0 }))).toEqual([9, 9, 9, 0]);
  });

  test('deals nothing in a game under way', () => {
    expect(counts(dealt(3, { played: { turns: 1 } }))).toEqual([0, 0, 0, 0]);
    const players = [{ strategy: 'buyer', deeds: [1] }, 'buyer'];
    expect(counts(dealt(3, { players, next: 0 }))).toEqual([1, 0]);
  });
});

describe('taxes', () => {
  const rules = { incomeTaxPercent: 10, luxuryTax: 75 };

  test.each<[string, number, Script]>([
    ['a tenth of cash', 150, {}],
    ['rounded down', 99, { ann: { cash: 999 } }],
    ['200, where that is less', 200, { ann: { cash: 2500 } }],
    ['a mortgaged deed in full', 90, { ann: { cash: 500, deeds: [39] }, mortgaged: [39] }],
    ['buildings at cost', 107, { ann: { cash: 500, deeds: [1, 3] }, buildings: { 1: 4, 3: 5 } }],
    ['with the salary just taken', 170, { ann: { position: 39 }, throws: [[2, 3]] }],
  ])('income tax is %s', (_, tax, script) => {
    const paid = eventsOf(scripted({ rules, throws: [[1, 3]], ...script }), 'pay');
    expect(paid.at(-1)).toMatchObject({ reason: 'tax', amount: tax });
  });

  test('income tax goes to the pot, and takes nothing from one who is overdrawn', () => {
    const script = {
      rules: { ...rules, pot: 0, shortfall: 'overdraw' as const },
      throws: [[1, 3]],
    };
    expect(scripted(script).final.potBalance).toBe(150);
    expect(cashOf(scripted({ ...script, ann: { cash: -50 } }))[0]).toBe(-50);
  });

  test.each([
    [{}, 100],
    [rules, 75],
    [{ incomeTaxPercent: 1 }, 100],
    [{ luxuryTax: 0 }, 0],
  ])('luxury tax under %j is %i', (switches, tax) => {
    const result = scripted({ rules: switches, ann: { position: 35 }, throws: [[1, 2]] });
    expect(cashOf(result)[0]).toBe(1500 - tax);
  });

  test("a board's only tax is not a luxury tax", () => {
    const board = boardWith([{ kind: 'rest' }, { kind: 'rest' }, { kind: 'tax', amount: 30 }]);
    expect(cashOf(scripted({ board, rules, throws: [[1, 2]] }))[0]).toBe(1470);
  });
});

describe('without firstLapBuying', () => {
  const eager = { shouldBuy: () => true, bid: () => 50 };
  const play = (script: Script) => scripted({ rules: { firstLapBuying: false }, ...script });

  test('a deed is neither offered nor auctioned on the first lap', () => {
    const result = play({
      ann: { does: eager },
      bob: { does: eager, lapped: true },
      throws: [[1, 2]],
    });
    expect(deedsOf(result)).toEqual([[], []]);
    expect(result.final.players.map(({ lapped }) => lapped)).toEqual([false, true]);
  });

  test('the move that passes Go may buy', () => {
    const result = play({ ann: { does: eager, position: 38 }, throws: [[1, 2]] });
    expect(result.final.players[0]).toMatchObject({ deeds: [1], cash: 1640, lapped: true });
  });

  test('only those who have been round may bid', () => {
    const result = play({
      ann: { lapped: true },
      bob: { does: { bid: () => 500 } },
      cy: { does: eager, lapped: true },
      throws: [[1, 2]],
    });
    expect(eventsOf(result, 'auction')).toMatchObject([{ limits: [0, 0, 50], winner: 2 }]);
  });

  test.each([
    [{ advance: 0 }, true],
    [{ back: 3 }, false],
    [{ back: 5 }, false],
    [{ jail: 'go' as const }, false],
  ])('after the card %j, lapped is %s', (card, lapped) => {
    const board = boardWith([{ kind: 'jail' }, { kind: 'rest' }, { kind: 'card', deck: 'luck' }], {
      luck: [card],
    });
    expect(play({ board, throws: [[1, 2]] }).final.players[0].lapped).toBe(lapped);
  });

  test('a file that does not say takes deeds, or turns played, for a lap', () => {
    const lapped = (script: Script) =>
      play({ throws: [TEN], ...script }).start.players.map((player) => player.lapped);
    expect(lapped({ ann: { deeds: [1] } })).toEqual([true, false]);
    expect(lapped({ played: { turns: 9 }, bob: { lapped: false } })).toEqual([true, false]);
  });

  test('lapped must be true or false', () => {
    const file = { preset: 'classic', players: [{ lapped: 3 }, 'buyer'] };
    expect(refusalOf(file).place).toMatch(/lapped$/);
  });
});

describe('housesBeforeHotel=3', () => {
  const browns = { rules: { housesBeforeHotel: 3 }, ann: { deeds: [1, 3] } };

  test("the fourth level costs one step, frees three houses and has the hotel's rent", () => {
    const result = managed({ ...browns, buildings: { 1: 3, 3: 3 }, throws: [TEN, [1, 2]] }, (m) => [
      m.build(3),
      m.build(3),
      m.game.houses,
      m.game.hotels,
    ]);
    expect(result.answers).toEqual([true, false, 32 - 3, 11]);
    expect(cashOf(result)).toEqual([1500 - 50 + 450, 1500 - 450]);
  });

  test('a hotel sells down to three houses', () => {
    const { answers, final } = managed({ ...browns, buildings: { 1: 4, 3: 4 } }, (m) => [
      m.sell(1),
      m.game.houses,
      m.player.amount,
    ]);
    expect(answers).toEqual([true, 29, 1525]);
    expect(final.buildings).toEqual({ 1: 3, 3: 4 });
  });

  test('level 5 is refused', () => {
    const players = [{ deeds: [1, 3] }, 'buyer'];
    expect(refusalOf({ preset: 'short', players, buildings: { 1: 5 } }).message).toMatch(/up to 4/);
  });
});

describe('endAt=first-out', () => {
  const rules = { endAt: 'first-out', onLimit: 'cash' } as const;

  test('the richest by worth wins, counting the estate, on which no interest is paid', () => {
    const result = scripted({
      rules,
      ann: { cash: 1, deeds: [39] },
      bob: { cash: 100, deeds: [3] },
      cy: { cash: 300 },
      mortgaged: [39],
      throws: [[1, 2]],
    });
    expect(result).toMatchObject({ outcome: 'won', winner: 'Bob', ranking: ['Bob', 'Cy', 'Ann'] });
    expect(result.worth).toEqual([0, 100 + 1 + 60 + 200, 300]);
  });

  test('an estate that goes to the bank is not auctioned', () => {
    const result = scripted({
      rules,
      ann: { cash: 1, deeds: [1] },
      bob: { strategy: 'buyer' },
      cy: {},
      throws: [[1, 3]],
    });
    expect(deedsOf(result)).toEqual([[], [], []]);
    expect(result.winner).toBe('Bob');
  });

  test('a card that collects from each player stops at the first bankruptcy', () => {
    const board = boardWith([{ kind: 'rest' }, { kind: 'card', deck: 'luck' }], {
      luck: [{ each: 50 }],
    });
    const poor = { cash: 10 };
    const result = scripted({ rules, board, bob: poor, cy: poor, dee: {}, throws: [[1, 1]] });
    expect(outOf(result)).toEqual([false, true, false, false]);
    expect(cashOf(result)).toEqual([1510, 0, 10, 1500]);
    expect(result.outcome).toBe('won');
  });

  test('one who is out from the start does not end the game', () => {
    expect(scripted({ rules, cy: { out: true }, throws: [TEN, TEN] }).outcome).toBe('limit');
  });
});

describe('the preset short', () => {
  test('gives a prisoner one throw, and then takes the fine', () => {
    const result = scripted({ preset: 'short', ann: { jail: 0, deeds: [1] }, throws: [TEN] });
    expect(result.final.players[0]).toMatchObject({ position: 20, jail: null, cash: 1450 });
  });

  test('is played from three deeds each to the first bankruptcy, and won by the richest', () => {
    const games = Array.from({ length: 20 }, (_, seed) =>
      playGame({ preset: 'short', players: buyers, rules: { maxRounds: 150 } }, { seed }),
    );
    for (const result of games) {
      const { start, final, worth, outcome } = result;
      expect(start.players.map(({ deeds }) => deeds.length)).toEqual([3, 3, 3, 3]);
      expect(eventsOf(result, 'out')).toHaveLength(outcome === 'won' ? 1 : 0);
      expect(eventsOf(result, 'stay')).toEqual([]);
      expect(result.winner).toBe(final.players[worth.indexOf(Math.max(...worth))].name);
    }
    expect(games.map(({ outcome }) => outcome)).toContain('won');
    const levels = games.flatMap((result) => eventsOf(result, 'level').map(({ to }) => to));
    expect(Math.max(...levels)).toBe(4);
  });
});

test('the London board plays as the classic one, under its own names', () => {
  const play = (board: string) =>
    playGame({ preset: 'classic', board, players: buyers, rules: { maxRounds: 60 } }, { seed: 3 });
  expect(play('london').events).toEqual(play('classic').events);
  const result = scripted({
    board: 'london',
    ann: { deeds: ['Old Kent Road', "King's Cross Station", 'Mayfair'] },
    throws: [TEN],
  });
  expect(deedsOf(result)[0]).toEqual([1, 5, 39]);
});

describe.each(['classic', 'london', BOARDS.classic])('final reads back, on board %#', (board) => {
  test.each<Partial<Rules>>([
    { dealtDeeds: 3 },
    { incomeTaxPercent: 10, luxuryTax: 75 },
    { firstLapBuying: false },
    { debtTrading: false, cardTrading: false },
    { manageBetween: true },
    { housesBeforeHotel: 2 },
    { endAt: 'first-out' },
    PRESETS.short.rules,
  ])('under switches %#', (rules) => {
    const file = { preset: 'classic', board, players: buyers, rules: { ...rules, maxTurns: 18 } };
    const { final } = playGame(file, { seed: 2 });
    const saved = { ...final, rules: { ...final.rules, maxTurns: 30 } };
    const resumed = playGame(JSON.parse(JSON.stringify(saved)) as GameFile, { seed: 2 });
    expect(resumed.start).toEqual(saved);
    expect(resumed.turns).toBe(30);
  });
});
