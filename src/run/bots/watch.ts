// A module shares our thread. This tells its code from ours, in its timers and promises too.
import { AsyncLocalStorage } from 'node:async_hooks';
import { syncBuiltinESMExports } from 'node:module';
import { errorMessage } from '../../rules/errors.js';

const runningBot = new AsyncLocalStorage<string>();
let guarded = false;

/** Makes `process.exit` throw when a bot calls it. For everyone else it stays as it was. */
export function guardExit(): void {
  if (guarded) return;
  guarded = true;
  const exit = process.exit.bind(process);
  process.exit = (...given) => {
    if (runningBot.getStore() === undefined) return exit(...given);
    throw new Error(
      `it called process.exit(${given[0] ?? ''}), which a module may not do. To end the run, throw an error.`,
    );
  };
  // For `import { exit } from 'node:process'`.
  syncBuiltinESMExports();
}

/** Runs a bot's code. Whatever that starts counts as the bot's too. */
export const asBot = <Answer>(bot: string, work: () => Answer) => runningBot.run(bot, work);

/** For an `uncaughtException` listener: the error's message, with the name of any bot that caused it. */
export function uncaughtMessage(error: unknown): string {
  const bot = runningBot.getStore();
  const place = bot === undefined ? '' : `bot ${bot}, in its asynchronous work: `;
  return place + errorMessage(error);
}
