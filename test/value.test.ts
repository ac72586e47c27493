import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BOARDS, type GameFile, playGame, winChances } from '../src/core.js';
import { Dealer, unplayed } from '../src/engine/dealer.js';
import { Random } from '../src/engine/random.js';
import { legalTrade, makeTrade } from '../src/engine/trades.js';
import { GameView } from '../src/engine/view.js';
import { readSetup } from '../src/rules/setup.js';
import { exp, log } from '../src/strategies/value/arithmetic.js';
import { Stage } from '../src/strategies/value/features.js';
import { inputsFor, PLAYER_FEATURES, TABLE_FEATURES } from '../src/strategies/value/inputs.js';
import { readValue } from '../src/strategies/value/network-value.js';
import * as network from '../src/strategies/value/network.js';
import { Reach } from '../src/strategies/value/reach.js';
import { readLinearValue } from '../src/strategies/expert/linear/value.js';
import { makeDealer } from '../src/strategies/registry.js';
import { surveyBoard } from '../src/strategies/survey.js';
import { anyDeal, anyGame } from './support/arbitraries.js';

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
const classic = (players: GameFile['players'], rest: GameFile = {}) => ({
  preset: 'classic',
  players,
  ...rest,
});
const MIDDLE = classic(
  [
    { cash: 300, position: 10, deeds: [16, 18, 19, 5, 39] },
    { cash: 700, position: 24, deeds: [21, 23, 15, 25, 12] },
    { cash: 450, position: 3, deeds: [6, 8, 9, 24, 37] },
  ],
  { buildings: { 16: 2, 18: 2, 19: 3, 6: 1, 8: 1, 9: 1 }, mortgaged: [39] },
);

describe('exact arithmetic', () => {
  it('agrees with Math to seven digits', () => {
    for (let x = -40; x <= 40; x += 0.173) {
      expect(exp(x) / Math.exp(x)).toBeCloseTo(1, 7);
      expect(log(Math.exp(x))).toBeCloseTo(x, 7);
    }
  });
});

describe('the network', () => {
  it('has a stored weight for each place in it', () => {
    expect(readFileSync('src/strategies/value/weights.bin')).toHaveLength(2 * network.WEIGHT_COUNT);
  });

  it.each([2, 3, 16])('gives what its formula does, for %d players', (players) => {
    const { WIDTH } = network;
    const random = new Random();
    random.seed(1, players, 0);
    const weights = Array.from(
      { length: network.WEIGHT_COUNT },
      () => (random.fraction() - 0.5) / 2,
    );
    const features = Array.from({ length: inputsFor(players) }, () =>
      random.fraction() < 0.7 ? 0 : 4 * random.fraction() - 1,
    );
    const inputs = features.map((x) => (3 * x) / (1 + Math.abs(x)));
    const through = (from: number[], start: number, unit: number) =>
      sum(from.map((x, at) => x * weights[start + at * WIDTH + unit]));
    const units = (count: number, of: (unit: number) => number) =>
      Array.from({ length: count }, (_, unit) => of(unit));
    const second = Array.from({ length: players }, (_, place) => {
      const own = inputs.slice(inputsFor(place)).slice(0, PLAYER_FEATURES);
      const table = inputs.slice(0, TABLE_FEATURES);
      const first = units(WIDTH, (unit) =>
        Math.max(
          0,
          weights[unit] +
            through(table, network.TABLE_WEIGHTS, unit) +
            through(own, network.PLAYER_WEIGHTS, unit),
        ),
      );
      return units(
        WIDTH,
        (unit) =>
          weights[network.SECOND_BIASES + unit] + through(first, network.SECOND_WEIGHTS, unit),
      );
    });
    const scores = second.map((own) =>
      sum(
        units(WIDTH / 2, (unit) => {
          const rivals = sum(
            second.filter((other) => other !== own).map((other) => other[WIDTH / 2 + unit]),
          );
          return (
            weights[network.SCORE_WEIGHTS + unit] * Math.max(0, own[unit] + rivals / (players - 1))
          );
        }),
      ),
    );
    const net = new network.Network(weights);
    net.inputs.set(features);
    net.squash(players);
    net.evaluate(players);
    scores.forEach((score, place) =>
      expect(Math.log(net.strengths[place])).toBeCloseTo(score - Math.max(...scores), 4),
    );
  });
});

