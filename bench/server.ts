import { spawn } from 'node:child_process';
import { once } from 'node:events';
import autocannon from 'autocannon';
import { COMMAND, report } from './measure.js';

const SECONDS = 4;
/** Near the most that the server takes. */
const LONG_RUN = {
  game: { preset: 'classic', players: Array<string>(4).fill('buyer') },
  games: 120_000,
  seed: 1,
};

const load = (address: string, duration: number) =>
  autocannon({ url: `${address}/jogo/simular`, connections: 10, duration });

const countErrors = ({ errors, non2xx }: autocannon.Result) => String(errors + non2xx);

/** Loads the server while it plays one long run after another. */
async function loadWhileBusy(address: string): Promise<autocannon.Result> {
  const leaving = new AbortController();
  async function keepBusy(): Promise<never> {
    for (;;) {
      const response = await fetch(`${address}/api/simulate`, {
        method: 'POST',
        body: JSON.stringify(LONG_RUN),
        signal: leaving.signal,
      });
      const answer = await response.text();
      if (!response.ok) throw new Error(`The long run was refused: ${answer}`);
    }
  }
  try {
    return await Promise.race([keepBusy(), load(address, SECONDS)]);
  } finally {
    leaving.abort();
  }
}

export async function withServer(use: (address: string) => Promise<void>): Promise<void> {
  const child = spawn(process.execPath, [COMMAND, 'serve', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const greeting = await once(child.stdout, 'data', { signal: AbortSignal.timeout(10_000) });
    const [address] = /http:\S+/.exec(String(greeting)) ?? [''];
    await use(address);
  } finally {
    child.kill();
  }
}

export async function server(): Promise<void> {
  console.log('/jogo/simular on loopback, over 10 connections');
  await withServer(async (address) => {
    // The first second warms the compiler up.
    await load(address, 1);
    const idle = await load(address, SECONDS);
    report('requests a second', Math.round(idle.requests.average).toLocaleString('en'), '2,000');
    report('errors', countErrors(idle), 'none');
    const busy = await loadWhileBusy(address);
    report('slowest answer during a long simulation', `${busy.latency.max} ms`, '100 ms');
    report('errors during it', countErrors(busy), 'none');
  });
}
