// Node cannot lock a file, and a lock file outlives a killed process. A local socket does the job:
// only one process can listen at a name, and the system frees it however that process ends.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { resolveLinks } from './real-path.js';

export type Unlock = () => void;

const errorCode = (error: unknown) => (error as NodeJS.ErrnoException).code;

/** The same by every path to the file, and whether or not it is there yet. */
async function lockName(path: string): Promise<string> {
  const real = await resolveLinks(path);
  return `rentier-${createHash('sha256').update(real).digest('hex').slice(0, 32)}`;
}

async function listenAt(address: string): Promise<Unlock | null> {
  const server = createServer((caller) => caller.destroy()).unref();
  try {
    await once(server.listen({ path: address, exclusive: true }), 'listening');
  } catch (error) {
    // Where sockets are forbidden, working with no lock is better than not working.
    if (errorCode(error) === 'EADDRINUSE') return null;
  }
  return () => void server.close();
}

async function isAbandoned(socketFile: string): Promise<boolean> {
  const socket = connect(socketFile);
  try {
    await once(socket, 'connect');
    return false;
  } catch (error) {
    return errorCode(error) === 'ECONNREFUSED';
  } finally {
    socket.destroy();
  }
}

/** Claims a file against others on this machine who ask here. Null if one of them has it. */
export async function lock(path: string, platform = process.platform): Promise<Unlock | null> {
  const name = await lockName(path);
  if (platform === 'linux') return listenAt(`\0${name}`);
  if (platform === 'win32') return listenAt(`\\\\.\\pipe\\${name}`);
  // Elsewhere a socket's name is a file, which a killed process leaves behind.
  const socketFile = join(tmpdir(), name);
  if (await isAbandoned(socketFile)) await rm(socketFile, { force: true });
  return listenAt(socketFile);
}
