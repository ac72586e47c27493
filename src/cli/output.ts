import type { BoardReading } from '../formats/board/read.js';
import { listRemarks } from '../formats/board/use.js';
import { printable } from '../views/wording.js';

/** Says something beside the result, on standard error. */
export function warn(message: string): void {
  // Further lines are set in, so that none can pass for a message of its own.
  process.stderr.write(`rentier: ${message.split('\n').map(printable).join('\n  ')}\n`);
}

/** JSON escapes only some of the characters that a terminal would obey. */
function asJson(result: object): string {
  return JSON.stringify(result, null, 2).replace(
    /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
    (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Prints a result: as JSON, or as text for people. */
export function print(result: object, json: boolean | undefined, text: () => string): void {
  process.stdout.write(json ? `${asJson(result)}\n` : text());
}

export function tellReading(reading: BoardReading): void {
  listRemarks(reading).forEach(warn);
}
