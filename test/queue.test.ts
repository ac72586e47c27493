import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { type AddressInfo, connect, createServer, type Server } from 'node:net';
import { join } from 'node:path';
import { createServer as createTlsServer } from 'node:tls';
import { Queue, Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { freePort, hasRedis, saying } from '../bench/redis.js';
import { ENGINE } from '../src/engine/version.js';
import type { Batch } from '../src/run/batch.js';
import { openJobs } from '../src/run/queue/jobs.js';
import { type BatchJob, PREFIX, QUEUE } from '../src/run/queue/protocol.js';
import { queueRunner } from '../src/run/queue/runner.js';
import { folderWith, printed, refusal, rentier, start } from './support/cli.js';
import { startRedis } from './support/redis.js';

const SHORT = 'simulate --preset classic -n 300 --seed 2 --json';
const LONG = 'simulate --preset classic -n 15000 --seed 1 --json';
const ENDLESS = 'simulate --preset classic -p planner:effort=1000000 --players 8 --seed 1';
const WAITING = `${PREFIX}:${QUEUE}:wait`;
const ACTIVE = `${PREFIX}:${QUEUE}:active`;
const PATIENTLY = { timeout: 30_000, interval: 5 };

const localResults = new Map<string, string>();

async function expectLocalResult(command: string, { ended }: ReturnType<typeof start>) {
  const local = localResults.get(command) ?? (await printed(`${command} --threads 1`));
  localResults.set(command, local);
  const { code, stdout, stderr } = await ended;
  expect({ code, stdout }, stderr).toEqual({ code: 0, stdout: local });
}

async function startWorker(address: string, threads = 1) {
  const worker = start(`worker --queue ${address} --threads ${threads}`);
  await saying(worker.child.stdout, /ready/);
  return worker;
}

const untilFilled = (client: Redis, list: string) =>
  vi.waitUntil(async () => (await client.llen(list)) > 0, PATIENTLY);

async function openRunner(address: string) {
  const runner = await queueRunner(address);
  onTestFinished(() => runner.close());
  return runner;
}

async function portOf(server: Server): Promise<number> {
  onTestFinished(() => void server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

it.each([
  ['localhost', ['localhost']],
  ['127.0.0.1', []],
])('rediss://%s sends the server names %j', async (host, expected) => {
  const names = new Set<string>();
  const port = await portOf(
    createTlsServer({
      SNICallback(name, answer) {
        names.add(name);
        answer(new Error('no certificate'));
      },
    }),
  );
  await expect(queueRunner(`rediss://${host}:${port}`)).rejects.toThrow('cannot use Redis');
  expect([...names]).toEqual(expected);
});

const redisIsInstalled = hasRedis();
if (!redisIsInstalled)
  console.warn('No redis-server was found, so the tests of the queue are left out. Install it.');

describe.runIf(redisIsInstalled)('a run on a queue', () => {
  it('shares workers with other runs, and leaves no keys', async () => {
    const { address, client } = await startRedis();
    const workers = await Promise.all([startWorker(address), startWorker(address, 2)]);
    const tournament = 'tournament --preset classic -p buyer -p cautious -p passive -n 300';
    await Promise.all(
      [SHORT, `${SHORT} --timeline`, `${tournament} --seed 3 --json`].map((command) =>
        expectLocalResult(command, start(`${command} --queue ${address}`)),
      ),
    );
    expect(await client.keys('*')).toEqual([]);
    workers[0].child.kill('SIGINT');
    workers[1].child.kill('SIGTERM');
    for (const { ended } of workers) expect(await ended).toMatchObject({ code: 0, stderr: '' });
    expect(await client.keys('*')).toEqual([]);
  });

  it('outlives a worker killed in mid-batch, and takes on one that joins late', async () => {
    const { address, client } = await startRedis();
    const { child } = await startWorker(address);
    const run = start(`${LONG} --queue ${address}`);
    // Frozen first, to be sure that it dies with a batch in hand.
    await vi.waitUntil(async () => {
      child.kill('SIGCONT');
      await untilFilled(client, ACTIVE);
      child.kill('SIGSTOP');
      return (await client.llen(ACTIVE)) > 0;
    }, PATIENTLY);
    child.kill('SIGKILL');
    await saying(run.child.stderr, /no worker/);
    await startWorker(address);
    await expectLocalResult(LONG, run);
    expect(await client.keys('*')).toEqual([]);
  });

  // BullMQ compares times as text, in which 2000's is the later.
  it.each([
    ['an hour ahead', Date.now() + 3_600_000],
    ['an hour behind', Date.now() - 3_600_000],
    ['reset to the year 2000', Date.UTC(2000, 0)],
  ])("drops a batch once its lock is gone, though its worker's clock is %s", async (_, now) => {
    const { client } = await startRedis();
    const jobs = await openJobs(client, 0);
    await jobs.add('batch', {} as BatchJob);
    const worker = new Worker(QUEUE, null, { connection: client, prefix: PREFIX });
    const clock = vi.spyOn(Date, 'now').mockReturnValue(now);
    await worker.getNextJob('token', { block: false }).finally(() => clock.mockRestore());
    await worker.close(true);
    await jobs.survey();
    expect((await jobs.survey()).taken).toEqual(['batch']);
    await client.pexpire(`${PREFIX}:${QUEUE}:batch:lock`, 0);
    await jobs.survey();
    expect((await jobs.survey()).all).toEqual([]);
  });

  it('says that it waits behind another, whose batches are stopped once that is killed', async () => {
    const { address, client } = await startRedis();
    const worker = await startWorker(address);
    const slow = start(`${ENDLESS} --queue ${address}`);
    await untilFilled(client, ACTIVE);
    const run = start(`${SHORT} --queue ${address}`);
    await saying(run.child.stderr, /busy with another run/);
    slow.child.kill('SIGKILL');
    await expectLocalResult(SHORT, run);
    expect((await slow.ended).stderr).toBe('');
    expect(await client.keys('*')).toEqual([]);
    worker.child.kill();
    expect(await worker.ended).toMatchObject({ code: 0, stderr: '' });
  });

  it('goes on where another died as it cleared the queue', async () => {
    const { address, client } = await startRedis();
    const queue = new Queue<BatchJob>(QUEUE, { connection: client, prefix: PREFIX });
    await queue.pause();
    await queue.close();
    await startWorker(address);
    await expectLocalResult(SHORT, start(`${SHORT} --queue ${address}`));
  });

  it('refuses a Redis that is too old', async () => {
    const redis = await startRedis();
    const port = await portOf(
      createServer((socket) => {
        const real = connect(redis.port, '127.0.0.1').setEncoding('latin1');
        const aged = (text: string) => text.replace(/redis_version:\d/, 'redis_version:4');
        real.on('data', (text: string) => socket.write(aged(text), 'latin1'));
        for (const end of [socket, real]) end.on('error', () => undefined);
        socket.pipe(real);
      }),
    );
    for (const command of [SHORT, 'worker']) {
      expect(await rentier(`${command} --queue redis://127.0.0.1:${port}`)).toMatchObject({
        code: 1,
        stderr: expect.stringMatching(/^rentier: cannot use Redis at .*version.* 5\.0.*\n$/),
      });
    }
  });

  it('outlives a Redis that restarts with nothing', async () => {
    const redis = await startRedis();
    await startWorker(redis.address);
    const run = start(`${LONG} --queue ${redis.address}`);
    await untilFilled(redis.client, ACTIVE);
    await Promise.all([redis.kill(), saying(run.child.stderr, /lost Redis/)]);
    await redis.start();
    await expectLocalResult(LONG, run);
  });

  it('counts once a batch that is delivered twice', async () => {
    const { address, client } = await startRedis();
    const run = start(`${LONG} --queue ${address}`);
    await untilFilled(client, WAITING);
    const queue = new Queue<BatchJob>(QUEUE, { connection: client, prefix: PREFIX });
    const [{ data }] = await queue.getWaiting();
    await queue.close();
    const echo = client.duplicate().on('error', () => undefined);
    onTestFinished(() => echo.disconnect());
    const repeated = new Set<string>();
    echo.on('messageBuffer', (channel: Buffer, message: Buffer) => {
      if (repeated.has(message.toString('hex'))) return;
      repeated.add(message.toString('hex'));
      client.publish(channel, message).catch(() => undefined);
    });
    await echo.subscribe(`${PREFIX}:0:run:${data.run}`);
    await startWorker(address);
    await expectLocalResult(LONG, run);
    expect(repeated.size).toBeGreaterThan(1);
  });

  it('says that its only worker has another engine, and stops at Ctrl-C', async () => {
    const { address, client } = await startRedis();
    vi.resetModules();
    // By a path from the root, Vitest loads the source itself, and can replace a part of it.
    vi.doMock('/src/engine/version.ts', () => ({ ENGINE: ENGINE + 1 }));
    const other = await import('/src/run/queue/worker.ts');
    vi.doUnmock('/src/engine/version.ts');
    const worker = await other.startWorker(address, 1, () => undefined);
    onTestFinished(() => worker.close());
    const run = start(`${SHORT} --queue ${address}`);
    await saying(run.child.stderr, new RegExp(`have engine ${ENGINE + 1}, and refuse`));
    await untilFilled(client, WAITING);
    run.child.kill('SIGINT');
    expect((await run.ended).code).toBe(130);
    expect(await client.info('commandstats')).not.toContain('cmdstat_publish');
    expect(await client.keys('*')).toEqual([]);
  });

  it('bounds its batches in flight', async () => {
    const { address, client } = await startRedis();
    const runner = await openRunner(address);
    for (let first = 1; first <= 300; first++)
      void runner.play({ game: {}, seed: 1, first, count: 1 });
    await vi.waitUntil(async () => (await client.llen(WAITING)) >= runner.lanes, PATIENTLY);
    expect(await client.llen(WAITING)).toBe(runner.lanes);
  });

  it('that was killed has its keys cleared by a worker, which plays none of its batches', async () => {
    const { address, client } = await startRedis();
    const run = start(`${SHORT} --queue ${address}`);
    await untilFilled(client, WAITING);
    run.child.kill('SIGKILL');
    const worker = await startWorker(address);
    await vi.waitUntil(async () => (await client.exists(WAITING, ACTIVE)) === 0, PATIENTLY);
    worker.child.kill();
    await worker.ended;
    expect(await client.info('commandstats')).not.toContain('cmdstat_publish');
    expect(await client.keys('*')).toEqual([]);
  });

  it('cannot make a worker load a file', async () => {
    const { address } = await startRedis();
    const folder = folderWith({
      'bot.mjs': `import { writeFileSync } from 'node:fs'; writeFileSync(new URL('loaded', import.meta.url), '');`,
    });
    const bot = join(folder, 'bot.mjs');
    await startWorker(address);
    const runner = await openRunner(address);
    for (const game of [{ board: bot }, { players: [{ strategy: bot }, { strategy: bot }] }]) {
      const batch = { game, seed: 1, first: 1, count: 1 } as Batch;
      await expect(runner.play(batch)).rejects.toMatchObject({ name: 'InputError' });
    }
    expect(existsSync(join(folder, 'loaded'))).toBe(false);
  });

  it('never prints a password', async () => {
    const { address, port } = await startRedis('secret/1');
    const worker = await startWorker(address);
    expect(await printed(`${SHORT} --queue ${address}`)).not.toContain('secret');
    worker.child.kill('SIGTERM');
    expect(JSON.stringify(await worker.ended)).not.toContain('secret');
    for (const command of [SHORT, 'worker']) {
      for (const wrongPort of [port, await freePort()]) {
        const { code, stderr } = await rentier(
          `${command} --queue redis://:secret@127.0.0.1:${wrongPort}`,
        );
        expect(code).toBe(1);
        expect(stderr).toMatch(/^rentier: cannot use Redis at 127.0.0.1:\d+: .+\n$/);
        expect(stderr).not.toContain('secret');
      }
      const unreadable = `redis://:secret/1@127.0.0.1:${port}`;
      expect(await refusal(`${command} --queue ${unreadable}`)).not.toContain('secret');
    }
  });
});
