// What `master` adds. players.test.ts has what it shares with the other good players.
import { describe, expect, it } from 'vitest';
import { type GameFile, type Manager, playGame, type PlayResult, type Trade } from '../src/core.js';
import { BOTS } from '../web/play/seats.js';
import { replay } from './support/replay.js';
import { eventsOf, outOf, scripted, TEN } from './support/scripted.js';

const ORANGES = [16, 18, 19];
const games = (count: number, players: string[], rules: GameFile['rules'] = {}) =>
  Array.from({ length: count }, (_, index) =>
    playGame({ preset: 'classic', players, rules }, { seed: 5, gameNumber: index + 1 }),
  );
const offering = (...offers: Partial<Trade>[]) => ({
  manage: (manager: Manager) =>
    void offers.forEach((offer) => manager.offerTrade({ with: 0, ...offer })),
});
const answersIn = (result: PlayResult) =>
  eventsOf(result, 'trade').flatMap(({ player, accepted }) => (player === 1 ? accepted : []));

describe('within a turn', () => {
  const OPPOSITE = { loan: 'lift', lift: 'loan', building: 'sale', sale: 'building' };

  function undoneSteps({ events }: PlayResult): string[] {
    const taken = new Set<string>();
    return events.flatMap((event) => {
      if (event.type === 'turn') taken.clear();
      if (event.type !== 'pay' || !(event.reason in OPPOSITE)) return [];
      const step = (reason: string) =>
        `${event.from === 'bank' ? event.to : event.from} ${reason} ${event.square}`;
      taken.add(step(event.reason));
      return taken.has(step(OPPOSITE[event.reason])) ? step(event.reason) : [];
    });
  }

  it.each([{}, { manageBetween: true }])('it never undoes its own step, with %j', (rules) => {
    const played = games(30, ['master', 'master', BOTS.medium, BOTS.easy], rules);
    expect(played.flatMap(undoneSteps)).toEqual([]);
  });

  it('buyer does, so that check can fail', () => {
    expect(games(30, ['buyer', 'buyer'], { maxRounds: 100 }).flatMap(undoneSteps)).not.toEqual([]);
  });
});

describe('a refused deal', () => {
  /** Deals put again in a later turn, with no deed having changed hands and both players' cash within 100 of what it was. */
  function repeats({ start, events }: PlayResult): number {
    const refused = new Map<string, { turn: number; cash: number[] }>();
    let [turn, count] = [0, 0];
    replay(start, events, ({ players }, event) => {
      if (event.type === 'turn') turn = event.turn;
      if (event.type === 'deed') refused.clear();
      if (event.type !== 'trade' || event.accepted) return;
      const key = JSON.stringify([event.player, event.with, event.give, event.take]);
      const cash = [event.player, event.with].map((seat) => players[seat].cash);
      const last = refused.get(key);
      if (last && last.turn < turn && cash.every((now, at) => Math.abs(now - last.cash[at]) < 100))
        count++;
      refused.set(key, { turn, cash });
    });
    return count;
  }

  // With no salary and few rents, little changes from round to round.
  const repeatsBy = (strategy: string) =>
    games(12, [strategy, 'passive', 'passive'], {
      salary: 0,
      dealtDeeds: 9,
      building: 'groups',
      maxRounds: 60,
      debtTrading: false,
    })
      .map(repeats)
      .reduce((sum, count) => sum + count);

  it('is not put again until something has changed, as it is by expert', () => {
    expect(repeatsBy('master')).toBe(0);
    expect(repeatsBy('expert')).toBeGreaterThan(0);
  });
});

describe('building', () => {
  const housesBuilt = (position: number) =>
    scripted({
      ann: { strategy: 'master', position, cash: 900, deeds: [...ORANGES, 10 + 5] },
      bob: { position: 10, cash: 1000, deeds: [21, 23, 24] },
      buildings: { 21: 3, 23: 3, 24: 3 },
      throws: [[2, 3]],
    }).events.filter(({ type }) => type === 'level').length;

  it('keeps more in hand with dear rents just ahead than once it is past them', () => {
    expect(housesBuilt(10)).toBeLessThan(housesBuilt(35));
  });

  it('mortgages lone deeds to build in front of a rival', () => {
    const result = scripted({
      ann: { strategy: 'master', cash: 600, deeds: [...ORANGES, 12, 31, 37] },
      bob: { position: 11, cash: 500, deeds: [5] },
      throws: [TEN],
    });
    expect(eventsOf(result, 'mortgage')).not.toEqual([]);
    expect(eventsOf(result, 'level').length).toBeGreaterThan(6);
  });

  it('builds nothing in the last round of a game that cash decides', () => {
    const result = scripted({
      ann: { cash: 1400, deeds: [5] },
      bob: { strategy: 'master', cash: 1500, deeds: ORANGES },
      rules: { maxRounds: 30, onLimit: 'cash' },
      played: { rounds: 29, turns: 59 },
      next: 1,
      throws: [TEN],
    });
    expect(result.winner).toBe('Bob');
  });
});

