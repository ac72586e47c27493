// The judgement of a decision that is still open: a hint, and a warning before a serious mistake.
import { isChance, isPhase } from '../engine/decisions/legal.js';
import type { Action } from '../engine/decisions/types.js';
import type { Runner } from '../run/runner.js';
import type { Estimate } from '../stats/intervals.js';
import { captureMoment } from '../stepping/moment.js';
import { type GameRecord, readRecord } from '../stepping/record.js';
import { assumedOfRecord } from './assumptions.js';
import { COACH_BUDGET as BUDGET } from './budgets.js';
import { choiceAt, type Alternative, makeAlternative } from './candidates/choice.js';
import { Comparison, deepen, glanceAt } from './compare.js';
import { Evaluator } from './evaluate.js';
import { judge } from './judge.js';
import { type Situation, situationAt } from './situation.js';

/** In shares of a win. */
const SERIOUS = 0.03;

export interface Suggestion extends Pick<Alternative, 'label' | 'reason'> {
  /** To be taken in order. In a phase, none means that nothing more need be done. */
  readonly actions: readonly Action[];
  /** What it gains over the option that is named, in shares of a win. Null where there was no other to try. */
  readonly over: {
    readonly label: string;
    readonly gain: Estimate;
    readonly isClear: boolean;
  } | null;
}

function openSituation(written: GameRecord): Situation | null {
  const record = readRecord(written);
  const moment = captureMoment(record.stepper);
  if (!moment || isChance(moment.decision.kind)) return null;
  return situationAt(moment, assumedOfRecord(record));
}

function makeSuggestion(comparison: Comparison, best: number, other?: number): Suggestion {
  const { options } = comparison.choice;
  const { label, reason, actions } = options[best];
  if (other === undefined) return { label, reason, actions, over: null };
  const gain = comparison.estimate(comparison.gain(best, other));
  const over = { label: options[other].label, gain, isClear: comparison.beats(best, other) };
  return { label, reason, actions, over };
}

/** The best option that is found, and how sure its lead over the next is. Null where there is no decision. */
export async function hint(runner: Runner, record: GameRecord, seed: number) {
  const situation = openSituation(record);
  if (situation === null) return null;
  const choice = choiceAt(situation);
  if (choice.options.length === 1) return makeSuggestion(new Comparison(choice, seed), 0);
  const { comparison } = await judge(new Evaluator(runner), situation, { choice, seed }, BUDGET);
  const [best, next] = comparison.ranked();
  return makeSuggestion(comparison, best, next);
}

/** Something clearly and much better than what is intended, or null. It is quickest where there is nothing to say. */
export async function warning(runner: Runner, record: GameRecord, intended: Action, seed: number) {
  const situation = openSituation(record);
  if (situation === null) return null;
  // One step of a phase is judged as the start of a good plan, not as all of it.
  const isStep = isPhase(situation.decision.kind) && intended.type !== 'done';
  const judged = makeAlternative(situation, intended.type === 'done' ? [] : [intended], isStep);
  const comparison = new Comparison(choiceAt(situation, judged), seed);
  if (comparison.entered.length === 1) return null;
  const evaluator = new Evaluator(runner);
  await glanceAt(evaluator, [comparison]);
  if (comparison.gain(comparison.ranked()[0], 0).value < SERIOUS / 4) return null;
  comparison.shortlist(BUDGET.options);
  await deepen(evaluator, comparison, BUDGET);
  const [best] = comparison.ranked();
  const isSerious = comparison.beats(best, 0) && comparison.gain(best, 0).value >= SERIOUS;
  return isSerious ? makeSuggestion(comparison, best, 0) : null;
}
