// `npm run decisions` reports on the stored benchmark, and `npm run decisions -- make` makes it again.
import { availableParallelism } from 'node:os';
import { writeWhole } from '../src/formats/write-whole.js';
import { localRunner } from '../src/run/machine/local.js';
import { decimal, percent } from '../src/views/wording.js';
import { makeBenchmark } from './make.js';
import { measureBots, measureDepth } from './measure.js';
import { benchmarkText, FILE } from './stored.js';

const SEED = 2026;
const GAMES = 1000;
const DEPTHS = {
  quick: { depth: 'quick' },
  normal: { depth: 'normal' },
  'deep, 250 games': { depth: 'deep', games: 250 },
  'the default': {},
} as const;

const loses = (loss: number) => `loses ${decimal(100 * loss, 2)} in 100`;

const runner = await localRunner(availableParallelism());
if (process.argv.includes('make')) {
  const text = benchmarkText(await makeBenchmark(runner, SEED, GAMES));
  await writeWhole(FILE, (append) => append(text));
} else {
  for (const [bot, loss] of measureBots()) console.log(`${bot} ${loses(loss)}`);
  for (const [name, asked] of Object.entries(DEPTHS)) {
    const found = await measureDepth(runner, asked);
    console.log(
      `${name} ${loses(found.loss)}; ${found.verdicts} clear verdicts in ${found.pairs} pairs, ${percent(found.contradicted)} contradicted; margins hold for ${percent(found.marginsHold)} of gains and ${percent(found.chancesHold)} of chances`,
    );
  }
}
await runner.close();
