import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { Redis } from 'ioredis';
import { onTestFinished } from 'vitest';
import { freePort, redisArguments, saying } from '../../bench/redis.js';
import { folderWith } from './cli.js';

/** Starts a Redis that keeps nothing on disk, and cannot outlive the test. */
export async function startRedis(password?: string) {
  const port = await freePort();
  const cwd = folderWith();
  const args = [...redisArguments(port), ...(password ? ['--requirepass', password] : [])];
  let server: ChildProcess;
  async function start(): Promise<void> {
    server = spawn('redis-server', args, { cwd });
    await saying(server.stdout, /Ready to accept/);
  }
  async function kill(): Promise<void> {
    server.kill('SIGKILL');
    await once(server, 'exit');
  }
  onTestFinished(() => void server.kill('SIGKILL'));
  await start();
  const client = new Redis({ host: '127.0.0.1', port, password, maxRetriesPerRequest: null });
  client.on('error', () => undefined);
  onTestFinished(() => client.disconnect());
  const address = `redis://${password ? `:${encodeURIComponent(password)}@` : ''}127.0.0.1:${port}`;
  return { address, port, client, start, kill };
}
