// What a board's deeds earn, worked out once. An income is the expected rent for one turn of one opponent.
import type { Family } from '../engine/deed.js';
import type { Game } from '../engine/game.js';
import type { BaseBoard, BaseFamily, BaseGame, BaseProperty } from '../engine/strategy.js';
import { stateBehind } from '../engine/view.js';
import { LIMITS } from '../rules/limits.js';
import type { OwnRules } from '../rules/switches.js';
import { throwOdds, computeTurnOdds } from './odds.js';

export interface Prospect {
  readonly family: BaseFamily;
  /** What is behind that view, which is quicker to read. */
  readonly state: Family;
  readonly index: number;
  readonly size: number;
  readonly squares: readonly number[];
  /** Unbuilt, by the number of its deeds held. */
  readonly incomes: readonly number[];
  readonly loans: number;
  /** Whether a whole set of it can be built on. */
  readonly builds: boolean;
  /** By level, for a whole set built evenly: what that has cost, and what it earns. */
  readonly levelCosts: readonly number[];
  readonly levelIncomes: readonly number[];
  /** How often a turn lands on any of it. */
  readonly visits: number;
  /** The level at which building has paid best, and what reaching it costs and adds. */
  readonly bestLevel: number;
  readonly bestCost: number;
  readonly bestGain: number;
  /** The same from there to the top. */
  readonly restCost: number;
  readonly restGain: number;
}

/** How a player gets round the board, by their own rules. */
export interface Pace {
  /** The chance of each total. */
  readonly throws: readonly number[];
  /** By square: visits in a turn, times the mean throw for a utility, whose rent is for each pip. */
  readonly visits: readonly number[];
  /** With the income, and what lists of effects pay. */
  readonly salaryEachTurn: number;
}

export interface Survey {
  /** What is behind the view that was surveyed. */
  readonly state: Game;
  readonly paceUnder: (rules: OwnRules) => Pace;
  /** These two are the means of the players' paces. */
  readonly visits: readonly number[];
  readonly salaryEachTurn: number;
  /** By family. */
  readonly prospects: readonly Prospect[];
  /** Those that build, the best return first. */
  readonly groups: readonly Prospect[];
  /** The mean cost of building one of those to its best level. */
  readonly groupCost: number;
  /** By family: its place among those. */
  readonly ranks: readonly number[];
  /** Those of more than one deed, which are all that is worth trading. */
  readonly sets: readonly Prospect[];
  /** By square: roughly what a deed earns for its loan. */
  readonly yields: readonly number[];
}

const sum = <Item>(items: readonly Item[], of: (item: Item) => number) =>
  items.reduce((total, item) => total + of(item), 0);

function assessFamily(
  family: BaseFamily,
  { rules, families }: Game,
  visits: readonly number[],
): Prospect {
  const { lots } = family;
  const size = lots.length;
  const incomeWith = (getRent: (lot: BaseProperty) => number) =>
    sum(lots, (lot) => visits[lot.square] * getRent(lot));
  const longest = Math.max(
    ...lots.map(({ kind, rents }) => (kind === 'street' ? 1 : rents.length)),
  );
  const listed = Array.from({ length: longest }, (_, entry) =>
    incomeWith(({ rents }) => rents[Math.min(entry, rents.length - 1)]),
  );
  const incomes = Array.from({ length: size + 1 }, (_, held) => {
    const factor = held === size && lots[0].group !== null ? rules.groupRent : held / size;
    return held === 0 ? 0 : factor * listed[Math.min(held, longest) - 1];
  });
  const top = rules.building === 'groups' ? Math.max(...lots.map(({ topLevel }) => topLevel)) : 0;
  const costAt = (level: number) =>
    Math.max(
      1,
      sum(lots, (lot) => lot.builtCost[Math.min(level, lot.topLevel)]),
    );
  const gainAt = (level: number) =>
    Math.max(0, incomeWith((lot) => lot.rents[Math.min(level, lot.topLevel)]) - incomes[size]);
  let bestLevel = Math.min(1, top);
  // A later level that pays much the same is no better a place to stop than the one before.
  for (let level = 2; level <= top; level++) {
    if (gainAt(level) / costAt(level) > (1.08 * gainAt(bestLevel)) / costAt(bestLevel))
      bestLevel = level;
  }
  return {
    family,
    state: families[family.index],
    index: family.index,
    size,
    squares: lots.map(({ square }) => square),
    incomes,
    loans: rules.mortgages ? sum(lots, ({ loan }) => loan) : 0,
    builds: top > 0,
    levelCosts: Array.from({ length: top + 1 }, (_, level) => (level === 0 ? 0 : costAt(level))),
    levelIncomes: Array.from(
      { length: top + 1 },
      (_, level) => incomes[size] + (level === 0 ? 0 : gainAt(level)),
    ),
    visits: incomeWith(() => 1),
    bestLevel,
    bestCost: costAt(bestLevel),
    bestGain: gainAt(bestLevel),
    restCost: Math.max(1, costAt(top) - costAt(bestLevel)),
    restGain: Math.max(0, gainAt(top) - gainAt(bestLevel)),
  };
}

