import { Field } from '../rules/field.js';

/** Rises whenever one seed would play differently. */
export const ENGINE = 2;

/** The engine that plays a game file or a set-up: today's, unless it names an earlier one. */
export function readEngine({ engine }: { readonly engine?: number | null }): number {
  const field = new Field(engine, 'engine');
  const named = field.or(ENGINE).integer(1, Infinity);
  if (named > ENGINE) field.fail(`this needs a newer Rentier: this one has engine ${ENGINE}.`);
  return named;
}
