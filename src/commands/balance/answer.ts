import { valueText } from '../../rules/amend.js';
import { InputError } from '../../rules/errors.js';
import type { GameFile } from '../../rules/game-file.js';
import { readOptions } from '../../rules/option.js';
import { printedBoard } from '../../rules/presets.js';
import { readSeed } from '../../rules/seed.js';
import type { RunOptions } from '../../run/options.js';
import { readRandomSetup } from '../../run/random-setup.js';
import { type Runner } from '../../run/runner.js';
import { type Estimate } from '../../stats/intervals.js';
import type { Dragging } from '../../stats/lengths.js';
import { type Count, type ResultHeader, resultHeader, type Share } from '../../stats/result.js';
import { turnCeiling } from '../../stats/summary.js';
import type { Work } from '../command.js';
import { compareOn } from '../compare/answer.js';
import { exactOf, type ExactResult } from '../exact/answer.js';
import { simulateOn } from '../simulate/answer.js';
import { BALANCE } from './command.js';
import {
  type Change,
  comparableGains,
  type Finding,
  outliers,
  paceChanges,
  paceFindings,
} from './findings.js';
import { playGrants, type WeighedHolding, weighHoldings } from './grants.js';
import { holdingsOf, MOST_HOLDINGS, selectHoldings } from './holdings.js';
import { type QuietSquare, quietSquares } from './quiet-squares.js';
import { DEFAULT_GAMES, defaultGames, expectingMore, Series } from './series.js';
import { freshTable, playerCounts, type TableSize, tableSize, turnsAtEachTable } from './tables.js';
import { goalFor } from './tuner/goal.js';
import { type Measured, startsWith } from './tuner/measure.js';
import { changesBetween } from './tuner/redraw.js';
import { tuneInRounds } from './tuner/rounds.js';
import { isBalanced } from './verdict.js';

/** The games of the report's own tuning, in rounds of full size. */
const TUNING_ROUNDS = 1.5;
/** Two changes of pace and the tuned board, each beside the game as it is, and the same for one holder. */
const MOST_TRIAL_RUNS = 8;

/** The runs that weigh so many holdings, tune them and try the changes. */
const holdingRuns = (holdings: number) =>
  1 + 2 * holdings + Math.ceil(TUNING_ROUNDS * (1 + holdings)) + MOST_TRIAL_RUNS;

export interface Trial extends Finding, Change {
  games: Count;
  /** These five are from `compare`, on the game as it was given. */
  verdict: string;
  medianTurns: Estimate;
  dragging: Dragging | null;
  turns: Estimate;
  limitRate: Estimate;
  /** For the tuned board, the change in the score of a player who begins with `holding`. */
  holder: Estimate | null;
}

export interface BalanceResult extends ResultHeader {
  seed: Count;
  /** In each run. */
  games: Count;
  /** Set where it was interrupted: later parts are then missing, and the last has fewer games. */
  partial?: true;
  /** The game's own number of players, at which all but `tables` is measured. */
  players: Count;
  /** At that number of players; null where the games played cannot tell. */
  balanced: boolean | null;
  tables: TableSize[];
  holdings: WeighedHolding[];
  /** More than `holdings` has, where that is a selection. */
  holdingsOnBoard: Count;
  /** Why `exact` refused the game, if it did: there are then no paybacks. */
  unsolved: string | null;
  /** Where players' dice differ, the one from whom paybacks are counted; otherwise null. */
  solvedFor: string | null;
  /** Each square's share of throws: solved, if that holds for all players, or else as played. */
  landed: Share[];
  quietSquares: QuietSquare[];
  findings: Finding[];
  trials: Trial[];
  warnings: string[];
}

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
function mostTurns(game: GameFile, options: RunOptions): number {
  const setup = readRandomSetup(game);
  const holdings = Math.min(MOST_HOLDINGS, holdingsOf(setup.board, null).length);
  const turns = turnsAtEachTable(game, setup) + holdingRuns(holdings) * turnCeiling(setup);
  return (readOptions(BALANCE.options, options).games ?? DEFAULT_GAMES.most) * turns;
}

async function tryOut(
  runner: Runner,
  game: GameFile,
  proposal: Finding & Change,
  series: Series,
): Promise<Trial> {
  const { games, verdict, change } = await compareOn(runner, game, {
    ...series.next(),
    vs: proposal.vs,
  });
  const { medianTurns, dragging, turns, limitRate } = change;
  return { ...proposal, games, verdict, medianTurns, dragging, turns, limitRate, holder: null };
}

/** A short tuning of the holdings that were weighed, and what it does to the one that stood out. */
async function tryTuning(
  runner: Runner,
  game: GameFile,
  finding: Finding,
  start: Measured,
  holdings: readonly WeighedHolding[],
  series: Series,
): Promise<Trial[]> {
  const goal = goalFor(game, holdings, start);
  const { board } = await tuneInRounds(runner, game, goal, [start], TUNING_ROUNDS, series);
  const vs = changesBetween(printedBoard(game), board).map(
    ({ path, to }) => `${path}=${valueText(to)}`,
  );
  if (vs.length === 0 || series.isStopped) return [];
  const trial = await tryOut(
    runner,
    game,
    { ...finding, title: 'The board roughly tuned', vs },
    series,
  );
  const [was, now] = [game, { ...game, board }].map(
    (each) => startsWith(each, start.players, goal.holdings).granted[finding.holding ?? 0],
  );
  const { gains } = await playGrants(runner, was, [now], series.next());
  return [{ ...trial, holder: gains[0] }];
}

/**
 * Measures how well a board plays, and tries the changes that the measurements suggest. Solving a
 * large board takes seconds, so a caller that must not be held up gives a `solver` that runs elsewhere.
 */
export async function balanceOn(
  runner: Runner,
  game: GameFile,
  options: RunOptions,
  solver: Solver = exactOf,
): Promise<BalanceResult> {
  const setup = readRandomSetup(game);
  const { board } = setup;
  const players = setup.players.length;
  const stopped = () => options.signal?.aborted === true;
  const seed = readSeed(options.seed);
  const ownTable = freshTable(game, setup);
  const games =
    readOptions(BALANCE.options, options).games ??
    (await defaultGames(runner, ownTable, { ...options, seed }));
  const { exact, unsolved } = await solve(ownTable, solver);
  const forAll = exact?.player === null ? exact : null;
  const onBoard = holdingsOf(board, exact);
  const chosen = selectHoldings(onBoard, board, exact !== null);
  const counts = playerCounts(setup);
  const mostRuns = counts.length + holdingRuns(chosen.length);
  const series = new Series({ ...options, seed, games }, mostRuns);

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
  const [ofPace, ofHoldings] = [paceFindings(setup, table), outliers(gains)];
  const trials: Trial[] = [];
  for (const finding of ofPace)
    for (const change of paceChanges(finding.kind === 'drags', setup))
      if (!stopped()) trials.push(await tryOut(runner, game, { ...finding, ...change }, series));
  if (ofHoldings.length > 0 && !stopped()) {
    const start = { ...table, plainScore: own.players[0].score.value, gains };
    trials.push(...(await tryTuning(runner, game, ofHoldings[0], start, holdings, series)));
  }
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
    findings: [...ofPace, ...ofHoldings],
    trials,
    warnings: own.warnings,
  };
}

export const work: Work<RunOptions, BalanceResult> = { answer: balanceOn, turns: mostTurns };
