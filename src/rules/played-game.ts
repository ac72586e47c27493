// A record or a transcript, told apart where something else is wanted, so that the refusal can say what takes it.
import { InputError } from './errors.js';
import { type Field, isRecord } from './field.js';
import { isTranscript } from './transcript-parts.js';

export const playedRefusal = (kind: 'record' | 'transcript', wanted: string, place = '') =>
  new InputError(
    `this is the ${kind} of a played game, not ${wanted}.`,
    place,
    ({ asPlayed }) => ` ${asPlayed(kind)}`,
  );

export const looksLikeRecord = (document: unknown) =>
  isRecord(document) && 'answers' in document && 'game' in document;

/** A game's keys and values, which are not yet checked. */
export function readGameKeys(field: Field): Record<string, unknown> {
  const { value, place } = field;
  if (looksLikeRecord(value)) throw playedRefusal('record', 'a game file', place);
  if (typeof value === 'string' && isTranscript(value))
    throw playedRefusal('transcript', 'a game file', place);
  return isRecord(value) ? value : field.expected('a game, with keys such as preset and players');
}
