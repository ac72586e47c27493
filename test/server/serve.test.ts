import { describe, expect, it, onTestFinished } from 'vitest';
import { SERVER_LIMITS } from '../../src/server/limits.js';
import { WorkQueue } from '../../src/server/work-queue.js';
import { refusal, rentier } from '../support/cli.js';
import { serving } from './serving.js';

/** Nobody buys, so every game runs to its limit. */
const LONG_RUN = { game: { preset: 'classic', players: Array(4).fill('passive') }, games: 125_000 };

/** Asks for more than the server has room for, and gives the first answer. */
function overfill({ post }: Awaited<ReturnType<typeof serving>>, signal?: AbortSignal) {
  const length = SERVER_LIMITS.playing.threads + SERVER_LIMITS.playing.waiting + 1;
  return Promise.any(Array.from({ length }, () => post('/api/simulate', LONG_RUN, signal)));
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
    leaving.abort();
    await expect
      .poll(async () => (await server.post('/api/play', {})).status, { timeout: 50_000 })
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
    const queue = new WorkQueue({ threads: 1, waiting: 1, seconds: 3 }, () => undefined);
    onTestFinished(() => queue.close());
    const ask = (body: object) =>
      queue.run(
        'answer',
        { name: 'play', body: JSON.stringify(body) },
        new AbortController().signal,
      );
    const endless = {
      game: { preset: 'classic', players: Array(4).fill('planner:effort=1000000') },
      seed: 1,
    };
    await expect(ask(endless)).rejects.toMatchObject({ status: 422 });
    expect(JSON.parse(Buffer.from(await ask({ seed: 1 })).toString()).seed).toBe(1);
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
