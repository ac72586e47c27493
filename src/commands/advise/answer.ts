import { playersAssumed } from '../../analysis/assumptions.js';
import { MOST_PRICES } from '../../analysis/break-even.js';
import { adviceBudget, type Budget, gamesAtAPrice, NORMAL_LOOKS } from '../../analysis/budgets.js';
import { Comparison, findReversals } from '../../analysis/compare.js';
import type { Words } from '../../analysis/describe/option.js';
import { describeGifts } from '../../analysis/describe/reasons.js';
import { Evaluator, type Outcome, type PlayOuts } from '../../analysis/evaluate.js';
import { judge, type Judgement } from '../../analysis/judge.js';
import { measureGain, isSmall, outcomeShare } from '../../analysis/margins.js';
import { Pricer, tradePrices } from '../../analysis/prices.js';
import { nameAt } from '../../analysis/situation.js';
import { observe } from '../../engine/position.js';
import type { GameFile } from '../../rules/game-file.js';
import { readSeed } from '../../rules/seed.js';
import { readSetup } from '../../rules/setup.js';
import { setupWarnings } from '../../rules/warnings.js';
import type { Runner } from '../../run/runner.js';
import { resultHeader } from '../../stats/result.js';
import { turnCeiling } from '../../stats/summary.js';
import type { CommandOptions, Work } from '../command.js';
import { ADVISE } from './command.js';
import { type AdvicePlan, planAdvice } from './plan.js';
import type { AdvisedOption, AdviseResult, Odds, Verdict } from './result.js';

export type { AdviseResult };

/** With no question, this many options are given. */
const BEST_FEW = 5;
/** From this share of ties in every option, it is the ties that hide any difference. */
const NEARLY_ALL = 0.9;

function chooseBudget({ question, choice, values }: AdvicePlan): Budget {
  const budget = adviceBudget(choice.assumed.strategies, values);
  return question === 'best' ? { ...budget, options: BEST_FEW } : budget;
}

const isDraw = ({ chances, isOver }: Outcome) => isOver && !chances.includes(1);

function describeOption(comparison: Comparison, words: Words, own: PlayOuts, best: PlayOuts) {
  const { start } = comparison.origin;
  const games = own.outcomes.length;
  /** One that was dropped early is moved by what the later dice did for the best, so that the two compare. */
  function measure(share: (outcome: Outcome) => number) {
    const { value, low, high } = outcomeShare(own, share);
    const early = Math.min(games, best.outcomes.length);
    const shift = outcomeShare(best, share).value - outcomeShare(best, share, early).value;
    const moved = (figure: number) => Math.max(0, Math.min(1, figure + shift));
    return { value: moved(value), low: moved(low), high: moved(high) };
  }
  const seatOdds = (seat: number): Odds => ({
    score: measure(({ chances }) => chances[seat]),
    winRate: measure((outcome) => (isDraw(outcome) ? 0 : outcome.chances[seat])),
    tieRate: measure((outcome) => Number(isDraw(outcome) && outcome.chances[seat] > 0)),
  });
  const { label, steps, reason } = words;
  const { seat } = comparison.choice.decision;
  const behind = measureGain(best, own, seat);
  return {
    label,
    ...(steps && { steps }),
    ...(reason && { reason }),
    ...seatOdds(seat),
    games,
    behind: comparison.estimate(behind),
    isClearlyBehind: behind.value > 0 && comparison.isClear(behind),
    isClose: isSmall(behind),
    drawRate: measure((outcome) => Number(isDraw(outcome))),
    players: start.players.map(({ name }, each) => ({ name, ...seatOdds(each) })),
  } satisfies AdvisedOption;
}

/** The options of a trade are to refuse it, and to make it. */
function ofTheTrade({ situation }: AdvicePlan, comparison: Comparison): Partial<AdviseResult> {
  const { game, decision } = situation;
  if (!decision.trade) return {};
  const gains = game.players.map(({ seat }) => comparison.gain(1, 0, seat));
  const gifts = describeGifts(situation, decision.trade);
  const verdicts = [decision.seat, decision.trade.with].map((seat, side): Verdict => {
    const gain = gains[seat];
    const ifClear = gain.value > 0 ? 'accept' : 'refuse';
    const verdict = comparison.isClear(gain) ? ifClear : isSmall(gain) ? 'either' : 'unclear';
    return { name: nameAt(game, seat), verdict, gets: gifts[side] };
  });
  return {
    partner: verdicts[1].name,
    changes: gains.map((gain, seat) => ({
      name: nameAt(game, seat),
      score: comparison.estimate(gain),
      isClear: comparison.isClear(gain),
    })),
    verdicts,
    isFair: verdicts.every(({ verdict }) => verdict === 'accept' || verdict === 'either'),
  };
}

