import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { ENGINE } from '../src/core.js';
import {
  type BoardFile,
  type GameFile,
  type GameRow,
  InputError,
  play,
  simulate,
  type SimulateOptions,
  type SimulateResult,
  type StrategyFunc,
} from '../src/index.js';
import { anyGame } from './support/arbitraries.js';

const GAMES = 600;
const run = (game: GameFile, options?: SimulateOptions) =>
  simulate(game, { games: GAMES, seed: 1, threads: 1, ...options });

async function runWithRows(game: GameFile, options?: SimulateOptions) {
  const rows: GameRow[] = [];
  const result = await run(game, { ...options, onRows: (some) => void rows.push(...some) });
  return { result, rows };
}

const REST = { kind: 'rest' } as const;
const ruinous = (name: string) => ({ kind: 'street' as const, name, price: 100, rent: [5000] });

/** Go, these squares, and empty ones up to 12. The one die shows 1 or 2. */
function lane(squares: BoardFile['squares'], { rules, ...game }: GameFile): GameFile {
  return {
    preset: 'classic',
    board: { squares: [{ kind: 'go' }, ...squares, ...Array(11 - squares.length).fill(REST)] },
    rules: { dice: [2], order: 'fixed', ...rules },
    players: ['passive', 'passive'],
    ...game,
  };
}

const ann = { name: 'Ann', strategy: 'passive' };
/** Bob and Cy start past the squares that matter. */
const bob = { name: 'Bob', strategy: 'passive', position: 6 };
const cy = { name: 'Cy', strategy: 'passive', position: 6 };

const exactly = (value: number) => ({ value, low: value, high: value });
const column = ({ squares }: SimulateResult, key: keyof SimulateResult['squares'][number]) =>
  squares.map((square) => square[key]);
/** A figure for each square of the lane: these, and then zeros. */
const padded = (...shares: unknown[]) => [...shares, ...Array(12 - shares.length).fill(0)];

function expectHalf(share: number, size = GAMES): void {
  expect(Math.abs(share - 0.5)).toBeLessThan((4 * 0.5) / Math.sqrt(size));
}

