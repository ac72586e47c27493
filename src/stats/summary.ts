import type { Setup } from '../rules/setup.js';
import { setupWarnings } from '../rules/warnings.js';
import { forfeitWarnings } from './forfeit-warnings.js';
import { type Histogram, mapped, findMedian, computeMoments, sampleSize } from './histogram.js';
import { type Estimate, isClearDifference, meanEstimate, rateEstimate } from './intervals.js';
import { countPoints, type Standing, makeStanding, WHOLE_WIN } from './leaders.js';
import { minutesIn } from './minutes.js';
import { type Count, type ResultHeader, resultHeader, type Share } from './result.js';
import { allTurns, type GameLength, type Tally } from './tally.js';
import {
  summariseTimeline,
  type TimelineRound,
  type TimelineTally,
  timelineWarnings,
} from './timeline.js';

export interface SquareShares {
  name: string;
  /** Of all throws, those that left the thrower here. */
  landed: Share;
  /** Of all eliminations, those in which the loser stood here. */
  lostOn: Share;
  /** Of games with a winner; taken just before the last elimination, or at the limit. */
  ownedByWinner: Share;
  ownedBySecond: Share;
}

/** The games with at least `from` turns, and fewer than `to`. */
export interface LengthBand {
  from: Count;
  to: Count;
  finished: Count;
  atLimit: Count;
}

export interface SimulateResult extends ResultHeader {
  seed: Count;
  games: Count;
  /** Set where the run was interrupted: it then holds games 1 to `games`. */
  partial?: true;
  /** Games that reached a limit, with or without a winner. */
  atLimit: Count;
  limitRate: Estimate;
  turns: Estimate;
  rounds: Estimate;
  /** Over the games that ended before a limit; null if none did. */
  finishedTurns: Estimate | null;
  medianTurns: number;
  /** Where the time for a turn was given: that time, and the median length at that pace. */
  turnSeconds?: number;
  medianMinutes?: number;
  /** `firstWin` is the number of the first game that the player won. */
  players: (Standing & { strategy: string; firstWin: Count | null; forfeits: Count })[];
  /** Each as a mean over its `seats`. */
  strategies: (Standing & { seats: Count })[];
  /** By place in the turn order. */
  seats: { wins: Count; winRate: Estimate }[];
  /** The player with the highest score; null if nobody won. */
  best: string | null;
  /** Whether that lead over the next is beyond chance, at 95%. */
  bestIsClear: boolean;
  /** Of all throws, those that ended in jail. */
  inJail: Share;
  squares: SquareShares[];
  lengths: LengthBand[];
  shortest: GameLength | null;
  longest: GameLength | null;
  /** Where it was asked for: from the start to the last round of the longest game. */
  timeline?: TimelineRound[];
  warnings: string[];
}

const MOST_BANDS = 40;

const sum = (counts: number[]) => counts.reduce((total, each) => total + each, 0);
const share = (part: number, whole: number) => (whole === 0 ? 0 : part / whole);

function lengthBands({ finishedTurns, limitTurns, longest }: Tally): LengthBand[] {
  const most = longest?.turns ?? 0;
  const decade = 10 ** Math.max(0, Math.floor(Math.log10(most / MOST_BANDS)));
  const width = decade * ([1, 2, 5].find((step) => most / (decade * step) < MOST_BANDS) ?? 10);
  const [finished, atLimit] = [finishedTurns, limitTurns].map((turns) =>
    mapped(turns, (length) => Math.floor(length / width)),
  );
  return Array.from({ length: Math.floor(most / width) + 1 }, (_, band) => ({
    from: band * width,
    to: (band + 1) * width,
    finished: finished.get(band) ?? 0,
    atLimit: atLimit.get(band) ?? 0,
  }));
}

