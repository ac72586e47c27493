import { simulate } from 'rentier';
import { Random } from '../src/engine/random.js';
import { rateEstimate } from '../src/stats/intervals.js';
import { sharesChart } from '../src/views/charts/estimates.js';
import { whoWins } from '../src/views/verdicts.js';
import { commands, figure, SEED, share, table } from './writing.js';

const BOARDS = 300;

async function leadersOnRandomBoards(): Promise<(string | null)[]> {
  const random = new Random();
  random.seed(SEED, 1, 0);
  const leaders = [];
  for (let board = 0; board < BOARDS; board++) {
    const squares = Array.from({ length: 20 }, () => ({
      kind: 'street' as const,
      price: 50 + random.below(251),
      rent: [10 + random.below(91)],
    }));
    leaders.push(
      (await simulate({ preset: 'simple', board: { squares } }, { games: 1000, seed: SEED })).best,
    );
  }
  return leaders;
}

export async function simpleBehaviours(): Promise<string[]> {
  const ours = await simulate({ preset: 'simple' }, { games: 100_000, seed: SEED });
  const leaders = await leadersOnRandomBoards();
  const leads = ours.players.map(({ name }) => ({
    name,
    estimate: rateEstimate(leaders.filter((leader) => leader === name).length, BOARDS),
  }));
  const [usual] = leads.toSorted((a, b) => b.estimate.value - a.estimate.value);
  return [
    '## Which simple behaviour wins?',
    `On our board, ${whoWins(ours)} Over ${BOARDS} random boards (20 streets, prices 50 to 300, rents 10 to 100, 1,000 games each), ${usual.name} leads most often.`,
    table(
      ['Behaviour', 'Wins on our board', 'Random boards that it leads on'],
      ours.players.map(({ name, winRate }, index) => [
        name,
        share(winRate),
        share(leads[index].estimate),
      ]),
    ),
    figure(
      'random-boards',
      'The share of random boards that each behaviour leads on',
      sharesChart('Boards led', leads, false),
    ),
    'The second command plays one other board, from a file of prices and rents:',
    commands('simulate -n 100000', 'simulate --board examples/boards/price-rent.txt -n 1000'),
  ];
}
