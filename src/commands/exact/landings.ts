// What follows from landing on a square: its card or its effects, and the squares that those lead to.
import type { Act } from '../../engine/effects.js';
import type { StepBudget } from './limits.js';
import type { Probe, State } from './probe.js';

/** What it costs to note one outcome, in the budget's steps. */
const STEPS_PER_OUTCOME = 200;

/** A chance of being on a square, and the part of it that is by an effect for the nearest railroad or utility. */
export interface Arrival {
  chance: number;
  byNearest: number;
}

export interface ThrowEnd extends Arrival {
  readonly to: State;
  /** The turns to be missed there. */
  readonly skips: number;
}

export interface LandingResult {
  readonly endings: readonly ThrowEnd[];
  /** By square: those that act and are then left. A deed on the way takes its rent too. */
  readonly passed: ReadonlyMap<number, Arrival>;
}

function addArrival(sums: Map<number, Arrival>, square: number, chance: number, byNearest: number) {
  const sum = sums.get(square) ?? { chance: 0, byNearest: 0 };
  sums.set(square, { chance: sum.chance + chance, byNearest: sum.byNearest + byNearest });
}

/** Adds up the chances of like endings. */
class Endings {
  private readonly byKey = new Map<number, ThrowEnd>();

  constructor(private readonly states: number) {}

  add(to: State, skips: number, chance: number, byNearest: number): void {
    const key = to + this.states * skips;
    const ending = this.byKey.get(key) ?? { to, skips, chance: 0, byNearest: 0 };
    ending.chance += chance;
    ending.byNearest += byNearest;
    this.byKey.set(key, ending);
  }

  get all(): ThrowEnd[] {
    return [...this.byKey.values()];
  }
}

/** Follows effects to their end. A checked board has no circle of them. */
export class LandingSolver {
  private readonly known = new Map<State, LandingResult>();

  constructor(
    private readonly probe: Probe,
    private readonly budget: StepBudget,
  ) {}

  on(state: State): LandingResult {
    const landing = this.known.get(state) ?? this.follow(state);
    this.known.set(state, landing);
    this.budget.spend(STEPS_PER_OUTCOME * landing.endings.length);
    return landing;
  }

  private follow(state: State): LandingResult {
    const { probe } = this;
    const passed = new Map<number, Arrival>();
    const start = [{ to: state, skips: 0, chance: 1, byNearest: 0 }];
    const lists = probe.listsOn(state);
    if (lists.length === 0) return { endings: start, passed };
    const endings = new Endings(probe.states);
    for (const acts of lists) {
      const places = acts.reduce((before, act) => this.after(act, before, passed), start);
      for (const { to, skips, chance, byNearest } of places)
        endings.add(to, skips, chance / lists.length, byNearest / lists.length);
    }
    for (const arrival of passed.values()) {
      arrival.chance /= lists.length;
      arrival.byNearest /= lists.length;
    }
    return { endings: endings.all, passed };
  }

  /** Where one effect leaves a player who may be in any of these places. It adds to `passed`. */
  private after(act: Act, places: readonly ThrowEnd[], passed: Map<number, Arrival>): ThrowEnd[] {
    const { probe } = this;
    const endings = new Endings(probe.states);
    for (const { to: from, skips: before, chance, byNearest } of places) {
      const { state, skips, moved } = probe.afterEffect(from, act);
      const leaves = moved || state !== from;
      if (leaves) addArrival(passed, from, chance, byNearest);
      if (!moved) {
        this.budget.spend(STEPS_PER_OUTCOME);
        endings.add(state, before + skips, chance, leaves ? 0 : byNearest);
        continue;
      }
      const onward = this.on(state);
      for (const ending of onward.endings) {
        const nearest = act.setsRent ? ending.chance : ending.byNearest;
        endings.add(ending.to, before + ending.skips, chance * ending.chance, chance * nearest);
      }
      this.budget.spend(
        STEPS_PER_OUTCOME * Math.max(0, onward.passed.size - onward.endings.length),
      );
      for (const [square, arrival] of onward.passed)
        addArrival(passed, square, chance * arrival.chance, chance * arrival.byNearest);
    }
    return endings.all;
  }
}
