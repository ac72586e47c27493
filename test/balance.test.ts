import { describe, expect, it } from 'vitest';
import { report as balanceReport } from '../src/commands/balance/report.js';
import { balance, type BoardFile, compare, type GameFile, type Progress } from '../src/index.js';
import { applySetting } from '../src/rules/amend.js';
import type { DeedSquare } from '../src/rules/board.js';
import { readSetup } from '../src/rules/setup.js';
import { reportHtml } from '../src/views/report/document.js';
import { resultSchema } from './support/results.js';

type Squares = BoardFile['squares'];

const RUN = { games: 20, seed: 1, threads: 1 };
const street = (rent: number, group?: string) => ({
  kind: 'street' as const,
  price: 100,
  rent: [rent],
  group,
});
const streets = (count: number) => Array.from({ length: count }, () => street(30));
const gameOn = (squares: Squares, rules: GameFile['rules'] = {}): GameFile => ({
  preset: 'simple',
  board: { squares },
  players: ['impulsive', 'impulsive', 'impulsive'],
  rules: { maxRounds: 100, ...rules },
});
const PLANTED = gameOn(
  ['red', 'blue', 'gold', 'green'].flatMap((group) =>
    Array.from({ length: 3 }, () => street(group === 'gold' ? 200 : 20, group)),
  ),
);

