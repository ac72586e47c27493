import { describe, expect, test } from 'vitest';
import {
  defineStrategy,
  type Manager,
  type Offer,
  playGame,
  type Strategy,
  type StrategyFunc,
} from '../../src/core.js';
import { boardWith, deedsOf, managed, refusalOf, scripted, TEN } from '../support/scripted.js';

describe('ways to give a strategy', () => {
  const file = {
    preset: 'classic',
    rules: { auctions: false },
    throws: [
      [2, 3],
      [1, 2],
    ],
  };

  test('a function decides whether to buy', () => {
    const thrifty: StrategyFunc = ({ cash, price }) => cash > 10 * price;
    expect(
      deedsOf(playGame({ ...file, players: ['thrifty', 'thrifty'] }, { strategies: { thrifty } })),
    ).toEqual([[], [3]]);
  });

  test('in all else, a function plays as buyer does', () => {
    const events = (strategy: string) =>
      playGame(
        { preset: 'classic', rules: { maxRounds: 150 }, players: [strategy, strategy] },
        { seed: 3, strategies: { yes: () => true } },
      ).events;
    expect(events('yes')).toEqual(events('buyer'));
  });

  test('a definition gets its parameters, or their defaults', () => {
    const capped = defineStrategy({
      parameters: { most: { help: 'The highest price', default: 50, min: 0, max: 500 } },
      create: ({ most }) => ({ shouldBuy: ({ price }) => price <= most }),
    });
    expect(
      deedsOf(
        playGame({ ...file, players: ['capped:most=200', 'capped'] }, { strategies: { capped } }),
      ),
    ).toEqual([[5], []]);
  });

  test('each player of a definition has a memory of their own, and methods keep their this', () => {
    class Once implements Strategy {
      #offers = 0;
      shouldBuy() {
        return this.#offers++ === 0;
      }
    }
    const strategies = { once: { create: () => new Once() } };
    const result = playGame(
      { ...file, players: ['once', 'once'], throws: [...file.throws, [1, 2]] },
      { strategies },
    );
    expect(deedsOf(result)).toEqual([[5], [3]]);
  });

  test('a strategy that is not made of functions is refused', () => {
    const strategies = { odd: { shouldBuy: () => true, bid: 5 } as unknown as Strategy };
    expect(refusalOf({ players: ['odd', 'buyer'] }, { strategies }).place).toBe(
      'strategies.odd.bid',
    );
  });

  test('a promise does not pass for a yes', () => {
    const late = (() => Promise.resolve(false)) as unknown as StrategyFunc;
    expect(() =>
      playGame({ ...file, players: ['late', 'late'] }, { strategies: { late } }),
    ).toThrow(/async/);
  });

  test("a strategy's error names the game in which it came", () => {
    const broken = () => {
      throw new Error('oops');
    };
    expect(() =>
      playGame(
        { ...file, players: ['broken', 'buyer'] },
        { seed: 8, gameNumber: 3, strategies: { broken } },
      ),
    ).toThrow('game 3 of seed 8: oops');
  });
});

describe('managing', () => {
  test('a second chance comes at the end of the turn', () => {
    const does: Partial<Strategy> = { shouldBuy: () => true, manageAgain: (m) => void m.build(3) };
    expect(scripted({ ann: { deeds: [1], does }, throws: [[1, 2]] }).final.buildings).toEqual({
      3: 1,
    });
  });

  test('a manager that is kept does nothing outside its moment', () => {
    let kept: Manager | undefined;
    const answers: unknown[] = [];
    const meddle = () =>
      void answers.push([
        kept?.build(1),
        kept?.mortgage(39),
        kept?.offerTrade({ with: 1, give: [39] }),
      ]);
    scripted({
      ann: {
        deeds: [1, 3, 39],
        does: { manage: (m) => void (kept = m), shouldBuy: () => meddle() ?? false },
      },
      bob: { does: { manage: meddle, acceptTrade: () => true } },
      throws: [[2, 3], TEN],
    });
    expect(answers).toEqual([
      [false, false, false],
      [false, false, false],
    ]);
  });

  /** Ann's cash at each call of `manage`. Her turns begin with 1500, 1600, 1700, 1400 and 1400. */
  function askedAt(answer: (cash: number) => number | undefined): number[] {
    const asked: number[] = [];
    const manage = ({ player }: Manager) => {
      asked.push(player.amount);
      return answer(player.amount);
    };
    const bonus = { kind: 'bonus', amount: 100 } as const;
    scripted({
      board: boardWith([bonus, bonus, { kind: 'tax', amount: 300 }]),
      rules: { dice: [6] },
      ann: { does: { manage } },
      throws: Array.from({ length: 9 }, () => 1),
    });
    return asked;
  }

  test('a strategy that names a sum is left alone until it has that', () => {
    expect(askedAt(() => 1700)).toEqual([1500, 1700]);
  });

  test('a strategy that stops naming a sum is asked every turn again', () => {
    expect(askedAt((cash) => (cash === 1500 ? 1700 : undefined))).toEqual([1500, 1700, 1400, 1400]);
  });
});

