// Asks the coach, whose games are played in the page's workers.
import { hint, type Suggestion, warning } from '../../src/analysis/coach.js';
import type { Action, Subject } from '../../src/engine/decisions/types.js';
import type { GameRecord } from '../../src/stepping/record.js';
import { workerRunner } from '../workers.js';

/** In shares of a win. Some good trade is nearly always to be had, and a lesser one is left to the hint. */
const GREAT_TRADE = 0.12;

/** Not the game's own seed, whose dice are the future. */
export const seedBeside = ({ seed }: GameRecord) => (seed === 0 ? 1 : seed - 1);

/** A house or a mortgage is a small step, and what they come to is judged when the player is done. */
export const isWorthChecking = ({ type }: Action) =>
  !['build', 'sell', 'sellGroup', 'mortgage', 'lift'].includes(type);

export const hintAt = (record: GameRecord) => hint(workerRunner, record, seedBeside(record));

async function findWarning(record: GameRecord, { kind, when }: Subject, intended: Action) {
  const better = await warning(workerRunner, record, intended, seedBeside(record));
  if (better === null || kind !== 'manage' || intended.type !== 'done') return better;
  if (better.actions.some(({ type }) => type === 'trade'))
    return (better.over?.gain.value ?? 0) < GREAT_TRADE ? null : better;
  // One who can build is asked again after the throw.
  return when === 'turn-start' ? null : better;
}

const warnings = new WeakMap<GameRecord, Map<string, Promise<Suggestion | null>>>();

/** It is worked out once, so it can be asked for ahead. A coach that fails has no warning, and holds nothing up. */
export function warningAt(
  record: GameRecord,
  question: Subject,
  intended: Action,
): Promise<Suggestion | null> {
  const known = warnings.get(record) ?? new Map<string, Promise<Suggestion | null>>();
  const key = JSON.stringify(intended);
  const found = known.get(key) ?? findWarning(record, question, intended).catch(() => null);
  warnings.set(record, known.set(key, found));
  return found;
}
