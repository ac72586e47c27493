import { InputError, errorMessage } from '../rules/errors.js';

/** An answer or an error, as plain data: an error's class does not survive a trip between threads. */
export type ThreadReply<Answer> =
  { answer: Answer } | { problem: string; place: string } | { failure: string };

export async function catchAsReply<Answer>(
  work: () => Answer | Promise<Answer>,
): Promise<ThreadReply<Answer>> {
  try {
    return { answer: await work() };
  } catch (error) {
    return error instanceof InputError
      ? { problem: error.problem, place: error.place }
      : { failure: errorMessage(error) };
  }
}

export function unwrapReply<Answer>(reply: ThreadReply<Answer>): Answer {
  if ('answer' in reply) return reply.answer;
  throw 'problem' in reply ? new InputError(reply.problem, reply.place) : new Error(reply.failure);
}
