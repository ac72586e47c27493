// Each question as the library and the command line ask it: on this machine, with its files and threads.
import type { AdviseOptions as AdviseAnalysisOptions, AdviseResult } from './analysis/advise.js';
import { QUESTION_NAMES } from './analysis/advise/question.js';
import { balanceOn, type BalanceResult } from './analysis/balance.js';
import { exactOf, type ExactOptions, type ExactResult } from './analysis/exact.js';
import { playGame, type PlayOptions as GameOptions, type PlayResult } from './analysis/play.js';
import {
  compareGames,
  type CompareOptions as CompareAnalysisOptions,
  type CompareResult,
  variantOf,
} from './analysis/compare.js';
import type { Runner } from './analysis/runner.js';
import {
  searchOn,
  type SearchOptions as SearchAnalysisOptions,
  type SearchResult,
} from './analysis/search.js';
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
import type { ReadingOptions } from './formats/board/read.js';
import { boardResult, type BoardResult } from './formats/board/use.js';
import { loadBoard, withBoardLoaded } from './formats/load.js';
import { Field } from './rules/field.js';
import type { GameFile } from './rules/game-file.js';
import { readSetup } from './rules/setup.js';
import { watchForfeits } from './runners/bots/forfeits.js';
import { openBots } from './runners/bots/open.js';
import { type BotOptions, readBotSources } from './runners/bots/source.js';
import { inlineRunner } from './runners/inline.js';
import { localRunner, readThreads } from './runners/local.js';
import { chooseStrategies, type OwnStrategies } from './strategies/registry.js';

export interface WhereToPlay {
  /** By default every core, where the run is long enough to gain. It never changes the result. */
  readonly threads?: number;
}

type WithBots<Options> = Omit<Options, 'strategies'> & BotOptions;

export type PlayOptions = WithBots<GameOptions>;
export type SearchOptions = WithBots<SearchAnalysisOptions> & WhereToPlay;
export type SimulateOptions = WithBots<AnalysisOptions> & WhereToPlay;
export type TournamentOptions = WithBots<TournamentAnalysisOptions> & WhereToPlay;
export type AdviseOptions = WithBots<AdviseAnalysisOptions> & WhereToPlay;

export type CompareOptions = WithBots<CompareAnalysisOptions> & WhereToPlay;

const BOT_OPTIONS = ['strategies', 'forfeit', 'botTimeout'];
const RUN_OPTIONS = ['games', 'seed', ...BOT_OPTIONS, 'onProgress', 'signal', 'threads'];

function checkOptions(options: unknown, known: string[]): void {
  new Field(options, 'options').onlyKeys('option', known);
}

/** Loads the bots that are given as sources, and leaves none of them running. */
async function withBots<Answer>(
  options: BotOptions,
  work: (strategies: OwnStrategies) => Answer | Promise<Answer>,
): Promise<Answer> {
  const bots = await openBots(readBotSources(options));
  try {
    return await work({ ...(options.strategies as OwnStrategies), ...bots.strategies });
  } finally {
    await bots.close();
  }
}

async function withRunner<Answer>(
  game: GameFile,
  options: Pick<RunOptions, 'signal'> & BotOptions & WhereToPlay,
  work: (runner: Runner, strategies: OwnStrategies) => Promise<Answer>,
): Promise<Answer> {
  const wanted = readThreads(options.threads);
  const portable = readBotSources(options);
  const sourced = Object.keys(portable.sources);
  return withBots(options, async (loaded) => {
    // A source can cross to a thread, but a function cannot.
    chooseStrategies(readSetup(game), loaded);
    // Any of them may be seated, if not by this game then by a variant of it.
    const staysHere = Object.keys(loaded).some((name) => !sourced.includes(name));
    options.signal?.throwIfAborted();
    const runner = staysHere
      ? inlineRunner(loaded)
      : await localRunner(wanted, sourced.length > 0 ? { loaded, portable } : undefined);
    try {
      return await work(runner, loaded);
    } finally {
      await runner.close();
    }
  });
}

/** Plays one game, and gives all that happened in it. */
export async function play(game: GameFile = {}, options: PlayOptions = {}): Promise<PlayResult> {
  checkOptions(options, ['seed', 'gameNumber', ...BOT_OPTIONS]);
  const loaded = await withBoardLoaded(game);
  return withBots(options, (strategies) => playGame(loaded, { ...options, strategies }));
}

