// Whether a game is any good: how much skill counts, when it is decided, and who has to wait.
import { readEngine } from '../../engine/version.js';
import type { GameFile } from '../../rules/game-file.js';
import { readSetup, type Setup } from '../../rules/setup.js';
import type { Batch, PlayedBatch } from '../../run/batch.js';
import type { RunOptions } from '../../run/options.js';
import { inBatches, type Runner } from '../../run/runner.js';
import { count, type Histogram, computeMoments, sampleSize } from '../../stats/histogram.js';
import {
  type Estimate,
  medianEstimate,
  rateEstimate,
  scaled,
  shareEstimate,
} from '../../stats/intervals.js';
import { countPoints, WHOLE_WIN } from '../../stats/leaders.js';
import type { Count } from '../../stats/result.js';
import { turnCeiling } from '../../stats/summary.js';
import { builtInStrategies } from '../../strategies/registry.js';
import { classicTable } from './classic.js';
import { freshTable } from './tables.js';

/** Not `buyer`: it never sells, so most games among buyers stall, and no skill can show. */
const WEAK = 'random';
/** Shares of a game are counted in whole parts, so that they add up alike in any order. */
const PARTS = 1000;

/** A strong player takes many times as long over a game, so it gets fewer. */
const skillGames = (games: number) => Math.ceil(games / 20);
const courseGames = (games: number) => Math.ceil(games / 5);

/** One strong player among weak ones. */
export interface Skill {
  games: Count;
  /** The strong player's chance of winning, with draws shared. */
  score: Estimate;
}

/** How games go among the game's own players. Lengths are medians. */
export interface Suspense {
  games: Count;
  /** The share of a game that has been played when its winner first has a 90% chance; null if no game had a winner. */
  knownAfter: Estimate | null;
  /** The turns that are left by then. */
  turnsOnceKnown: Estimate | null;
  /** How often the first player to have a 90% chance went on to win; null if none had it. */
  favouriteWins: Estimate | null;
  /** The share of games in which somebody goes out. */
  outRate: Estimate;
  /** In those games, the turns that are played after the first player is out; null if there were none. */
  turnsWatched: Estimate | null;
}

/** A part is null where the measuring was stopped before it. */
export interface QualityFigures {
  skill: Skill | null;
  suspense: Suspense | null;
}

export interface Quality {
  players: Count;
  /** The strategies by which skill is measured. */
  strong: string;
  weak: string;
  game: QualityFigures;
  /** The `classic` preset, with as many players and the same seed. */
  classic: QualityFigures;
}

type FreshGame = ReturnType<typeof freshTable>;
type Play = (
  batch: Pick<Batch, 'game' | 'first' | 'count' | 'courses'>,
) => AsyncGenerator<PlayedBatch>;

/** The game and `classic`, each from its start. */
const gameAndClassic = (game: GameFile, setup: Setup): FreshGame[] => [
  freshTable(game, setup),
  classicTable(game, setup),
];

async function measureSkill(
  play: Play,
  table: FreshGame,
  strong: string,
  games: number,
): Promise<Skill | null> {
  // Where players have their own rules, the strong one takes each place in turn.
  const places = table.players.some(({ rules }) => rules) ? table.players.length : 1;
  const points: Histogram = new Map();
  for (let place = 0; place < places; place++) {
    const players = table.players.map((player, at) => ({
      ...player,
      strategy: at === place ? strong : WEAK,
    }));
    const [from, to] = [place, place + 1].map((at) => Math.ceil((at * games) / places));
    const run = { game: { ...table, players }, first: from + 1, count: to - from };
    for await (const { tally } of play(run))
      for (const [led, times] of tally.leaders) count(points, countPoints(led, 1 << place), times);
  }
  if (points.size === 0) return null;
  return { games: sampleSize(points), score: shareEstimate(computeMoments(points, WHOLE_WIN)) };
}

async function measureSuspense(
  play: Play,
  table: FreshGame,
  games: number,
): Promise<Suspense | null> {
  const [known, left, watched] = Array.from({ length: 3 }, (): Histogram => new Map());
  let [played, favourites, favouritesWon] = [0, 0, 0];
  for await (const { courses } of play({ game: table, first: 1, count: games, courses: true })) {
    if (!courses)
      throw new Error('a worker of this queue is too old for this report: update its Rentier.');
    for (const { turns, knownAt, favouriteWon, firstOutAt } of courses) {
      played++;
      if (knownAt !== null) {
        count(known, Math.round((PARTS * knownAt) / turns));
        count(left, turns - knownAt);
      }
      if (favouriteWon !== null) favourites++;
      if (favouriteWon) favouritesWon++;
      if (firstOutAt !== null) count(watched, turns - firstOutAt);
    }
  }
  if (played === 0) return null;
  const longest = turnCeiling(readSetup(table));
  const typical = (turns: Histogram) =>
    turns.size === 0 ? null : medianEstimate(turns, 0, longest);
  return {
    games: played,
    knownAfter: known.size === 0 ? null : scaled(medianEstimate(known, 0, PARTS), 1 / PARTS),
    turnsOnceKnown: typical(left),
    favouriteWins: favourites === 0 ? null : rateEstimate(favouritesWon, favourites),
    outRate: rateEstimate(sampleSize(watched), played),
    turnsWatched: typical(watched),
  };
}

/** `games` is the size of one of the report's runs. */
export const mostQualityGames = (games: number) => 2 * (skillGames(games) + courseGames(games));

export function mostQualityTurns(game: GameFile, setup: Setup, games: number): number {
  const [own, classic] = gameAndClassic(game, setup).map((table) => turnCeiling(readSetup(table)));
  return (skillGames(games) + courseGames(games)) * (own + classic);
}

export async function measureQuality(
  runner: Runner,
  game: GameFile,
  setup: Setup,
  { seed, games, signal, onProgress }: RunOptions & { seed: number; games: number },
): Promise<Quality> {
  // Engine 1 has no master.
  const strong = Object.hasOwn(builtInStrategies(readEngine(setup)), 'master')
    ? 'master'
    : 'trader';
  let done = 0;
  const play: Play = async function* (run) {
    if (signal?.aborted) return;
    for await (const batch of inBatches(runner, {
      games: run.count,
      signal,
      play: (first, count) => runner.play({ ...run, seed, first: run.first - 1 + first, count }),
    })) {
      done += batch.tally.games;
      onProgress?.({ done, total: mostQualityGames(games) });
      yield batch;
    }
  };
  const figures: QualityFigures[] = [];
  for (const table of gameAndClassic(game, setup))
    figures.push({
      skill: await measureSkill(play, table, strong, skillGames(games)),
      suspense: await measureSuspense(play, table, courseGames(games)),
    });
  const [own, classic] = figures;
  return { players: setup.players.length, strong, weak: WEAK, game: own, classic };
}
