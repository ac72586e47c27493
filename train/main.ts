// Makes the value's weights, and the attacker's, from a seed by self-play. The same seed gives the same files on any machine.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { WEIGHT_PARTS } from '../src/strategies/value/network.js';
import { Chance } from './chance.js';
import { FLAGS, numberIn } from './flags.js';
import { Learner, randomWeights } from './learner.js';
import type { PlayedGame } from './notes.js';
import { Workers } from './workers.js';

/** Traders, who are quick, play the first few generations. Masters play the rest, each by what was learnt before it. */
const GENERATIONS = 96;
const TRADERS_UNTIL = 8;
const ATTACKS_FROM = 20;
/** In each generation. */
const TABLES = { traders: 160, usual: 64, attacked: 5 };
const GAMES_AT_TABLE = { usual: 40, attacked: 20 };
/** Masters' games are kept for this many generations, and each is studied this many more times on average. */
const KEPT = 22;
const REPEATS = 4;
/** From the first generation to the last. */
const RATE = [0.002, 0.00005];
const LAMBDA = [0.8, 0.55];

const { values } = parseArgs({
  options: {
    ...FLAGS,
    /** The folder under which the two files are written. */
    out: { type: 'string', default: '.' },
  },
});
const [seed, scale, threads] = (['seed', 'scale', 'threads'] as const).map((name) =>
  numberIn(values, name),
);

const workers = new Workers(seed, threads);
const chance = new Chance(seed, 0);
// They start apart, so that the attacker does not share its victim's errors.
const [master, attacker] = [new Learner(randomWeights(chance)), new Learner(randomWeights(chance))];

async function play(generation: number) {
  const weights = generation < TRADERS_UNTIL ? null : master.average.slice();
  const attack = { weights: attacker.average.slice(), victim: 'master' as const };
  const tables = (count: number) => Math.ceil(count * scale);
  const games = (count: number) => Math.min(count, Math.ceil(count * scale * TABLES.usual));
  const [attacked, usual] = await Promise.all([
    workers.play(generation < ATTACKS_FROM ? 0 : tables(TABLES.attacked), {
      games: games(GAMES_AT_TABLE.attacked),
      weights,
      attack,
    }),
    workers.play(tables(weights ? TABLES.usual : TABLES.traders), {
      games: games(GAMES_AT_TABLE.usual),
      weights,
    }),
  ]);
  return { usual, attacked };
}

const drawn = (games: readonly PlayedGame[], count: number) =>
  Array.from(
    { length: games.length > 0 ? count : 0 },
    () => games[Math.floor(chance.fraction() * games.length)],
  );

let kept: Awaited<ReturnType<typeof play>>[] = [];
let playing = play(0);
for (let generation = 0; generation < GENERATIONS; generation++) {
  const { usual, attacked } = await playing;
  // The next generation plays while this one is studied.
  if (generation + 1 < GENERATIONS) playing = play(generation + 1);
  if (generation >= TRADERS_UNTIL) kept = [...kept, { usual, attacked }].slice(-KEPT);
  const [rate, lambda] = [RATE, LAMBDA].map(
    ([first, last]) => first + ((last - first) * generation) / GENERATIONS,
  );
  const fresh = [...usual, ...attacked];
  const loss = master.loss(fresh.filter((_, at) => at % 10 === 0));
  const attacks = drawn(
    kept.flatMap((games) => games.attacked),
    REPEATS * attacked.length,
  );
  const others = drawn(
    kept.flatMap((games) => games.usual),
    REPEATS * usual.length,
  );
  master.study(chance.shuffled([...fresh, ...attacks, ...others]), rate, lambda);
  attacker.study(chance.shuffled([...fresh, ...attacks]), rate, lambda);
  console.log(
    `Generation ${generation + 1} of ${GENERATIONS}: ${fresh.length} games, foretold with a log loss of ${loss.toFixed(3)}`,
  );
}
await workers.stop();

function write(file: string, { average }: Learner): void {
  const bytes = Buffer.alloc(2 * average.length);
  average.forEach((weight, at) => bytes.writeInt16LE(Math.round(weight * WEIGHT_PARTS), 2 * at));
  const path = join(values.out, file);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, bytes);
  console.log(`Wrote ${path}`);
}

write('src/strategies/value/weights.bin', master);
write('train/attacker.bin', attacker);
