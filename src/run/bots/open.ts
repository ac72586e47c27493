import type { Guests } from '../../environment/task.js';
import type { OwnStrategies } from '../../strategies/registry.js';
import type { BotSources } from './source.js';

export interface Bots {
  readonly strategies: OwnStrategies;
  /** The programs among them, for a game that stops and goes on. */
  readonly guests: Guests;
  /** Ends the programs. None starts before its first game. */
  readonly close: () => Promise<void>;
}

/** Makes strategies of the sources, on this thread. A run without bots loads none of their code. */
export async function openBots(bots: BotSources): Promise<Bots> {
  if (Object.keys(bots.sources).length === 0)
    return { strategies: {}, guests: {}, close: () => Promise.resolve() };
  return (await import('./load.js')).loadBots(bots);
}
