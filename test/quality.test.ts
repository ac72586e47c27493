import { describe, expect, it } from 'vitest';
import { qualityNotes, qualityTable } from '../src/commands/balance/quality-words.js';
import {
  measureQuality,
  mostQualityGames,
  mostQualityTurns,
  type Quality,
} from '../src/commands/balance/quality.js';
import type { GameFile } from '../src/rules/game-file.js';
import { PRESET_NAMES } from '../src/rules/presets.js';
import { readSetup } from '../src/rules/setup.js';
import { batchPlayer } from '../src/run/batch.js';
import { playCourse } from '../src/run/course.js';
import { inlineRunner } from '../src/run/machine/inline.js';
import type { RunOptions } from '../src/run/options.js';
import { type Runner, runnerLike } from '../src/run/runner.js';
import { makeDealer } from '../src/strategies/registry.js';

/** Each turn costs 10, so a player with 10n in cash is out on their turn n + 1. */
const taxed = (players: GameFile['players'], rules: GameFile['rules'] = {}): GameFile => ({
  preset: 'simple',
  board: { squares: [0, 1].map(() => ({ kind: 'tax', amount: 10 })) },
  rules: { salary: 0, startCash: 100, ...rules },
  players,
});
const earning = (turnIncome: number) => ({ strategy: 'passive', rules: { turnIncome } });

const measure = (game: GameFile, options: RunOptions = {}, runner = inlineRunner()) =>
  measureQuality(runner, game, readSetup(game), { seed: 1, games: 6, ...options });
const wordsOf = (quality: Quality, seconds = 30) =>
  [...qualityTable(quality, seconds).rows.flat(), ...qualityNotes(quality, seconds)].join('\n');

describe("a game's course", () => {
  /** The first player is out on turn 7, and the second on turn 7 + 2 × 8 + 1 = 24. */
  const THREE = taxed([{ cash: 20 }, { cash: 100 }, { cash: 500 }], { order: 'fixed' });
  function courseOf(game: GameFile, chancesAt: (turns: number) => number[]) {
    const dealer = makeDealer(readSetup(game));
    dealer.deal(1, 1);
    return playCourse(dealer, ({ turns }) => chancesAt(turns));
  }

  it('knows the winner at the first round in which their chance is 90%', () => {
    const course = courseOf(THREE, (turns) => (turns < 5 ? [0, 0.11, 0.89] : [0, 0.1, 0.9]));
    expect(course).toEqual({ turns: 24, firstOutAt: 7, knownAt: 6, favouriteWon: true });
  });

  it('does not take a favourite who lost for the winner', () => {
    const course = courseOf(THREE, (turns) => (turns < 9 ? [0, 1, 0] : [0, 0, 1]));
    expect(course).toMatchObject({ knownAt: 9, favouriteWon: false });
  });

  it('knows a winner who never looked sure only at the end, and none in a draw', () => {
    expect(courseOf(THREE, () => [0, 0.5, 0.5])).toMatchObject({ knownAt: 24, favouriteWon: null });
    const drawn = { ...THREE, rules: { ...THREE.rules, maxTurns: 6, onLimit: 'draw' as const } };
    expect(courseOf(drawn, () => [0, 0, 1])).toEqual({
      turns: 6,
      knownAt: null,
      favouriteWon: false,
      firstOutAt: null,
    });
  });

  it('is followed without changing the game', () => {
    const game = { preset: 'speed', players: ['master', 'trader', 'random'] } as const;
    const rows = (courses: boolean) =>
      batchPlayer()({ game, seed: 1, first: 1, count: 10, rows: true, courses }).rows;
    expect(rows(true)).toEqual(rows(false));
  });
});