describe('positions whose answer is known', () => {
  const STREETS = [ruinous('One'), ruinous('Two'), ruinous('Three'), ruinous('Four')];
  const doomed = [
    { ...ann, deeds: [3] },
    { ...bob, deeds: [1, 2] },
  ];

  test('Ann is ruined by her first throw, whatever it is', async () => {
    const result = await run(lane(STREETS, { players: doomed }));
    // Wilson's interval for none of n reaches z^2 / (n + z^2).
    const reach = 1.96 ** 2 / (GAMES + 1.96 ** 2);
    const never = { value: 0, low: 0, high: expect.closeTo(reach, 5) };
    const always = { value: 1, low: expect.closeTo(1 - reach, 5), high: 1 };
    expect(result).toMatchObject({
      engine: ENGINE,
      preset: 'classic',
      seed: 1,
      games: GAMES,
      atLimit: 0,
      turns: exactly(1),
      rounds: exactly(1),
      finishedTurns: exactly(1),
      medianTurns: 1,
      players: [
        { name: 'Ann', wins: 0, losses: GAMES, ties: 0, winRate: never, score: never },
        { name: 'Bob', wins: GAMES, losses: 0, ties: 0, winRate: always, score: always },
      ],
      strategies: [{ name: 'passive', winRate: { value: 0.5 } }],
      seats: [
        { wins: 0, winRate: never },
        { wins: GAMES, winRate: always },
      ],
      best: 'Bob',
      bestIsClear: true,
      inJail: 0,
    });
    expect(result.players.map(({ tieRate }) => tieRate)).toEqual([never, never]);
    expect(result).not.toHaveProperty('partial');
    expect(column(result, 'name').slice(1, 5)).toEqual(['One', 'Two', 'Three', 'Four']);
    const { landed } = result.squares[1];
    expectHalf(landed);
    expect(column(result, 'landed')).toEqual(padded(0, landed, expect.closeTo(1 - landed, 12)));
    expect(column(result, 'lostOn')).toEqual(column(result, 'landed'));
    // Bob inherits square 3, but the count is taken just before that.
    expect(column(result, 'ownedByWinner')).toEqual(padded(0, 1, 1));
    expect(column(result, 'ownedBySecond')).toEqual(padded(0, 0, 0, 1));
  });

  test('five wins in five name a best player, but could be chance', async () => {
    expect(await run(lane(STREETS, { players: doomed }), { games: 5 })).toMatchObject({
      best: 'Bob',
      bestIsClear: false,
    });
  });

  test('one who starts out of the game loses, but on no square', async () => {
    const result = await run(lane(STREETS, { players: [...doomed, { ...cy, out: true }] }));
    expect(result.players[2]).toMatchObject({ wins: 0, losses: GAMES, ties: 0 });
    expect(result.squares[cy.position].lostOn).toBe(0);
  });

  test('in a draw, those still in tie and those out lose', async () => {
    const result = await run(lane(STREETS, { players: [...doomed, cy], rules: { maxRounds: 1 } }));
    const tied = { wins: 0, losses: 0, ties: GAMES, tieRate: { value: 1 }, score: { value: 0.5 } };
    expect(result).toMatchObject({
      atLimit: GAMES,
      turns: exactly(3),
      rounds: exactly(1),
      finishedTurns: null,
      players: [{ wins: 0, losses: GAMES, ties: 0, score: { value: 0 } }, tied, tied],
      seats: [{ wins: 0 }, { wins: 0 }, { wins: 0 }],
      best: null,
      bestIsClear: false,
    });
    expect(result.squares[1].lostOn + result.squares[2].lostOn).toBeCloseTo(1, 12);
    expect(column(result, 'ownedByWinner')).toEqual(padded());
    expect(column(result, 'ownedBySecond')).toEqual(padded());
  });

  test('where a 1 ruins Ann and a 2 leads to a draw, each share has its own base', async () => {
    const result = await run(
      lane([ruinous('One')], { players: [ann, { ...bob, deeds: [1] }], rules: { maxTurns: 2 } }),
    );
    const drawn = result.atLimit;
    const won = GAMES - drawn;
    expectHalf(drawn / GAMES);
    expect(result).toMatchObject({
      turns: { value: (won + 2 * drawn) / GAMES },
      finishedTurns: exactly(1),
      medianTurns: 1.5 + Math.sign(drawn - won) / 2,
      players: [
        { wins: 0, losses: won, ties: drawn, score: { value: drawn / 2 / GAMES } },
        {
          wins: won,
          losses: 0,
          ties: drawn,
          winRate: { value: won / GAMES },
          tieRate: { value: drawn / GAMES },
          score: { value: (won + drawn / 2) / GAMES },
        },
      ],
      best: 'Bob',
    });
    expect(result.squares[1]).toEqual({
      name: 'One',
      landed: won / (won + 2 * drawn),
      lostOn: 1,
      ownedByWinner: 1,
      ownedBySecond: 0,
    });
  });

  test('a game won at the limit is at the limit, and its deeds are counted there', async () => {
    const result = await run(
      lane(STREETS, {
        rules: { maxRounds: 1, onLimit: 'cash' },
        players: [
          { ...ann, position: 6, cash: 10, deeds: [1] },
          { ...bob, cash: 20, deeds: [2] },
          { ...cy, cash: 30, deeds: [3] },
        ],
      }),
    );
    expect(result).toMatchObject({ atLimit: GAMES, finishedTurns: null, best: 'Cy' });
    expect(column(result, 'ownedByWinner')).toEqual(padded(0, 0, 0, 1));
    expect(column(result, 'ownedBySecond')).toEqual(padded(0, 0, 1));
    expect(column(result, 'lostOn')).toEqual(padded());
  });

  test('a visit counts as landed on the jail, and being sent there as inJail too', async () => {
    const result = await run(
      lane([{ kind: 'jail' }, { kind: 'go-to-jail' }], { rules: { maxRounds: 1 } }),
    );
    expect(column(result, 'landed')).toEqual(padded(0, 1));
    expectHalf(result.inJail, 2 * GAMES);
  });

  test('a failed throw in jail is a throw that ends in jail', async () => {
    // One die never shows doubles.
    const players = [{ ...ann, position: 1, jail: 0 }, bob];
    const result = await run(lane([{ kind: 'jail' }], { players, rules: { maxRounds: 2 } }));
    expect([result.inJail, result.squares[1].landed]).toEqual([0.5, 0.5]);
  });

  test("landed is taken after cards, and leaves out a utility's fresh throw", async () => {
    const card = { kind: 'card', deck: 'chance' } as const;
    const utility = { kind: 'utility' as const, price: 100, rent: [4] };
    const result = await run(
      lane([], {
        board: {
          squares: [{ kind: 'go' }, card, card, REST, utility, ...Array(7).fill(REST)],
          decks: { chance: [{ nearest: 'utility' }] },
        },
        players: [ann, { ...bob, deeds: [4] }],
        rules: { maxRounds: 1 },
      }),
    );
    expect(column(result, 'landed').slice(0, 5)).toEqual([0, 0, 0, 0, 0.5]);
  });

  test('turns and rounds already played are counted', async () => {
    const played = { turns: 40, rounds: 20 };
    expect(await run(lane(STREETS, { players: doomed, next: 0, played }))).toMatchObject({
      turns: exactly(41),
      rounds: exactly(21),
    });
  });

  describe('where the first seat always wins', () => {
    // Nothing happens, and a tie in cash goes to the first in turn order.
    const level = (order: 'fixed' | 'rotate', players = ['passive', 'buyer', 'passive']) =>
      run(lane([], { players, rules: { order, maxRounds: 1, onLimit: 'cash' } }));

    test('rotating shares the wins among the players, but not among the seats', async () => {
      const result = await level('rotate');
      expect(result.players.map(({ name, wins }) => [name, wins])).toEqual([
        ['passive', GAMES / 3],
        ['buyer', GAMES / 3],
        ['passive 2', GAMES / 3],
      ]);
      expect(result.seats.map(({ wins }) => wins)).toEqual([GAMES, 0, 0]);
      expect(result).toMatchObject({ bestIsClear: false, warnings: [] });
    });

    test('a strategy gets the mean over its seats, and a fixed order earns a warning', async () => {
      expect(await level('fixed')).toMatchObject({
        strategies: [
          { name: 'passive', wins: GAMES / 2, winRate: { value: 0.5 }, score: { value: 0.5 } },
          { name: 'buyer', wins: 0, losses: GAMES, winRate: { value: 0 } },
        ],
        warnings: [expect.stringContaining('order=rotate')],
      });
    });

    test('a strategy with its default spelled out is the same strategy', async () => {
      expect(await level('fixed', ['cautious', 'cautious:reserve=80'])).toMatchObject({
        strategies: [{ seats: 2 }],
        warnings: [],
      });
    });
  });
});