function paceWith(game: BaseGame, rules: OwnRules, walkersIncome: number): Pace {
  const { dice, salary, turnIncome } = rules;
  const speedPips = game.rules.speedDie === 'never' ? 0 : 1;
  const meanThrow = sum(dice, (faces) => (faces + 1) / 2) + speedPips;
  const { odds, laps, windfall } = computeTurnOdds(game, dice, walkersIncome);
  const salaries =
    laps === null
      ? (salary * meanThrow * sum(odds, (share) => share)) / odds.length
      : salary * laps;
  return {
    throws: throwOdds(dice, game.rules),
    visits: odds.map((share, square) =>
      game.board.propertyAt(square)?.kind === 'utility' ? share * meanThrow : share,
    ),
    salaryEachTurn: Math.max(0, salaries + turnIncome + windfall),
  };
}

/** It does not depend on the order of the seats, and of equal figures it is that figure, to the last bit. */
function mean(figures: readonly number[]): number {
  const sorted = figures.toSorted((a, b) => a - b);
  return sorted[0] + sum(sorted, (figure) => figure - sorted[0]) / sorted.length;
}

function survey(game: BaseGame, walkersIncome: number): Survey {
  const { board } = game;
  const state = stateBehind(game);
  const known = new WeakMap<OwnRules, Pace>();
  const alike = new Map<string, Pace>();
  function paceUnder(rules: OwnRules): Pace {
    let pace = known.get(rules);
    if (pace) return pace;
    const key = JSON.stringify(rules);
    pace = alike.get(key) ?? paceWith(game, rules, walkersIncome);
    alike.set(key, pace);
    known.set(rules, pace);
    return pace;
  }
  const paces = game.players.map(({ rules }) => paceUnder(rules));
  const visits = paces[0].visits.map((_, square) => mean(paces.map((pace) => pace.visits[square])));
  const prospects = board.families.map((family) => assessFamily(family, state, visits));
  const loanYield = ({ square, rents, kind, loan }: BaseProperty) =>
    (visits[square] * rents[kind === 'street' ? 0 : Math.min(1, rents.length - 1)]) /
    Math.max(1, loan);
  const groups = prospects
    .filter(({ builds }) => builds)
    .sort((a, b) => b.bestGain / b.bestCost - a.bestGain / a.bestCost);
  const ranks = prospects.map(() => -1);
  groups.forEach(({ index }, rank) => (ranks[index] = rank));
  return {
    state,
    paceUnder,
    visits,
    salaryEachTurn: mean(paces.map((pace) => pace.salaryEachTurn)),
    prospects,
    groups,
    groupCost: sum(groups, ({ bestCost }) => bestCost / groups.length),
    ranks,
    sets: prospects.filter(({ size }) => size > 1),
    yields: Array.from(visits, (_, square) => {
      const deed = board.propertyAt(square);
      return deed ? loanYield(deed) : 0;
    }),
  };
}

/** Makes a function that surveys each board once. */
export function surveyor(walkersIncome: number): (game: BaseGame) => Survey {
  const surveys = new WeakMap<BaseBoard, Survey>();
  return (game) => {
    let known = surveys.get(game.board);
    if (!known) surveys.set(game.board, (known = survey(game, walkersIncome)));
    return known;
  };
}

export const surveyBoard = surveyor(LIMITS.amount);
