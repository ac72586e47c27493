// The parts that several questions share: options first, then the parts of answers.
import { z } from 'zod';
import { whole } from '../../formats/game-schema.js';
import { LIMITS } from '../../rules/limits.js';

export const seed = whole(0, LIMITS.seed).optional().describe('By default a fresh one');

export const threads = whole(1, LIMITS.threads)
  .optional()
  .describe('Ignored: a request has one thread');

/** Lets the compiler hold an answer's schema to its type. */
export type SchemaOfEachKey<Result> = { [Key in keyof Result]-?: z.ZodType<Result[Key]> };

export const count = z.int().min(0);
export const share = z.number().min(0).max(1);
export const names = z.array(z.string());
export const header = { format: count, engine: count, preset: z.string(), seed: count };
export const estimate = z
  .object({ value: z.number(), low: z.number(), high: z.number() })
  .describe('A value with its 95% interval');
export const standing = z.object({
  name: z.string(),
  wins: z.number(),
  losses: z.number(),
  ties: z.number(),
  winRate: estimate,
  tieRate: estimate,
  score: estimate,
});
