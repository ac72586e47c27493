import { HTTPException } from 'hono/http-exception';
import { grouped } from '../rules/errors.js';
import { SERVER_LIMITS } from './limits.js';
import { ROUTES } from './routes.js';
import { WorkQueue } from './work-queue.js';
import type { WorkerRequest, ServerJobs } from './worker.js';

export interface Answerer {
  answer(asked: WorkerRequest, signal: AbortSignal): Promise<ServerJobs['answer']>;
  close(): Promise<unknown>;
}

/** Answers requests off the event loop. Checking and playing each have a quick line and a slow one. */
export function startAnswerer(onFailure: (error: unknown) => void): Answerer {
  const glancing = new WorkQueue(SERVER_LIMITS.glancing, onFailure);
  const checking = new WorkQueue(SERVER_LIMITS.checking, onFailure);
  const overtaking = new WorkQueue(SERVER_LIMITS.overtaking, onFailure);
  const playing = new WorkQueue(SERVER_LIMITS.playing, onFailure);

  async function play(
    asked: WorkerRequest,
    turns: number,
    signal: AbortSignal,
  ): Promise<ServerJobs['answer']> {
    if (playing.isBusy && turns <= SERVER_LIMITS.turnsToOvertake) {
      try {
        return await overtaking.run('answer', asked, signal);
      } catch (error) {
        // It was slower than it looked, or that line is full, so it waits with the rest.
        if (!(error instanceof HTTPException)) throw error;
      }
    }
    return playing.run('answer', asked, signal);
  }

  return {
    async answer(asked, signal) {
      const { work } = ROUTES[asked.name];
      const glanced = await glancing.run('glance', asked, signal);
      if (!work) return (glanced === null ? checking : glancing).run('answer', asked, signal);
      const turns = glanced ?? (await checking.run('check', asked, signal));
      if (turns > work.mostTurns) {
        throw new HTTPException(422, {
          message:
            `this could take ${grouped(turns)} turns (games times the turn limit), past the server's limit of ` +
            `${grouped(work.mostTurns)}: ask for less, or use the command line.`,
        });
      }
      return play(asked, turns, signal);
    },
    close: () => Promise.all([glancing, checking, overtaking, playing].map((line) => line.close())),
  };
}
