import type { Depth } from '../../analysis/options.js';
import type { Action, Decision } from '../../engine/decisions/types.js';
import type { Estimate } from '../../stats/intervals.js';
import type { Count, ResultHeader, Share } from '../../stats/result.js';
import type { Grade } from './grades.js';

export interface ReviewedDecision {
  turn: Count;
  /** Which of that turn's decisions it is, from 1, as advice counts them. */
  decision: Count;
  kind: Decision['kind'];
  player: string;
  /** What was done, in words. */
  chosen: string;
  /** The better move, in words. */
  best: string;
  /** What speaks for the better move, said to the player. */
  reason?: string;
  /** The same two as actions. */
  actions: { chosen: Action[]; best: Action[] };
  /** In shares of a win. Where the same was done on several turns, it is their sum. */
  cost: Estimate;
  /** Whether the cost is beyond its margin. */
  isMistake: boolean;
  /** Every turn that it covers. `turn` is the costliest of them. */
  turns: Count[];
  /** How many of the record's answers came before it. */
  place: Count;
  /** Where other players were assumed: an option that is clearly better than `best` once all play well. */
  withGoodPlay?: string;
}

export interface ReviewedPlayer {
  name: string;
  /** What the dice and cards added to their chance of winning, over all turns. Null until it is worked out. */
  luck: Estimate | null;
  /** What all their decisions cost, small ones too. Null where those were not judged. */
  cost: Estimate | null;
  /** How many of their decisions had more than one option worth trying. */
  choices: Count;
  /** By the cost for each of those. Null where there are too few to tell, or they were not judged. */
  grade: Grade | null;
}

export interface ReviewResult extends ResultHeader {
  /** Of the review's own dice. */
  seed: Count;
  /** Rises when a game is reviewed in another way than before. */
  method: Count;
  depth: Depth;
  /** The most play-outs of each option, at the decisions that are listed. */
  games: Count;
  /** Whether the game was won. One that a limit stopped with no winner is judged as unfinished. */
  isOver: boolean;
  /** How each player was taken to play on. */
  assumed: { name: string; strategy: string }[];
  /** In turn order. */
  players: ReviewedPlayer[];
  /** Each player's chance of winning: at the start, and after each turn. */
  chances: { turn: Count; players: Share[] }[];
  /** The costliest first. */
  decisions: ReviewedDecision[];
  /** Where someone's cash was put right. */
  warnings: string[];
  partial?: true;
}