function lead(players: Standing[], leaders: Histogram) {
  if (players.every(({ wins }) => wins === 0)) return { best: null, bestIsClear: false };
  const [first, second] = [...players.keys()].sort(
    (a, b) => players[b].score.value - players[a].score.value,
  );
  const gaps = mapped(
    leaders,
    (led) => countPoints(led, 1 << first) - countPoints(led, 1 << second),
  );
  return {
    best: players[first].name,
    bestIsClear: isClearDifference(computeMoments(gaps, WHOLE_WIN)),
  };
}

function strategyStandings({ players }: Setup, keys: readonly string[], leaders: Histogram) {
  return [...new Set(keys)].map((key) => {
    const seats = [...keys.keys()].filter((player) => keys[player] === key);
    const set = sum(seats.map((player) => 1 << player));
    return { ...makeStanding(players[seats[0]].strategy, set, leaders), seats: seats.length };
  });
}

function squareShares({ board }: Setup, tally: Tally): SquareShares[] {
  const [throws, eliminations, decided] = [tally.landed, tally.lostOn, tally.seatWins].map(sum);
  return board.squares.map(({ name }, square) => ({
    name,
    landed: share(tally.landed[square], throws),
    lostOn: share(tally.lostOn[square], eliminations),
    ownedByWinner: share(tally.ownedByWinner[square], decided),
    ownedBySecond: share(tally.ownedBySecond[square], decided),
  }));
}

function seatWarning({ order, played }: Setup, keys: readonly string[]): string[] {
  if (order !== 'fixed' || new Set(keys).size === 1 || played.turns > 0) return [];
  return [
    'These strategies play in a fixed order, so the seat counts too. To share it out, set order=rotate.',
  ];
}

/** The most turns that a game can have. */
export function turnCeiling({ rules, players }: Setup): number {
  return Math.min(rules.maxTurns ?? Infinity, (rules.maxRounds ?? Infinity) * players.length);
}

/** The same result with its length in minutes too, if the time for a turn is given. */
export function withMinutes(result: SimulateResult, turnSeconds?: number): SimulateResult {
  if (turnSeconds === undefined) return result;
  return { ...result, turnSeconds, medianMinutes: minutesIn(result.medianTurns, turnSeconds) };
}

/** Turns a tally into a result. `keys` names each player's strategy, alike for those that play alike. */
export function summarise(
  setup: Setup,
  keys: readonly string[],
  seed: number,
  tally: Tally,
  timeline?: TimelineTally,
): SimulateResult {
  const { games, leaders } = tally;
  const turns = allTurns(tally);
  const atLimit = sampleSize(tally.limitTurns);
  const ceiling = turnCeiling(setup);
  const players = setup.players.map(({ name, strategy }, player) => ({
    ...makeStanding(name, 1 << player, leaders),
    strategy,
    firstWin: tally.firstWins[player] || null,
    forfeits: tally.forfeits[player],
  }));
  return {
    ...resultHeader(setup),
    seed,
    games,
    atLimit,
    limitRate: rateEstimate(atLimit, games),
    turns: meanEstimate(computeMoments(turns), 0, ceiling),
    rounds: meanEstimate(computeMoments(tally.rounds), 0, setup.rules.maxRounds ?? ceiling),
    finishedTurns:
      atLimit === games ? null : meanEstimate(computeMoments(tally.finishedTurns), 0, ceiling),
    medianTurns: findMedian(turns),
    players,
    strategies: strategyStandings(setup, keys, leaders),
    seats: tally.seatWins.map((wins) => ({ wins, winRate: rateEstimate(wins, games) })),
    ...lead(players, leaders),
    inJail: share(tally.inJail, sum(tally.landed)),
    squares: squareShares(setup, tally),
    lengths: lengthBands(tally),
    shortest: tally.shortest,
    longest: tally.longest,
    ...(timeline && { timeline: summariseTimeline(timeline, games) }),
    warnings: [
      ...setupWarnings(setup),
      ...seatWarning(setup, keys),
      ...forfeitWarnings(players, tally.firstForfeits),
      ...(timeline ? timelineWarnings(timeline) : []),
    ],
  };
}
