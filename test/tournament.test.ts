import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { makeFixtures } from '../src/commands/tournament/line-ups.js';
import { type GameFile, simulate, tournament } from '../src/index.js';
import { Ratio } from '../src/stats/ratio.js';
import { STRATEGIES } from '../src/strategies/registry.js';
import { jsonOf, serving } from './server/serving.js';
import { answer, folderWith, printed, refusal } from './support/cli.js';

const FOUR = ['impulsive', 'demanding', 'cautious', 'random'];
const SEVEN = [...FOUR, 'passive', 'buyer', 'buyer:reserve=100'];
const short = (players: string[]): GameFile => ({
  preset: 'simple',
  rules: { maxRounds: 40 },
  players,
});
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

describe('line-ups', () => {
  it.each([
    [2, 2, 2],
    [2, 4, 2 ** 4 - 2],
    [3, 4, 3 ** 4 - 3],
    [5, 4, 5 * 4 * 3 * 2],
  ])('of %i entrants in %i seats are all %i', (entrants, seats, count) => {
    const { lineUps } = makeFixtures(entrants, seats).blockAt(1, 1);
    expect(new Set(lineUps.map(String)).size).toBe(count);
  });

  it('give every entrant every seat equally often, at every size', () => {
    for (let entrants = 2; entrants <= 16; entrants++) {
      for (let seats = 2; seats <= 16; seats++) {
        const { lineUps } = makeFixtures(entrants, seats).blockAt(5, 9);
        const held = Array<number>(entrants * seats).fill(0);
        for (const lineUp of lineUps)
          lineUp.forEach((entrant, seat) => held[entrant * seats + seat]++);
        expect(new Set(held)).toEqual(new Set([lineUps.length / entrants]));
        const fewest = Math.min(...lineUps.map((lineUp) => new Set(lineUp).size));
        expect(fewest).toBeGreaterThanOrEqual(entrants < seats ? 2 : seats);
      }
    }
  });

  it('are drawn afresh in blocks that grow to 32 deals', () => {
    const block = (deal: number) => makeFixtures(8, 4).blockAt(1, deal);
    // Four blocks of each length from 1 to 31 take 1,984 deals.
    expect([1, 4, 5, 6, 7, 13, 1984, 1985].map((deal) => block(deal).lastDeal)).toEqual([
      1, 4, 6, 6, 8, 15, 1984, 2016,
    ]);
    expect(block(5)).toEqual(block(6));
    expect(block(7).lineUps).not.toEqual(block(6).lineUps);
  });
});

it("a ratio has Student's interval over its samples", () => {
  const ratio = new Ratio();
  for (const wins of [40, 50, 60]) ratio.add(wins, 100);
  // The squared residuals are 200, and 4 is added; t is 4.303 with two degrees of freedom.
  const half = (4.303 * Math.sqrt(204 / 2 / 3)) / 100;
  expect(ratio.estimate(1)).toEqual({
    value: 0.5,
    low: expect.closeTo(0.5 - half, 3),
    high: expect.closeTo(0.5 + half, 3),
  });
});

