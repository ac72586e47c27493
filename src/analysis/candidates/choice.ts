// All that is worth trying at a decision. Advice, the coach and the review choose among the same options.
import type { Scenario } from '../../engine/decisions/apply.js';
import type { Action } from '../../engine/decisions/types.js';
import { describe, type Words } from '../describe/option.js';
import { makeScenario, type Situation, turnsFor } from '../situation.js';
import { askAdviser, askForPlan } from './advisers.js';
import { waysToBuild, waysToLift } from './building.js';
import { salesForDebt, waysToRaise } from './debts.js';
import { likelyTrades } from './trades.js';

/** A triple on a large board has more. */
const MOST_ANSWERS = 48;

export interface Alternative extends Words {
  /** One answer; or for a phase, all that is done in it, which may be nothing. */
  readonly actions: readonly Action[];
  readonly scenario: Scenario;
}

/** A decision with its options, as plain data. */
export interface Choice extends Pick<Situation, 'decision' | 'start' | 'assumed'> {
  readonly turns: number;
  /** The first is the one that is judged, or else the one that does least. */
  readonly options: readonly Alternative[];
  /** At an auction, the option of bidding what the deed is worth. */
  readonly limit?: number;
}

export function makeAlternative(
  situation: Situation,
  actions: readonly Action[],
  isOpen = false,
): Alternative {
  return {
    actions,
    ...describe(situation, actions),
    scenario: makeScenario(situation, actions, isOpen),
  };
}

/** Each is a list of actions. */
export function candidatesAt(situation: Situation): (readonly Action[])[] {
  const { kind, choices } = situation.decision;
  switch (kind) {
    case 'manage':
      return [
        [],
        askForPlan(situation),
        ...likelyTrades(situation),
        ...waysToBuild(situation),
        ...waysToLift(situation),
      ];
    case 'raise':
      return [askForPlan(situation), ...waysToRaise(situation)];
    case 'sell-for-debt': {
      // This is asked first at any debt. One that can be met without a sale is a matter of how.
      const ways = waysToRaise(situation).map((steps): Action[] => [{ type: 'done' }, ...steps]);
      return ways.length > 0 ? ways : [[], askForPlan(situation), ...salesForDebt(situation)];
    }
    case 'bid':
      return [[choices[0]], [askAdviser(situation)]];
    case 'triple':
      return [...choices.slice(0, MOST_ANSWERS), askAdviser(situation)].map((action) => [action]);
    default:
      return choices.slice(0, MOST_ANSWERS).map((action) => [action]);
  }
}

/** The same for the same actions in any order. */
export const actionsKey = (actions: readonly Action[]) =>
  actions
    .map((action) => JSON.stringify(action, Object.keys(action).sort()))
    .sort()
    .join();

export function choiceAt(
  situation: Situation,
  judged?: Alternative,
  candidates = candidatesAt(situation),
): Choice {
  const { decision, start, assumed } = situation;
  const known = new Set(judged ? [actionsKey(judged.actions)] : []);
  const others = candidates
    .filter((actions) => known.size < known.add(actionsKey(actions)).size)
    .map((actions) => makeAlternative(situation, actions));
  const options = judged ? [judged, ...others] : others;
  const worth = actionsKey(candidates.at(-1) ?? []);
  const limit = options.findIndex(({ actions }) => actionsKey(actions) === worth);
  return {
    decision,
    start,
    assumed,
    turns: turnsFor(situation),
    options,
    ...(decision.kind === 'bid' && { limit }),
  };
}