// A game that records no events takes a short cut in the engine.
test('row K of a run is game K of play, and the totals are those of the rows', async () => {
  const games = 5;
  await fc.assert(
    fc.asyncProperty(anyGame(), fc.nat(), async (game, seed) => {
      const { result, rows } = await runWithRows(game, { games, seed });
      expect(rows).toHaveLength(games);
      for (const [index, row] of rows.entries()) {
        const { outcome, winner, turns, rounds, ranking, final, worth } = await play(game, {
          seed,
          gameNumber: index + 1,
        });
        expect({ ...row, players: row.players.toSorted((a, b) => a.seat - b.seat) }).toEqual({
          game: index + 1,
          outcome,
          winner,
          turns,
          rounds,
          ranking,
          players: final.players.map(({ name, cash, out }, seat) => ({
            name,
            seat: seat + 1,
            cash,
            worth: worth[seat],
            out,
          })),
        });
      }
      expect(result.atLimit).toBe(rows.filter(({ outcome }) => outcome === 'limit').length);
      expect(result.turns.value).toBe(rows.reduce((sum, { turns }) => sum + turns, 0) / games);
      for (const { name, wins } of result.players)
        expect(wins).toBe(rows.filter(({ winner }) => winner === name).length);
    }),
    { seed: 3, numRuns: 250 },
  );
});

test('landed and inJail are what the events of the same games tell', async () => {
  const games = 3;
  await fc.assert(
    fc.asyncProperty(anyGame(), fc.nat(), async (game, seed) => {
      const result = await run(game, { games, seed });
      const ends: { square: number; jailed: boolean }[] = [];
      for (let gameNumber = 1; gameNumber <= games; gameNumber++) {
        const { start, events } = await play(game, { seed, gameNumber });
        const now = start.players.map(({ position }) => ({ square: position, jailed: false }));
        for (const event of events) {
          if (event.type === 'turn' || (event.type === 'throw' && event.purpose !== 'rent')) {
            // A copy, so that what follows does not change where the last throw ended.
            now[event.player] = { ...now[event.player] };
            if (event.type === 'throw') ends.push(now[event.player]);
          } else if (event.type === 'move') now[event.player].square = event.to;
          else if (event.type === 'release') now[event.player].jailed = false;
          // One who cannot pay the fine after a last failed throw is out, and so not in jail.
          else if (event.type === 'out' && now[event.player] === ends.at(-1))
            now[event.player].jailed = false;
          else if (event.type === 'jail')
            Object.assign(now[event.player], { square: event.square, jailed: true });
        }
      }
      const shareOf = (some: unknown[]) => some.length / (ends.length || 1);
      expect(column(result, 'landed')).toEqual(
        result.squares.map((_, index) => shareOf(ends.filter(({ square }) => square === index))),
      );
      expect(result.inJail).toBe(shareOf(ends.filter(({ jailed }) => jailed)));
    }),
    { seed: 4, numRuns: 150 },
  );
});

