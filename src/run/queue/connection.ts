import { isIP } from 'node:net';
import { Redis, type RedisOptions } from 'ioredis';
import { type RedisAddress, safeMessage } from './address.js';
import { openJobs } from './jobs.js';

const PATIENCE_MILLISECONDS = 4000;
const RETRY_MILLISECONDS = 250;

/** Commands fail, rather than pile up, while Redis is away. */
const FAIL_FAST = {
  enableOfflineQueue: false,
  maxRetriesPerRequest: 0,
  commandTimeout: PATIENCE_MILLISECONDS,
};

/** Commands wait for Redis to come back, as BullMQ's worker needs. */
export const WAIT_FOR_REDIS = { maxRetriesPerRequest: null };

type Manner = Pick<RedisOptions, keyof typeof FAIL_FAST>;

/** Waits for some work to end, but not for a Redis that has gone silent. */
export async function withinPatience<Result>(work: Promise<Result>): Promise<Result> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error('it does not answer')), PATIENCE_MILLISECONDS);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

/** The first attempt must succeed. After that, the connection mends itself for as long as it takes. */
async function connect(address: RedisAddress, manner: Manner): Promise<Redis> {
  const { host, port, db, username, password, secure } = address;
  const redis = new Redis({
    host,
    port,
    db,
    username,
    password,
    // Node sends no server name unless told to, and an IP address may not be one.
    ...(secure && { tls: isIP(host) ? {} : { servername: host } }),
    ...manner,
    disconnectTimeout: RETRY_MILLISECONDS,
    retryStrategy: () => RETRY_MILLISECONDS,
  });
  try {
    // The listener stays, or ioredis would print later errors itself.
    await withinPatience(
      new Promise((resolve, reject) => redis.once('ready', resolve).on('error', reject)),
    );
    return redis;
  } catch (error) {
    redis.disconnect();
    throw failureOfRedis(error, address);
  }
}

/** It has no `cause`, since the errors of ioredis carry the command that held the password. */
export function failureOfRedis(error: unknown, address: RedisAddress): Error {
  return new Error(`cannot use Redis at ${address.label}: ${safeMessage(error, address)}.`);
}

/** Whether Redis itself said no, which trying again will not cure. */
export function isRefusal(error: unknown): boolean {
  return (
    error instanceof Error && error.name === 'ReplyError' && !/^(LOADING|BUSY)/.test(error.message)
  );
}

/** Opens a connection for commands, the queue on it, and a connection that listens on a channel. */
export async function connectAll(
  address: RedisAddress,
  channel: string,
  manner: Manner = FAIL_FAST,
) {
  const commands = await connect(address, manner);
  const promptly = <Result>(work: Promise<Result>) =>
    withinPatience(work).catch((error: unknown) => {
      throw failureOfRedis(error, address);
    });
  let listener: Redis | undefined;
  try {
    const jobs = await promptly(openJobs(commands, address.db));
    listener = await connect(address, WAIT_FOR_REDIS);
    await promptly(listener.subscribe(channel));
    return { commands, listener, jobs };
  } catch (error) {
    commands.disconnect();
    listener?.disconnect();
    throw error;
  }
}
