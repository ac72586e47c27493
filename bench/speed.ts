import { execFileSync } from 'node:child_process';
import { inTurn, measure, report, simulate } from './measure.js';

const YARDSTICK = 'build/yardstick';
const GAMES = 200_000;

const table = (...strategies: string[]) => [
  '--preset',
  'classic',
  '--set',
  'maxTurns=1000',
  ...strategies.flatMap((name) => ['-p', name]),
];
export const FOUR_BUYERS = table('buyer', 'buyer', 'buyer', 'buyer');

const millions = (turns: number) => `${(turns / 1e6).toFixed(1)} million`;

function buildYardstick(): void {
  execFileSync('cc', ['-O3', '-march=native', '-o', YARDSTICK, 'bench/yardstick.c']);
}

function yardstickRate(): number {
  const { output, cpuSeconds } = measure(YARDSTICK, [GAMES, 4, 1000]);
  return (JSON.parse(output) as { turns: number }).turns / cpuSeconds;
}

function rate(game: string[], games: number): number {
  const { turns, cpuSeconds } = simulate(...game, '-n', games, '--threads', 1);
  return turns / cpuSeconds;
}

export function speed(): void {
  console.log('Turns per CPU-second on one thread: classic, 4 players, at most 1000 turns');
  buildYardstick();
  const [yardstick, buyers, traders] = inTurn(
    3,
    yardstickRate,
    () => rate(FOUR_BUYERS, GAMES),
    () => rate(table(...Array<string>(4).fill('trader')), GAMES / 4),
  );
  report('yardstick, in C', millions(yardstick));
  report('buyer', millions(buyers));
  report('buyer, as a share of the yardstick', (buyers / yardstick).toFixed(2), 'at least 0.9');
  report('trader', millions(traders));
  report('trader, as a share of the yardstick', (traders / yardstick).toFixed(3), 'at least 0.15');
}

/** What two cores give here at best: they may be two halves of one. */
function yardstickScaling(): number {
  const run = `${YARDSTICK} ${GAMES / 2} 4 1000`;
  return (
    (2 * measure('sh', ['-c', run]).seconds) /
    measure('sh', ['-c', `${run} & ${run}; wait`]).seconds
  );
}

export function threads(): void {
  buildYardstick();
  console.log('Turns per second of wall time, on the same work');
  const wallRate = (count: number) => () => {
    const { turns, seconds } = simulate(...FOUR_BUYERS, '-n', 3 * GAMES, '--threads', count);
    return turns / seconds;
  };
  const [one, two, ceiling] = inTurn(3, wallRate(1), wallRate(2), yardstickScaling);
  report('one thread', millions(one));
  report('two threads', millions(two));
  report('two threads, as a multiple of one', (two / one).toFixed(2), 'at least 1.8');
  report('two yardsticks at once, as a multiple of one', ceiling.toFixed(2));
}
