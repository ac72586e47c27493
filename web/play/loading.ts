import { decodeText } from '../../src/formats/decode.js';
import { isTranscript } from '../../src/rules/transcript-parts.js';
import { InputError } from '../../src/rules/errors.js';
import { LIMITS } from '../../src/rules/limits.js';
import type { GameRecord } from '../../src/stepping/record.js';

/** The game in a record or a transcript. A record is checked when it is played. */
export async function recordIn(file: File): Promise<GameRecord> {
  if (file.size > LIMITS.playedBytes)
    throw new InputError(`it is past the limit of ${LIMITS.playedBytes / 1e6} MB.`);
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (isTranscript(text, file.name)) {
    const { recordOfTranscript } = await import('../../src/transcript/read.js');
    return recordOfTranscript(text);
  }
  try {
    return JSON.parse(text) as GameRecord;
  } catch {
    throw new InputError('it is not a saved game, or it has been cut short.');
  }
}