it('foresees a throw, a second one after doubles, and a stay in jail', () => {
  const street = { kind: 'street', price: 100, rent: [10] };
  const squares = [{ kind: 'go' }, { kind: 'jail' }, ...Array(38).fill(street)];
  const reach = new Reach(unplayed(readSetup(classic([{}, {}], { board: { squares } }))), [6, 6]);
  // The deed on square 7: by a seven, or by 1+1 and a five, or 2+2 and a three.
  expect(reach.from(0).next[5]).toBeCloseTo(6 / 36 + (4 + 2) / 36 / 36, 12);
  expect([...reach.from(reach.inJail).next.slice(0, 3)]).toEqual([0, 1 / 36, 0]);
});

describe('winChances', () => {
  // In whole games of masters, the first of 6 wins 1.3 times an even share, and the first of 16 twice.
  it.each([
    [2, 0.12],
    [3, 0.13],
    [4, 0.14],
    [6, 0.3],
    [16, 1],
  ])(
    'gives %d players at the start an even share, but for what their seats are worth',
    (seats, worth) => {
      const chances = winChances(classic(Array(seats).fill('trader')));
      expect(chances).toEqual(chances.toSorted((a, b) => b - a));
      for (const chance of chances) expect(Math.abs(chance * seats - 1)).toBeLessThan(worth);
    },
  );

  it('is a share of 1 for each player still in, at any turn of any game', () => {
    fc.assert(
      fc.property(anyGame(), anyDeal, (file, { seed, gameNumber }) => {
        const dealer = makeDealer(readSetup(file));
        const view = new GameView(dealer.game);
        dealer.deal(seed, gameNumber);
        for (const turns of [0, 7, 30, 100]) {
          dealer.play(turns);
          const chances = winChances(view);
          expect(sum(chances)).toBeCloseTo(1, 12);
          for (const { seat, out } of view.players)
            expect(out ? chances[seat] === 0 : chances[seat] >= 0).toBe(true);
        }
      }),
      { seed: 3, numRuns: 150 },
    );
  });

  it('knows hotels from a rival with nothing, and who leads as a game by worth runs out', () => {
    const hotels = { buildings: { 16: 5, 18: 5, 19: 5 } };
    expect(
      winChances(classic([{ deeds: [16, 18, 19] }, { cash: 100 }], hotels))[0],
    ).toBeGreaterThan(0.95);
    const lastRound = {
      rules: { maxRounds: 30, onLimit: 'worth' },
      played: { rounds: 29, turns: 58 },
    } as const;
    expect(winChances(classic([{ cash: 500 }, { cash: 2500 }], lastRound))[1]).toBeGreaterThan(0.9);
  });

  it('rises with cash', () => {
    const chances = [0, 100, 300, 600, 1200, 2500].map(
      (cash) =>
        winChances({
          ...MIDDLE,
          players: MIDDLE.players!.with(0, { ...(MIDDLE.players![0] as object), cash }),
        })[0],
    );
    expect(chances).toEqual(chances.toSorted((a, b) => a - b));
  });

  it.each([200, 600])(
    'falls by no more than its noise of a point with a free deed that completes a second group, with %d in cash',
    (cash) => {
      const chanceWith = (deeds: number[]) =>
        winChances(
          classic(
            [
              { cash, deeds: [26, 27, 29, 16, 18, ...deeds] },
              { cash: 500, deeds: [5, 15, 39] },
              { cash: 500, deeds: [21, 31] },
            ],
            {
              buildings: { 26: 1, 27: 2, 29: 2 },
            },
          ),
        )[0];
      expect(chanceWith([19])).toBeGreaterThan(chanceWith([]) - 0.01);
    },
  );

  it('is how the game ended, once it has', () => {
    const ended = (rules: GameFile['rules']) => {
      let chances: number[] = [];
      const watcher = {
        shouldBuy: () => false,
        endGame: (_, { game }) => (chances = winChances(game)),
      };
      const players = [{ strategy: 'watcher' }, { strategy: 'passive', cash: 9000 }];
      playGame(classic(players, { rules, next: 0 }), { seed: 1, strategies: { watcher } });
      return chances;
    };
    expect([ended({ maxRounds: 1 }), ended({ maxRounds: 1, onLimit: 'cash' })]).toEqual([
      [0.5, 0.5],
      [0, 1],
    ]);
  });

  it("takes no notice of squares' names, nor of the size of the money", () => {
    const times = (value: unknown, key = ''): unknown => {
      if (Array.isArray(value)) return value.map((item) => times(item, key));
      if (typeof value === 'object' && value !== null)
        return Object.fromEntries(
          Object.entries(value).map(([name, item]) => [name, times(item, name)]),
        );
      if (key === 'name' || key === 'group') return `other ${String(value)}`;
      return /^(price|rent|houseCost|amount|cash|each|repairs)$/.test(key)
        ? 10_000 * Number(value)
        : value;
    };
    const inMillions = times({ ...MIDDLE, board: BOARDS.classic }) as GameFile;
    const chances = winChances({ ...inMillions, rules: { salary: 2_000_000, jailFine: 500_000 } });
    winChances(MIDDLE).forEach((chance, seat) => expect(chances[seat]).toBeCloseTo(chance, 2));
  });
});

