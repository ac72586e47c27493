import { rentier, report } from './measure.js';

const GAMES = 40_000;

export function tune(): void {
  console.log('Tuning classic for four, on one thread');
  const game = ['--preset', 'classic', '--seed', 1, '--threads', 1, '--json'];
  const { cpuSeconds, output } = rentier('tune', ...game);
  const ordinary = rentier('simulate', ...game, '-n', GAMES).cpuSeconds / GAMES;
  const { played } = JSON.parse(output) as { played: number };
  report('Games played', played.toLocaleString('en'));
  report(
    'Its cost, in ordinary games',
    (1000 * Math.round(cpuSeconds / ordinary / 1000)).toLocaleString('en'),
    'at most 400,000',
  );
}
