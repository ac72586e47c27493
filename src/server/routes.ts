// Each command as a request asks it: with no file, no code and one thread.
import type { Command } from '../library/command.js';
import COMMANDS from '../library/table.js';
import type { GameFile } from '../rules/game-file.js';
import { isInRequests, optionsWhere } from '../rules/option.js';
import { inlineRunner } from '../run/machine/inline.js';
import { SERVER_LIMITS } from './limits.js';
import { PackedList } from './packed-json.js';

async function makeRoute(command: Command) {
  const { answer, turns, tell } = (await command.work()).work;
  return {
    summary: command.summary,
    /** The keys of the body besides `game`. */
    options: optionsWhere(command.options, isInRequests),
    /** Left out where the answer is immediate: such a route never queues, and is also asked by GET. */
    work: turns && {
      turns,
      mostTurns: tell ? SERVER_LIMITS.turnsOfToldGame : SERVER_LIMITS.turnsOfRun,
    },
    answer: (game: GameFile, options: object): object | Promise<object> =>
      tell ? tell(game, options, new PackedList()) : answer(inlineRunner(), game, options),
  };
}

export type Route = Awaited<ReturnType<typeof makeRoute>>;

/** Loaded at the start, so that no request's check is timed while code loads. */
export const ROUTES: Record<string, Route> = {};
for (const command of Object.values<Command>(COMMANDS))
  ROUTES[command.name] = await makeRoute(command);
