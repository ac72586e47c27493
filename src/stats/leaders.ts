// A game's leaders are its winner, or all who tie in a draw: one bit for each player, by their
// place in the set-up's list. Every win rate, score and lead follows from how often each set led.
import { type Histogram, mapped, computeMoments, sampleSize } from './histogram.js';
import { type Estimate, scaled, shareEstimate, rateEstimate } from './intervals.js';

/** A win in whole numbers: it divides evenly among any number of players up to 16. */
export const WHOLE_WIN = 720_720;

export function headCount(players: number): number {
  let heads = 0;
  for (let rest = players; rest !== 0; rest &= rest - 1) heads++;
  return heads;
}

/** What a set of players takes of one game, out of `WHOLE_WIN`. */
export function countPoints(leaders: number, players: number): number {
  return (headCount(leaders & players) * WHOLE_WIN) / headCount(leaders);
}

export function countWins(leaders: number, players: number): number {
  return headCount(leaders) === 1 ? headCount(leaders & players) : 0;
}

export function countTies(leaders: number, players: number): number {
  return headCount(leaders) > 1 ? headCount(leaders & players) : 0;
}

export interface Standing {
  name: string;
  wins: number;
  losses: number;
  ties: number;
  winRate: Estimate;
  tieRate: Estimate;
  /** A win counts 1, and a draw is shared among those who tie. */
  score: Estimate;
}

/** How a set of players did, as a mean over them. */
export function makeStanding(name: string, players: number, leaders: Histogram): Standing {
  const games = sampleSize(leaders);
  const heads = headCount(players);
  let [wins, ties] = [0, 0];
  for (const [led, times] of leaders) {
    wins += countWins(led, players) * times;
    ties += countTies(led, players) * times;
  }
  const points = computeMoments(
    mapped(leaders, (led) => countPoints(led, players)),
    WHOLE_WIN,
  );
  const winRate = scaled(rateEstimate(wins, games), 1 / heads);
  return {
    name,
    wins: wins / heads,
    losses: (games * heads - wins - ties) / heads,
    ties: ties / heads,
    winRate,
    tieRate: shareEstimate(
      computeMoments(
        mapped(leaders, (led) => countTies(led, players)),
        heads,
      ),
    ),
    score: ties === 0 ? { ...winRate } : scaled(shareEstimate(points), 1 / heads),
  };
}
