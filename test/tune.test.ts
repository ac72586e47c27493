import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { balance, type GameFile, tune, type TuneResult } from 'rentier';
import { describe, expect, it } from 'vitest';
import { figuresIn, redrawn } from '../src/commands/balance/tuner/redraw.js';
import { report } from '../src/commands/tune/report.js';
import { applySetting, valueText } from '../src/rules/amend.js';
import { type Board, type DeedSquare, isDeed } from '../src/rules/board.js';
import { printedBoard } from '../src/rules/presets.js';
import { readSetup } from '../src/rules/setup.js';
import { reportHtml } from '../src/views/report/document.js';
import { answer, folderWith, refusal } from './support/cli.js';
import { resultSchema } from './support/results.js';

const RUN = { games: 400, seed: 1, threads: 1 };
/** On a plain ring every square is reached equally often, so groups are equal when their rents are. */
const RING: GameFile = {
  preset: 'simple',
  board: {
    squares: Array.from({ length: 12 }, (_, at) => {
      const group = ['red', 'blue', 'gold', 'green'][at % 4];
      return {
        kind: 'street',
        name: `${group} ${at}`,
        group,
        price: 100,
        rent: [group === 'gold' ? 90 : 30],
      };
    }),
  },
  players: ['impulsive', 'impulsive', 'impulsive'],
  rules: { salary: 4, startCash: 600, maxRounds: 1000 },
};
const rentOf = ({ board }: TuneResult, square: number) =>
  (board.squares[square] as DeedSquare).rent[0];
const leadOf = (result: TuneResult, game = RING) => report(result, readSetup(game)).lead;

describe('tune', () => {
  it('makes like groups alike, and keeps the length', async () => {
    const result = await tune(RING, { ...RUN, games: 1000 });
    const rents = [0, 1, 2, 3].map((square) => rentOf(result, square));
    expect(Math.max(...rents) / Math.min(...rents)).toBeLessThan(1.3);
    expect(result.goalTurns).toBe(Math.round(result.before[0].medianTurns));
    expect(Math.abs(result.after[0].medianTurns / result.goalTurns - 1)).toBeLessThan(0.15);
    const settings = result.changes.map(({ path, to }) => `${path}=${valueText(to)}`);
    expect(printedBoard(settings.reduce(applySetting, RING))).toEqual(result.board);
    expect(result.checks.map(({ strategy }) => strategy)).toEqual(['trader', 'master']);
    expect(resultSchema('tune').parse(result)).toEqual(result);
    expect(reportHtml(report(result, readSetup(RING)))).not.toMatch(/NaN|undefined|Infinity/);
  });

  it('is judged as the balance report judges its board', async () => {
    const run = { ...RUN, games: 200 };
    const { board, balanced, after } = await tune(RING, run);
    const report = await balance({ ...RING, board }, run);
    expect(report.holdings.map(({ atPrice }) => atPrice)).toEqual(after[0].gains);
    expect(report.balanced).toBe(balanced);
  });

  it('gives one board for one seed, on any number of threads', async () => {
    const run = { ...RUN, games: 150 };
    expect(await tune(RING, { ...run, threads: 2 })).toEqual(await tune(RING, run));
  });

  it('aims at minutes by the time for a turn, at the middle size of table', async () => {
    const { goalTurns, after } = await tune(RING, {
      ...RUN,
      minutes: 10,
      turnSeconds: 15,
      seats: '2-4',
    });
    expect([goalTurns, after.map(({ players }) => players)]).toEqual([40, [2, 3, 4]]);
    expect(Math.abs(after[1].medianTurns - 40)).toBeLessThanOrEqual(6);
  });

  it('does not keep the length of a game that drags', async () => {
    const drags = { ...RING, rules: { salary: 40, startCash: 600, maxRounds: 100 } };
    const { before, after, goalTurns, obstacles } = await tune(drags, RUN);
    // A quarter of 100 rounds of three.
    expect(goalTurns).toBe(75);
    expect(after[0].limitRate.high).toBeLessThan(before[0].limitRate.low);
    expect(obstacles.map(({ kind }) => kind)).not.toContain('too-short');
  });

  it('brings the others to a holding whose rents are fixed', async () => {
    const keep = ['gold 2', 'board.squares.6.rent', 'board.squares.gold 10.rent.0'];
    const result = await tune(RING, { ...RUN, keep });
    expect([2, 6, 10].map((square) => rentOf(result, square))).toEqual([90, 90, 90]);
    expect(rentOf(result, 0)).toBeGreaterThan(30);
  });

  it('leaves a holding out, and then has nothing to mend', async () => {
    const result = await tune(RING, { ...RUN, games: 1500, keep: ['Gold'] });
    expect(result).toMatchObject({ changes: [], balanced: false });
    expect(leadOf(result)).toMatch(
      /^This board has even holdings for 3 players, apart from gold.* Nothing was changed/,
    );
  });

  it('says what stands in the way, and tries other rules', async () => {
    const result = await tune(RING, {
      ...RUN,
      games: 200,
      keep: ['rents', 'startCash'],
      turns: 20,
    });
    expect(result.obstacles).toContainEqual({
      kind: 'strong',
      players: 3,
      holding: 2,
      cause: 'kept',
    });
    expect(result.suggestions.map(({ vs }) => vs)).toContainEqual(['salary=2']);
    expect(result.suggestions.map(({ vs }) => vs).join()).not.toContain('startCash');
    expect(leadOf(result)).toMatch(/Owning .*gold .* kept.* too long.*Salary halved/);
  });

  it('gives the best board so far when it is stopped', async () => {
    const stop = new AbortController();
    // Five starts are played in each run, so this is a few rounds in.
    const onProgress = ({ done }) => void (done > 5 * 800 && stop.abort());
    const result = await tune(RING, { ...RUN, signal: stop.signal, onProgress });
    expect(result).toMatchObject({ partial: true, balanced: null, checks: [] });
    expect(rentOf(result, 2) / rentOf(result, 0)).toBeLessThan(3);
    expect(leadOf(result)).toMatch(/^Tuning was stopped/);
  });

  it.each([
    [{ keep: ['gould'] }, /keep: .*"gould".*"gold"/],
    [{ keep: ['board.squares.2.rent.1'] }, /keep board.squares.2.rent.1/],
    [{ keep: ['board.squares.2.colour'] }, /"colour"/],
    [{ keep: ['red', 'blue', 'gold', 'green'] }, /every holding/],
    [{ turns: 50, minutes: 20 }, /not both/],
    [{ turns: 3001 }, /limit of 3000/],
    [{ seats: '1,4' }, /seats/],
  ])('refuses %j', (options, message) => expect(tune(RING, options)).rejects.toThrow(message));

  it('writes a board that reads back, goes on from a checkpoint, and spares the original', async () => {
    const cwd = folderWith();
    writeFileSync(join(cwd, 'ring.json'), JSON.stringify(RING));
    const args = 'tune ring.json -n 100 --seed 1 --checkpoint run.ck --out tuned.csv';
    const result = await answer<TuneResult>(args, { cwd });
    expect(await answer('board tuned.csv', { cwd })).toMatchObject({ board: result.board });
    expect(await answer(args, { cwd })).toEqual(result);
    const written = readFileSync(join(cwd, 'tuned.csv'), 'utf8');
    expect(await refusal('tune --board tuned.csv --out tuned.csv', { cwd })).toContain('tuned.csv');
    expect(readFileSync(join(cwd, 'tuned.csv'), 'utf8')).toBe(written);
  });
});