/** Plays many games, and says who wins, how long they last and where players land. */
export async function simulate(
  game: GameFile = {},
  options: SimulateOptions = {},
): Promise<SimulateResult> {
  checkOptions(options, [...RUN_OPTIONS, 'onRows']);
  const loaded = await withBoardLoaded(game);
  return withRunner(loaded, options, (runner, strategies) =>
    simulateOn(runner, loaded, { ...options, strategies }),
  );
}

/** Ranks the game's players as entrants, who share the seats and the dice. */
export async function tournament(
  game: GameFile = {},
  options: TournamentOptions = {},
): Promise<TournamentResult> {
  checkOptions(options, [...RUN_OPTIONS, 'seats']);
  const loaded = withEntrants(await withBoardLoaded(game));
  return withRunner(loaded, options, async (runner, strategies) => {
    const { watched, warningsUpTo } = watchForfeits(runner);
    const result = await tournamentOn(watched, loaded, { ...options, strategies });
    return { ...result, warnings: [...result.warnings, ...warningsUpTo(result.deals)] };
  });
}

/** Plays a game and a variant of it on the same dice, and says what the change does. */
export async function compare(
  game: GameFile = {},
  options: CompareOptions = {},
): Promise<CompareResult> {
  checkOptions(options, [...RUN_OPTIONS, 'vs', 'against']);
  const loaded = await withBoardLoaded(game);
  const variant = variantOf(loaded, {
    ...options,
    against: options.against && (await withBoardLoaded(options.against)),
  });
  // A change may itself name a board by its path.
  const against = await withBoardLoaded(variant.game);
  return withRunner(loaded, options, (runner, strategies) =>
    compareGames(runner, loaded, { ...variant, game: against }, { ...options, strategies }),
  );
}

/** Finds the best settings, and measures them afresh against the game as it is. */
export async function search(
  game: GameFile = {},
  options: SearchOptions = {},
): Promise<SearchResult> {
  checkOptions(options, [...RUN_OPTIONS, 'vary', 'goal']);
  const loaded = await withBoardLoaded(game);
  const { sources } = readBotSources(options);
  return withRunner(loaded, options, (runner, strategies) => {
    // A candidate may seat a function that the game itself does not.
    const staysHere = Object.keys(strategies).some((name) => !Object.hasOwn(sources, name));
    return searchOn(staysHere ? inlineRunner(strategies) : runner, loaded, {
      ...options,
      strategies,
    });
  });
}

/** Says what the player on turn should do, by playing each option out. */
export async function advise(
  game: GameFile = {},
  options: AdviseOptions = {},
): Promise<AdviseResult> {
  checkOptions(options, [...RUN_OPTIONS, ...QUESTION_NAMES]);
  const { adviseOn } = await import('./analysis/advise.js');
  const loaded = await withBoardLoaded(game);
  return withRunner(loaded, options, (runner, strategies) =>
    adviseOn(runner, loaded, { ...options, strategies }),
  );
}

/** Solves where players land in the long run, and how soon each deed pays back. */
export async function exact(game: GameFile = {}, options: ExactOptions = {}): Promise<ExactResult> {
  checkOptions(options, ['jail', 'from', 'turns']);
  return exactOf(await withBoardLoaded(game), options);
}

/** Reads a spreadsheet or other board file, or a built-in board, and says all that it assumed. */
export async function board(source: string, options: ReadingOptions = {}): Promise<BoardResult> {
  checkOptions(options, ['columns', 'sheet']);
  return boardResult({}, await loadBoard(source, options));
}

export type BalanceOptions = WithBots<RunOptions> & WhereToPlay;

/** Measures how well a board plays, and tries the changes that the measurements suggest. */
export async function balance(
  game: GameFile = {},
  options: BalanceOptions = {},
): Promise<BalanceResult> {
  checkOptions(options, RUN_OPTIONS);
  const loaded = await withBoardLoaded(game);
  return withRunner(loaded, options, (runner, strategies) =>
    balanceOn(runner, loaded, { ...options, strategies }),
  );
}