it.each(Object.values(BOTS))(
  '%s bids less than twice the price for a first light blue',
  (strategy) => {
    const result = scripted({
      ann: { strategy },
      bob: {},
      cy: {},
      dee: {},
      next: 1,
      throws: [[4, 5]],
    });
    expect(eventsOf(result, 'auction')[0].limits[0]).toBeLessThan(2 * 120);
  },
);

it('does not buy a deed from a debtor who would otherwise be bankrupt to it', () => {
  const result = scripted({
    ann: { strategy: 'master', deeds: [...ORANGES, 6, 8] },
    bob: { strategy: 'trader', position: 11, cash: 850, deeds: [9] },
    cy: {},
    rules: { auctions: false },
    buildings: { 16: 5, 18: 5, 19: 5 },
    next: 1,
    throws: [[3, 4]],
  });
  expect(answersIn(result)).toContain(false);
  expect(outOf(result)).toEqual([false, true, false]);
});

it('asks more of a player for each deal that it has made with them', () => {
  const leastPrice = (gifts: number[]) => {
    const prices = Array.from({ length: 60 }, (_, step) => 200 + 20 * step);
    return prices.find((cash) => {
      // The deeds are given one by one, or are hers from the start.
      const given = [12, 28];
      const result = scripted({
        ann: {
          strategy: 'master',
          cash: 400,
          deeds: [19, ...given.filter((square) => !gifts.includes(square))],
        },
        bob: {
          deeds: [16, ...gifts],
          does: offering(...gifts.map((square) => ({ give: [square] })), { take: [19], cash }),
        },
        cy: { deeds: [18] },
        next: 1,
        throws: [TEN],
      });
      return answersIn(result).at(-1);
    });
  };
  expect(leastPrice([12, 28])).toBeGreaterThan(leastPrice([])!);
});

describe('a stalemate of two', () => {
  const stalemate = (rounds: number, bob: object, ann = 'master') =>
    scripted({
      ann: {
        strategy: ann,
        cash: 5000,
        deeds: [1, 6, 8, 11, 16, 18, 21, 26, 27, 31, 37, 5, 15, 12],
      },
      bob: { cash: 5000, deeds: [3, 9, 13, 14, 19, 23, 24, 29, 32, 34, 39, 25, 35, 28], ...bob },
      played: { rounds, turns: 2 * rounds + 1 },
      next: 1,
      throws: [TEN],
    });
  const swapBy = (result: PlayResult) =>
    eventsOf(result, 'trade').filter(({ accepted }) => accepted);

  it.each([BOTS.hard, BOTS.easy])(
    'is ended by a swap that gives each a group, also with %s',
    (strategy) => {
      const result = stalemate(60, { strategy: 'master' }, strategy);
      expect(swapBy(result)).toMatchObject([{ give: expect.any(Array), take: expect.any(Array) }]);
      expect(eventsOf(result, 'level')).not.toEqual([]);
    },
  );

  it('is not ended early', () => {
    expect(swapBy(stalemate(10, { strategy: 'master' }))).toEqual([]);
  });

  it('is ended only at the even price', () => {
    const [{ give, take, cash }] = swapBy(stalemate(60, { strategy: 'master' }));
    const answerTo = (paid: number) =>
      answersIn(
        stalemate(60, { does: { manageAgain: offering({ give, take, cash: paid }).manage } }),
      );
    expect([answerTo(cash - 1), answerTo(cash)]).toEqual([[false], [true]]);
  });
});

describe('noise', () => {
  const eventsWith = (strategy: string) =>
    games(3, [strategy, 'trader', 'trader']).map(({ events }) => events);

  it('is none by default, and the same for a seed', () => {
    expect(eventsWith('master:noise=0')).toEqual(eventsWith('master'));
    expect(eventsWith('master:noise=60')).toEqual(eventsWith('master:noise=60'));
    expect(eventsWith('master:noise=60')).not.toEqual(eventsWith('master'));
  });

  it('cannot be worn down by asking again', () => {
    const offer = { take: [19], cash: 420 };
    const answers = Array.from({ length: 20 }, (_, seed) => {
      const bob = { shouldBuy: () => false, ...offering(offer, offer, offer) };
      const players = [
        { strategy: BOTS.easy, deeds: [19] },
        { strategy: 'bob', deeds: [16] },
        'passive',
      ];
      const game = { preset: 'classic', players, next: 1, throws: [TEN] };
      return answersIn(playGame(game, { seed, strategies: { bob } })).join();
    });
    expect(new Set(answers)).toEqual(new Set(['true', 'false,false,false']));
  });
});
