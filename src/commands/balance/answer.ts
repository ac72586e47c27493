import { InputError } from '../../rules/errors.js';
import type { GameFile } from '../../rules/game-file.js';
import { readOptions } from '../../rules/option.js';
import { readSeed } from '../../rules/seed.js';
import { readSetup } from '../../rules/setup.js';
import { readRandomSetup } from '../../run/random-setup.js';
import { type Runner } from '../../run/runner.js';
import { USUAL_TURN_SECONDS } from '../../stats/minutes.js';
import { resultHeader } from '../../stats/result.js';
import { turnCeiling } from '../../stats/summary.js';
import type { CommandOptions, Work } from '../command.js';
import { solveExactly, type ExactResult } from '../exact/answer.js';
import { simulateOn } from '../simulate/answer.js';
import { CLASSIC_RUNS, classicGains, classicTable } from './classic.js';
import { BALANCE } from './command.js';
import { comparableGains, outliers, paceFindings, widestGap } from './findings.js';
import { weighHoldings } from './grants.js';
import { listHoldings, MOST_HOLDINGS, selectHoldings } from './holdings.js';
import { measureQuality, mostQualityGames, mostQualityTurns } from './quality.js';
import { quietSquares } from './quiet-squares.js';
import type { BalanceResult } from './result.js';
import { DEFAULT_GAMES, defaultGames, expectingMore, RunSeries } from './series.js';
import { freshTable, playerCounts, tableSize, turnsAtEachTable } from './tables.js';
import { mostTrialRuns, tryChanges } from './trials.js';
import { isBalanced } from './verdict.js';

export type { BalanceResult };

/** The runs that weigh so many holdings, tune them and try the changes. */
const holdingRuns = (holdings: number) => 1 + 2 * holdings + mostTrialRuns(holdings);

type Solver = (game: GameFile) => ExactResult | Promise<ExactResult>;

async function solve(
  game: GameFile,
  solver: Solver,
): Promise<{ exact: ExactResult | null; unsolved: string | null }> {
  try {
    return { exact: await solver(game), unsolved: null };
  } catch (error) {
    if (error instanceof InputError) return { exact: null, unsolved: error.message };
    throw error;
  }
}

/** The most turns that `balanceOn` could play, found without playing. */
function mostTurns(game: GameFile, options: CommandOptions<typeof BALANCE>): number {
  const setup = readRandomSetup(game);
  const holdings = Math.min(MOST_HOLDINGS, listHoldings(setup.board, null).length);
  const turns = turnsAtEachTable(game, setup) + holdingRuns(holdings) * turnCeiling(setup);
  const games = readOptions(BALANCE.options, options).games ?? DEFAULT_GAMES.most;
  const classic = turnCeiling(readSetup(classicTable(game, setup)));
  return games * (turns + CLASSIC_RUNS * classic) + mostQualityTurns(game, setup, games);
}

/**
 * Measures how well a board plays, and tries the changes that the measurements suggest. Solving a
 * large board takes seconds, so a caller that must not be held up gives a `solver` that runs elsewhere.
 */
export async function balanceOn(
  runner: Runner,
  game: GameFile,
  options: CommandOptions<typeof BALANCE>,
  solver: Solver = solveExactly,
): Promise<BalanceResult> {
  const setup = readRandomSetup(game);
  const { board } = setup;
  const players = setup.players.length;
  const stopped = () => options.signal?.aborted === true;
  const seed = readSeed(options.seed);
  const ownTable = freshTable(game, setup);
  const { turnSeconds = USUAL_TURN_SECONDS, ...asked } = readOptions(BALANCE.options, options);
  const { signal, onProgress, strategies } = options;
  const run = { signal, onProgress, strategies, seed };
  const games = asked.games ?? (await defaultGames(runner, ownTable, run));
  const { exact, unsolved } = await solve(ownTable, solver);
  const forAll = exact?.player === null ? exact : null;
  const onBoard = listHoldings(board, exact);
  const chosen = selectHoldings(onBoard, board, exact !== null);
  const counts = playerCounts(setup);
  const mostRuns =
    counts.length +
    holdingRuns(chosen.length) +
    CLASSIC_RUNS +
    Math.ceil(mostQualityGames(games) / games);
  const series = new RunSeries({ ...run, games }, mostRuns);

  const own = await simulateOn(expectingMore(runner, mostRuns), ownTable, series.next());
  const runs = [own];
  for (const count of counts.filter((each) => each !== players)) {
    if (stopped()) break;
    runs.push(await simulateOn(runner, freshTable(game, setup, count), series.next()));
  }
  const holdings = stopped() ? [] : await weighHoldings(runner, game, setup, chosen, series.next());

  const isMeasured = !stopped();
  const table = tableSize(own);
  const gains = comparableGains(holdings);
  const findings = [...paceFindings(setup, table), ...outliers(gains)];
  const start = { ...table, plainScore: own.players[0].score.value, gains };
  const trials = await tryChanges(runner, game, findings, start, holdings, series);
  const quality = stopped() ? null : await measureQuality(runner, game, setup, series.next());
  const classic =
    stopped() || gains.length < 2 ? null : await classicGains(runner, game, setup, series.next());
  const partial = stopped();
  if (!partial) series.finish();
  return {
    ...resultHeader(setup),
    seed,
    games,
    ...(partial && { partial }),
    players,
    balanced: isMeasured ? isBalanced(setup, table, gains) : null,
    tables: runs.map(tableSize).sort((a, b) => a.players - b.players),
    holdings,
    holdingsOnBoard: onBoard.length,
    unsolved,
    solvedFor: exact && !forAll ? setup.players[0].name : null,
    landed: (forAll ?? own).squares.map(({ landed }) => landed),
    quietSquares: quietSquares(board, forAll, own),
    findings,
    trials,
    widestGap: classic && !partial ? { game: widestGap(gains), classic: widestGap(classic) } : null,
    quality,
    turnSeconds,
    warnings: own.warnings,
  };
}

export const work: Work<CommandOptions<typeof BALANCE>, BalanceResult> = {
  answer: balanceOn,
  turns: mostTurns,
};
