// Each question as the library and the command line ask it: on this machine, with its files and threads.
import { playGame, type PlayOptions, type PlayResult } from './analysis/play.js';
import type { Runner } from './analysis/runner.js';
import {
  type RunOptions,
  type SimulateOptions as AnalysisOptions,
  simulateOn,
} from './analysis/simulate.js';
import type { SimulateResult } from './analysis/summary.js';
import { withEntrants } from './analysis/tournament-plan.js';
import {
  tournamentOn,
  type TournamentOptions as TournamentAnalysisOptions,
  type TournamentResult,
} from './analysis/tournament.js';
import { withBoardLoaded } from './formats/load.js';
import { Field } from './rules/field.js';
import type { GameFile } from './rules/game-file.js';
import { readSetup } from './rules/setup.js';
import { inlineRunner } from './runners/inline.js';
import { localRunner, readThreads } from './runners/local.js';
import { chooseStrategies } from './strategies/registry.js';

export interface WhereToPlay {
  /** By default every core, where the run is long enough to gain. It never changes the result. */
  readonly threads?: number;
}

export type SimulateOptions = AnalysisOptions & WhereToPlay;
export type TournamentOptions = TournamentAnalysisOptions & WhereToPlay;

const RUN_OPTIONS = ['games', 'seed', 'strategies', 'onProgress', 'signal', 'threads'];

function checkOptions(options: unknown, known: string[]): void {
  new Field(options, 'options').onlyKeys('option', known);
}

async function withRunner<Answer>(
  game: GameFile,
  { threads, strategies, signal }: Pick<RunOptions, 'strategies' | 'signal'> & WhereToPlay,
  work: (runner: Runner) => Promise<Answer>,
): Promise<Answer> {
  const wanted = readThreads(threads);
  // A function cannot cross to a thread.
  const staysHere = chooseStrategies(readSetup(game), strategies).some(({ own }) => own);
  signal?.throwIfAborted();
  const runner = staysHere ? inlineRunner(strategies) : await localRunner(wanted);
  try {
    return await work(runner);
  } finally {
    await runner.close();
  }
}

/** Plays one game, and gives all that happened in it. */
export async function play(game: GameFile = {}, options: PlayOptions = {}): Promise<PlayResult> {
  checkOptions(options, ['seed', 'gameNumber', 'strategies']);
  return playGame(await withBoardLoaded(game), options);
}

/** Plays many games, and says who wins, how long they last and where players land. */
export async function simulate(
  game: GameFile = {},
  options: SimulateOptions = {},
): Promise<SimulateResult> {
  checkOptions(options, [...RUN_OPTIONS, 'onRows']);
  const loaded = await withBoardLoaded(game);
  return withRunner(loaded, options, (runner) => simulateOn(runner, loaded, options));
}

/** Ranks the game's players as entrants, who share the seats and the dice. */
export async function tournament(
  game: GameFile = {},
  options: TournamentOptions = {},
): Promise<TournamentResult> {
  checkOptions(options, [...RUN_OPTIONS, 'seats']);
  const loaded = withEntrants(await withBoardLoaded(game));
  return withRunner(loaded, options, (runner) => tournamentOn(runner, loaded, options));
}