describe('the quality of a game', () => {
  it('counts the turns that the first player out watches, and says them in minutes', async () => {
    // Four equal players: the first goes out on turn 41, and the third on turn 43.
    const quality = await measure(taxed(Array(4).fill('passive')), { games: 50 });
    expect(quality.game.suspense).toMatchObject({
      games: 10,
      outRate: { value: 1 },
      turnsWatched: { value: 2, low: 2, high: 2 },
    });
    expect(wordsOf(quality, 90)).toContain('2 turns (2 to 2), 3 min');
    expect(wordsOf(quality, 90)).toContain('watches for about 3 minutes. That is shorter than in');
  });

  it('finds no skill, and an early winner, where one player cannot lose', async () => {
    const quality = await measure(taxed([earning(1000), earning(0)]), { games: 200 });
    // The strong player has the income in five games of ten.
    expect(quality.game.skill).toMatchObject({ games: 10, score: { value: 0.5 } });
    const { knownAfter, favouriteWins, turnsWatched } = quality.game.suspense!;
    expect(knownAfter!.high).toBeLessThan(0.25);
    expect([favouriteWins!.value, turnsWatched!.value]).toEqual([1, 0]);
    expect(wordsOf(quality)).toMatch(/Skill does not clearly count[^]*earlier than in classic/);
  });

  it('finds skill where it is fatal to buy', async () => {
    // A deed takes all a player's cash and earns nothing. Most cash wins, so only one who never buys can.
    const street = { kind: 'street' as const, price: 100, rent: [0] };
    const game: GameFile = {
      ...taxed(['passive', 'passive'], { maxRounds: 12 }),
      board: { squares: Array(40).fill(street) },
    };
    const quality = await measure(game, { games: 400 });
    expect(quality.game.skill!.score.low).toBeGreaterThan(0.5);
    expect(wordsOf(quality)).toContain('Skill counts');
  });

  it('has no figure for what never happens', async () => {
    const quality = await measure(taxed(['passive', 'passive'], { maxTurns: 4, onLimit: 'draw' }));
    expect(quality.game).toMatchObject({
      skill: { score: { value: 0.5 } },
      suspense: { knownAfter: null, turnsOnceKnown: null, turnsWatched: null },
    });
    expect(wordsOf(quality)).toMatch(/No game had a winner[^]*Nobody went out/);
  });

  it('plays classic with as many players, alike in batches of any size', async () => {
    const classic = await measure(
      { preset: 'classic', players: Array(3).fill('trader') },
      { games: 60 },
    );
    const oneByOne: Runner = runnerLike(inlineRunner(), { batchMilliseconds: 0 });
    const other = await measure(taxed(Array(3).fill('passive')), { games: 60 }, oneByOne);
    expect(other.classic).toEqual(classic.game);
  });

  it('counts its games and bounds its turns', async () => {
    const game = taxed(['passive', 'passive'], { maxTurns: 50 });
    const done: number[] = [];
    await measure(game, { games: 20, onProgress: (progress) => done.push(progress.done) });
    // One game for skill and four for the rest, here and in classic, whose limit is 1,000 rounds.
    expect([done.at(-1), mostQualityGames(20)]).toEqual([10, 10]);
    expect(mostQualityTurns(game, readSetup(game), 20)).toBe(5 * 50 + 5 * 2000);
  });

  it('leaves out what it had not reached when it was stopped', async () => {
    const controller = new AbortController();
    const quality = await measure(
      { preset: 'classic' },
      { games: 3000, signal: controller.signal, onProgress: () => controller.abort() },
    );
    expect(quality.game).toMatchObject({ skill: { games: 1 }, suspense: null });
    expect(quality.classic).toEqual({ skill: null, suspense: null });
    expect(wordsOf(quality)).toContain('not measured');
  });

  const street = { kind: 'street' as const, price: 100, rent: [30] };
  it.each<[string, GameFile]>([
    ...PRESET_NAMES.map((preset): [string, GameFile] => [preset, { preset }]),
    ['engine 1', { preset: 'classic', engine: 1 }],
    [
      '16 players',
      { preset: 'classic', players: Array(16).fill('buyer'), rules: { maxRounds: 20 } },
    ],
    ['1,000 squares', { board: { squares: Array(1000).fill(street) }, rules: { maxRounds: 50 } }],
    ['one turn', { preset: 'classic', rules: { maxTurns: 1, onLimit: 'cash' } }],
    ['a goal met at once', { preset: 'classic', rules: { goalWorth: 1501 } }],
    ['own strategies', { preset: 'classic', players: ['mine', 'trader'] }],
  ])('has words for %s', async (_, game) => {
    const quality = await measure(game, { games: 3 }, inlineRunner({ mine: () => true }));
    expect(qualityNotes(quality)).toHaveLength(4);
    expect(wordsOf(quality)).not.toMatch(/NaN|undefined|null|Infinity|not measured/);
  });
});
