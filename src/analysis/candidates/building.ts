// Where to build, on cash and on loans, and what to lift.
import { hasRoomToBuild } from '../../engine/building.js';
import { canAfford } from '../../engine/buying.js';
import type { Action } from '../../engine/decisions/types.js';
import type { Situation } from '../situation.js';
import { askForPlan } from './advisers.js';
import { isInGroup, Paper } from './paper.js';

const MOST_PLANS = 6;
/** It bounds the work on a large board. */
const MOST_STEPS = 100;

/** Mortgages what is in no whole group, what earns least first, until this can be paid. */
function borrowFor(paper: Paper, cost: number): boolean {
  const spare = () => paper.open('mortgage').find((deed) => !isInGroup(deed));
  while (!canAfford(paper.game, paper.player, cost))
    if (!paper.take('mortgage', spare())) return false;
  return true;
}

/** Builds on these groups as far as cash and loans go, the lowest and then the dearest lot first. Gives the steps up to each building. */
function stagesOn(situation: Situation, groups: readonly (string | null)[]): Action[][] {
  const paper = new Paper(situation);
  const lots = paper.player.deeds.filter(({ family }) => groups.includes(family.group));
  const stages: Action[][] = [];
  for (const lot of lots)
    if (lot.mortgaged && borrowFor(paper, lot.liftCost)) paper.take('lift', lot);
  const next = () =>
    lots
      .filter((lot) => hasRoomToBuild(paper.game, lot) && paper.steps.length < MOST_STEPS)
      .sort((a, b) => a.level - b.level || b.price - a.price || b.square - a.square)
      .at(0);
  for (let lot; (lot = next()) && borrowFor(paper, lot.buildCost) && paper.take('build', lot);)
    stages.push([...paper.steps]);
  return stages;
}

/** Up to `count` of the stages, evenly spread, with the last that needs no loan and the last of all. */
function spread(stages: readonly Action[][], count: number): Action[][] {
  const onCash = stages.findLast((steps) => steps.every(({ type }) => type !== 'mortgage'));
  const length = Math.min(
    stages.length,
    Math.max(1, count - Number(onCash !== undefined && onCash !== stages.at(-1))),
  );
  const even = Array.from(
    { length },
    (_, at) => stages[Math.ceil(((at + 1) * stages.length) / length) - 1],
  );
  return onCash ? [onCash, ...even] : even;
}

export function waysToBuild(situation: Situation): Action[][] {
  const { game, player } = situation;
  const lots = player.deeds.filter(isInGroup).sort((a, b) => b.price - a.price);
  if (game.rules.building !== 'groups' || lots.length === 0) return [];
  const open = lots.filter(({ level, top }) => level < top);
  const groups = [...new Set(open.map(({ family }) => family.group))];
  const alone = groups
    .slice(0, 2 * MOST_PLANS)
    .map((group) => stagesOn(situation, [group]))
    .filter(({ length }) => length > 0)
    .slice(0, MOST_PLANS);
  return [
    askForPlan(situation, { trade: null }),
    ...alone.flatMap((each) => spread(each, Math.floor(MOST_PLANS / alone.length))),
    ...(alone.length > 1 ? spread(stagesOn(situation, groups), 1) : []),
  ].filter((steps) => steps.some(({ type }) => type === 'build'));
}

/** Lifts the deed that earns most, or as many as cash allows. */
export function waysToLift(situation: Situation): Action[][] {
  if (!situation.decision.choices.some(({ type }) => type === 'lift')) return [];
  const paper = new Paper(situation);
  while (paper.steps.length < MOST_STEPS && paper.take('lift', paper.open('lift').at(-1)));
  return [paper.steps.slice(0, 1), paper.steps];
}
