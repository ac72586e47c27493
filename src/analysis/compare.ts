// Compares the options of a decision on the same dice, only as deep and as long as the answer is in doubt.
import type { Scenario } from '../engine/decisions/apply.js';
import type { Estimate } from '../stats/intervals.js';
import { type Budget, QUICK_LOOK } from './budgets.js';
import type { Choice } from './candidates/choice.js';
import { supposing, withGoodPlay } from './assumptions.js';
import {
  type Evaluator,
  isGoodPlay,
  type Origin,
  type PlayOuts,
  makePlayOuts,
  trustsValue,
} from './evaluate.js';
import {
  AS_GOOD,
  toEstimate,
  type Gain,
  measureGain,
  isAtMost,
  isClear,
  isSmall,
  totalMargin,
} from './margins.js';
import type { Depth } from './options.js';

/** Whole games are not played unless they would cut the margin to this share. */
const WORTH_DEEPENING = 0.6;

export class Comparison {
  readonly origin: Origin;
  /** That of its figures. */
  depth: Depth = 'quick';
  /** The options that are compared at that depth, and those of them that need more games. */
  entered: number[];
  playing: number[] = [];
  /** How many gains might strike by luck: at each look, each pair. */
  among = 1;
  private readonly known = new Map<string, PlayOuts>();
  private readonly byOption: Record<Depth, PlayOuts[]> = { quick: [], normal: [], deep: [] };

  constructor(
    readonly choice: Choice,
    seed: number,
  ) {
    const { start, assumed, turns, decision, options } = choice;
    const planner = decision.kind === 'manage' ? decision.seat : undefined;
    this.origin = { start: supposing(start, assumed), seed, turns, planner };
    this.entered = [...options.keys()];
  }

  /** How deep the question needs it to go at first. */
  get neededDepth(): Depth {
    return trustsValue(this.origin) ? 'normal' : 'deep';
  }

  playOuts(scenario: Scenario, depth = this.depth, start = this.origin.start): PlayOuts {
    const key = `${depth} ${start === this.origin.start} ${JSON.stringify(scenario)}`;
    const playOuts =
      this.known.get(key) ?? makePlayOuts({ ...this.origin, start }, scenario, depth);
    this.known.set(key, playOuts);
    return playOuts;
  }

  of(option: number, depth = this.depth): PlayOuts {
    const { scenario } = this.choice.options[option];
    return (this.byOption[depth][option] ??= this.playOuts(scenario, depth));
  }

  gain(option: number, over: number, seat = this.choice.decision.seat): Gain {
    return measureGain(this.of(option), this.of(over), seat);
  }

  isClear(gain: Gain): boolean {
    return isClear(gain, this.among);
  }

  /** Its interval leaves out 0 only if the gain is clear. */
  estimate(gain: Gain): Estimate {
    return toEstimate(gain, this.among);
  }

  /** Whether one option is clearly better than another. */
  beats(option: number, over: number): boolean {
    const gain = this.gain(option, over);
    return gain.value > 0 && this.isClear(gain);
  }

  /** Best first. One that was dropped early is never first, and a bidder's limit is, unless it is clearly beaten. */
  ranked(): number[] {
    const games = (option: number) => this.of(option).outcomes.length;
    const played = this.entered.filter((option) => option === 0 || games(option) > 0);
    const [best] = played.toSorted((a, b) => games(b) - games(a) || this.gain(b, a).value);
    const { limit } = this.choice;
    const isKept = limit !== undefined && played.includes(limit) && !this.beats(best, limit);
    const first = isKept ? limit : best;
    const behind = new Map(played.map((option) => [option, this.gain(first, option).value]));
    const rest = played.filter((option) => option !== first);
    return [first, ...rest.sort((a, b) => (behind.get(a) ?? 0) - (behind.get(b) ?? 0))];
  }

  /** Keeps the first option, and the few others that the quick look likes best. */
  shortlist(most: number): void {
    const { seat } = this.choice.decision;
    const others = [...this.choice.options.keys()].slice(1).map((option) => ({
      option,
      gain: measureGain(this.of(option, 'quick'), this.of(0, 'quick'), seat).value,
    }));
    const best = others.sort((a, b) => b.gain - a.gain).slice(0, most - 1);
    this.entered = [0, ...best.map(({ option }) => option).sort((a, b) => a - b)];
  }