it('a redrawn board has round figures in their old order, and keeps what is fixed', () => {
  const classic = printedBoard({ preset: 'classic' });
  const squares = [...classic.squares.keys()].filter((at) => isDeed(classic.squares[at]));
  const factor = (most: number) =>
    fc.integer({ min: -100, max: 100 }).map((power) => most ** (power / 100));
  const factors = fc.record({
    rent: factor(40),
    firstRent: factor(40),
    price: factor(2),
    houseCost: factor(4),
  });
  const deedAt = (board: Board, at: number) => board.squares[at] as DeedSquare;
  const streets = squares.filter((at) => classic.squares[at].kind === 'street');
  fc.assert(
    fc.property(
      fc.array(factors, { minLength: 28, maxLength: 28 }),
      fc.constantFrom(...squares),
      (all, fixed) => {
        const board = redrawn(
          classic,
          new Map(squares.map((at, deed) => [at, all[deed]])),
          (at) => at === fixed,
        );
        expect(board.squares[fixed]).toEqual(classic.squares[fixed]);
        for (const at of squares) {
          const { rent } = deedAt(board, at);
          expect(rent.every((each, level) => each > (rent[level - 1] ?? 0))).toBe(true);
          for (const key of ['price', 'houseCost', 'rent'] as const) {
            const was = figuresIn(deedAt(classic, at), key);
            const changed = figuresIn(deedAt(board, at), key).filter(
              (each, level) => each !== was[level],
            );
            for (const each of changed)
              expect(String(each)).toMatch(/^(1?\d|[2-4][2468]|\d5|\d\d?0+)$/);
          }
        }
        for (const key of ['price', 'houseCost'] as const) {
          const steps = (of: Board) =>
            streets
              .slice(1)
              .map(
                (at, before) =>
                  figuresIn(deedAt(of, at), key)[0] -
                  figuresIn(deedAt(of, streets[before]), key)[0],
              );
          const was = steps(classic);
          expect(steps(board).every((step, at) => step >= Math.sign(was[at]))).toBe(true);
        }
      },
    ),
    { seed: 3, numRuns: 200 },
  );
});
