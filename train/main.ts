// Makes the value's parameters from a seed, by self-play. The same seed gives the same file on any machine.
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { Tinypool } from 'tinypool';
import { Chance } from './chance.js';
import { Learner } from './learner.js';
import type { PlayedGame, Task } from './self-play.js';

/** Traders play the first generation. Experts play each later one, by all that was learnt before it. */
const GENERATIONS = [
  { tables: 800, rates: [0.02, 0.008, 0.002] },
  { tables: 500, rates: [0.008, 0.003] },
  { tables: 700, rates: [0.004] },
  { tables: 700, rates: [0.003] },
  { tables: 1000, rates: [0.003] },
  { tables: 1000, rates: [0.002, 0.0007, 0.0002] },
];
/** The experts' last few generations are studied together. */
const GENERATIONS_KEPT = 4;
const DECIMALS = 4;

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    /** The share of the games to play, for a quick try. */
    scale: { type: 'string', default: '1' },
    threads: { type: 'string', default: String(availableParallelism()) },
    out: { type: 'string', default: 'src/strategies/value/parameters.ts' },
  },
});
const [seed, scale, threads] = (['seed', 'scale', 'threads'] as const).map((name) => {
  const number = Number(values[name]);
  if (number > 0 && (name === 'scale' ? number <= 100 : Number.isSafeInteger(number)))
    return number;
  console.error(`--${name} cannot be ${values[name]}: give a number above 0.`);
  return process.exit(2);
});

const pool = new Tinypool({
  filename: new URL('./self-play.js', import.meta.url).href,
  minThreads: threads,
  maxThreads: threads,
});
const learner = new Learner(new Chance(seed, 0));
let kept: PlayedGame[][] = [];
let table = 0;
for (const [generation, { tables, rates }] of GENERATIONS.entries()) {
  const parameters = generation === 0 ? null : learner.parameters;
  const played = await Promise.all(
    Array.from({ length: Math.ceil(tables * scale) }, () => {
      const task: Task = { seed, table: ++table, parameters };
      return pool.run(task) as Promise<PlayedGame[]>;
    }),
  );
  const games = played.flat();
  const before = learner.study(games, 0);
  kept = [...(generation > 1 ? kept : []), games].slice(-GENERATIONS_KEPT);
  for (const rate of rates) learner.study(kept.flat(), rate);
  console.log(
    `Generation ${generation + 1} of ${GENERATIONS.length}: ${games.length} games, foretold with a log loss of ${before.toFixed(4)}`,
  );
}
await pool.destroy();

const numbers = Array.from(learner.parameters, (number) => Number(number.toFixed(DECIMALS)));
const source = `// Written by \`npm run train\`, with seed ${seed}. model.ts says what the numbers are.
export const PARAMETERS: Float64Array = Float64Array.from(${JSON.stringify(numbers)});`;
const style = await resolveConfig('package.json');
writeFileSync(values.out, await format(source, { ...style, parser: 'typescript' }));
console.log(`Wrote ${values.out}`);
