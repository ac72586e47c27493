import type { Field } from '../../rules/field.js';
import type { GameFile } from '../../rules/game-file.js';
import { text, unchecked, yesOrNo } from '../../rules/option.js';
import { readGameKeys } from '../../rules/played-game.js';
import { turnSeconds } from '../../stats/minutes.js';
import type { Declaration } from '../command.js';
import { GAME, htmlReport, manyGames, withoutTurnSeconds } from '../options.js';

export const COMPARE = {
  name: 'compare',
  summary: 'Play a game and a variant of it on the same dice, and say what the change does',
  help: 'what a change does: a game against a variant, on the same dice',
  examples: `
  rentier compare --preset classic --vs pot=500 --vs goBonus=200 --vs auctions=false --one-by-one
  rentier compare --preset classic --vs house-rules

"rentier list switches" explains each rule that can be changed.`,
  options: {
    ...GAME,
    vs: {
      ...unchecked<Readonly<Record<string, unknown>> | readonly string[] | string>(),
      schema: {
        anyOf: [{ type: 'object' }, { type: 'array', items: text.schema }, text.schema],
        description: 'The changes: { "pot": 500 }, or ["pot=500"]',
      },
      repeats: true,
      flag: '--vs <path=value|file>',
      help: 'the change, such as pot=500 (may be repeated); or a second game file, preset or spreadsheet',
    },
    against: {
      read: (field: Field): GameFile => readGameKeys(field),
      schema: { type: 'object' },
      help: "a whole second game, to which any changes apply instead. By default it has the first game's engine",
    },
    oneByOne: {
      ...yesOrNo,
      default: false,
      inLinks: true,
      flag: '--one-by-one',
      help: 'try each change by itself too',
    },
    ...manyGames({ help: 'games of each', default: 10_000 }),
    turnSeconds,
    report: htmlReport('compare'),
  },
  forCheckpoint: withoutTurnSeconds,
} satisfies Declaration;
