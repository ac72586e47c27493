import { isTie, isWon, ranking, roundsBegun } from '../engine/ending.js';
import type { Game } from '../engine/game.js';
import { Status } from '../engine/player.js';
import type { Setup } from '../rules/setup.js';
import { firstForfeits, type Forfeit } from './forfeits.js';
import { count, type Histogram, mergeInto } from './histogram.js';
import type { Count } from './result.js';

export interface GameLength {
  gameNumber: Count;
  turns: Count;
}

/** What is kept of a run of games: whole numbers only, so that merging is exact in any order. */
export interface Tally {
  games: number;
  /** Turns of the games that ended before a limit, and of those that reached one. */
  finishedTurns: Histogram;
  limitTurns: Histogram;
  rounds: Histogram;
  leaders: Histogram;
  seatWins: number[];
  /** By player: the first game that they won, or 0. */
  firstWins: number[];
  /** By player: the games that they resigned. */
  forfeits: number[];
  /** The first few of those that have a cause. Left out where there are none, as in older checkpoints. */
  firstForfeits?: Forfeit[];
  shortest: GameLength | null;
  longest: GameLength | null;
  inJail: number;
  /** By square. */
  landed: number[];
  lostOn: number[];
  ownedByWinner: number[];
  ownedBySecond: number[];
}

const SUMMED = [
  'seatWins',
  'forfeits',
  'landed',
  'lostOn',
  'ownedByWinner',
  'ownedBySecond',
] as const;
export const HISTOGRAMS = ['finishedTurns', 'limitTurns', 'rounds', 'leaders'] as const;

export function emptyTally({ players, board: { squares } }: Setup): Tally {
  const zeros = (list: readonly unknown[]) => Array.from(list, () => 0);
  return {
    games: 0,
    finishedTurns: new Map(),
    limitTurns: new Map(),
    rounds: new Map(),
    leaders: new Map(),
    seatWins: zeros(players),
    firstWins: zeros(players),
    forfeits: zeros(players),
    shortest: null,
    longest: null,
    inJail: 0,
    landed: zeros(squares),
    lostOn: zeros(squares),
    ownedByWinner: zeros(squares),
    ownedBySecond: zeros(squares),
  };
}

export const allTurns = ({ finishedTurns, limitTurns }: Tally): Histogram =>
  mergeInto(new Map(finishedTurns), limitTurns);

/** Keeps the game if it is the shortest or longest so far; of equals, the first. */
function noteLength(tally: Tally, gameNumber: number, turns: number): void {
  const { shortest, longest } = tally;
  if (!shortest || (shortest.turns - turns || shortest.gameNumber - gameNumber) > 0)
    tally.shortest = { gameNumber, turns };
  if (!longest || (turns - longest.turns || longest.gameNumber - gameNumber) > 0)
    tally.longest = { gameNumber, turns };
}

function noteForfeits(tally: Tally, more: readonly Forfeit[]): void {
  tally.firstForfeits = firstForfeits([...(tally.firstForfeits ?? []), ...more]);
}

function tallyWin(tally: Tally, game: Game, gameNumber: number): number {
  const [winner, second] = ranking(game);
  tally.seatWins[winner.seat]++;
  tally.firstWins[winner.listed] ||= gameNumber;
  for (const { square, owner, lastOwner } of game.deeds) {
    const seat = isWon(game) ? lastOwner : owner?.seat;
    if (seat === winner.seat) tally.ownedByWinner[square]++;
    else if (seat === second.seat) tally.ownedBySecond[square]++;
  }
  return 1 << winner.listed;
}

/** Adds a finished game. Returns its leaders. */
export function tallyGame(tally: Tally, game: Game, gameNumber: number): number {
  let stillIn = 0;
  for (const { status, listed, position, resigned, resignedFor } of game.players) {
    if (resigned) tally.forfeits[listed]++;
    if (resignedFor !== null)
      noteForfeits(tally, [{ player: listed, gameNumber, cause: resignedFor }]);
    if (status !== Status.Out) stillIn |= 1 << listed;
    else if (!game.setup.players[listed].out) tally.lostOn[position]++;
  }
  const leaders = isTie(game) ? stillIn : tallyWin(tally, game, gameNumber);
  tally.games++;
  count(isWon(game) ? tally.finishedTurns : tally.limitTurns, game.turns);
  count(tally.rounds, roundsBegun(game));
  count(tally.leaders, leaders);
  noteLength(tally, gameNumber, game.turns);
  return leaders;
}

/** Moves the engine's count of landings into the tally. */
export function tallyLandings(tally: Tally, game: Game): void {
  for (const space of game.spaces) {
    tally.landed[space.square] += space.landed;
    space.landed = 0;
  }
  tally.inJail += game.landedInJail;
  game.landedInJail = 0;
}

export function mergeTally(total: Tally, part: Tally): void {
  total.games += part.games;
  total.inJail += part.inJail;
  for (const key of HISTOGRAMS) mergeInto(total[key], part[key]);
  for (const key of SUMMED) part[key].forEach((amount, index) => (total[key][index] += amount));
  if (part.firstForfeits) noteForfeits(total, part.firstForfeits);
  part.firstWins.forEach((first, player) => {
    const known = total.firstWins[player];
    if (first > 0 && (known === 0 || first < known)) total.firstWins[player] = first;
  });
  for (const length of [part.shortest, part.longest])
    if (length) noteLength(total, length.gameNumber, length.turns);
}
