import { advise, compare, type GameFile, simulate } from 'rentier';
import { sharesChart } from '../src/views/charts/estimates.js';
import { commands, figure, points, SEED, share, table } from './writing.js';

const CLASSIC = { preset: 'classic' };
const GAMES = 40_000;

export async function pot(): Promise<string[]> {
  const verdictWith = async (pot: number) =>
    (await compare(CLASSIC, { vs: { pot }, games: GAMES, seed: SEED })).verdict;
  return [
    '## What does the Free Parking pot do?',
    `Among four traders, with a pot that starts at 500, ${await verdictWith(500)}. The typical game is the median, which the few endless ones cannot move.`,
    `With a pot that holds only taxes and fines (\`pot=0\`), ${await verdictWith(0)}.`,
    commands(`compare --preset classic --vs pot=500 -n ${GAMES}`),
  ];
}

export async function goingFirst(): Promise<string[]> {
  const { seats } = await simulate(CLASSIC, { games: GAMES, seed: SEED });
  const entries = seats.map(({ winRate }, seat) => ({
    name: `Seat ${seat + 1}`,
    estimate: winRate,
  }));
  return [
    '## What is going first worth?',
    `Among four traders, the first seat wins ${share(seats[0].winRate)} of games, and the last ${share(seats[3].winRate)}.`,
    figure('seats', 'The win rate of each seat', sharesChart('Win rate', entries, false)),
    commands(`simulate --preset classic -n ${GAMES} --json`),
  ];
}

export async function jail(): Promise<string[]> {
  const positions: [string, GameFile][] = [
    ['Nothing is sold yet', { ...CLASSIC, players: [{ jail: 0 }, {}] }],
    [
      'The rival has hotels on the oranges',
      {
        ...CLASSIC,
        players: [
          { jail: 0, cash: 600, deeds: [21, 23, 24] },
          { cash: 600, deeds: [16, 18, 19] },
        ],
        buildings: { 16: 5, 18: 5, 19: 5, 21: 5, 23: 5, 24: 5 },
      },
    ],
  ];
  const rows = [];
  for (const [title, game] of positions) {
    const { options } = await advise(game, {
      jail: true,
      assume: 'seated',
      games: GAMES,
      seed: SEED,
    });
    rows.push([title, ...options.map(({ label, score }) => `${label}: ${share(score)}`)]);
  }
  const habits = [];
  for (const [title, jailRisk] of [
    ['Always staying', 0],
    ['Always leaving', 100],
  ] as const) {
    const { change } = await compare(CLASSIC, {
      vs: { 'players.0.strategy.jailRisk': jailRisk },
      games: GAMES,
      seed: SEED,
    });
    habits.push(
      `${title} changes a trader's wins in 100 games by ${points(change.players[0].score)}.`,
    );
  }
  return [
    '## When should one stay in jail?',
    `\`trader\` leaves while the board is safe, and stays once it is dangerous. ${habits.join(' ')} In two positions with two players, the chances of winning are:`,
    table(['Position', 'Better', 'Worse'], rows),
    commands(
      `compare --preset classic --vs players.0.strategy.jailRisk=0 -n ${GAMES}`,
      `advise --preset classic --players 2 --set players.0.jail=0 --jail --assume seated -n ${GAMES}`,
    ),
  ];
}
