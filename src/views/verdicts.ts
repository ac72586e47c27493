// What a run's figures come to, in sentences that the terminal, the reports and the page share.
import { BOARDS } from '../rules/boards/index.js';
import { PRESETS } from '../rules/presets.js';
import type { Setup } from '../rules/setup.js';
import { SWITCH_NAMES } from '../rules/switches.js';
import type { SimulateResult } from '../stats/summary.js';
import { aboutMinutes, paceText } from './playing-time.js';
import { counted, listed, percent, roughPercent } from './wording.js';

const MOST_CHANGES_NAMED = 3;

export const INTERVAL_KEY = 'A 95% interval shows how far luck could have moved a figure.';
export const DRAW_KEY = 'A draw counts as a win shared among those still in.';

/** "the 1000-round limit", or "a limit" where there are two. */
export function limitName({ rules: { maxRounds, maxTurns }, players }: Setup): string {
  if (maxTurns === null) return `the ${maxRounds}-round limit`;
  // Every round has at least two turns, and at most one for each player.
  if (maxRounds === null || maxTurns <= 2 * maxRounds) return `the ${maxTurns}-turn limit`;
  return maxTurns > players.length * maxRounds ? `the ${maxRounds}-round limit` : 'a limit';
}

/** "classic", or "classic on Harbour, with pot=500" where the set-up departs from its preset. */
export function gameName({ preset, board, boardName, rules }: Setup): string {
  const usual = PRESETS[preset];
  const changes = SWITCH_NAMES.filter(
    (name) => String(rules[name]) !== String(usual.rules[name]),
  ).map((name) => `${name}=${String(rules[name])}`);
  const on =
    boardName === usual.board
      ? ''
      : ` on ${boardName === null && board.name === BOARDS[usual.board].name ? 'a changed board' : board.name}`;
  const changed =
    changes.length > MOST_CHANGES_NAMED
      ? counted(changes.length, 'rule') + ' changed'
      : listed(changes);
  return `${preset}${on}${changed && `, with ${changed}`}`;
}

interface Contender {
  readonly name: string;
  readonly score: { readonly value: number };
}

/** The leader's chance beside the runner-up's, and whether luck could explain the gap. */
export function theLead(
  [first, second]: readonly Contender[],
  { bestIsClear, games }: { bestIsClear: boolean; games: number },
  hasDraws: boolean,
): string {
  const best = `${first.name} has the best chance of winning, ${percent(first.score.value)}${hasDraws ? ' with draws shared' : ''}`;
  const next = `${second.name} on ${percent(second.score.value)}`;
  return bestIsClear
    ? `${best}, clearly ahead of ${next}.`
    : `${best}, but in ${counted(games, 'game')} the lead over ${next} could be luck.`;
}

export function whoWins({ players, best, bestIsClear, games }: SimulateResult): string {
  if (best === null) return 'Nobody won: every game was a draw.';
  const ranked = players.toSorted((a, b) => b.score.value - a.score.value);
  const level = players
    .filter(({ score }) => score.value === ranked[0].score.value)
    .map(({ name }) => name);
  if (level.length > 1) return `${listed(level)} are level at the top.`;
  const hasDraws = players.some(({ ties }) => ties > 0);
  return theLead(ranked, { bestIsClear, games }, hasDraws);
}

/** Whether the median game is one that a limit cut off, so that its length is only the limit's. */
export const runsToLimit = ({ limitRate }: Pick<SimulateResult, 'limitRate'>) =>
  limitRate.value >= 0.5;

/** "takes about 70 minutes", of a typical game. One that a limit ends would have taken longer. */
export const timeTaken = (minutes: number, isCutOff: boolean) =>
  `${isCutOff ? 'reaches the limit in' : 'takes'} ${aboutMinutes(minutes)}`;

/** A sentence, where the time for a turn was given. */
export function howManyMinutes(result: SimulateResult): string {
  const { turnSeconds, medianMinutes } = result;
  if (turnSeconds === undefined || medianMinutes === undefined) return '';
  return `At ${paceText(turnSeconds)}, a typical game ${timeTaken(medianMinutes, runsToLimit(result))}.`;
}

export function howLong(result: SimulateResult, setup: Setup): string {
  const { medianTurns, atLimit, limitRate } = result;
  const [share, limit] = [roughPercent(limitRate.value), limitName(setup)];
  if (runsToLimit(result)) return `Play stopped at ${limit} in ${share} of the games.`;
  return `A typical game lasts ${counted(Math.round(medianTurns), 'turn')}${atLimit > 0 ? `, and ${share} of the games reach ${limit}` : ''}.`;
}

/** The simple games were specified without prices. */
export function boardCaveat({ boardName }: Setup): string | null {
  if (boardName !== 'simple' && boardName !== 'simple-five') return null;
  return "This board's prices are our choice, and the winner depends on them: on random boards, demanding or cautious usually leads.";
}
