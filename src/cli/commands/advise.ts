import type { Command } from 'commander';
import { ADVICE_GAMES, type Questions } from '../../analysis/advise/question.js';
import { advise } from '../../library.js';
import { decimal } from '../../views/wording.js';
import { answerByPlaying, takesHtmlReport } from '../answer.js';
import { gameFrom, takesGame } from '../game-options.js';
import { takesRun } from '../run-options.js';

async function run(command: Command): Promise<void> {
  const { buy, bid, trade, jail, build } = command.opts<Questions>();
  await answerByPlaying(
    command,
    await gameFrom(command),
    (game, options) => advise(game, { buy, bid, trade, jail, build, ...options }),
    async () => (await import('../../views/report/advise.js')).adviseReport,
  );
}

export function addAdvise(program: Command): void {
  const command = program
    .command('advise')
    .description('say what the player on turn should do, by playing each option out')
    .optionsGroup('The question (ask one):')
    .option('--buy', 'whether to buy the deed that the player stands on')
    .option('--bid <square>', 'the highest price worth paying for a deed')
    .option('--trade <deal>', 'such as "Baltic Avenue + 200 for Boardwalk"; #39 is a square')
    .option('--jail', 'whether to pay, use a card or stay')
    .option('--build', 'where to build, and how much');
  takesRun(takesGame(command), `games for each option (default: ${decimal(ADVICE_GAMES)})`);
  takesHtmlReport(command).action(() => run(command));
}
