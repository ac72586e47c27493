import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import type { Readable } from 'node:stream';

export const hasRedis = () => spawnSync('redis-server', ['--version']).status === 0;

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** For a Redis that only this machine can reach, and that saves nothing. */
export function redisArguments(port: number): string[] {
  return ['--bind', '127.0.0.1', '--port', String(port), '--save', ''];
}

/** Waits until a process says something. */
export function saying(stream: Readable | null, words: RegExp): Promise<void> {
  let said = '';
  return new Promise((resolve, reject) => {
    stream
      ?.on('data', (text) => {
        said += String(text);
        if (words.test(said)) resolve();
      })
      .on('end', () => reject(new Error(`It ended without saying ${words}:\n${said}`)));
  });
}