describe.each([
  ["master's", (view) => readValue(view, Stage.ToBuild), 5],
  // It measures money by the table's wealth as it was read, which the interest changes a little.
  ["expert's", readLinearValue, 1],
])('a trade on paper, by %s value', (_, read, digits) => {
  it("gains what the engine's does, and is undone without trace", () => {
    const idle = () => ({ shouldBuy: () => false });
    const dealer = new Dealer(readSetup({ ...MIDDLE, next: 0 }), [idle, idle, idle]);
    const { game, view } = dealer;
    dealer.deal(1, 1);
    const logOdds = (chance: number) => Math.log(chance / (1 - chance));
    const value = read(view);
    const before = logOdds(value.chance(2));
    value.move(view.board.propertyAt(39)!, 2);
    value.move(view.board.propertyAt(5)!, 2);
    value.pay(2, 400);
    value.pay(0, -400);
    value.update();
    const onPaper = value.gain(2);
    value.undo();
    value.update();
    expect(value.gain(2)).toBeCloseTo(0, 6);
    const [ann] = game.players;
    makeTrade(game, ann, legalTrade(game, ann, { with: 2, give: [5, 39], take: [], cash: -400 })!);
    expect(Math.abs(onPaper)).toBeGreaterThan(0.1);
    expect(logOdds(read(view).chance(2)) - before).toBeCloseTo(onPaper, digits);
  });
});

describe('under other rules', () => {
  const first = (own: object, rest: GameFile = {}) => winChances(classic([own, {}], rest))[0];

  it.each([{ salary: 400 }, { turnIncome: 40 }])('a player gains by %j', (rules) => {
    expect(first({ rules })).toBeGreaterThan(first({}) + 0.05);
  });

  it('a player with one die, who earns half as often, loses by it', () => {
    expect(first({ rules: { dice: [6] } })).toBeLessThan(first({}) - 0.05);
  });

  it('a player who will miss a turn is in no danger from the hotels ahead', () => {
    const owner = { deeds: [16, 18, 19] };
    const chance = (skips: number) =>
      winChances(
        classic([{ position: 11, skips, deeds: [21, 23, 24] }, owner], {
          buildings: { 16: 5, 18: 5, 19: 5 },
        }),
      )[0];
    expect(chance(1)).toBeGreaterThan(chance(0));
  });

  it('a lead counts for more near the goal', () => {
    const lead = { cash: 2900 };
    expect(first(lead, { rules: { goalWorth: 3000 } })).toBeGreaterThan(first(lead));
  });

  it('follows the rules from seat to seat as games are dealt', () => {
    const game = classic([{ rules: { salary: 600 } }, {}], { rules: { order: 'rotate' } });
    const dealer = makeDealer(readSetup(game));
    const view = new GameView(dealer.game);
    const leads = [1, 2].map((gameNumber) => {
      dealer.deal(1, gameNumber);
      return winChances(view)[0] > 0.5;
    });
    expect(leads).toEqual([true, false]);
  });

  it('surveys a board that pays interest, stops on the way and misses turns', () => {
    const over = {
      kind: 'action',
      do: [{ percent: 50 }, { cash: 30 }, { advance: 3 }, { forward: 1 }, { skip: 1 }],
    };
    const squares = [{ kind: 'go' }, over, over, { kind: 'street', price: 100, rent: [10] }];
    const setup = readSetup(classic([{}, {}], { board: { squares }, rules: { dice: [2] } }));
    const { visits, salaryEachTurn } = surveyBoard(new GameView(unplayed(setup)));
    // Every other turn is played, and each of those goes once round.
    expect(visits[3]).toBeCloseTo(0.5, 3);
    expect(salaryEachTurn).toBeCloseTo((200 + 30) / 2, 1);
  });
});