describe('a tournament', () => {
  it('scores equal strategies exactly alike', async () => {
    const result = await tournament(short(['random', 'random']), { games: 300, seed: 1 });
    expect(result).toMatchObject({
      seats: 4,
      lineUps: 14,
      deals: 21,
      games: 294,
      bestIsClear: false,
    });
    expect(result.standings.map(({ score }) => score.value)).toEqual([0.25, 0.25]);
    expect(result.headToHead).toMatchObject([{ games: 294, difference: { value: 0 } }]);
  });

  it('is the games that simulate plays of each line-up', async () => {
    const players = ['cautious', 'impulsive'];
    const [ahead, behind] = await Promise.all(
      [players, players.toReversed()].map((lineUp) =>
        simulate(
          { ...short(lineUp), rules: { maxRounds: 40, order: 'fixed' } },
          { games: 50, seed: 2 },
        ),
      ),
    );
    const { standings } = await tournament(short(players), { seats: 2, games: 100, seed: 2 });
    expect(standings.find(({ name }) => name === 'cautious')?.winRate.value).toBe(
      (ahead.players[0].wins + behind.players[1].wins) / 100,
    );
  });

  it('ranks buyer clearly above passive, in the classic game', async () => {
    const result = await tournament(
      { players: ['passive', 'buyer'] },
      { seats: 2, games: 100, seed: 1 },
    );
    const [first, second] = result.standings;
    expect([result.preset, first.name, result.bestIsClear]).toEqual(['classic', 'buyer', true]);
    expect(result.lead.value).toBeCloseTo(first.score.value - second.score.value, 12);
    expect(result.headToHead).toEqual([
      { first: 'buyer', second: 'passive', games: 100, difference: result.lead },
    ]);
  });

  it.each([
    [FOUR, 3],
    [SEVEN, 4],
    [FOUR, 6],
  ])('has scores that sum to entrants over seats: %j in %i', async (players, seats) => {
    const { standings } = await tournament(short(players), { seats, games: 200, seed: 3 });
    expect(sum(standings.map(({ score }) => score.value))).toBeCloseTo(players.length / seats, 12);
  });

  it('shares draws, and leaves out only master, planner and the baselines by default', async () => {
    const { standings, limitRate } = await tournament(
      { rules: { maxRounds: 1 } },
      { games: 30, seed: 1 },
    );
    expect(standings.map(({ name }) => name)).toEqual(
      Object.keys(STRATEGIES).filter((name) => !/^(master|planner)$|-v1$/.test(name)),
    );
    expect(limitRate.value).toBe(1);
    for (const { score, winRate, tieRate } of standings)
      expect([score.value, winRate.value, tieRate.value]).toEqual([0.25, 0, 1]);
  });

  it('has no difference for a pair that never met', async () => {
    const { headToHead } = await tournament(short(Array<string>(16).fill('random')), {
      seats: 2,
      games: 1,
      seed: 1,
    });
    expect(sum(headToHead.map(({ games }) => games))).toBe(16);
    for (const { games, difference } of headToHead) expect(difference === null).toBe(games === 0);
  });

  it('gives whole deals when it is stopped', async () => {
    const controller = new AbortController();
    const onProgress = ({ done }: { done: number }) => void (done > 100 && controller.abort());
    const { partial, ...stopped } = await tournament(short(SEVEN), {
      games: 1e9,
      seed: 4,
      signal: controller.signal,
      onProgress,
    });
    expect(partial).toBe(true);
    expect(stopped).toEqual(await tournament(short(SEVEN), { games: stopped.games, seed: 4 }));
  });

  it("names the line-up in which a user's strategy failed", async () => {
    const broken = () => {
      throw new Error('no idea');
    };
    await expect(
      tournament(short(['broken', 'passive']), { seats: 2, seed: 1, strategies: { broken } }),
    ).rejects.toThrow(/line-up broken, passive: game 1 of seed 1.*no idea/);
  });

  it.each<[GameFile, RegExp]>([
    [{ players: [{ cash: 5 }, 'buyer'] }, /players\.0\.cash.*start alike.*startCash/],
    [{ players: ['buyer', { deeds: [1] }] }, /players\.1\.deeds.*start alike/],
    [{ next: 1 }, /next.*seats/],
    [{ throws: [[1, 2]] }, /only play/],
    [{ players: ['buyer'] }, /too few players/],
  ])('refuses %j', async (game, message) => {
    await expect(tournament(game)).rejects.toThrow(message);
  });
});

describe('the command', () => {
  const command = (players: string[]) =>
    `tournament --preset simple --set maxRounds=40 -p ${players.join(' -p ')} -n 500 --seed 7`;

  it.each([[FOUR], [SEVEN]])('prints the same bytes on 1 and 2 threads: %j', async (players) => {
    const on = (threads: number) => printed(`${command(players)} --json --threads ${threads}`);
    expect(await on(2)).toBe(await on(1));
  });

  it('prints what the route answers', async () => {
    const { post } = await serving();
    expect(
      await jsonOf(post('/api/tournament', { game: short(FOUR), seats: 3, games: 500, seed: 7 })),
    ).toEqual(await answer(`${command(FOUR)} --seats 3`));
    expect((await post('/api/tournament', { games: 1e9 })).status).toBe(422);
  });

  it('gives the answer first, in the text and in a report', async () => {
    const cwd = folderWith();
    const text = await printed(
      'tournament -p passive -p buyer --seats 2 -n 100 --seed 1 --report r.html',
      { cwd },
    );
    expect(text).toMatch(/^buyer has the best chance[^]*2\. passive[^]*Against[^]*--seed 1\n$/);
    expect(readFileSync(join(cwd, 'r.html'), 'utf8')).toMatch(
      /buyer has the best chance[^]*Head to head[^]*<svg/,
    );
  });

  it.each([
    ['--seats 1', /--seats/],
    ['--report r.png', /\.html/],
    ['--set players.0.cash=9', /start alike/],
  ])('refuses %s', async (options, message) => {
    expect(await refusal(`tournament ${options}`)).toMatch(message);
  });
});
