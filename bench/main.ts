// `npm run bench` runs every part; `npm run bench -- speed memory` runs those. Keep the machine otherwise idle.
import { availableParallelism, cpus } from 'node:os';
import { advise } from './advise.js';
import { bots } from './bots.js';
import { exact } from './exact.js';
import { memory, startUp } from './footprint.js';
import { gym } from './gym.js';
import { page } from './page.js';
import { play } from './play.js';
import { queue } from './queue.js';
import { refusals } from './refusals.js';
import { review } from './review.js';
import { growth, presets, size, variety } from './scale.js';
import { server } from './server.js';
import { speed, threads } from './speed.js';
import { tune } from './tune.js';

const PARTS = new Map<string, () => void | Promise<void>>(
  Object.entries({
    speed,
    bots,
    threads,
    queue,
    variety,
    presets,
    size,
    growth,
    exact,
    memory,
    'start-up': startUp,
    server,
    page,
    play,
    advise,
    review,
    tune,
    gym,
    refusals,
  }),
);

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !PARTS.has(name));
if (unknown !== undefined) {
  console.error(`There is no part named ${unknown}. Choose from ${[...PARTS.keys()].join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0].model}`);
for (const [name, run] of PARTS) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log();
  await run();
}
