// What stands out from the measurements, and the changes of rule that alter a game's pace.
import { LIMITS } from '../../rules/limits.js';
import type { Setup } from '../../rules/setup.js';
import type { Estimate } from '../../stats/intervals.js';
import type { Count } from '../../stats/result.js';
import { turnCeiling } from '../../stats/summary.js';
import type { WeighedHolding } from './grants.js';
import type { TableSize } from './tables.js';

export const FINDING_KINDS = ['strong', 'weak', 'drags', 'ends-at-once'] as const;

export interface Finding {
  kind: (typeof FINDING_KINDS)[number];
  /** For a strong or a weak holding, its place in `holdings`. */
  holding: Count | null;
}

export interface ProposedChange {
  title: string;
  /** The changes, as `PATH=VALUE`. */
  vs: string[];
}

/** In the chance of winning. A smaller gap from the middle holding, or from an even seat, is not worth a designer's time. */
export const NOTABLE_GAP = 0.05;
export const MANY_UNFINISHED = 0.1;
export const FEW_ROUNDS = 10;
/** A limit below this is taken as the way that the game is meant to end. */
const LEAST_SAFETY_ROUNDS = 100;

export function medianBy<Item>(items: readonly Item[], size: (item: Item) => number): Item {
  return items.toSorted((a, b) => size(a) - size(b))[Math.floor((items.length - 1) / 2)];
}

export const middleGain = (gains: readonly Estimate[]) => medianBy(gains, ({ value }) => value);

/** How far each holding's gain is above the middle one's. */
export const gapsIn = (gains: readonly Estimate[]) =>
  gains.map(({ value }) => value - middleGain(gains).value);

export const widestGap = (gains: readonly Estimate[]) =>
  Math.max(0, ...gapsIn(gains).map(Math.abs));

/** Like is set against like: holdings at their prices only if every one can be paid for. */
export function comparableGains(holdings: readonly WeighedHolding[]): Estimate[] {
  const paid = holdings.flatMap(({ atPrice }) => atPrice ?? []);
  return paid.length === holdings.length ? paid : holdings.map(({ free }) => free);
}

export function outliers(gains: readonly Estimate[]): Finding[] {
  if (gains.length < 2) return [];
  const middle = middleGain(gains);
  const ranked = gains.toSorted((a, b) => a.value - b.value);
  const [worst, best] = [ranked[0], ranked[ranked.length - 1]];
  const isAbove = (a: Estimate, b: Estimate) => a.low > b.high && a.value - b.value >= NOTABLE_GAP;
  const findings: Finding[] = [];
  if (isAbove(best, middle)) findings.push({ kind: 'strong', holding: gains.indexOf(best) });
  if (isAbove(middle, worst)) findings.push({ kind: 'weak', holding: gains.indexOf(worst) });
  return findings;
}

export const judgesPace = (setup: Setup) =>
  turnCeiling(setup) / setup.players.length >= LEAST_SAFETY_ROUNDS;

export function paceFindings(setup: Setup, { limitRate, rounds }: TableSize): Finding[] {
  if (!judgesPace(setup)) return [];
  if (limitRate.low > MANY_UNFINISHED) return [{ kind: 'drags', holding: null }];
  return rounds.high < FEW_ROUNDS ? [{ kind: 'ends-at-once', holding: null }] : [];
}

const scaledAmount = (amount: number, factor: number) =>
  Math.min(LIMITS.amount, Math.round(amount * factor));

/** An amount halved or doubled, wherever it is set. */
function scaled(
  noun: string,
  factor: number,
  amounts: [path: string, amount?: number | null][],
): ProposedChange {
  const vs = amounts.flatMap(([path, amount]) =>
    amount && scaledAmount(amount, factor) !== amount
      ? [`${path}=${scaledAmount(amount, factor)}`]
      : [],
  );
  return { title: `${noun} ${factor < 1 ? 'halved' : 'doubled'}`, vs };
}

/** Changes of the rules that should shorten a game that drags, or else lengthen it. */
export const paceChanges = (drags: boolean, setup: Setup) =>
  moneyChanges(drags, setup).filter(({ vs }) => vs.length > 0);

function moneyChanges(drags: boolean, { rules, players }: Setup): ProposedChange[] {
  const { salary, startCash, goalWorth } = rules;
  const salaries = (factor: number) =>
    scaled('Salary', factor, [
      ['salary', salary],
      ...players.map(({ rules: own }, at): [string, number?] => [
        `players.${at}.rules.salary`,
        own?.salary,
      ]),
    ]);
  const factor = drags ? 0.5 : 2;
  if (goalWorth === null)
    return [salaries(factor), scaled('Starting cash', factor, [['startCash', startCash]])];
  // In a race to a goal, more money makes the game shorter.
  const goal = startCash + scaledAmount(goalWorth - startCash, factor);
  const moved =
    goalWorth > startCash
      ? {
          title: `The way to the goal ${drags ? 'halved' : 'doubled'}`,
          vs: [`goalWorth=${scaledAmount(goal, 1)}`],
        }
      : scaled('The goal', factor, [['goalWorth', goalWorth]]);
  return [salaries(1 / factor), moved];
}
