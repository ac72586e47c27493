import { compare, simulate } from 'rentier';
import { listGroups, isDeed } from '../src/rules/board.js';
import { ATLANTIC_CITY } from '../src/rules/boards/atlantic-city.js';
import { changesChart } from '../src/views/charts/changes.js';
import { listed, percent } from '../src/views/wording.js';
import { commands, figure, points, SEED, share, table } from './writing.js';

const HOUSE_RULES = { preset: 'house-rules' };
const GAMES = 20_000;
const { squares } = ATLANTIC_CITY;

export async function stalemates(): Promise<string[]> {
  const buyers = { preset: 'classic', players: ['buyer', 'buyer', 'buyer'] };
  const rows = [];
  for (const [title, game] of [
    ['house-rules', HOUSE_RULES],
    ['classic, 3 buyer', buyers],
  ] as const) {
    const { a, b } = await compare(
      { ...game, rules: { maxRounds: null, maxTurns: 1000 } },
      { vs: { maxTurns: 10_000 }, games: GAMES, seed: SEED },
    );
    rows.push([title, share(a.limitRate), share(b.limitRate)]);
  }
  return [
    '## How often do three players without trades never finish?',
    `Under \`house-rules\`, ${rows[0][1]} of games are still going after 1,000 turns, and ${rows[0][2]} after ten times as many. Adiel Felsen's program gives 51%, under [rules that differ a little](presets.md).`,
    table(['Game', 'Unfinished at 1,000 turns', 'At 10,000 turns'], rows),
    commands(
      `compare --preset house-rules --vs maxTurns=10000 -n ${GAMES}`,
      `compare --preset classic -p buyer --players 3 --set maxRounds=null --set maxTurns=1000 --vs maxTurns=10000 -n ${GAMES}`,
    ),
  ];
}

export async function startingGroups(): Promise<string[]> {
  const groups = [];
  for (const [name, lots] of listGroups(squares)) {
    const price = lots
      .map((lot) => squares[lot])
      .filter(isDeed)
      .reduce((sum, lot) => sum + lot.price, 0);
    const gain = async (cash: number) =>
      (
        await compare(HOUSE_RULES, {
          vs: { 'players.0.deeds': lots, 'players.0.cash': cash },
          games: GAMES,
          seed: SEED,
        })
      ).change.players[0];
    groups.push({ name, free: await gain(1500), paid: await gain(1500 - price) });
  }
  const helping = groups.filter(({ paid }) => paid.score.low > 0).map(({ name }) => name);
  const [best] = groups.toSorted((a, b) => b.paid.winRate.value - a.paid.winRate.value);
  return [
    '## Does starting with a colour group help?',
    `Under \`house-rules\`, even at its price, ${helping.length === groups.length ? 'every group' : listed(helping)} clearly raises the first player's score, and ${best.name} does most. ` +
      `Felsen reports that starting with the browns hurts; here, for free, they change the win rate by ${points(groups[0].free.winRate)} points. [Presets](presets.md) explains the difference.`,
    table(
      ['Group', 'Change in win rate, free', 'At its price'],
      groups.map(({ name, free, paid }) => [name, points(free.winRate), points(paid.winRate)]),
    ),
    figure(
      'starting-groups',
      'The change in win rate from starting with each group, at its price',
      changesChart(
        'Change in win rate',
        groups.map(({ name, paid }) => ({ name, estimate: paid.winRate })),
      ),
    ),
    commands(
      `compare --preset house-rules --vs players.0.deeds=16,18,19 --vs players.0.cash=940 -n ${GAMES}`,
    ),
  ];
}

export async function winnersDeeds(): Promise<string[]> {
  const deeds = (await simulate(HOUSE_RULES, { games: 100_000, seed: SEED })).squares.filter(
    (_, square) => isDeed(squares[square]),
  );
  const [held, landed] = (['ownedByWinner', 'landed'] as const).map((key) =>
    deeds.toSorted((a, b) => b[key] - a[key]),
  );
  const shown = [...new Set([...held.slice(0, 3), ...landed.slice(0, 3), ...landed.slice(-2)])];
  return [
    '## Which deeds do winners hold, and which are landed on?',
    `Under \`house-rules\`, winners most often hold ${held[0].name} and ${held[1].name}, which rank ${landed.indexOf(held[0]) + 1} and ${landed.indexOf(held[1]) + 1} of ${deeds.length} for landings. ` +
      `${landed[0].name} is landed on most, and ${listed(landed.slice(-2).map(({ name }) => name))} least. Without trades, a game is won by whoever chances on a whole group, and a group of two is the likeliest.`,
    table(
      ['Deed', 'Held by the winner', 'Landed on'],
      shown.map((deed) => [deed.name, percent(deed.ownedByWinner, 0), percent(deed.landed, 2)]),
    ),
    commands('simulate --preset house-rules -n 100000 --report heat.png'),
  ];
}
