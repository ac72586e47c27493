import { grouped, InputError } from '../../rules/errors.js';

/** A step is a multiplication and an addition. */
const MOST_STEPS = 3e9;

/** Counts work before it is done, so that too much is refused and not waited for. */
export class StepBudget {
  private steps = 0;

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps <= MOST_STEPS) return;
    throw new InputError(
      `solving this game is past the limit of ${grouped(MOST_STEPS)} steps: use fewer squares, smaller dice or fewer cards that move, or run simulate.`,
    );
  }
}
