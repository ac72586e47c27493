import { describe, expect, it } from 'vitest';
import { playGame, type Trade } from '../src/core.js';

const QUIET = [[4, 6]];
const game = (first: object, second: object, rest: object = {}) => ({
  preset: 'classic',
  players: [
    { name: 'Ann', strategy: 'trader', ...first },
    { name: 'Bob', strategy: 'passive', ...second },
  ],
  throws: QUIET,
  ...rest,
});
const end = (file: object) => playGame(file, { seed: 1 }).final;

/** Whether a trader with two of the reds and one orange takes this offer from the holder of the rest. */
function accepts(offer: Partial<Trade>): boolean {
  const proposer = {
    shouldBuy: () => false,
    manage: (manager) => void manager.offerTrade({ with: 0, ...offer }),
  };
  const file = game(
    { deeds: [19, 21, 23] },
    { strategy: 'proposer', deeds: [16, 18, 24] },
    { next: 1 },
  );
  return playGame(file, { seed: 1, strategies: { proposer } }).events.some(
    (event) => event.type === 'trade' && event.accepted,
  );
}

describe('trader', () => {
  it('does not sell the deed that completes a group at its price, but takes its own for nothing', () => {
    expect(accepts({ take: [19], cash: 200 })).toBe(false);
    expect(accepts({ give: [24] })).toBe(true);
  });

  it('swaps with another trader so that each has a group', () => {
    const { players } = end(
      game({ deeds: [19, 21, 23] }, { strategy: 'trader', deeds: [16, 18, 24] }),
    );
    expect(players.map(({ deeds }) => deeds).sort()).toEqual([
      [16, 18, 19],
      [21, 23, 24],
    ]);
  });

  it('pays over the price at auction for the last deed of its group', () => {
    const bidder = { shouldBuy: () => false, bid: () => 300 };
    const file = game(
      { deeds: [16, 18] },
      { strategy: 'bidder', position: 16 },
      { next: 1, throws: [[1, 2]] },
    );
    expect(playGame(file, { seed: 1, strategies: { bidder } }).final.players[0]).toMatchObject({
      deeds: [16, 18, 19],
      cash: 1500 - 301,
    });
  });

  it('mortgages a lone deed to build, and builds first where rent rises most for the money', () => {
    // Three houses on the oranges add about 550 a lot for 300; on the browns, about 130 for 150.
    const { mortgaged, buildings } = end(game({ cash: 200, deeds: [1, 3, 5, 16, 18, 19] }, {}));
    expect({ mortgaged, buildings }).toEqual({
      mortgaged: [5],
      buildings: { 16: 1, 18: 1, 19: 1 },
    });
  });

  it('keeps more in hand when high rents lie ahead', () => {
    // A throw of ten takes it from 10 to Free Parking, and from 30 to Go, where its rival's hotels are in reach.
    const cashKept = (position: number, cash: number) =>
      end(
        game(
          { cash, position, deeds: [16, 18, 19] },
          { deeds: [6, 8, 9] },
          { buildings: { 6: 5, 8: 5, 9: 5 }, rules: { salary: 900 } },
        ),
      ).players[0].cash;
    expect(cashKept(10, 900)).toBe(0);
    expect(cashKept(30, 0)).toBeGreaterThan(550);
  });

  it('sits on its houses in a shortage, unless told not to', () => {
    const shortage = { rules: { houses: 8 }, buildings: { 1: 4, 3: 4 } };
    const levels = (strategy: string) =>
      end(game({ strategy, deeds: [1, 3] }, { deeds: [37, 39] }, shortage)).buildings;
    expect([levels('trader'), levels('trader:hoard=no')]).toEqual([
      { 1: 4, 3: 4 },
      { 1: 5, 3: 5 },
    ]);
  });

  it('leaves jail while the board is safe, and stays once it is dangerous', () => {
    const jail = (buildings: object) =>
      end(game({ jail: 0 }, { deeds: [16, 18, 19] }, { buildings })).players[0].jail;
    expect([jail({}), jail({ 16: 5, 18: 5, 19: 5 })]).toEqual([null, 1]);
  });

  it('bids more than its price for a railroad in a duel', () => {
    const bidder = { shouldBuy: () => false, bid: () => 200 };
    const file = game({}, { strategy: 'bidder' }, { next: 1, throws: [[2, 3]] });
    expect(playGame(file, { seed: 1, strategies: { bidder } }).final.players[0].deeds).toEqual([5]);
  });

  it('builds after its throw, from its second turn on', () => {
    // The first house costs 50, which it has only once Bob has paid the rent of 200 for four railroads.
    const file = game(
      { cash: 0, deeds: [1, 3, 5, 15, 25, 35] },
      {},
      {
        rules: { mortgages: false },
        throws: [
          [4, 6],
          [2, 3],
          [4, 6],
        ],
      },
    );
    const types = playGame(file, { seed: 1 }).events.map(({ type }) => type);
    expect(types.indexOf('level')).toBeGreaterThan(types.lastIndexOf('throw'));
  });

  it('meets a debt with the buildings that earn least for what they fetch', () => {
    // Selling a hotel costs 150 of rent for 25 on the light blues, and 200 for 100 on Park Place.
    const file = game(
      { cash: 0, position: 35, deeds: [6, 8, 9, 37, 39] },
      {},
      { buildings: { 6: 5, 8: 5, 9: 5, 37: 5, 39: 5 }, throws: [[1, 2]] },
    );
    expect(end(file).buildings).toEqual({ 6: 5, 8: 5, 9: 5, 37: 4, 39: 5 });
  });

  it('keeps four railroads, which earn more for their loans than a fifth of what houses would', () => {
    expect(end(game({ cash: 0, deeds: [1, 3, 5, 15, 25, 35] }, {})).mortgaged).toEqual([]);
  });

  it('asks a good price first when it sells to meet a debt', () => {
    // It owes the tax of 200, and could borrow only 175 on Park Place.
    const file = game({ cash: 0, position: 1, deeds: [37] }, { deeds: [39] }, { throws: [[1, 2]] });
    const asked = playGame(file, { seed: 1 }).events.flatMap((event) =>
      event.type === 'trade' && event.give.length > 0 ? -event.cash : [],
    );
    expect(asked.slice(-2)).toEqual([700, 200]);
  });

  it('lifts a group only once it can build there too', () => {
    // Each of the three takes 99 to 110 to lift, and a house 100.
    const mortgagedWith = (cash: number) =>
      end(game({ cash, deeds: [16, 18, 19] }, {}, { mortgaged: [16, 18, 19] })).mortgaged;
    expect([mortgagedWith(407), mortgagedWith(408)]).toEqual([[16, 18, 19], []]);
  });

  it("values a user's board by its own rents", () => {
    const owns = (rent: number) => {
      const squares = [
        { kind: 'go' },
        { kind: 'street', price: 500, rent: [rent] },
        { kind: 'rest' },
      ];
      return end(
        game({}, {}, { board: { squares }, rules: { dice: [2], auctions: false }, throws: [1] }),
      ).players[0].deeds;
    };
    expect([owns(1), owns(200)]).toEqual([[], [1]]);
  });
});

describe.each(['trader', 'expert', 'master'])('%s, with the speed die', (strategy) => {
  /** Where Ann's first move goes. */
  function moveOf(ann: object, bob: object, thrown: unknown[], rest: object = {}) {
    const rules = { speedDie: 'always', trading: false };
    const file = game({ strategy, ...ann }, bob, { rules, next: 0, throws: [thrown], ...rest });
    return playGame(file, { seed: 1 }).events.find(({ type }) => type === 'move').to;
  }

  it('takes the bus to the only square that has no hotel', () => {
    const buildings = { 16: 5, 18: 5, 19: 5 };
    const ann = { position: 14, deeds: [15] };
    expect(moveOf(ann, { deeds: [16, 18, 19] }, [1, 4, 'bus'], { buildings })).toBe(15);
  });

  it('takes the bus to the deed that completes its group', () => {
    expect(moveOf({ position: 15, deeds: [16, 18] }, {}, [4, 1, 'bus'])).toBe(19);
  });

  it('goes on a triple to that deed, and not to the next for sale', () => {
    expect(moveOf({ position: 0, deeds: [16, 18] }, {}, [2, 2, 2])).toBe(19);
  });
});