  /** The gains on which the answer still hangs, each with the option that might be better. */
  unsettled(): { option: number; gain: Gain }[] {
    const { seat, trade } = this.choice.decision;
    const [best, ...others] = this.ranked();
    const isOpen = (gain: Gain, side: number) =>
      !this.isClear(gain) &&
      !(trade ? isSmall(gain) : side === seat && isAtMost(gain, AS_GOOD / 2));
    return (trade ? [seat, trade.with] : [seat]).flatMap((side) =>
      others
        .map((option) => ({ option, gain: this.gain(option, best, side) }))
        .filter(({ gain }) => isOpen(gain, side)),
    );
  }
}

/** Plays each comparison at a depth, look by look, until more games could not change its answer. */
export async function compare(
  evaluator: Evaluator,
  comparisons: readonly Comparison[],
  depth: Depth,
  planLooks: (comparison: Comparison) => readonly number[],
): Promise<void> {
  for (const each of comparisons) each.playing = each.entered;
  for (let look = 0, open = comparisons; open.length > 0; look++) {
    const orders = open.map((each) => ({
      each: each.playing.map((option) => each.of(option, depth)),
      games: planLooks(each)[look],
    }));
    await evaluator.play(orders);
    open = open.filter((each, at) => {
      if (orders[at].each.some(({ outcomes }) => outcomes.length === 0)) return false;
      const { entered, choice } = each;
      const { length } = planLooks(each);
      const pairs = (entered.length * (entered.length - 1)) / 2;
      each.depth = depth;
      each.among = length * Math.max(choice.decision.trade ? 2 : 1, pairs);
      if (evaluator.isStopped || look + 1 === length) return false;
      // Once the value's error is most of the margin, more games are no help.
      const unsettled = each
        .unsettled()
        .filter(({ gain }) => gain.isThin || gain.luck > gain.error / 2);
      each.playing = [...new Set([each.ranked()[0], ...unsettled.map(({ option }) => option)])];
      return unsettled.length > 0;
    });
  }
}

/** Whether so many whole games would settle much of what a few rounds have left open. */
function needsWholeGames(comparison: Comparison, games: number): boolean {
  const { outcomes } = comparison.of(comparison.ranked()[0]);
  const { seat } = comparison.choice.decision;
  const chance = outcomes.reduce((sum, { chances }) => sum + chances[seat], 0) / outcomes.length;
  const margin = 2 * Math.sqrt((2 * chance * (1 - chance)) / games);
  return comparison.unsettled().some(({ gain }) => margin < WORTH_DEEPENING * totalMargin(gain));
}

export const glanceAt = (
  evaluator: Evaluator,
  comparisons: readonly Comparison[],
  looks: readonly number[] = QUICK_LOOK,
) => compare(evaluator, comparisons, 'quick', () => looks);

/** Takes a comparison that has had its quick look as deep as it needs, within a budget. */
export async function deepen(
  evaluator: Evaluator,
  comparison: Comparison,
  { looks, depth }: Budget,
): Promise<void> {
  const first = depth ?? comparison.neededDepth;
  if (first === 'quick') return;
  await compare(evaluator, [comparison], first, () => looks[first]);
  if (depth || first === 'deep' || evaluator.isStopped) return;
  if (needsWholeGames(comparison, Math.max(...looks.deep)))
    await compare(evaluator, [comparison], 'deep', () => looks.deep);
}

/** Where other players were assumed: the option that is clearly better than the best once all play well, if there is one. */
export async function findReversals(
  evaluator: Evaluator,
  comparisons: readonly Comparison[],
  looks: readonly number[],
): Promise<(number | undefined)[]> {
  const twins = comparisons.map(({ choice, origin, entered }) => {
    if (isGoodPlay(origin.start) || entered.length < 2 || evaluator.isStopped) return undefined;
    const twin = new Comparison({ ...choice, assumed: withGoodPlay(choice.assumed) }, origin.seed);
    return Object.assign(twin, { entered });
  });
  const played = twins.filter((twin) => twin !== undefined);
  await compare(evaluator, played, 'normal', () => looks);
  return twins.map((twin, at) => {
    if (twin?.depth !== 'normal') return undefined;
    const [good] = twin.ranked();
    return twin.beats(good, comparisons[at].ranked()[0]) ? good : undefined;
  });
}
