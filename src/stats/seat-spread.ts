import jstat from 'jstat';
import { type Estimate, rateEstimate } from './intervals.js';

/**
 * The standard deviation of the seats' shares of the wins: 0 where seats are equal. Luck alone
 * spreads the counts, so its part is taken out of the value. The interval errs on the wide side.
 */
export function seatSpread(seatWins: readonly number[]): Estimate {
  const seats = seatWins.length;
  const wins = seatWins.reduce((sum, won) => sum + won, 0);
  const widest = Math.sqrt(seats - 1) / seats;
  // A game that nobody wins must not pass for a fair one.
  if (wins < 2) return { value: widest, low: 0, high: widest };
  const toSpread = (squaredShares: number) =>
    Math.sqrt(Math.max(0, squaredShares - 1 / seats) / seats);
  const squares = seatWins.reduce((sum, won) => sum + won * won, 0);
  const seen = toSpread(squares / wins ** 2);
  // The shares vary in no direction by more than the largest of them, over the number of wins.
  const largestShare = rateEstimate(Math.max(...seatWins), wins).high;
  const margin = Math.sqrt((jstat.chisquare.inv(0.95, seats - 1) * largestShare) / wins / seats);
  const value = toSpread((squares - wins) / (wins * (wins - 1)));
  return {
    value,
    low: Math.min(value, Math.max(0, seen - margin)),
    high: Math.max(value, Math.min(widest, seen + margin)),
  };
}
