import type { Command } from 'commander';
import { EXACT_LIMITS, type ExactOptions, JAIL_POLICIES } from '../../analysis/exact.js';
import { exact } from '../../library.js';
import { Field } from '../../rules/field.js';
import { answer, takesHtmlReport } from '../answer.js';
import { gameFrom, takesGame, wholeNumber } from '../game-options.js';
import { takesJson } from '../run-options.js';

async function run(command: Command): Promise<void> {
  const { jail, from, turns } = command.opts<ExactOptions>();
  const { game, setup } = await gameFrom(command);
  await answer(
    command,
    () => exact(game, { jail, from, turns }),
    async (result) => (await import('../../views/report/exact.js')).exactReport(result, setup),
  );
}

export function addExact(program: Command): void {
  const command = program
    .command('exact')
    .description('solve where players land, and how soon each deed pays back');
  takesGame(command)
    .option('--jail <policy>', 'leave at once (the default), or stay', (policy) =>
      new Field(policy, '--jail').oneOf('choice', JAIL_POLICIES),
    )
    .option('--from <square>', 'say where a player goes from here (default: the start square)')
    .option(
      '--turns <count>',
      'say where a player is after this many turns (default with --from: 1)',
      wholeNumber('--turns', 0, EXACT_LIMITS.turns),
    );
  takesHtmlReport(takesJson(command)).action(() => run(command));
}
