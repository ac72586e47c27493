// What `master` must show. It was tuned on seed 100 and its value trained on seed 1; these checks use others.
import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { BOTS } from '../web/play/seats.js';
import { canSpar, FIELD, percent, run, several } from './gauntlet.js';

/** The first player's chance of winning, with draws shared. */
async function score(players: string[], games: number, game = {}) {
  const { players: results, limitRate } = await run(players, games, game);
  const { score } = results[0];
  console.log(
    `${players[0]} against ${players.length - 1} ${players[1]}, ${JSON.stringify(game).slice(0, 40)}: ${percent(score.value)} of ${games}; ${percent(limitRate.value)} endless`,
  );
  return score;
}

describe('against expert', () => {
  it.each([
    [3, 0.27, 12_000],
    [2, 0.37, 12_000],
    [1, 0.54, 6000],
  ])('one master among %d wins at least %d', async (rivals, least, games) => {
    expect(
      (await score(['master', ...several(rivals, 'expert')], games)).value,
    ).toBeGreaterThanOrEqual(least);
  });

  it('one expert among three masters wins at most 20%', async () => {
    expect((await score(['expert', ...several(3, 'master')], 3000)).value).toBeLessThanOrEqual(0.2);
  });

  it.each([{ preset: 'speed' }, { preset: 'short' }])(
    'master wins more than an even share in %j',
    async (game) => {
      expect((await score(['master', ...several(3, 'expert')], 2000, game)).value).toBeGreaterThan(
        0.25,
      );
    },
  );
});

it.each([2, 4])('of the games of %d masters, at most one in fifty never ends', async (seats) => {
  const { limitRate } = await run(several(seats, 'master'), 10_000);
  console.log(`${seats} master: ${percent(limitRate.value)} never end`);
  expect(limitRate.high).toBeLessThanOrEqual(0.02);
});

describe('the attacker', () => {
  function attack(victim: string, seats: number, games: number): number {
    const flags = `--victim ${victim} --seats ${seats} --games ${games} --seed 2026`.split(' ');
    const said = execFileSync('npm', ['run', '--silent', 'attack', '--', ...flags], {
      encoding: 'utf8',
    });
    console.log(said.trim());
    return Number(/wins ([\d.]+)%/.exec(said)![1]) / 100;
  }

  it('wins at most 40% against three masters', () => {
    expect(attack('master', 4, 2400)).toBeLessThanOrEqual(0.4);
  });

  it('wins more than that against three experts, so the attack is a real one', () => {
    expect(attack('expert', 4, 720)).toBeGreaterThan(0.4);
  });
});

describe('master does no worse than expert', () => {
  async function expectNoWorse(
    label: string,
    tables: string[][],
    games: number,
    maxRounds: number,
  ) {
    const scores = { master: 0, expert: 0 };
    for (const player of ['master', 'expert'] as const)
      for (const rivals of tables)
        scores[player] +=
          (await run([player, ...rivals], games, { rules: { maxRounds } })).players[0].score.value /
          tables.length;
    console.log(
      `${label}: master ${percent(scores.master)}, expert ${percent(scores.expert)} of ${games * tables.length}`,
    );
    expect(scores.master).toBeGreaterThanOrEqual(scores.expert);
  }

  // Those that are expected to fail are named in docs/strength.md.
  for (const seats of canSpar ? [2, 3, 4, 6] : [])
    ([2, 6].includes(seats) ? it.fails : it)(`in the mixed field at ${seats} seats`, () =>
      expectNoWorse(
        `the field at ${seats} seats`,
        FIELD.map((_, first) => [...FIELD, ...FIELD].slice(first, first + seats - 1)),
        60,
        80,
      ),
    );

  for (const rivals of [1, 2, 3])
    (rivals === 3 ? it.fails : it)(`among ${rivals} buyers`, () =>
      expectNoWorse(`${rivals} buyer`, [several(rivals, 'buyer')], 2400, 300),
    );
});

describe("the page's levels", () => {
  it.each([
    [BOTS.hard, BOTS.medium],
    [BOTS.medium, BOTS.easy],
  ])('%s clearly beats %s', async (better, worse) => {
    expect((await score([better, ...several(3, worse)], 1200)).low).toBeGreaterThan(0.28);
    expect((await score([better, worse], 1200)).low).toBeGreaterThan(0.53);
  });
});
