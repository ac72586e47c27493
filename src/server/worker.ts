// What the server's threads run. Text comes in and bytes go out, so the event loop handles no JSON.
import { replyOf } from '../analysis/reply.js';
import { QUESTIONS } from './questions.js';
import { readRequest } from './read-request.js';

export interface Asked {
  readonly name: string;
  readonly body: string;
}

export interface Jobs {
  /** The most turns that the answer could take. */
  estimate: number;
  /** The answer, as JSON. Bytes are sent as they are, where a string would first be copied. */
  answer: Uint8Array<ArrayBuffer>;
}

export const estimate = ({ name, body }: Asked) =>
  replyOf<Jobs['estimate']>(() => {
    const { game, options } = readRequest(QUESTIONS[name], body);
    return QUESTIONS[name].work?.turns(game, options) ?? 0;
  });

export const answer = ({ name, body }: Asked) =>
  replyOf<Jobs['answer']>(async () => {
    const { game, options } = readRequest(QUESTIONS[name], body);
    return new TextEncoder().encode(JSON.stringify(await QUESTIONS[name].answer(game, options)));
  });
