// What play-outs measure, how far that may be off, and the one rule for what is clear.
import { type Estimate, meanEstimate, shareEstimate, wideningFor } from '../stats/intervals.js';
import type { Outcome, PlayOuts } from './evaluate.js';

/** Options this close in the chance of winning are as good as each other. */
export const AS_GOOD = 0.02;
/** With fewer play-outs, nothing is called clear or as good. */
export const LEAST_GAMES = 30;

/**
 * How far the value is from whole games in the classic game, 19 times in 20, as `npm run decisions` measures it. For a gain
 * that is a least error, and a share of the root of how far apart the play-outs end. For a chance it is a share of a game's own spread.
 * On another board or under other rules, all three are larger by the factor `elsewhere`.
 */
const OWN_ERROR = {
  quick: { least: 0.03, ofGap: 0.2, ofChance: 0.2, elsewhere: 3 },
  normal: { least: 0.005, ofGap: 0.07, ofChance: 0.07, elsewhere: 5 },
  deep: { least: 0, ofGap: 0, ofChance: 0, elsewhere: 1 },
};

/** What a player's chance of winning gains by one option over another. Its two margins each hold 19 times in 20. */
export interface Gain {
  readonly value: number;
  /** From the dice of the play-outs. */
  readonly luck: number;
  /** From the value that ends them. */
  readonly error: number;
  /** Whether it rests on too few games for a verdict. */
  readonly isThin: boolean;
  /** How large a gain might hide in games too rare to have come up. */
  readonly unseen: number;
}

function sampleMoments(size: number, valueAt: (game: number) => number) {
  let [sum, spread] = [0, 0];
  for (let game = 0; game < size; game++) sum += valueAt(game);
  const mean = sum / size;
  for (let game = 0; game < size; game++) spread += (valueAt(game) - mean) ** 2;
  return { size, mean, spread };
}

function samplingMargin(moments: ReturnType<typeof sampleMoments>): number {
  const { value, high } = meanEstimate(moments, -2, 2);
  return high - value;
}

/** Over the games that both have played. With `less`, it is the gain less that seat's. */
export function measureGain(one: PlayOuts, over: PlayOuts, seat: number, less?: number): Gain {
  const games = Math.min(one.outcomes.length, over.outcomes.length);
  const score = ({ chances }: Outcome) => chances[seat] - (less === undefined ? 0 : chances[less]);
  const gap = (game: number) => score(one.outcomes[game]) - score(over.outcomes[game]);
  const isOpen = (game: number) =>
    Number(!one.outcomes[game].isOver || !over.outcomes[game].isOver);
  const moments = sampleMoments(games, gap);
  const open = sampleMoments(games, isOpen).mean;
  const squares = sampleMoments(games, (game) => isOpen(game) * gap(game) ** 2).mean;
  const { least, ofGap, elsewhere } = OWN_ERROR[one.depth];
  return {
    value: moments.mean,
    luck: samplingMargin(moments),
    error: (one.isClassic ? 1 : elsewhere) * Math.hypot(least * open, ofGap * squares ** 0.25),
    isThin: games < LEAST_GAMES,
    // The rule of three, for the games that a single throw can turn from lost to won.
    unseen: (3 * (1 - open)) / games,
  };
}

/** The same between play-outs that do not share their dice, and where the value's own error is not in question. */
export function pairedDifference(one: PlayOuts, other: PlayOuts, seat: number): Gain {
  const [own, others] = [one, other].map(({ outcomes }) =>
    sampleMoments(outcomes.length, (game) => outcomes[game].chances[seat]),
  );
  const luck = Math.hypot(samplingMargin(own), samplingMargin(others));
  return { value: own.mean - others.mean, luck, error: 0, isThin: false, unseen: 0 };
}

/** The sum of gains that were measured on dice of their own. Where they are alike, so are the value's errors. */
export function addGains(gains: readonly Gain[], areAlike = false): Gain {
  const all = (key: 'luck' | 'error' | 'unseen') =>
    Math.sqrt(gains.reduce((sum, gain) => sum + gain[key] ** 2, 0));
  return {
    value: gains.reduce((sum, { value }) => sum + value, 0),
    luck: all('luck'),
    error: areAlike ? gains.reduce((sum, { error }) => sum + error, 0) : all('error'),
    isThin: gains.every(({ isThin }) => isThin),
    unseen: all('unseen'),
  };
}

/** `among` is how many gains were looked at, of which any might strike by luck. */
export const totalMargin = ({ luck, error }: Gain, among = 1) =>
  Math.hypot(wideningFor(among) * luck, error);

export function toEstimate(gain: Gain, among = 1): Estimate {
  const [{ value }, margin] = [gain, totalMargin(gain, among)];
  return { value, low: value - margin, high: value + margin };
}

export const isClear = (gain: Gain, among: number) =>
  !gain.isThin && Math.abs(gain.value) > Math.max(totalMargin(gain, among), gain.unseen);

/** Whether a gain is surely no more than a little. */
export const isAtMost = (gain: Gain, most: number) =>
  !gain.isThin && gain.value + Math.max(totalMargin(gain), gain.unseen) <= most;

/** Whether it hardly matters either way. */
export const isSmall = (gain: Gain) =>
  isAtMost({ ...gain, value: Math.abs(gain.value) }, 1.5 * AS_GOOD);

/** The mean of a share of each game, such as a player's chance of winning. */
export function outcomeShare(
  { outcomes, depth, isClassic }: PlayOuts,
  share: (outcome: Outcome) => number,
  games = outcomes.length,
): Estimate {
  const moments = sampleMoments(games, (game) => share(outcomes[game]));
  const open = sampleMoments(games, (game) => Number(!outcomes[game].isOver)).mean;
  if (open === 0) return shareEstimate(moments);
  const value = moments.mean;
  const error = OWN_ERROR[depth].ofChance * Math.sqrt(open * value * (1 - value));
  const margin = Math.hypot(
    samplingMargin(moments),
    (isClassic ? 1 : OWN_ERROR[depth].elsewhere) * error,
  );
  return { value, low: Math.max(0, value - margin), high: Math.min(1, value + margin) };
}