describe('a run', () => {
  test('is 300 games of simple by default, with a fresh seed that repeats it', async () => {
    const first = await simulate();
    expect(first).toMatchObject({ preset: 'simple', games: 300 });
    expect(await simulate({}, { seed: first.seed })).toEqual(first);
    expect((await simulate({}, { games: 1 })).seed).not.toBe(first.seed);
  });

  test('reports progress that rises to the total', async () => {
    const seen: number[] = [];
    await run(
      {},
      {
        onProgress({ done, total, resultSoFar }) {
          expect([total, resultSoFar().games]).toEqual([GAMES, done]);
          expect(done).toBeGreaterThan(seen.at(-1) ?? 0);
          seen.push(done);
        },
      },
    );
    expect(seen.length).toBeGreaterThan(1);
    expect(seen.at(-1)).toBe(GAMES);
  });

  test.for([1, 2])('aborted on %i thread(s) gives games 1 to m, as partial', async (threads) => {
    const controller = new AbortController();
    const { result, rows } = await runWithRows(
      {},
      {
        games: 1e10,
        threads,
        signal: controller.signal,
        onProgress: ({ done }) => done >= 50 && controller.abort(),
      },
    );
    const whole = await runWithRows({}, { games: result.games });
    expect(result.games).toBeGreaterThanOrEqual(50);
    expect(result).toEqual({ ...whole.result, partial: true });
    expect(rows).toEqual(whole.rows);
  });

  test('aborted before it starts rejects with the reason', async () => {
    const reason = new Error('no longer wanted');
    await expect(run({}, { signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
  });

  test('plays a function strategy inline, even with threads asked for', async () => {
    const thrifty = vi.fn<StrategyFunc>(({ cash, price }) => cash - price >= 80);
    const own = await run(
      { players: [{ name: 'Ann', strategy: 'thrifty' }, 'impulsive'] },
      { threads: 2, strategies: { thrifty } },
    );
    // The function is the rule that `cautious` follows.
    const plain = await run({ players: [{ name: 'Ann', strategy: 'cautious' }, 'impulsive'] });
    expect(thrifty).toHaveBeenCalled();
    expect([own.turns, own.seats, own.squares]).toEqual([plain.turns, plain.seats, plain.squares]);
  });

  test('names the game and seed in which a strategy throws', async () => {
    const broken = () => {
      throw new Error('no idea');
    };
    await expect(run({ players: ['broken', 'buyer'] }, { strategies: { broken } })).rejects.toThrow(
      /game 1 of seed 1: .*no idea/,
    );
  });

  test('gives bad input that is met on a thread as an InputError', async () => {
    const rich = { players: [{ strategy: 'passive', cash: 2 ** 53 }, 'passive'] };
    const failure = await run(rich, { threads: 2 }).catch((error: unknown) => error);
    expect(failure).toBeInstanceOf(InputError);
    expect(failure).toMatchObject({ message: expect.stringMatching(/game 1 of seed 1: .*2\^53/) });
  });

  test.for<[object, RegExp]>([
    [{ games: 0 }, /^games: /],
    [{ games: 1e10 + 1 }, /^games: .*10,000,000,000/],
    [{ seed: 1.5 }, /^seed: /],
    [{ threads: 0 }, /^threads: /],
    [{ gmes: 5 }, /"gmes".*"games"/],
  ])('refuses the option %j', async ([options, message]) => {
    await expect(run({}, options)).rejects.toThrow(message);
  });
});

test('a game with over a million events is played to its end, and marked eventsCut', async () => {
  const game = lane([], { rules: { maxRounds: null, maxTurns: 400_000 } });
  const { eventsCut, events, turns, final } = await play(game, { seed: 1 });
  const { rows } = await runWithRows(game, { games: 1 });
  expect([eventsCut, turns]).toEqual([true, 400_000]);
  // The turn that passes the limit is told whole, and here a turn has at most four events.
  expect(events.length).toBeGreaterThanOrEqual(1e6);
  expect(events.length).toBeLessThan(1e6 + 4);
  expect(final.players.map(({ cash }) => cash)).toEqual(rows[0].players.map(({ cash }) => cash));
  expect((await play({}, { seed: 1 })).eventsCut).toBeUndefined();
});
