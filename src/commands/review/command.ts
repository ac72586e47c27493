import { JUDGING } from '../../analysis/options.js';
import { nameOrNumber, unchecked, whole } from '../../rules/option.js';
import { readSetup } from '../../rules/setup.js';
import type { Progress } from '../../run/options.js';
import type { Declaration } from '../command.js';
import { BOTS, htmlReport, manyGames, path, record } from '../options.js';
import type { ReviewResult } from './result.js';

const MOST_GAMES = 20_000;

export const REVIEW = {
  name: 'review',
  summary: 'Say where a played game was won or lost, by its decisions and by its dice',
  help: 'say where a played game was won or lost, by its decisions and by its dice',
  examples: `
  rentier review examples/records/a-game.json --for Bob -n 100 --report review.html

A record is written by play --save, and by the page's Play screen. A transcript is a game
in plain lines, such as "Ann throws 2+4" and "Ann buys".`,
  method: 3,
  // The record says who played. This game only tells a checkpoint which run it is of.
  withDefaults: (game) => ({
    ...game,
    players: readSetup(game).players.map((player) => ({ ...player, strategy: 'trader' })),
  }),
  options: {
    file: {
      ...path,
      only: 'cli',
      flag: '[record]',
      help: "a game's record or transcript, or - for standard input",
    },
    record,
    for: {
      ...nameOrNumber,
      flag: '--for <player>',
      help: 'whose decisions to judge (default: the people who played, or else everyone)',
    },
    ...JUDGING,
    ...BOTS,
    ...manyGames({
      ...whole(2, MOST_GAMES),
      help: 'play-outs of each option at the costliest decisions (default: until the answer is safe)',
    }),
    /** Also gives the result so far, whose costliest decisions come first. */
    onProgress: unchecked<(progress: Progress & { resultSoFar: () => ReviewResult }) => void>(),
    report: htmlReport('review'),
  },
} satisfies Declaration;
