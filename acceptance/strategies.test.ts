// The gauntlet. The players were tuned on seed 100, and these checks use another. master.test.ts has the rest.
import { type GameFile, simulate } from 'rentier';
import { describe, expect, it } from 'vitest';
import { Expert } from '../src/strategies/expert/expert.js';
import { USUAL_TRADER } from '../src/strategies/trader/settings.js';
import { Trader } from '../src/strategies/trader/trader.js';
import { generatedBoard } from '../train/boards.js';
import { Chance } from '../train/chance.js';
import { canSpar, FIELD, pathOf, percent, rotating, run, SEED, several } from './gauntlet.js';

const OPPONENTS = [
  'grabber',
  'prober',
  'prober:step=15,every=1,least=0.02',
  'prober:trade=none',
  'prober:trade=singles,premium=2,auction=decline',
  'prober:trade=once',
];

/** How often the first player wins. */
async function winRate(players: string[], games: number) {
  const { winRate } = (await run(players, games)).players[0];
  const against = `${players.length - 1} ${players[1]}`;
  console.log(`${players[0]} against ${against}: ${percent(winRate.value)} of ${games}`);
  return winRate;
}

describe('against trader-v1', () => {
  it.each([
    ['trader', 1, 0.8],
    ['trader', 2, 0.42],
    ['trader', 3, 0.27],
    ['trader', 5, 1 / 6],
    ['expert', 1, 0.9],
    ['expert', 2, 0.7],
    ['expert', 3, 0.5],
    ['expert', 5, 1 / 3],
  ])('%s against %d wins at least %d', async (player, rivals, least) => {
    const { low } = await winRate([player, ...several(rivals, 'trader-v1')], 6000);
    expect(low).toBeGreaterThan(least);
  });
});

describe.skipIf(!canSpar).each(OPPONENTS)('%s', (opponent) => {
  it.each([
    [1, 'trader', 0.5, 600],
    [3, 'trader', 0.45, 600],
    [1, 'expert', 0.45, 600],
    [3, 'expert', 0.22, 600],
    [1, 'master', 0.45, 600],
    [3, 'master', 0.22, 600],
  ])('against %d %s wins at most %d', async (count, player, most, games) => {
    // This one makes tens of thousands of offers in a game.
    const share = opponent.includes('step=15') ? 0.25 : 1;
    const { value } = await winRate([opponent, ...several(count, player)], share * games);
    expect(value).toBeLessThanOrEqual(most);
  });
});

describe.skipIf(!canSpar).each([
  ['trader', 36],
  ['expert', 36],
])('%s in a mixed field', (player, games) => {
  it.each([2, 3, 4, 6])('wins more than an even share at %d seats', async (seats) => {
    let wins = 0;
    for (const first of FIELD.keys()) {
      const rivals = [...FIELD, ...FIELD].slice(first, first + seats - 1);
      // Among players who never trade, a rich prober is very slow. A game that is cut off is not won.
      wins += (await run([player, ...rivals], games, { rules: { maxRounds: 80 } })).players[0].wins;
    }
    const share = wins / games / FIELD.length;
    console.log(
      `${player} in the field at ${seats} seats: ${percent(share)} of ${games * FIELD.length}`,
    );
    expect(share).toBeGreaterThan(1 / seats);
  });
});

describe('four copies', () => {
  it.each([
    ['trader', 20_000],
    ['expert', 6000],
  ])(
    'of %s end 99% of games, and the first seat wins more than the last',
    async (player, games) => {
      const { limitRate, seats, turns } = await run(several(4, player), games);
      console.log(
        `4 ${player}: ${percent(1 - limitRate.value)} end, in ${turns.value.toFixed(0)} turns`,
      );
      expect(limitRate.high).toBeLessThan(0.01);
      expect(seats[0].winRate.value).toBeGreaterThan(seats[3].winRate.value);
    },
  );
});

describe('expert beats trader beyond chance', () => {
  async function expectLead(label: string, seats: number, game: GameFile, games = 3600) {
    const { players } = await run(['expert', ...several(seats - 1, 'trader')], games, game);
    console.log(`expert among traders, ${label}: scores ${percent(players[0].score.value)}`);
    expect(players[0].score.low).toBeGreaterThan(1 / seats);
  }

  it.each([2, 3, 4, 6])('at %d seats', (seats) => expectLead(`${seats} seats`, seats, {}));

  it.each([
    ['short', { preset: 'short' }],
    ['pot=500', { rules: { pot: 500 } }],
    ['harbour.csv', { board: pathOf('../examples/boards/harbour.csv') }],
  ])('under %s', (label, game) => expectLead(label, 4, game));

  // On one board it only draws level, as docs/strength.md says.
  for (const groups of [4, 5, 7, 9, 11, 14])
    (groups === 7 ? it.fails : it)(`on a generated board of ${groups} groups`, () =>
      expectLead(`${groups} groups`, 4, {
        board: generatedBoard(new Chance(SEED, groups), groups),
      }),
    );
});

describe.each([
  ['trader', () => new Trader(USUAL_TRADER), 4000],
  ['expert', () => new Expert(), 1200],
])("%s's choice of the bus and the triple", (player, create, games) => {
  it.each([2, 4])('beats the plain answer at %d seats', async (seats) => {
    const plain = { create: () => Object.assign(create(), { decide: undefined }) };
    const { players } = await simulate(
      rotating([player, ...several(seats - 1, 'plain')], { preset: 'speed' }),
      { games, seed: SEED, strategies: { plain } },
    );
    console.log(`${player} among ${seats - 1} plain: scores ${percent(players[0].score.value)}`);
    expect(players[0].score.low).toBeGreaterThan(1 / seats);
  });
});
