import type { HttpBindings } from '@hono/node-server';
import { HTTPException } from 'hono/http-exception';
import { grouped, InputError, quote } from '../rules/errors.js';
import { SERVER_LIMITS } from './limits.js';

/** The bytes that all clients together make the server hold. */
export interface Backlog {
  bytes: number;
}

function checkBodySize(bytes: number): void {
  if (bytes <= SERVER_LIMITS.bodyBytes) return;
  throw new HTTPException(413, {
    message: `the body is past the limit of ${grouped(SERVER_LIMITS.bodyBytes)} bytes.`,
  });
}

/** One request and its answer, until the answer has been sent or the client has left. */
export class HttpExchange {
  readonly over: AbortSignal;
  #held = 0;

  constructor(
    private readonly http: HttpBindings,
    private readonly backlog: Backlog,
  ) {
    const ending = new AbortController();
    this.over = ending.signal;
    const { socket } = http.incoming;
    const end = () => {
      socket.off('close', end);
      backlog.bytes -= this.#held;
      this.#held = 0;
      ending.abort();
    };
    http.outgoing.once('close', end);
    // An answer that is in line behind another on its connection is not told when that closes.
    socket.setMaxListeners(0).once('close', end);
    if (socket.destroyed) end();
  }

  /** Counts bytes that are kept for this client. While the backlog is full, only small exchanges go on. */
  hold(bytes: number): void {
    this.over.throwIfAborted();
    const isSmall = this.#held + bytes <= SERVER_LIMITS.smallExchangeBytes;
    if (!isSmall && this.backlog.bytes >= SERVER_LIMITS.backlogBytes) {
      throw new HTTPException(503, {
        message: 'too many large bodies and answers are under way: try again in a few seconds.',
      });
    }
    this.#held += bytes;
    this.backlog.bytes += bytes;
  }

  async readBody(): Promise<string> {
    const { incoming } = this.http;
    const { 'content-encoding': encoding = 'identity', 'content-length': length } =
      incoming.headers;
    if (encoding.toLowerCase() !== 'identity') {
      throw new HTTPException(415, {
        message: `the body is encoded as ${quote(encoding)}: send plain JSON.`,
      });
    }
    checkBodySize(Number(length ?? 0));
    const decoder = new TextDecoder('utf-8', { fatal: true });
    function decoded(chunk?: Buffer): string {
      try {
        return decoder.decode(chunk, { stream: chunk !== undefined });
      } catch {
        throw new InputError('the body is not JSON in UTF-8.');
      }
    }
    let [text, size] = ['', 0];
    // The connection has to outlive a refusal, to carry it.
    const chunks = incoming.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>;
    for await (const chunk of chunks) {
      checkBodySize((size += chunk.length));
      this.hold(chunk.length);
      text += decoded(chunk);
    }
    return text + decoded();
  }
}
