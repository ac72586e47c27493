/** Prints a result: as JSON, or as text for people. */
export function print(result: object, json: boolean | undefined, text: () => string): void {
  process.stdout.write(json ? `${JSON.stringify(result, null, 2)}\n` : text());
}
