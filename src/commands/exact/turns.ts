// A turn as a run of throws: the chain from one turn's start to the next, and what lies between.
import type { Setup } from '../../rules/setup.js';
import type { JailPolicy } from './command.js';
import { type ThrowEnd, type LandingResult, LandingSolver } from './landings.js';
import type { StepBudget } from './limits.js';
import { addScaled, type Chain, type Matrix, type Pause } from './markov.js';
import { type Moves, movesFrom } from './moves.js';
import { Probe } from './probe.js';
import { distinctThrows } from './throws.js';

/** A run of doubles less likely than this is lost in rounding, and is not followed. */
const NEGLIGIBLE = 1e-18;
/** What it costs to hold one chance of missing turns, in the budget's steps. It bounds the memory that they take. */
const STEPS_PER_PAUSE = 200;

/** The moves from each state. */
type MovesByState = readonly Moves[];

/** The first throw of a turn, the second, and so on. */
export function stagesOfTurn(setup: Setup, jail: JailPolicy, budget: StepBudget): MovesByState[] {
  const { rules } = setup;
  const throws = distinctThrows(rules.dice);
  const lenient = new Probe(setup, jail, false);
  const landings = new LandingSolver(lenient, budget);
  const makeStage = (probe: Probe): MovesByState =>
    Array.from({ length: probe.states }, (_, from) => movesFrom(from, probe, throws, landings));

  const ordinary = makeStage(lenient);
  const mostAgain = Math.max(
    ...ordinary.map(({ moves }) =>
      moves.reduce((sum, move) => sum + (move.again ? move.chance : 0), 0),
    ),
  );
  const stages: MovesByState[] = [];
  for (let reached = 1; reached > NEGLIGIBLE; reached *= mostAgain) {
    if (lenient.game.jail >= 0 && stages.length + 1 === rules.doublesToJail)
      return [...stages, makeStage(new Probe(setup, jail, true))];
    stages.push(ordinary);
  }
  return stages;
}

/** How a turn that is played can end, by the state that it starts in. */
export function turnChain(stages: readonly MovesByState[], budget: StepBudget): Chain {
  const { length } = stages[0];
  const pauses: Pause[] = [];
  const columns = new Map<number, number>();
  function findColumn({ to, skips }: ThrowEnd): number {
    if (skips === 0) return to;
    const key = to + length * skips;
    const column = columns.get(key) ?? length + pauses.push({ state: to, steps: skips }) - 1;
    columns.set(key, column);
    return column;
  }
  for (const stage of new Set(stages)) for (const { moves } of stage) moves.forEach(findColumn);
  const width = length + pauses.length;
  budget.spend(STEPS_PER_PAUSE * length * pauses.length);
  for (const stage of stages)
    for (const { moves } of stage) budget.spend(width * moves.filter(({ again }) => again).length);
  const matrix = stages.reduceRight<Matrix>(
    (later, stage) =>
      stage.map(({ moves }) => {
        const row = new Float64Array(width);
        for (const move of moves) {
          if (!move.again) row[findColumn(move)] += move.chance;
          else if (later.length > 0) addScaled(row, later[move.to], move.chance);
        }
        return row;
      }),
    [],
  );
  return { matrix, pauses };
}

/** By state, for an average turn. */
export interface Visits {
  /** The throws that end there. */
  readonly throws: Float64Array;
  /** The times that the square acts, whether or not the throw ends there. */
  readonly stops: Float64Array;
  /** Of those: the part by an effect for the nearest railroad or utility, and the rest weighted by the total thrown. */
  readonly byNearest: Float64Array;
  readonly pips: Float64Array;
}

export function visitsInTurn(stages: readonly MovesByState[], starts: Float64Array): Visits {
  const zeros = () => new Float64Array(starts.length);
  const visits = { throws: zeros(), stops: zeros(), byNearest: zeros(), pips: zeros() };
  const arrived = new Map<LandingResult, { times: number; pips: number }>();
  let throwers = starts;
  for (const stage of stages) {
    const next = zeros();
    throwers.forEach((share, from) => {
      const { moves, arrivals } = stage[from];
      for (const { to, again, chance, byNearest, pips } of moves) {
        visits.throws[to] += share * chance;
        visits.byNearest[to] += share * byNearest;
        visits.pips[to] += share * pips;
        if (again) next[to] += share * chance;
      }
      for (const { landing, chance, pips } of arrivals) {
        const sums = arrived.get(landing) ?? { times: 0, pips: 0 };
        sums.times += share * chance;
        sums.pips += share * chance * pips;
        arrived.set(landing, sums);
      }
    });
    throwers = next;
  }
  visits.stops.set(visits.throws);
  for (const [{ passed }, { times, pips }] of arrived) {
    for (const [square, { chance, byNearest }] of passed) {
      visits.stops[square] += times * chance;
      visits.byNearest[square] += times * byNearest;
      visits.pips[square] += pips * (chance - byNearest);
    }
  }
  return visits;
}
