import { JUDGING } from '../../analysis/options.js';
import { LIMITS } from '../../rules/limits.js';
import { eachWith, nameOrNumber, unchecked, whole } from '../../rules/option.js';
import type { Checked } from '../../rules/option.js';
import type { Progress } from '../../run/options.js';
import type { Declaration } from '../command.js';
import { GAME, htmlReport, manyGames, record } from '../options.js';
import type { AdviseResult } from './result.js';
import { TOPICS } from './topics.js';

const WHOSE = eachWith(
  { group: 'For whom, and when:' },
  {
    for: {
      ...nameOrNumber,
      flag: '--for <player>',
      help: 'the player to advise (default: the one on turn)',
    },
    record,
    turn: {
      ...whole(1, LIMITS.turns * LIMITS.players.max),
      flag: '--turn <number>',
      help: 'in a record, this turn (default: where it ends)',
    },
    decision: {
      ...whole(1, LIMITS.events),
      flag: '--decision <number>',
      help: "which of that turn's decisions, from 1",
    },
  },
);

export const ADVISE = {
  name: 'advise',
  summary: 'Say what a player should do: ask at most one of buy, bid, trade, jail and build',
  help: 'say what a player should do, by playing each option out',
  method: 3,
  examples: `
  rentier advise examples/a-trade.yaml
  rentier advise examples/a-trade.yaml --trade "Bob gives New York for Illinois + 100"
  rentier advise examples/under-way.yaml --build
  rentier advise examples/under-way.yaml --for Cy --jail

The file is a game's record or transcript, or a position in YAML or JSON:
  players:
    - { name: Ann, cash: 700, position: Boardwalk, deeds: [Mediterranean, Baltic, Illinois] }
    - { name: Bob, cash: 650, jail: 0, deeds: [Kentucky, Indiana, Water Works] }
  buildings: { Mediterranean: 4, Baltic: 5 } # 5 is a hotel
  mortgaged: [Water Works]
  next: Ann`,
  options: {
    ...TOPICS,
    ...WHOSE,
    ...JUDGING,
    roundsLeft: {
      ...whole(1, LIMITS.turns),
      group: JUDGING.depth.group,
      inLinks: true,
      flag: '--rounds-left <count>',
      help: 'the game stops after so many more rounds, and the most worth wins',
    },
    ...GAME,
    ...manyGames({ help: 'games for each option (default: until the answer is safe)' }),
    /** After the first quick look, it also gives the answer so far. */
    onProgress: unchecked<(progress: Progress & { resultSoFar?: () => AdviseResult }) => void>(),
    report: htmlReport('advise'),
  },
} satisfies Declaration;

export type AdviseValues = Checked<typeof ADVISE.options>;