function makeAdviseResult(plan: AdvicePlan, { comparison, prices }: Judgement): AdviseResult {
  const { situation, question, values } = plan;
  const { game, decision } = situation;
  const { choice, origin, depth } = comparison;
  const ranked = comparison.ranked();
  const options = ranked.map((at): AdvisedOption => {
    const option = choice.options[at];
    const doesLeast = at === 0 && !['raise', 'sell-for-debt'].includes(question);
    const figures = describeOption(comparison, option, comparison.of(at), comparison.of(ranked[0]));
    return { ...figures, ...(doesLeast && { doesLeast }) };
  });
  const setup = readSetup(origin.start);
  return {
    ...resultHeader(setup),
    seed: origin.seed,
    method: ADVISE.method,
    depth,
    games: options[0].games,
    question,
    player: nameAt(game, decision.seat),
    options,
    ...ofTheTrade(plan, comparison),
    ...prices,
    bestIsClear: options.slice(1).every(({ isClearlyBehind }) => isClearlyBehind),
    drawn: options.every((each) => each.drawRate.value >= NEARLY_ALL && !each.isClearlyBehind),
    position: observe(game, situation.past && decision),
    assumed: playersAssumed(origin.start),
    ...(values.roundsLeft && { roundsLeft: values.roundsLeft }),
    notes: [...plan.notes],
    warnings: setupWarnings(setup),
  };
}

async function priceTrade(evaluator: Evaluator, plan: AdvicePlan, comparison: Comparison) {
  const { situation, choice } = plan;
  const { trade } = situation.decision;
  if (!trade) return {};
  const refusal = choice.options[0].scenario;
  const scenario = { ...refusal, keep: { squares: [...trade.give, ...trade.take] } };
  const budget = { ...chooseBudget(plan), depth: comparison.depth };
  const pricer = new Pricer(evaluator, comparison, budget);
  const prices = await tradePrices(pricer, situation, trade, [refusal, scenario]);
  const kept = comparison.playOuts(scenario);
  await evaluator.play([{ each: [kept], games: pricer.games }]);
  if (kept.outcomes.length === 0) return prices;
  const best = comparison.of(comparison.ranked()[0]);
  return {
    ...prices,
    noDeal: describeOption(comparison, { label: 'These deeds never move' }, kept, best),
  };
}

/** Answers one question for one player, by playing each option out on the same fresh dice. */
export async function adviseOn(
  runner: Runner,
  game: GameFile,
  asked: CommandOptions<typeof ADVISE>,
): Promise<AdviseResult> {
  const plan = planAdvice(game, asked);
  const { signal, onProgress } = asked;
  const { situation, choice } = plan;
  const budget = chooseBudget(plan);
  let resultSoFar: (() => AdviseResult) | undefined;
  const evaluator = new Evaluator(runner, {
    signal,
    onProgress: (progress) => onProgress?.({ ...progress, resultSoFar }),
  });
  const question = { choice, seed: readSeed(asked.seed) };
  const judgement = await judge(evaluator, situation, question, budget, (first) => {
    resultSoFar = () => makeAdviseResult(plan, first);
  });
  const { comparison } = judgement;
  const result = {
    ...makeAdviseResult(plan, judgement),
    ...(await priceTrade(evaluator, plan, comparison)),
  };
  const [better] = await findReversals(evaluator, [comparison], NORMAL_LOOKS.slice(0, 2));
  evaluator.finish();
  return {
    ...result,
    ...(better !== undefined && { withGoodPlay: comparison.choice.options[better].label }),
    ...(evaluator.isStopped && { partial: true }),
  };
}

export const work: Work<CommandOptions<typeof ADVISE>, AdviseResult> = {
  answer: adviseOn,
  turns(game, asked) {
    const plan = planAdvice(game, asked);
    const { options, looks } = chooseBudget(plan);
    const { decision, game: table } = plan.situation;
    const stakes = decision.trade ? 2 : decision.kind === 'bid' ? 2 * (table.left - 1) : 0;
    const games =
      Math.min(options, plan.choice.options.length) * Math.max(...looks.deep) +
      stakes * MOST_PRICES * gamesAtAPrice(looks.deep);
    return games * turnCeiling(readSetup(new Comparison(plan.choice, 0).origin.start));
  },
};
