import { once } from 'node:events';
import { createServer, maxHeaderSize, type Server, STATUS_CODES } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import type { Duplex } from 'node:stream';
import { getRequestListener } from '@hono/node-server';
import { grouped, errorMessage } from '../rules/errors.js';
import { startAnswerer } from './answerer.js';
import { createApp } from './app.js';
import { SERVER_LIMITS } from './limits.js';

export interface ServerOptions {
  readonly host: string;
  /** 0 picks a free one. */
  readonly port: number;
  /** Hears of failures that are not the client's fault. */
  readonly onFailure: (error: unknown) => void;
}

export interface RunningServer {
  readonly address: string;
  /** Drops every connection, and so the work that was asked on it. */
  close(): Promise<void>;
}

const NO_SUCH_HOST = 'this machine has no such address. Choose another with --host';
const LISTEN_CAUSES: Partial<Record<string, string>> = {
  EADDRINUSE: 'the port is already in use. Choose another with --port',
  EACCES: 'permission is denied. Choose a higher port with --port',
  EADDRNOTAVAIL: NO_SUCH_HOST,
  ENOTFOUND: NO_SUCH_HOST,
};

const UNREADABLE: Partial<Record<string, [status: number, cause: string]>> = {
  ERR_HTTP_REQUEST_TIMEOUT: [408, 'the request took too long to arrive.'],
  HPE_HEADER_OVERFLOW: [
    431,
    `the address and headers are past the limit of ${grouped(maxHeaderSize)} bytes.`,
  ],
};

/** For what Node refuses before any route sees it, and would give no cause. */
function refuse(socket: Duplex, status: number, error: string): void {
  const body = JSON.stringify({ error });
  if (socket.writable) {
    socket.write(
      `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n` +
        `Content-Type: application/json\r\nContent-Length: ${body.length}\r\n\r\n${body}`,
    );
  }
  socket.destroy();
}

function refuseUnreadable({ code = '' }: NodeJS.ErrnoException, socket: Duplex): void {
  refuse(socket, ...(UNREADABLE[code] ?? [400, 'the request is not valid HTTP.']));
}

function refuseTunnel(socket: Duplex): void {
  // Node has let go of this connection, and an error that nobody hears would end the process.
  socket.on('error', () => undefined);
  refuse(socket, 400, 'this server is not a proxy.');
}

const hostAndPort = (host: string, port: number) => `${isIPv6(host) ? `[${host}]` : host}:${port}`;

async function listen(server: Server, { host, port }: ServerOptions): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const cause = LISTEN_CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? errorMessage(error);
    throw new Error(`cannot listen on ${hostAndPort(host, port)}: ${cause}.`, { cause: error });
  }
  return `http://${hostAndPort(host, (server.address() as AddressInfo).port)}`;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const server = createServer({
    headersTimeout: 1000 * SERVER_LIMITS.headersSeconds,
    requestTimeout: 1000 * SERVER_LIMITS.requestSeconds,
    // By default the two are only looked at every 30 seconds.
    connectionsCheckingInterval: 1000,
    // The request listener refuses it too, and says why.
    requireHostHeader: false,
  });
  const address = await listen(server, options);
  const answerer = startAnswerer(options.onFailure);
  const respond = getRequestListener(createApp(answerer, options.onFailure).fetch, {
    errorHandler: (error) =>
      Response.json({ error: `cannot read the request: ${errorMessage(error)}.` }, { status: 400 }),
  });
  server
    .on('request', (request, response) => void respond(request, response))
    .on('clientError', refuseUnreadable)
    .on('checkExpectation', ({ socket }) => refuse(socket, 417, 'leave out the Expect header.'))
    .on('connect', (_, socket) => refuseTunnel(socket))
    .on('error', options.onFailure);
  return {
    address,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
      await answerer.close();
    },
  };
}
