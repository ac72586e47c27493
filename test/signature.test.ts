// Unlike every other test, this one expects the code's own earlier output. If it fails, one seed
// now plays differently: undo that, or raise ENGINE and pin the new figures.
import { expect, test } from 'vitest';
import { ENGINE, PRESETS } from '../src/core.js';
import { simulate } from '../src/index.js';

const GAMES = 300;
const BEHAVIOURS = ['impulsive', 'demanding', 'cautious', 'random'];
const several = (count: number, strategy: string) => Array<string>(count).fill(strategy);

/** The preset, its players, games at the limit, all turns, all rounds, and each player's wins. */
const PINNED: [string, string[], number, number, number, number[]][] = [
  ['simple', BEHAVIOURS, 161, 450725, 180286, [119, 69, 70, 42]],
  ['simple-five', BEHAVIOURS, 112, 249588, 118320, [106, 102, 49, 43]],
  ['real-estate', several(3, 'impulsive'), 0, 75397, 31481, [115, 98, 87]],
  ['business-house', several(3, 'impulsive'), 300, 9000, 3000, [137, 98, 65]],
  ['house-rules', several(3, 'buyer:liftReserve=0'), 177, 208855, 74467, [40, 39, 44]],
  ['classic', several(4, 'buyer'), 198, 818429, 206510, [27, 26, 23, 26]],
  ['short', several(4, 'buyer'), 159, 665793, 166505, [69, 82, 70, 79]],
  ['classic', several(4, 'trader-v1'), 0, 38442, 11784, [71, 72, 72, 85]],
  ['short', several(4, 'trader-v1'), 0, 18475, 4731, [84, 63, 75, 78]],
  ['classic', ['planner-v1:effort=4', 'trader-v1'], 0, 23747, 11950, [155, 145]],
  ['classic', several(4, 'trader'), 0, 38890, 11949, [70, 75, 73, 82]],
  ['short', several(4, 'trader'), 0, 18196, 4664, [76, 71, 87, 66]],
  ['classic', several(4, 'expert'), 0, 38667, 12190, [66, 70, 91, 73]],
  ['speed', several(4, 'buyer'), 172, 714262, 181735, [25, 40, 30, 33]],
  ['speed', several(4, 'trader'), 1, 35500, 12166, [77, 77, 62, 83]],
  ['short', ['planner:effort=20', 'expert', 'trader'], 0, 19561, 6624, [132, 110, 58]],
  ['classic', several(4, 'master'), 1, 39576, 12765, [73, 75, 75, 76]],
  ['speed', ['master', 'master:noise=60', 'expert'], 0, 23291, 8872, [135, 95, 70]],
];

test('the figures are those of engine 2, for every preset', () => {
  expect(ENGINE).toBe(2);
  expect(new Set(PINNED.map(([preset]) => preset))).toEqual(new Set(Object.keys(PRESETS)));
});

test.for(PINNED)('seed 1 of %s with %j plays as before', async ([preset, players, ...totals]) => {
  const result = await simulate({ preset, players }, { games: GAMES, seed: 1, threads: 1 });
  expect([
    result.atLimit,
    Math.round(result.turns.value * GAMES),
    Math.round(result.rounds.value * GAMES),
    result.players.map(({ wins }) => wins),
  ]).toEqual(totals);
});
