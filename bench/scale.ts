import { rmSync, writeFileSync } from 'node:fs';
import { simulate as simulateHere } from 'rentier';
import { PRESETS } from 'rentier/core';
import { report, simulate } from './measure.js';
import { FOUR_BUYERS } from './speed.js';

const SCRATCH = 'build/scratch';
/** Enough for the compiler's warm-up to be a small part. */
const TURNS = 4e7;

const millions = (rate: number) => `${(rate / 1e6).toFixed(1)} million`;

/** Turns per CPU-second on one thread, over about `turns` turns. */
function rate(game: (string | number)[], turns = TURNS): number {
  const trial = simulate(...game, '-n', 100, '--threads', 1);
  const run = simulate(...game, '-n', Math.ceil((100 * turns) / trial.turns), '--threads', 1);
  return run.turns / run.cpuSeconds;
}

export function presets(): void {
  console.log('Turns per CPU-second on one thread: each preset with its own players');
  for (const [name, { players }] of Object.entries(PRESETS)) {
    report(name, millions(rate(['--preset', name], players[0] === 'trader' ? TURNS / 20 : TURNS)));
  }
}

export function size(): void {
  console.log(
    'Turns per CPU-second on one thread, by players (classic, buyer) and by squares (simple)',
  );
  for (const players of [2, 4, 16])
    report(
      `${players} players`,
      millions(rate([...FOUR_BUYERS.slice(0, -6), '--players', players])),
    );
  for (const length of [10, 100, 1000]) {
    const squares = Array.from({ length }, () => ({ kind: 'street', price: 100, rent: [10] }));
    writeFileSync(`${SCRATCH}.json`, JSON.stringify({ squares }));
    report(`${length} squares`, millions(rate(['--board', `${SCRATCH}.json`])));
  }
}

export function growth(): void {
  console.log('Time and peak memory by the number of games: business-house, two threads');
  for (const each of [[], ['--each', `${SCRATCH}.csv`]]) {
    for (const games of [1e5, 1e6, 1e7]) {
      const { seconds, peakMegabytes } = simulate(
        '--preset',
        'business-house',
        '-n',
        games,
        '--threads',
        2,
        ...each,
      );
      report(
        `${games.toLocaleString('en')} games${each.length > 0 ? ', with --each' : ''}`,
        `${seconds.toFixed(1)} s, ${peakMegabytes.toFixed(0)} MB`,
      );
    }
  }
  rmSync(`${SCRATCH}.csv`);
}

/** In this process, so that the compiler carries what it has learnt from one run into the next. */
export async function variety(): Promise<void> {
  console.log('Speed kept in one process, as a share of four buyers at first');
  async function rateHere(players: string[]): Promise<number> {
    const game = { preset: 'classic', rules: { maxTurns: 1000 }, players };
    await simulateHere(game, { games: 10_000, seed: 1, threads: 1 });
    const before = process.cpuUsage();
    const { games, turns } = await simulateHere(game, { games: 60_000, seed: 1, threads: 1 });
    return (games * turns.value) / process.cpuUsage(before).user;
  }
  const buyers = Array<string>(4).fill('buyer');
  const fresh = await rateHere(buyers);
  report(
    'a mixed table of plain strategies',
    ((await rateHere(['buyer', 'impulsive', 'cautious', 'random'])) / fresh).toFixed(2),
    'at least 0.8',
  );
  for (const preset of Object.keys(PRESETS))
    await simulateHere({ preset }, { games: 2000, seed: 1, threads: 1 });
  report(
    'four buyers, after every preset',
    ((await rateHere(buyers)) / fresh).toFixed(2),
    'at least 0.8',
  );
}
