// What a player has done with their deeds in this turn, so that they do not undo it.
import type { LotAction } from '../../engine/decisions/types.js';
import type { Deed } from '../../engine/deed.js';
import type { BaseGame } from '../../engine/strategy.js';
import type { Memory } from '../trader/memory.js';

/** Whether a step would not undo one that was taken in this turn. */
export type Allows = (type: LotAction, deed: Deed) => boolean;

const UNDOES: Record<LotAction, readonly LotAction[]> = {
  build: ['sell', 'sellGroup'],
  lift: ['mortgage'],
  mortgage: ['lift'],
  sell: ['build'],
  sellGroup: ['build'],
};

const ANY: Allows = () => true;

export function noteStep(
  memory: Memory,
  { turns }: BaseGame,
  type: LotAction,
  square: number,
): void {
  if (memory.steps?.turn !== turns) memory.steps = { turn: turns, taken: [] };
  memory.steps.taken.push({ type, square });
}

/** A house that was sold is not bought back for any lot of its group. */
export function allowedSteps({ steps }: Memory, { turns }: BaseGame): Allows {
  if (steps?.turn !== turns) return ANY;
  return (type, deed) => {
    const lots = type === 'build' ? deed.family.deeds : [deed];
    return !steps.taken.some(
      (step) =>
        UNDOES[type].includes(step.type) && lots.some(({ square }) => square === step.square),
    );
  };
}
