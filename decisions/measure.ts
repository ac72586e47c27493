// Sets the judge and the bots against the benchmark.
import { adviceBudget } from '../src/analysis/budgets.js';
import { Comparison, deepen, glanceAt } from '../src/analysis/compare.js';
import { Evaluator, seedFor } from '../src/analysis/evaluate.js';
import { totalMargin, outcomeShare } from '../src/analysis/margins.js';
import type { Depth } from '../src/analysis/options.js';
import type { Runner } from '../src/run/runner.js';
import { readBenchmark, type StoredDecision } from './stored.js';

/** Not the benchmark's own. */
const SEED = 7;

const mean = (values: readonly number[]) =>
  values.reduce((sum, value) => sum + value, 0) / values.length;
const lossAt = ({ scores }: StoredDecision, option: number) => Math.max(...scores) - scores[option];

/** What each bot's option loses against the benchmark's best, on average. */
export function measureBots(): [bot: string, loss: number][] {
  const all = readBenchmark();
  return Object.keys(all[0].bots).map((bot) => [
    bot,
    mean(all.map((each) => lossAt(each, each.bots[bot]))),
  ]);
}

/** Without a depth, it is the default. A verdict is that the first option is clearly better than another. */
export async function measureDepth(runner: Runner, asked: { depth?: Depth; games?: number }) {
  const losses: number[] = [];
  const [holds, chanceHolds, contradicted]: number[][] = [[], [], []];
  for (const [at, stored] of readBenchmark().entries()) {
    const { choice, scores, margins, decision } = stored;
    const evaluator = new Evaluator(runner);
    const comparison = new Comparison(choice, seedFor(SEED, at));
    await glanceAt(evaluator, [comparison]);
    await deepen(evaluator, comparison, adviceBudget(choice.assumed.strategies, asked));
    const [best, ...others] = comparison.ranked();
    losses.push(lossAt(stored, best));
    const chance = outcomeShare(comparison.of(best), ({ chances }) => chances[decision.seat]);
    const ownLuck = 2 * Math.sqrt((scores[best] * (1 - scores[best])) / stored.games);
    const margin = Math.hypot((chance.high - chance.low) / 2, ownLuck);
    chanceHolds.push(Number(Math.abs(chance.value - scores[best]) <= margin));
    for (const other of others) {
      const gain = comparison.gain(best, other);
      const [truth, noise] = [scores[best] - scores[other], margins[best][other]];
      holds.push(Number(Math.abs(gain.value - truth) <= Math.hypot(totalMargin(gain), noise)));
      if (comparison.beats(best, other)) contradicted.push(Number(truth < -noise));
    }
  }
  return {
    loss: mean(losses),
    pairs: holds.length,
    verdicts: contradicted.length,
    contradicted: mean(contradicted),
    marginsHold: mean(holds),
    chancesHold: mean(chanceHolds),
  };
}
