// Sets the attacker on a table of victims. It first learns from games against them, and is then measured on fresh ones.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { decodeWeights, trainedNetwork } from '../src/strategies/value/network.js';
import { Chance } from './chance.js';
import { FLAGS, numberIn, refuse } from './flags.js';
import { Learner } from './learner.js';
import type { PlayedGame } from './notes.js';
import { Workers } from './workers.js';

const GENERATIONS = 4;
const TABLES = 30;
const GAMES_AT_TABLE = 24;
const RATE = 0.0004;
const LAMBDA = 0.55;

const { values } = parseArgs({
  options: {
    ...FLAGS,
    seed: { type: 'string', default: '2' },
    victim: { type: 'string', default: 'master' },
    seats: { type: 'string', default: '4' },
    games: { type: 'string', default: '2400' },
  },
});
const [seed, scale, threads, seats, games] = (
  ['seed', 'scale', 'threads', 'seats', 'games'] as const
).map((name) => numberIn(values, name));
const victim =
  (['master', 'expert'] as const).find((name) => name === values.victim) ??
  refuse('victim', values.victim, 'master or expert');

const workers = new Workers(seed, threads);
const chance = new Chance(seed, 0);
const learner = new Learner(decodeWeights(readFileSync('train/attacker.bin')));
const play = (tables: number, isMatch: boolean) =>
  workers.play(Math.ceil(tables), {
    games: GAMES_AT_TABLE,
    weights: trainedNetwork().weights.slice(),
    attack: { weights: learner.average.slice(), victim, seats },
    isMatch,
  });

const played: PlayedGame[] = [];
for (let generation = 0; generation < GENERATIONS; generation++) {
  played.push(...(await play(TABLES * scale, false)));
  for (let pass = 0; pass < 2; pass++) learner.study(chance.shuffled(played), RATE, LAMBDA);
}
const match = await play(games / GAMES_AT_TABLE, true);
await workers.stop();
const share = match.reduce((sum, { shares, attacker }) => sum + shares[attacker], 0) / match.length;
console.log(
  `After learning from ${played.length} games, the attacker wins ${(100 * share).toFixed(1)}% of ${match.length} against ${seats - 1} ${victim}.`,
);
