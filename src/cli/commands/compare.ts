import { dirname } from 'node:path';
import type { Command } from 'commander';
import { COMPARED_GAMES } from '../../analysis/compare.js';
import { loadGame, withBoardLoaded } from '../../formats/load.js';
import { compare } from '../../library.js';
import { InputError } from '../../rules/errors.js';
import { decimal } from '../../views/wording.js';
import { answerByPlaying, takesHtmlReport } from '../answer.js';
import { gameFrom, repeated, takesGame } from '../game-options.js';
import { tellReading } from '../output.js';
import { takesRun } from '../run-options.js';

async function run(command: Command): Promise<void> {
  const { vs: given = [] } = command.opts<{ vs?: string[] }>();
  const vs = given.filter((each) => each.includes('='));
  const [file, ...more] = given.filter((each) => !each.includes('='));
  if (given.length === 0)
    throw new InputError('say what to compare with, such as --vs pot=500, or --vs FILE.');
  if (more.length > 0)
    throw new InputError(
      'give one file at most, and write a change as PATH=VALUE.',
      `--vs ${more[0]}`,
    );
  const chosen = await gameFrom(command);
  const against =
    file === undefined
      ? undefined
      : await withBoardLoaded(await loadGame(file), {
          folder: dirname(file),
          onReading: tellReading,
        });
  await answerByPlaying(
    command,
    chosen,
    (game, options) => compare(game, { vs, against, ...options }),
    async () => (await import('../../views/report/compare.js')).compareReport,
  );
}

export function addCompare(program: Command): void {
  const command = program
    .command('compare')
    .description('what a change does: a game against a variant, on the same dice');
  takesGame(command).option(
    '--vs <path=value|file>',
    'the change, such as pot=500 (may be repeated), or a second game file',
    repeated,
  );
  takesHtmlReport(takesRun(command, `games of each (default: ${decimal(COMPARED_GAMES)})`)).action(
    () => run(command),
  );
}
