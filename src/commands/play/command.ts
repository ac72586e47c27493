import { unchecked, yesOrNo } from '../../rules/option.js';
import { WHICH_GAME } from '../../rules/seed.js';
import { NOTICES } from '../../run/options.js';
import type { GameRecord } from '../../stepping/record.js';
import type { Declaration } from '../command.js';
import { GAME, json, outputFile, record, reportWith } from '../options.js';

export const PLAY = {
  name: 'play',
  summary: 'Play one game, and give all that happened in it',
  help: 'tell one game, turn by turn',
  examples: `
  rentier play --preset classic --seed 1 --game-number 7
  rentier play examples/business-house-1.yaml
  rentier play examples/records/the-shortest-game.txt`,
  options: {
    ...GAME,
    ...WHICH_GAME,
    ...NOTICES,
    record: {
      ...unchecked<boolean | GameRecord | string>(),
      played: { endsTurn: true },
      schema: { anyOf: [yesOrNo.schema, ...record.schema.anyOf] },
      help: "true to give the game's record too; or a record or a transcript to tell, in the game's place",
    },
    save: {
      ...outputFile,
      flag: '--save <file>',
      help: "write the game's record as .json, or its transcript as .txt",
    },
    json,
    report: reportWith('the final position'),
  },
  takesScriptedDice: true,
} satisfies Declaration;
