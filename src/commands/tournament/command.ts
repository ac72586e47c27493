import { readEngine } from '../../engine/version.js';
import { withPreset } from '../../rules/amend.js';
import { isRecord } from '../../rules/field.js';
import type { GameFile } from '../../rules/game-file.js';
import { LIMITS } from '../../rules/limits.js';
import { whole } from '../../rules/option.js';
import { builtInStrategies } from '../../strategies/registry.js';
import type { Declaration } from '../command.js';
import { GAME, htmlReport, manyGames } from '../options.js';

/** `master` and `planner` would take most of the time, and the baselines play only when asked for. Stored checkpoints rest on this list. */
const NOT_BY_DEFAULT = ['master', 'planner', 'trader-v1', 'planner-v1'];

/** The game with a tournament's own defaults: `classic`, between the built-in strategies. */
function withEntrants(game: GameFile): GameFile {
  // The game's reader says what is wrong with anything else.
  if (!isRecord(game)) return game;
  const { preset, board, players }: GameFile = game;
  const builtIn = Object.keys(builtInStrategies(readEngine(game)));
  return {
    ...((preset ?? board ?? null) === null ? { ...game, preset: 'classic' } : withPreset(game)),
    players: players ?? builtIn.filter((name) => !NOT_BY_DEFAULT.includes(name)),
  };
}

export const TOURNAMENT = {
  name: 'tournament',
  summary: "Rank the game's players as entrants, who share the seats and the dice",
  help: 'rank strategies: each -p is an entrant, and all share the seats and the dice',
  examples: `
  rentier tournament -p trader -p buyer -p buyer:reserve=500
  rentier tournament -p 'exec:python3 examples/bots/eager.py' -p trader -n 200

"rentier list strategies" shows those built in, and docs/bots.md how to write one.`,
  options: {
    ...GAME,
    seats: {
      ...whole(LIMITS.players.min, LIMITS.players.max),
      flag: '--seats <count>',
      help: "players in each game (default: the preset's number)",
    },
    ...manyGames({ help: 'games in all, rounded to whole deals', default: 10_000 }),
    report: htmlReport('tournament'),
  },
  withDefaults: withEntrants,
} satisfies Declaration;
