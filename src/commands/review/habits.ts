// The moves that may have cost something, with those that are one and the same slip taken together.
import type { Comparison } from '../../analysis/compare.js';
import { sumOf } from '../../analysis/margins.js';
import type { Action } from '../../engine/decisions/types.js';
import { type Move, overlap } from './moves.js';

/** A move that the quick look puts less far behind is taken to have cost nothing. */
const LEAST_DOUBT = 0.005;

export interface Doubt {
  readonly move: Move;
  readonly comparison: Comparison;
}

export interface Habit {
  /** Those whose costs add up to its own. */
  readonly doubts: readonly Doubt[];
  readonly turns: number[];
}

/** The best of the options that were not taken. */
export const betterAt = ({ comparison }: Doubt) =>
  comparison.ranked().find((option) => option > 0) ?? 0;
export const costAt = (doubt: Doubt) => doubt.comparison.gain(betterAt(doubt), 0);
export const costOf = ({ doubts }: Habit) => sumOf(doubts.map(costAt), true);
export const worstOf = (doubts: readonly Doubt[]) =>
  doubts.reduce((worst, each) => (costAt(each).value > costAt(worst).value ? each : worst));

const has = (actions: readonly Action[], type: Action['type']) =>
  actions.some((action) => action.type === type);

/**
 * Each round's delay in building has its own cost, but a trade can be missed only once. It takes two, so one who has
 * asked for it and been refused has not missed it.
 */
export function habitsAmong(all: readonly Doubt[]): Habit[] {
  const habits = new Map<string, Doubt[]>();
  const refused: { seat: number; offer: Move['offers'][number] }[] = [];
  for (const doubt of all) {
    const { decision, actions: chosen, offers, place } = doubt.move;
    const { seat, kind } = decision;
    for (const offer of offers) if (!chosen.includes(offer)) refused.push({ seat, offer });
    const best = doubt.comparison.choice.options[betterAt(doubt)].actions;
    const offer = has(chosen, 'trade') ? undefined : best.find((action) => action.type === 'trade');
    const wasAsked = offer && refused.some((it) => it.seat === seat && overlap(it.offer, offer));
    if (wasAsked || costAt(doubt).value <= LEAST_DOUBT) continue;
    const builds = has(best, 'build') && !has(chosen, 'build') && !has(chosen, 'trade');
    const missed = offer ? `trade ${offer.take?.join()}` : builds ? 'build' : place;
    const key = `${kind === 'manage' ? missed : place} ${seat}`;
    habits.set(key, [...(habits.get(key) ?? []), doubt]);
  }
  return [...habits].map(([key, doubts]) => ({
    doubts: key.startsWith('trade') ? [worstOf(doubts)] : doubts,
    turns: [...new Set(doubts.flatMap(({ move }) => move.turns))],
  }));
}
