// All that is worth trying at a decision. Advice, the coach and the review choose among the same options.
import type { Scenario } from '../../engine/decisions/apply.js';
import type { Action } from '../../engine/decisions/types.js';
import { describe, type Words } from '../describe/option.js';
import { scenarioOf, type Situation, turnsFor } from '../situation.js';
import { answerOf, planOf } from './advisers.js';
import { waysToBuild, waysToLift } from './building.js';
import { salesForDebt, waysToRaise } from './debts.js';
import { likelyTrades } from './trades.js';

/** A triple on a large board has more. */
const MOST_ANSWERS = 48;

export interface Option extends Words {
  /** One answer; or for a spell, all that is done in it, which may be nothing. */
  readonly actions: readonly Action[];
  readonly scenario: Scenario;
}

/** A decision with its options, as plain data. */
export interface Choice extends Pick<Situation, 'decision' | 'start' | 'assumed'> {
  readonly turns: number;
  /** The first is the one that is judged, or else the one that does least. */
  readonly options: readonly Option[];
  /** At an auction, the option of bidding what the deed is worth. */
  readonly limit?: number;
}

export function optionOf(situation: Situation, actions: readonly Action[], isOpen = false): Option {
  return {
    actions,
    ...describe(situation, actions),
    scenario: scenarioOf(situation, actions, isOpen),
  };
}

/** Each is a list of actions. */
export function candidatesAt(situation: Situation): (readonly Action[])[] {
  const { kind, choices } = situation.decision;
  switch (kind) {
    case 'manage':
      return [
        [],
        planOf(situation),
        ...likelyTrades(situation),
        ...waysToBuild(situation),
        ...waysToLift(situation),
      ];
    case 'raise':
      return [planOf(situation), ...waysToRaise(situation)];
    case 'sell-for-debt': {
      // This is asked first at any debt. One that can be met without a sale is a matter of how.
      const ways = waysToRaise(situation).map((steps): Action[] => [{ type: 'done' }, ...steps]);
      return ways.length > 0 ? ways : [[], planOf(situation), ...salesForDebt(situation)];
    }
    case 'bid':
      return [[choices[0]], [answerOf(situation)]];
    case 'triple':
      return [...choices.slice(0, MOST_ANSWERS), answerOf(situation)].map((action) => [action]);
    default:
      return choices.slice(0, MOST_ANSWERS).map((action) => [action]);
  }
}

/** The same for the same actions in any order. */
export const keyOf = (actions: readonly Action[]) =>
  actions
    .map((action) => JSON.stringify(action, Object.keys(action).sort()))
    .sort()
    .join();

export function choiceAt(
  situation: Situation,
  judged?: Option,
  candidates = candidatesAt(situation),
): Choice {
  const { decision, start, assumed } = situation;
  const known = new Set(judged ? [keyOf(judged.actions)] : []);
  const others = candidates
    .filter((actions) => known.size < known.add(keyOf(actions)).size)
    .map((actions) => optionOf(situation, actions));
  const options = judged ? [judged, ...others] : others;
  const worth = keyOf(candidates.at(-1) ?? []);
  const limit = options.findIndex(({ actions }) => keyOf(actions) === worth);
  return {
    decision,
    start,
    assumed,
    turns: turnsFor(situation),
    options,
    ...(decision.kind === 'bid' && { limit }),
  };
}
