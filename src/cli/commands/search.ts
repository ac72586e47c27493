import type { Command } from 'commander';
import { type Goal, GOALS, SEARCH_GAMES } from '../../analysis/search.js';
import { search } from '../../library.js';
import { InputError } from '../../rules/errors.js';
import { Field } from '../../rules/field.js';
import { decimal } from '../../views/wording.js';
import { answer, takesHtmlReport } from '../answer.js';
import { gameFrom, repeated, takesGame } from '../game-options.js';
import { longRun } from '../long-run.js';
import { type RunFlags, runOptions, takesRun } from '../run-options.js';

interface Flags extends RunFlags {
  vary?: string[];
  goal?: Goal;
}

/** The library names an option without its dashes. */
function blameFlag(error: unknown): never {
  const isOfOption = error instanceof InputError && /^(vary|games)\b/.test(error.place);
  throw isOfOption ? new InputError(error.problem, `--${error.place}`) : error;
}

async function run(command: Command): Promise<void> {
  const { vary, goal } = command.opts<Flags>();
  const { game, setup, bots } = await gameFrom(command);
  await answer(
    command,
    () =>
      longRun((controls) =>
        search(game, { vary, goal, ...runOptions(command), ...bots, ...controls }),
      ).catch(blameFlag),
    async (result) => (await import('../../views/report/search.js')).searchReport(result, setup),
  );
}

export function addSearch(program: Command): void {
  const command = program
    .command('search')
    .description("find the best settings: by default, those of the first player's strategy");
  takesGame(command)
    .option(
      '--vary <path=values>',
      'values to try, such as pot=0..1000:100 or auctions=true,false; may be repeated',
      repeated,
    )
    .option('--goal <goal>', `${GOALS.join(', ')} (default: win)`, (goal) =>
      new Field(goal, '--goal').oneOf('goal', GOALS),
    );
  takesRun(command, `the most games to play, in all (default: ${decimal(SEARCH_GAMES.default)})`);
  takesHtmlReport(command).action(() => run(command));
}
