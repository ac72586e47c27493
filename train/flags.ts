import { availableParallelism } from 'node:os';

export const FLAGS = {
  seed: { type: 'string', default: '1' },
  /** The share of the games to learn from, for a quick try. */
  scale: { type: 'string', default: '1' },
  threads: { type: 'string', default: String(availableParallelism()) },
} as const;

export function refuse(name: string, value: string, wanted: string): never {
  console.error(`--${name} cannot be ${value}: give ${wanted}.`);
  return process.exit(2);
}

export function numberIn<Name extends string>(
  values: Record<NoInfer<Name>, string>,
  name: Name,
): number {
  const number = Number(values[name]);
  const isValid = number > 0 && (name === 'scale' ? number <= 100 : Number.isSafeInteger(number));
  return isValid ? number : refuse(name, values[name], 'a number above 0');
}
