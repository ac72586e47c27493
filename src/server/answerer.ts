import { HTTPException } from 'hono/http-exception';
import { grouped } from '../rules/errors.js';
import { SERVER_LIMITS } from './limits.js';
import { QUESTIONS } from './questions.js';
import { WorkQueue } from './work-queue.js';
import type { Asked, Jobs } from './worker.js';

export interface Answerer {
  answer(asked: Asked, signal: AbortSignal): Promise<Jobs['answer']>;
  close(): Promise<unknown>;
}

/** Answers questions off the event loop. */
export function startAnswerer(onFailure: (error: unknown) => void): Answerer {
  // Checking has its own thread: a huge board takes seconds, and a refusal must not wait for games.
  const checking = new WorkQueue(SERVER_LIMITS.checking, onFailure);
  const playing = new WorkQueue(SERVER_LIMITS.playing, onFailure);
  return {
    async answer(asked, signal) {
      const { work } = QUESTIONS[asked.name];
      if (!work) return checking.run('answer', asked, signal);
      const turns = await checking.run('estimate', asked, signal);
      if (turns > work.mostTurns) {
        throw new HTTPException(422, {
          message:
            `this could take ${grouped(turns)} turns (games times the turn limit), past the server's limit of ` +
            `${grouped(work.mostTurns)}: ask for less, or use the command line.`,
        });
      }
      return playing.run('answer', asked, signal);
    },
    close: () => Promise.all([checking.close(), playing.close()]),
  };
}