describe('the view', () => {
  /** Every value that can be reached through properties, getters included. */
  function* reachable(
    value: unknown,
    seen = new Set<unknown>(),
  ): Generator<[object, string, unknown]> {
    if (typeof value !== 'object' || value === null || seen.has(value)) return;
    seen.add(value);
    const prototype = Object.getPrototypeOf(value) as object;
    const plain = Array.isArray(value) || prototype === Object.prototype;
    for (const key of [
      ...Object.keys(value),
      ...(plain ? [] : Object.getOwnPropertyNames(prototype)),
    ]) {
      const child: unknown = Reflect.get(value, key);
      yield [value, key, child];
      yield* reachable(child, seen);
    }
  }

  test('shows the position as it stands', () => {
    const { answers } = managed(
      {
        rules: { pot: 70 },
        ann: { cash: 10, deeds: [1, 3, 5] },
        bob: { jail: 1, jailCards: ['chest'] },
        buildings: { 3: 2 },
        mortgaged: [5],
      },
      ({ game, player }) => ({
        own: [player.name, player.amount, player.raisable, player.worth, player.mortgages],
        rents: player.properties.map(({ rent }) => rent),
        bob: [game.players[1].jail, game.players[1].jailCards],
        table: [
          game.pot,
          game.houses,
          game.hotels,
          game.onTurn.name,
          game.board.groups[0].owner?.name,
        ],
      }),
    );
    expect(answers).toEqual({
      own: ['Ann', 10, 10 + 60 + 50, 10 + 120 + 100 + 100, 1],
      rents: [4, 60, 0],
      bob: [1, 1],
      table: [70, 30, 12, 'Ann', 'Ann'],
    });
  });

  test('is the same whatever the order of the decks and the dice to come', () => {
    const seen = (card: string, thrown: number[]) =>
      managed({ decks: { chance: [card] }, throws: [thrown] }, (manager) =>
        [...reachable(manager)].map(([, key, value]) =>
          Object(value) === value ? key : [key, value],
        ),
      ).answers;
    const first = seen('dividend', TEN);
    expect(first).toContainEqual(['name', 'Boardwalk']);
    expect(first).toEqual(seen('speeding', [1, 2]));
  });

  test.each(['manage', 'shouldBuy'])(
    'cannot change the game, whatever %s writes on it',
    (question) => {
      let written = 0;
      const scribble = (view: Manager | Offer) => {
        // Only once: a view that has been written on may no longer be readable.
        if (written > 0) return;
        for (const [holder, key, value] of [...reachable(view)]) {
          if (typeof value !== 'number' && typeof value !== 'boolean') continue;
          Reflect.set(holder, key, typeof value === 'number' ? value + 1 : !value);
          written++;
        }
      };
      const playWith = (act: typeof scribble) =>
        scripted({
          rules: { maxRounds: 12 },
          ann: {
            does: {
              manage(manager) {
                if (question === 'manage') act(manager);
                return undefined;
              },
              shouldBuy(offer) {
                if (question === 'shouldBuy') act(offer);
                return true;
              },
            },
          },
          bob: { strategy: 'buyer', deeds: [1, 3] },
        });
      expect(playWith(scribble)).toEqual(playWith(() => undefined));
      expect(written).toBeGreaterThan(0);
    },
  );
});
