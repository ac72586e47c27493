import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Strategy } from '../../engine/strategy.js';
import { InputError, errorMessage } from '../../rules/errors.js';
import type { StrategyDefinition } from '../../strategies/definition.js';
import { HOOKS } from '../../strategies/registry.js';
import { BotFailure } from './failure.js';
import { asBot, guardExit } from './watch.js';

type Method = (...given: unknown[]) => unknown;

/** The method, with the bot's name on whatever it throws. */
function blamed(bot: string, owner: unknown, hook: string, method: Method): Method {
  return (...given) => {
    try {
      const answer = asBot(bot, () => method.apply(owner, given));
      if (!(answer instanceof Promise)) return answer;
      answer.catch(() => undefined);
      throw new TypeError('a strategy must answer at once, and cannot be async');
    } catch (error) {
      if (error instanceof BotFailure || error instanceof InputError) throw error;
      throw new BotFailure(bot, hook, errorMessage(error), error);
    }
  };
}

/** What is not a function is left as it is, for the registry to refuse. */
function withBlame(bot: string, strategy: unknown): Strategy {
  const methods = Object(strategy) as Record<string, unknown>;
  const entries = HOOKS.map((hook) => {
    const method = methods[hook];
    return [
      hook,
      typeof method === 'function' ? blamed(bot, strategy, hook, method as Method) : method,
    ];
  });
  return Object.fromEntries(entries) as Strategy;
}

async function defaultExport(path: string, place: string): Promise<unknown> {
  if (!existsSync(path)) throw new InputError(`there is no file ${path}.`, place);
  try {
    return ((await import(pathToFileURL(path).href)) as { default?: unknown }).default;
  } catch (error) {
    throw new InputError(`cannot load ${path}: ${errorMessage(error).split('\n')[0]}`, place);
  }
}

export async function loadModule(bot: string, path: string): Promise<StrategyDefinition> {
  const place = `bot ${bot}`;
  guardExit();
  const exported = await asBot(bot, () => defaultExport(path, place));
  const parts = (typeof exported === 'function' ? { shouldBuy: exported } : Object(exported)) as {
    create?: unknown;
    shouldBuy?: unknown;
  };
  if (typeof parts.create === 'function') {
    const create = blamed(bot, parts, 'create', parts.create as Method);
    return { ...parts, create: (settings) => withBlame(bot, create(settings)) };
  }
  if (typeof parts.shouldBuy === 'function')
    return { stateless: true, create: () => withBlame(bot, parts) };
  throw new InputError(
    `the default export of ${path} must be a function, or an object with shouldBuy or create.`,
    place,
  );
}
