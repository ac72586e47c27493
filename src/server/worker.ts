// What the server's threads run. Text comes in and bytes go out, so the event loop handles no large JSON.
import { withinTime } from '../run/machine/time-limit.js';
import { catchAsReply } from '../run/reply.js';
import { SERVER_LIMITS } from './limits.js';
import { pack, type JsonChunk } from './packed-json.js';
import { readRequest, type CheckRunner } from './read-request.js';
import { ROUTES } from './routes.js';

export interface WorkerRequest {
  readonly name: string;
  readonly body: string;
}

export interface ServerJobs {
  /** The most turns that the answer could take. */
  check: number;
  /** The same, or null where checking is not quick. */
  glance: number | null;
  answer: JsonChunk[];
}

class NotQuick extends Error {}

const unhurried: CheckRunner = (work) => work();

const hurried: CheckRunner = (work) => {
  const done = withinTime(SERVER_LIMITS.glanceMilliseconds, () => ({ answer: work() }));
  if (done === null) throw new NotQuick();
  return done.answer;
};

function mostTurns({ name, body }: WorkerRequest, step: CheckRunner): number {
  const { game, options } = readRequest(ROUTES[name], body, step);
  return step(() => ROUTES[name].work?.turns(game, options) ?? 0);
}

export const check = (asked: WorkerRequest) =>
  catchAsReply<ServerJobs['check']>(() => mostTurns(asked, unhurried));

export const glance = (asked: WorkerRequest) =>
  catchAsReply<ServerJobs['glance']>(() => {
    try {
      return mostTurns(asked, hurried);
    } catch (error) {
      if (error instanceof NotQuick) return null;
      throw error;
    }
  });

export const answer = ({ name, body }: WorkerRequest) =>
  catchAsReply<ServerJobs['answer']>(async () => {
    const { game, options } = readRequest(ROUTES[name], body, unhurried);
    return pack(await ROUTES[name].answer(game, options));
  });
