import { describe, expect, it, onTestFinished } from 'vitest';
import { play } from '../../src/index.js';
import { SERVER_LIMITS } from '../../src/server/limits.js';
import { type JsonChunk, unpacking } from '../../src/server/packed-json.js';
import { type QueueLimits, WorkQueue } from '../../src/server/work-queue.js';
import { refusal, rentier } from '../support/cli.js';
import { serving } from './serving.js';

/** Nobody buys, so every game runs to its limit. */
const LONG_RUN = { game: { preset: 'classic', players: Array(4).fill('passive') }, games: 125_000 };

/** Asks for more than the server has room for, and gives the first answer. */
function overfill({ post }: Awaited<ReturnType<typeof serving>>, signal?: AbortSignal) {
  const length = SERVER_LIMITS.playing.threads + SERVER_LIMITS.playing.waiting + 1;
  return Promise.any(Array.from({ length }, () => post('/api/simulate', LONG_RUN, signal)));
}

const textOf = (pieces: JsonChunk[]) => new Response(unpacking(pieces)).text();

function asking(limits: Partial<QueueLimits>) {
  const queue = new WorkQueue({ threads: 1, waiting: 1, seconds: 100, ...limits }, () => undefined);
  onTestFinished(() => queue.close());
  return (body: object, name = 'play') =>
    queue.run('answer', { name, body: JSON.stringify(body) }, new AbortController().signal);
}

describe('rentier serve', () => {
  it('refuses work when full, still answers the rest, and drops the work of those who leave', async () => {
    const server = await serving();
    const leaving = new AbortController();
    const refused = await overfill(server, leaving.signal);
    expect([refused.status, refused.headers.get('Retry-After')]).toEqual([503, '5']);
    expect((await refused.json()).error).toMatch(/queue is full/);
    expect((await server.call('/jogo/simular')).status).toBe(200);
    expect((await server.call('/api/presets')).status).toBe(200);
    expect((await server.post('/api/simulate', { games: 1e9 })).status).toBe(422);
    // Small work that overtakes has only seconds, which a busy machine can miss.
    await expect
      .poll(async () => (await server.post('/api/play', {})).status, { timeout: 30_000 })
      .toBe(200);
    expect((await server.post('/api/board', { text: '?' })).status).toBe(400);
    leaving.abort();
    await expect
      .poll(async () => (await server.post('/api/simulate', { games: 2000 })).status, {
        timeout: 50_000,
      })
      .toBe(200);
    server.child.kill();
    expect(await server.ended).toMatchObject({ code: 0, stderr: '' });
  });

  it.each(['SIGINT', 'SIGTERM'] as const)('stops cleanly on %s, even when busy', async (signal) => {
    const server = await serving();
    await overfill(server);
    server.child.kill(signal);
    expect(await server.ended).toMatchObject({ code: 0, stderr: '' });
  });

  it('gives up on work that passes the limit of time, and goes on to the next', async () => {
    const ask = asking({ seconds: 3 });
    const endless = {
      game: { preset: 'classic', players: Array(4).fill('planner:effort=1000000') },
      seed: 1,
    };
    await expect(ask(endless)).rejects.toMatchObject({ status: 422 });
    expect(JSON.parse(await textOf(await ask({ seed: 1 }))).seed).toBe(1);
  });

  it('answers lists, refusals and quick work before a slow check that came first', async () => {
    const { call, post } = await serving();
    const leaving = new AbortController();
    onTestFinished(() => leaving.abort());
    // Each change reads the whole board again.
    const vs = Array(20_000).fill('board.squares.5.name=Lane');
    const slow = post('/api/compare', { game: { board: { squares: 1000 } }, vs }, leaving.signal);
    async function others() {
      const statuses = [];
      for (const body of [{ games: 1 }, { games: 0 }, { games: 1e9 }])
        statuses.push((await post('/api/simulate', body)).status);
      return [...statuses, (await call('/api/presets')).status];
    }
    expect(await Promise.race([slow, others()])).toEqual([200, 400, 422, 200]);
  });

  it('tells its longest game in a small heap, and refuses what does not fit in it', async () => {
    const ask = asking({ heapMegabytes: 32 });
    const game = { players: ['passive', 'passive'], rules: { maxRounds: 50_000 } };
    const told = await textOf(await ask({ game, seed: 1 }));
    expect(told.match(/"type":"turn"/g)).toHaveLength(100_000);
    expect(told === JSON.stringify(await play(game, { seed: 1 }))).toBe(true);
    // Its 120 line-ups each keep a board of 1,000 squares.
    const players = Array.from({ length: 16 }, (_, seat) => `buyer:reserve=${seat}`);
    const street = { kind: 'street', price: 10, rent: 1 };
    const large = {
      players,
      board: { squares: Array(1000).fill(street) },
      rules: { maxRounds: 1 },
    };
    await expect(ask({ game: large, seats: 2 }, 'tournament')).rejects.toMatchObject({
      status: 422,
      message: expect.stringContaining('32 MB of memory'),
    });
  });

  it('says that a port is in use', async () => {
    const { port } = await serving();
    expect(await rentier(`serve --port ${port}`)).toEqual({
      code: 1,
      stdout: '',
      stderr: `rentier: cannot listen on 127.0.0.1:${port}: the port is already in use. Choose another with --port.\n`,
    });
  });

  it('refuses a port that cannot be', async () => {
    expect(await refusal('serve --port 70000')).toMatch(/--port/);
  });
});
