import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { loadavg } from 'node:os';
import { COMMAND, inTurn, report, simulate } from './measure.js';
import { freePort, hasRedis, redisArguments, saying } from './redis.js';
import { FOUR_BUYERS } from './speed.js';

const GAMES = 300_000;

/** Redis's own count of its CPU time, and of the answers that it has passed on. */
function usage(port: number): { seconds: number; batches: number } {
  const info = execFileSync('redis-cli', ['-p', String(port), 'info', 'all'], { encoding: 'utf8' });
  const figure = (name: string) => Number(new RegExp(`${name}([\\d.]+)`).exec(info)?.[1] ?? 0);
  return {
    seconds: figure('used_cpu_sys:') + figure('used_cpu_user:'),
    batches: figure('cmdstat_publish:calls='),
  };
}

export async function queue(): Promise<void> {
  console.log('Two workers of one thread each, against two local threads');
  if (!hasRedis()) return console.log('  Left out: redis-server is not installed.');
  const port = await freePort();
  const address = `redis://127.0.0.1:${port}`;
  const children: ChildProcess[] = [];
  async function start(program: string, args: string[], ready: RegExp): Promise<void> {
    const child = spawn(program, args);
    children.unshift(child);
    await saying(child.stdout, ready);
  }
  try {
    await start('redis-server', redisArguments(port), /Ready to accept/);
    const worker = [COMMAND, 'worker', '--queue', address, '--threads', '1'];
    await Promise.all([1, 2].map(() => start(process.execPath, worker, /ready/)));
    const seconds = (...where: string[]) => simulate(...FOUR_BUYERS, '-n', GAMES, ...where).seconds;
    const before = usage(port);
    const [local, queued] = inTurn(
      3,
      () => seconds('--threads', '2'),
      () => seconds('--queue', address),
    );
    const after = usage(port);
    const batchCost = (1000 * (after.seconds - before.seconds)) / (after.batches - before.batches);
    report('two threads', `${local.toFixed(1)} s`);
    report('two workers', `${queued.toFixed(1)} s`);
    report('speed of the workers, as a share', (local / queued).toFixed(2), 'at least 0.85');
    report("Redis's CPU time for each batch", `${batchCost.toFixed(2)} ms`);
    report('load on the machine', loadavg()[0].toFixed(1));
  } finally {
    for (const child of children) if (child.kill()) await once(child, 'exit');
  }
}
