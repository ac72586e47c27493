// BullMQ keeps its keys for ever, and cannot withdraw a job that is being played. These scripts do both.
import type { Redis } from 'ioredis';
import { PREFIX, QUEUE } from './protocol.js';

/** How long keys outlive the last process that wanted them. */
const LIFE_SECONDS = 60;
const BASE = `${PREFIX}:${QUEUE}:`;

const DROP = `
local base = ARGV[1]
local function drop(list, id)
  redis.call('LREM', base .. list, 0, id)
  redis.call('DEL', base .. id, base .. id .. ':lock')
end`;

const DROP_ABANDONED = `
for _, id in ipairs(redis.call('LRANGE', base .. 'active', 0, -1)) do
  if redis.call('EXISTS', base .. id .. ':lock') == 0 then drop('active', id) end
end`;

const RENEW_OR_CLEAR_SHARED = `
local busy = redis.call('EXISTS', base .. 'wait', base .. 'active') > 0
for _, key in ipairs({'wait', 'active', 'marker', 'meta', 'id', 'events', 'pc'}) do
  redis.call('EXPIRE', base .. key, busy and ${LIFE_SECONDS} or 0)
end`;

const RENEW = `${DROP} ${DROP_ABANDONED} ${RENEW_OR_CLEAR_SHARED}
local missing = {}
for index = 2, #ARGV do
  if redis.call('EXPIRE', base .. ARGV[index], ${LIFE_SECONDS}) == 0 then
    table.insert(missing, ARGV[index])
  end
end
return missing`;

const WITHDRAW = `${DROP}
for _, list in ipairs({'wait', 'active'}) do
  for _, id in ipairs(redis.call('LRANGE', base .. list, 0, -1)) do
    if string.sub(id, 1, #ARGV[2]) == ARGV[2] then drop(list, id) end
  end
end ${DROP_ABANDONED} ${RENEW_OR_CLEAR_SHARED}`;

/**
 * Drops the jobs of dead workers, and clears an empty queue away. It gives the rest, and these jobs,
 * a new lease, and returns those of them that are gone.
 */
export async function renew(redis: Redis, jobs: readonly string[] = []): Promise<string[]> {
  return (await redis.eval(RENEW, 0, BASE, ...jobs)) as string[];
}

/** Makes a new job expire, in case its run is killed before the next renewal. */
export async function lease(redis: Redis, job: string): Promise<void> {
  await redis.expire(BASE + job, LIFE_SECONDS);
}

/** Removes the jobs of a run, whose ids begin with its own. */
export async function withdraw(redis: Redis, run: string): Promise<void> {
  await redis.eval(WITHDRAW, 0, BASE, run);
}
