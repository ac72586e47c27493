import type { Depth } from '../../analysis/options.js';
import type { Prices } from '../../analysis/prices.js';
import type { Observation } from '../../engine/position.js';
import type { Estimate } from '../../stats/intervals.js';
import type { Count, ResultHeader } from '../../stats/result.js';
import type { Matter } from './topics.js';

export interface Odds {
  score: Estimate;
  winRate: Estimate;
  tieRate: Estimate;
}

/** The odds at the top are those of the advised player. */
export interface AdvisedOption extends Odds {
  label: string;
  /** Just what to do, where the label is only a summary. */
  steps?: string;
  /** What speaks for it in the position. */
  reason?: string;
  /** Set on the option of leaving things as they are. */
  doesLeast?: true;
  /** An option that is clearly behind is not played on. */
  games: Count;
  /** The best option's score minus this one's, game by game. */
  behind: Estimate;
  isClearlyBehind: boolean;
  /** Whether it is surely within 3 in 100 of the best. */
  isClose: boolean;
  drawRate: Estimate;
  players: (Odds & { name: string })[];
}

export interface Verdict {
  name: string;
  /** `either` where the trade is as good as bargaining on, and `unclear` where the games cannot tell. */
  verdict: 'accept' | 'refuse' | 'either' | 'unclear';
  /** What the trade gives this side. */
  gets: string;
}

/** The keys about prices are there for a bid or a trade. */
export interface AdviseResult extends ResultHeader, Partial<Prices> {
  seed: Count;
  /** Rises when a question is answered in another way than before. */
  method: Count;
  /** How far each option was played: not at all, for a few rounds, or to the end. */
  depth: Depth;
  /** For each option that was played longest. */
  games: Count;
  question: Matter;
  /** Who is advised: by default the player on turn, or whoever offers the trade. */
  player: string;
  /** For a trade, the other side. */
  partner?: string;
  /** What the advice is about. */
  position: Observation;
  /** Best first. */
  options: AdvisedOption[];
  /** Whether the first option is ahead of every other beyond its margin. */
  bestIsClear: boolean;
  /** Whether ties leave nothing to advise. */
  drawn: boolean;
  /** For a trade: what making it adds to each player's score, against bargaining on. */
  changes?: { name: string; score: Estimate; isClear: boolean }[];
  /** For a trade: the advice to each side, the advised player first. */
  verdicts?: Verdict[];
  /** For a trade: whether both sides find it as good as bargaining on, or better. */
  isFair?: boolean;
  /** For a trade: what happens if these deeds do not move while it is played out. It is no option, since a player cannot bring it about. */
  noDeal?: AdvisedOption;
  /** How each player was taken to play on. */
  assumed: { name: string; strategy: string }[];
  /** Where other players were assumed: the label of an option that is clearly better once all play well. */
  withGoodPlay?: string;
  /** The rounds that were left on the clock, if one was asked for. */
  roundsLeft?: Count;
  notes: string[];
  warnings: string[];
  partial?: true;
}
