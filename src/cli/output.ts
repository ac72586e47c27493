import { printable } from '../views/text/terminal.js';

/** Says something beside the result, on standard error. */
export function warn(message: string): void {
  process.stderr.write(`rentier: ${printable(message)}\n`);
}

/** Prints a result: as JSON, or as text for people. */
export function print(result: object, json: boolean | undefined, text: () => string): void {
  process.stdout.write(json ? `${JSON.stringify(result, null, 2)}\n` : text());
}
