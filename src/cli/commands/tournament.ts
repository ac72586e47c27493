import type { Command } from 'commander';
import { TOURNAMENT_GAMES, withEntrants } from '../../analysis/tournament-plan.js';
import { tournament } from '../../library.js';
import { LIMITS } from '../../rules/limits.js';
import { tournamentText } from '../../views/text/tournament.js';
import { decimal } from '../../views/wording.js';
import { takesHtmlReport } from '../answer.js';
import { gameFrom, takesGame, wholeNumber } from '../game-options.js';
import { longRun } from '../long-run.js';
import { print } from '../output.js';
import { type ReportFlags, withReport } from '../report.js';
import { type RunFlags, runOptions, takesRun } from '../run-options.js';

interface Flags extends RunFlags, ReportFlags {
  seats?: number;
}

async function run(command: Command): Promise<void> {
  const { seats, json, report } = command.opts<Flags>();
  const { game, setup, bots } = await gameFrom(command, withEntrants);
  const result = await withReport(
    report,
    () =>
      longRun((controls) =>
        tournament(game, { seats, ...runOptions(command), ...bots, ...controls }),
      ),
    async (played) =>
      (await import('../../views/report/tournament.js')).tournamentReport(played, setup),
  );
  print(result, json, () => tournamentText(result, setup));
}

export function addTournament(program: Command): void {
  const command = program
    .command('tournament')
    .description('rank strategies: each -p is an entrant, and all share the seats and the dice');
  takesGame(command).option(
    '--seats <count>',
    "players in each game (default: the preset's number)",
    wholeNumber('--seats', LIMITS.players.min, LIMITS.players.max),
  );
  takesRun(command, `games in all, rounded to whole deals (default: ${decimal(TOURNAMENT_GAMES)})`);
  takesHtmlReport(command).action(() => run(command));
}
