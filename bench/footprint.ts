import { spawnSync } from 'node:child_process';
import { COMMAND, inTurn, report, simulate } from './measure.js';
import { FOUR_BUYERS } from './speed.js';

export function memory(): void {
  console.log('Peak memory on two threads');
  const peaks = [100_000, 1_000_000].map((games) => {
    const { peakMegabytes } = simulate(...FOUR_BUYERS, '-n', games, '--threads', 2);
    report(`${games.toLocaleString('en')} games`, `${peakMegabytes.toFixed(0)} MB`);
    return peakMegabytes;
  });
  report('ten times the games, as a multiple', (peaks[1] / peaks[0]).toFixed(2), 'about 1');
}

export function startUp(): void {
  console.log('The default run, from start to exit');
  const milliseconds =
    (...args: string[]) =>
    () => {
      const started = performance.now();
      if (spawnSync(process.execPath, args).status !== 0)
        throw new Error(`node ${args.join(' ')} failed`);
      return performance.now() - started;
    };
  const [bare, run] = inTurn(21, milliseconds('-e', '0'), milliseconds(COMMAND));
  report('a bare Node', `${bare.toFixed(0)} ms`);
  report('rentier', `${run.toFixed(0)} ms`);
  report('rentier, as a multiple of a bare Node', (run / bare).toFixed(2), 'under 3');
}
