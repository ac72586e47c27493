// One decision, judged from its options to its answer. Advice and the coach differ only in their budgets.
import type { Budget } from './budgets.js';
import { type Choice, choiceAt } from './candidates/choice.js';
import { Comparison, deepen, glanceAt } from './compare.js';
import type { Evaluator } from './evaluate.js';
import { bidPrices, Pricer, type Prices } from './prices.js';
import type { Situation } from './situation.js';

export interface Judgement {
  readonly comparison: Comparison;
  /** For a bid. */
  readonly prices?: Prices;
}

/** `onGlance` hears of the judgement once it has figures, which then go on improving. */
export async function judge(
  evaluator: Evaluator,
  situation: Situation,
  { choice, seed }: { choice: Choice; seed: number },
  budget: Budget,
  onGlance?: (judgement: Judgement) => void,
): Promise<Judgement> {
  let comparison = new Comparison(choice, seed);
  let prices: Prices | undefined;
  const bid = choice.options[choice.limit ?? 0].actions.at(0);
  if (choice.limit !== undefined && bid?.type === 'bid') {
    prices = await bidPrices(new Pricer(evaluator, comparison, budget), situation, bid.amount);
    const limit = { ...bid, amount: prices.fairPrice?.max ?? bid.amount };
    const candidates = [[situation.decision.choices[0]], [limit]];
    comparison = new Comparison(choiceAt(situation, choice.options[0], candidates), seed);
  }
  await glanceAt(evaluator, [comparison], budget.looks.quick);
  comparison.shortlist(budget.options);
  onGlance?.({ comparison, prices });
  await deepen(evaluator, comparison, budget);
  return { comparison, prices };
}
