import { BOT_OPTIONS } from '../../run/options.js';
import { turnSeconds } from '../../stats/minutes.js';
import type { Declaration } from '../command.js';
import { manyGames, withoutTurnSeconds } from '../options.js';

export const BALANCE_RUN = {
  ...manyGames({ help: 'games in each run of the balance report' }),
  turnSeconds,
};

/** On the command line, it is `rentier board --report`. */
export const BALANCE = {
  name: 'balance',
  summary: 'Measure how well a board plays, and try the changes that this suggests',
  forCheckpoint: withoutTurnSeconds,
  options: { ...BOT_OPTIONS, ...BALANCE_RUN },
} satisfies Declaration;
