import type { Command } from 'commander';
import { EXACT_LIMITS, type ExactOptions, JAIL_POLICIES } from '../../analysis/exact.js';
import { exact } from '../../library.js';
import { Field } from '../../rules/field.js';
import { readSquareRef } from '../../rules/square-ref.js';
import { answer, takesHtmlReport } from '../answer.js';
import { gameFrom, takesGame, wholeNumber } from '../game-options.js';

async function run(command: Command): Promise<void> {
  const { jail, from: named, turns } = command.opts<ExactOptions>();
  const { game, setup } = await gameFrom(command);
  const from =
    named === undefined ? named : readSquareRef(new Field(named, '--from'), setup.board.squares);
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
    )
    .option('--json', 'print the result alone, as JSON');
  takesHtmlReport(command).action(() => run(command));
}
