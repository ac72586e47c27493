// The moves that may have cost something, with those that are one and the same slip taken together.
import type { Comparison } from '../../analysis/compare.js';
import { addGains } from '../../analysis/margins.js';
import type { Action } from '../../engine/decisions/types.js';
import { type ReviewedMove, overlap } from './moves.js';

/** A move that the quick look puts less far behind is taken to have cost nothing. */
const LEAST_SUSPECTED = 0.005;

export interface Suspect {
  readonly move: ReviewedMove;
  readonly comparison: Comparison;
}

export interface Habit {
  /** Those whose costs add up to its own. */
  readonly suspects: readonly Suspect[];
  readonly turns: number[];
}

/** The best of the options that were not taken. */
export const betterAt = ({ comparison }: Suspect) =>
  comparison.ranked().find((option) => option > 0) ?? 0;
export const costAt = (suspect: Suspect) => suspect.comparison.gain(betterAt(suspect), 0);
export const totalCost = ({ suspects }: Habit) => addGains(suspects.map(costAt), true);
export const worstSuspect = (suspects: readonly Suspect[]) =>
  suspects.reduce((worst, each) => (costAt(each).value > costAt(worst).value ? each : worst));

const has = (actions: readonly Action[], type: Action['type']) =>
  actions.some((action) => action.type === type);

/**
 * Each round's delay in building has its own cost, but a trade can be missed only once. It takes two, so one who has
 * asked for it and been refused has not missed it.
 */
export function habitsAmong(all: readonly Suspect[]): Habit[] {
  const habits = new Map<string, Suspect[]>();
  const refused: { seat: number; offer: ReviewedMove['offers'][number] }[] = [];
  for (const suspect of all) {
    const { decision, actions: chosen, offers, place } = suspect.move;
    const { seat, kind } = decision;
    for (const offer of offers) if (!chosen.includes(offer)) refused.push({ seat, offer });
    const best = suspect.comparison.choice.options[betterAt(suspect)].actions;
    const offer = has(chosen, 'trade') ? undefined : best.find((action) => action.type === 'trade');
    const wasAsked = offer && refused.some((it) => it.seat === seat && overlap(it.offer, offer));
    if (wasAsked || costAt(suspect).value <= LEAST_SUSPECTED) continue;
    const builds = has(best, 'build') && !has(chosen, 'build') && !has(chosen, 'trade');
    const missed = offer ? `trade ${offer.take?.join()}` : builds ? 'build' : place;
    const key = `${kind === 'manage' ? missed : place} ${seat}`;
    habits.set(key, [...(habits.get(key) ?? []), suspect]);
  }
  return [...habits].map(([key, suspects]) => ({
    suspects: key.startsWith('trade') ? [worstSuspect(suspects)] : suspects,
    turns: [...new Set(suspects.flatMap(({ move }) => move.turns))],
  }));
}