describe('balance', () => {
  it('finds a group whose rents are ten times too high, and a cure that compare repeats', async () => {
    const run = { ...RUN, games: 200 };
    const result = await balance(PLANTED, run);
    const { holdings, findings, trials } = result;
    expect(balanceReport(result, readSetup(PLANTED)).lead).toMatch(
      /^This board is not balanced for 3 players: .*owning gold helps too much/,
    );
    expect(findings).toContainEqual({ kind: 'strong', holding: 2 });
    // Every square of a plain ring is reached equally often.
    expect(holdings[0].paybackTurns! / holdings[2].paybackTurns!).toBeCloseTo(10);
    const cure = trials.find(({ kind }) => kind === 'strong')!;
    const { squares } = readSetup(cure.vs.reduce(applySetting, PLANTED)).board;
    const [red, gold] = [0, 6].map((at) => (squares[at] as DeedSquare).rent[0]);
    expect(gold / red).toBeLessThan(3);
    expect(cure.holder!.high).toBeLessThan(0);
    const { verdict, change } = await compare(PLANTED, { ...run, vs: cure.vs });
    expect(cure).toMatchObject({ verdict, turns: change.turns });
  });

  it('measures a game with the speed die as played, and says why', async () => {
    const game = gameOn(streets(6), { dice: [6, 6], speedDie: 'always', maxRounds: 20 });
    const result = await balance(game, RUN);
    expect(result.holdings.map(({ paybackTurns }) => paybackTurns)).toEqual(Array(6).fill(null));
    expect(result.landed.reduce((sum, share) => sum + share)).toBeCloseTo(1);
    expect(balanceReport(result, readSetup(game)).notes.join()).toContain('who owns what');
  });

  it("keeps the players' own rules, and says whose dice the paybacks are for", async () => {
    const players = [
      { name: 'Ann', strategy: 'passive', rules: { turnIncome: 1000, dice: [4] } },
      { strategy: 'passive' },
    ];
    const game = { ...gameOn(streets(2), { goalWorth: 3000, startCash: 0, salary: 0 }), players };
    const result = await balance(game, RUN);
    // Ann is worth 3,000 after her third turn, which is the fifth or the sixth.
    expect([5, 5.5, 6]).toContain(result.tables[0].medianTurns);
    expect(result.solvedFor).toBe('Ann');
    expect(result.trials.map(({ vs }) => vs)).toEqual([['goalWorth=6000']]);
  });

  it("hastens a race to a goal with more salary, a player's own too", async () => {
    const players = ['passive', { strategy: 'passive', rules: { salary: 2 } }];
    const rules = { goalWorth: 9000, startCash: 1000, salary: 1 };
    const { trials } = await balance({ ...gameOn(streets(2), rules), players }, RUN);
    expect(trials.map(({ vs }) => vs)).toEqual([
      ['salary=2', 'players.1.rules.salary=4'],
      ['goalWorth=5000'],
    ]);
  });

  it('does not call a deed unreached that a list stops on and leaves', async () => {
    const over = { kind: 'action', do: [{ advance: 3 }, { forward: 1 }] } as const;
    const game = gameOn([{ kind: 'rest' }, over, over, street(30)], { dice: [2] });
    const { quietSquares } = await balance(game, RUN);
    expect(quietSquares).toEqual([]);
  });

  it('singles out no deed where all are alike', async () => {
    const { findings } = await balance(gameOn(streets(6)), { ...RUN, games: 100 });
    expect(findings.filter(({ holding }) => holding !== null)).toEqual([]);
  });

  it.each([
    [
      1500,
      true,
      'This board is balanced for 3 players. Its holdings are more even than those of the classic game',
    ],
    [5, null, 'It is not yet clear whether this board is balanced'],
  ])('judges an even board by %i games: %s', async (games, balanced, words) => {
    // Deeds that cost and earn nothing favour nobody, and luck with the bonus decides.
    const idle = { ...street(0), price: 0 };
    const game = gameOn([idle, { kind: 'bonus', amount: 1000 }, idle, { kind: 'tax', amount: 7 }], {
      maxRounds: 30,
      salary: 1,
      startCash: 1000,
    });
    const result = await balance(game, { ...RUN, games });
    expect(result.balanced).toBe(balanced);
    expect(balanceReport(result, readSetup(game)).lead).toContain(words);
  });

  it('finds a square that the dice cannot reach, and a deed that earns nothing', async () => {
    // A throw of 1 or 2 cannot clear two squares that both send a player to jail.
    const squares: Squares = [
      { kind: 'jail' },
      street(0),
      street(90),
      { kind: 'go-to-jail' },
      { kind: 'go-to-jail' },
      street(90),
    ];
    const { quietSquares } = await balance(gameOn(squares, { dice: [2] }), RUN);
    expect(quietSquares).toMatchObject([
      { square: 1, reason: 'never-pays-back' },
      { square: 5, reason: 'never-reached' },
    ]);
  });

  it('reports a change that does not help, on a board where nobody can lose', async () => {
    const { tables, trials } = await balance(gameOn([{ kind: 'go' }, { kind: 'rest' }]), RUN);
    expect(tables.map(({ players, limitRate }) => [players, limitRate.value])).toEqual(
      [2, 3, 4, 5, 6].map((players) => [players, 1]),
    );
    expect(trials.map(({ vs, verdict }) => [vs, verdict])).toEqual(
      ['salary=50', 'startCash=150'].map((change) => [
        [change],
        expect.stringMatching(/^no difference that 20 games can show/),
      ]),
    );
  });

  it.each<[string, GameFile, string]>([
    ['no deeds', gameOn([{ kind: 'go' }, { kind: 'rest' }]), 'This board has no deeds'],
    ['2 squares', gameOn(streets(2)), 'Street 1'],
    [
      '1,000 squares',
      gameOn(streets(1000), { maxRounds: 5 }),
      'Of 1,000 groups and lone deeds, 12 were',
    ],
    ['deeds dearer than the starting cash', gameOn(streets(2), { startCash: 50 }), 'too dear'],
    ['dealt deeds', { preset: 'short' }, 'railroads'],
  ])(
    'reports on a board with %s',
    async (_, game, words) => {
      const result = await balance(game, { ...RUN, games: 3 });
      const html = reportHtml(balanceReport(result, readSetup(game)));
      expect(html).toContain(words);
      expect(html).not.toMatch(/NaN|undefined|Infinity/);
      expect(resultSchema('balance').parse(result)).toEqual(result);
    },
    60_000,
  );

  it('counts progress once over all runs', async () => {
    const told: Progress[] = [];
    await balance(PLANTED, { ...RUN, onProgress: (progress) => told.push(progress) });
    const done = told.map((progress) => progress.done);
    expect(done).toEqual(done.toSorted((a, b) => a - b));
    expect(new Set(told.slice(0, -1).map(({ total }) => total)).size).toBe(1);
    expect(told.at(-1)!.total).toBe(done.at(-1));
  });

  it('ends its count at the games that it played', async () => {
    let [dealt, done] = [0, 0];
    const strategies = {
      first: {
        shouldBuy: () => true,
        startGame: ({ player }) => void (dealt += Number(player.seat === 0)),
      },
    };
    const game = { preset: 'business-house', players: ['first', 'first'] };
    await balance(game, {
      games: 10,
      seed: 1,
      strategies,
      onProgress: (progress) => (done = progress.done),
    });
    // Other players have 1 game for skill here, and on classic 1 for skill, 2 for suspense and 3 at each of 11 starts.
    expect(done).toBe(dealt + 1 + 1 + 2 + 3 * 11);
  });

  it('gives what it has when it is stopped', async () => {
    const stop = new AbortController();
    const result = await balance(PLANTED, {
      ...RUN,
      signal: stop.signal,
      onProgress: () => stop.abort(),
    });
    expect(result).toMatchObject({
      partial: true,
      balanced: null,
      tables: [{ players: 3 }],
      holdings: [],
      trials: [],
    });
    expect(balanceReport(result, readSetup(PLANTED)).title).toMatch(/^Partial result/);
  });
});
