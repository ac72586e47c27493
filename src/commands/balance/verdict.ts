// Whether a board is balanced, and the words that say so.
import type { Setup } from '../../rules/setup.js';
import { type Estimate, excludesZero } from '../../stats/intervals.js';
import { counted, decimal, meanValue, percent } from '../../views/wording.js';
import {
  comparableGains,
  FEW_ROUNDS,
  type Finding,
  judgesPace,
  MANY_UNFINISHED,
  middleGain,
  NOTABLE_GAP,
  outliers,
  paceFindings,
} from './findings.js';
import type { BalanceResult } from './result.js';
import type { TableSize } from './tables.js';

/** With fewer, games that all went one way can give an interval of no width. */
const LEAST_GAMES = 20;

/** How far the first seat's share of wins lies above an even one. */
export function firstSeatEdge({ firstSeat, players }: TableSize): Estimate | null {
  if (firstSeat === null) return null;
  const { value, low, high } = firstSeat;
  return { value: value - 1 / players, low: low - 1 / players, high: high - 1 / players };
}

export const isUnfair = (edge: Estimate) =>
  excludesZero(edge) && Math.abs(edge.value) >= NOTABLE_GAP;

/** False where a threshold is clearly passed, true where all are kept with enough games to tell, and otherwise null. */
export function isBalanced(
  setup: Setup,
  own: TableSize,
  gains: readonly Estimate[],
): boolean | null {
  if (own.games < LEAST_GAMES) return null;
  const findings = [...paceFindings(setup, own), ...outliers(gains)];
  const edge = firstSeatEdge(own);
  if (findings.length > 0 || (edge && isUnfair(edge))) return false;
  const isNear = ({ value, low, high }: Estimate, to: number) =>
    Math.abs(value - to) < NOTABLE_GAP && high - low <= 2 * NOTABLE_GAP;
  const keepsPace =
    !judgesPace(setup) ||
    (own.limitRate.value <= MANY_UNFINISHED && own.rounds.value >= FEW_ROUNDS);
  const isEven =
    edge && isNear(edge, 0) && gains.every((gain) => isNear(gain, middleGain(gains).value));
  return keepsPace && isEven ? true : null;
}

function faults({ holdings, findings }: BalanceResult, own: TableSize): string[] {
  const worded = ({ kind, holding }: Finding) => {
    if (holding !== null) {
      const gains = comparableGains(holdings);
      const [its, usual] = [gains[holding], middleGain(gains)].map(({ value }) =>
        decimal(100 * value),
      );
      return `owning ${holdings[holding].name} helps too ${kind === 'strong' ? 'much' : 'little'} (${its} more wins in 100 games, against ${usual} for the middle holding)`;
    }
    return kind === 'drags'
      ? `${percent(own.limitRate.value, 0)} of games reach the limit`
      : `games are over in ${meanValue(own.rounds)} rounds`;
  };
  const edge = firstSeatEdge(own);
  const even = 1 / own.players;
  const seat =
    edge && isUnfair(edge)
      ? [
          `the first to move has a ${percent(even + edge.value, 0)} chance of winning, where ${percent(even, 0)} is even`,
        ]
      : [];
  return [...findings.map(worded), ...seat];
}

export function thresholds(setup: Setup): string {
  const pace = judgesPace(setup)
    ? `, at most ${percent(MANY_UNFINISHED, 0)} of games reach the limit, and they average ${FEW_ROUNDS} rounds or more`
    : '';
  return `Balanced means that each holding is within ${100 * NOTABLE_GAP} wins in 100 games of the middle one, the first to move is within ${100 * NOTABLE_GAP} of an even share${pace}.`;
}

function besideClassic({ widestGap, games }: BalanceResult): string {
  if (widestGap === null || games < LEAST_GAMES) return '';
  const { game, classic } = widestGap;
  // Each gap is a difference of two shares, and classic's rests on fewer games.
  const isClear = Math.abs(game - classic) > Math.max(NOTABLE_GAP, 3 / Math.sqrt(games));
  const how = !isClear ? 'not clearly more or less' : game < classic ? 'more' : 'less';
  return `Its holdings are ${how} even than those of the classic game: the furthest is ${decimal(100 * game)} wins in 100 from the middle one, against ${decimal(100 * classic)} there. `;
}

export function balanceLead(result: BalanceResult, setup: Setup): string {
  const { tables, players, balanced, games, partial } = result;
  const [own] = tables.filter((table) => table.players === players);
  const table = `for ${players} players`;
  const doubt = partial
    ? 'the runs were stopped too soon'
    : own.firstSeat === null
      ? 'no game had a winner'
      : `runs of ${counted(games, 'game')} are too few, so try more`;
  const verdict =
    balanced === null
      ? `It is not yet clear whether this board is balanced ${table}: ${doubt}`
      : balanced
        ? `This board is balanced ${table}`
        : `This board is not balanced ${table}: ${faults(result, own).join('; ')}`;
  return `${verdict}. ${besideClassic(result)}${thresholds(setup)}`;
}
