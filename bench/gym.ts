import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { COMMAND, inTurn, report } from './measure.js';

const GAME = { preset: 'classic', rules: { maxRounds: 100 } };
const GAMES = 64;
const SECONDS = 4;

function gamesASecond(options: object): number {
  const { stdout } = spawnSync(
    'python3',
    ['bench/gym.py', JSON.stringify({ game: GAME, ...options }), String(GAMES), String(SECONDS)],
    { encoding: 'utf8', env: { ...process.env, PYTHONPATH: 'python', RENTIER: resolve(COMMAND) } },
  );
  return (JSON.parse(stdout) as { games: number }).games;
}

export function gym(): void {
  console.log(
    `An agent that buys and builds, in whole games a second, ${GAMES} at once from Python`,
  );
  if (spawnSync('python3', ['-c', 'import gymnasium']).status !== 0)
    return console.log('  Left out: python3 has no gymnasium.');
  const [always, changed, selfPlay] = inTurn(
    3,
    () => gamesASecond({}),
    () => gamesASecond({ skip_unchanged: true }),
    () => gamesASecond({ skip_unchanged: true, seats: 'all' }),
  );
  report('Against three traders, asked at every chance', always.toFixed(0));
  report('Asked only where something has changed', changed.toFixed(0));
  report('The second, as a multiple of the first', (changed / always).toFixed(2));
  report('In all four seats, asked so', selfPlay.toFixed(0));
}
