import { InputError, quote } from '../../rules/errors.js';
import type { StrategyDefinition } from '../../strategies/definition.js';
import { loadModule } from './module.js';
import type { Bots } from './open.js';
import { ProgramBot } from './program.js';
import { type BotSources, isModule, isProgram, PROGRAM_PREFIX } from './source.js';

export async function loadBots({ sources, ...limits }: BotSources): Promise<Bots> {
  const definitions: [string, StrategyDefinition][] = [];
  const programs = new Map<string, ProgramBot>();
  for (const [name, source] of Object.entries(sources)) {
    if (isModule(source)) definitions.push([name, await loadModule(name, source)]);
    else if (isProgram(source)) {
      const program = new ProgramBot(name, source.slice(PROGRAM_PREFIX.length), limits);
      programs.set(name, program);
      definitions.push([name, { create: () => program.strategyForGame() }]);
    } else {
      throw new InputError(
        `expected a path that ends in .mjs, .js or .cjs, or exec:COMMAND, but got ${quote(source)}.`,
        `bot ${name}`,
      );
    }
  }
  return {
    strategies: Object.fromEntries(definitions),
    guests: Object.fromEntries(
      [...programs].map(([name, program]) => [name, program.sit.bind(program)]),
    ),
    close: async () =>
      void (await Promise.all([...programs.values()].map((program) => program.close()))),
  };
}
