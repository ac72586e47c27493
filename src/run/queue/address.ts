import { InputError, errorMessage } from '../../rules/errors.js';

const USUAL_PORT = 6379;

export interface RedisAddress {
  /** The host and port alone, which are safe to print. */
  readonly label: string;
  readonly host: string;
  readonly port: number;
  readonly db: number;
  readonly username: string;
  readonly password: string;
  readonly secure: boolean;
}

function parse(text: string): RedisAddress | null {
  const url = new URL(text);
  // A password with a bare / ? or # in it spills into these parts, and leaves its start as the port.
  const spills = !/^(\/\d*)?$/.test(url.pathname) || url.search !== '' || url.hash !== '';
  if (!/^rediss?:$/.test(url.protocol) || url.hostname === '' || spills) return null;
  const port = url.port === '' ? USUAL_PORT : Number(url.port);
  return {
    label: `${url.hostname}:${port}`,
    host: url.hostname.replace(/^\[|\]$/g, ''),
    port,
    db: Number(url.pathname.slice(1)),
    username: decodeURIComponent(url.username),
    password: decodeURIComponent(url.password),
    secure: url.protocol === 'rediss:',
  };
}

export function readAddress(text: string): RedisAddress {
  try {
    const address = parse(text);
    if (address) return address;
  } catch {
    // The parser's own error holds the address, password and all.
  }
  throw new InputError(
    'expected an address like redis://HOST:6379 or redis://:PASSWORD@HOST:6379/0, with any symbols in the password percent-encoded.',
    'queue',
  );
}

/** An error's message without the password, which Redis may quote back. */
export function safeMessage(error: unknown, { password }: RedisAddress): string {
  // A host with several addresses fails with an error that has no message of its own.
  const message = errorMessage(error instanceof AggregateError ? error.errors[0] : error);
  return (password === '' ? message : message.replaceAll(password, '***')).replace(/\.?\s*$/, '');
}
