import { howJudged } from '../../analysis/describe/judging.js';
import { LEAST_GAMES } from '../../analysis/margins.js';
import type { Setup } from '../../rules/setup.js';
import type { Estimate } from '../../stats/intervals.js';
import { chancesChart } from '../../views/charts/chances.js';
import type { Report } from '../../views/report/report.js';
import type { Table } from '../../views/table.js';
import { gameName } from '../../views/verdicts.js';
import {
  capitalised,
  counted,
  decimal,
  giveOrTake,
  listed,
  percent,
  signed,
} from '../../views/wording.js';
import type { ReviewedDecision, ReviewResult } from './answer.js';
import { LEAST_CHOICES } from './grades.js';

/** Such as "12 wins in 100, give or take 2". */
export const inWins = (cost: Estimate) =>
  `${counted(Math.max(1, Math.round(100 * Math.abs(cost.value))), 'win')} in 100${giveOrTake(cost, 100)}`;

export const turnsText = ({ turn, turns }: ReviewedDecision) =>
  `turn ${decimal(turn)}${turns.length > 1 ? ` and ${counted(turns.length - 1, 'other')}` : ''}`;

const withMargin = (estimate: Estimate | null, sign = 1) =>
  estimate === null
    ? ''
    : `${signed(sign * Math.round(100 * estimate.value), 0)} ± ${decimal(Math.ceil(50 * (estimate.high - estimate.low)))}`;

function standing({ players, chances, isOver }: ReviewResult): string {
  const now = chances[chances.length - 1].players;
  const most = Math.max(...now);
  const leaders = players.filter((_, seat) => now[seat] === most);
  const names = listed(leaders.map(({ name }) => name));
  if (leaders.length > 1) return `The game is unfinished, and ${names} are level.`;
  const [{ luck }] = leaders;
  const dice =
    luck && (luck.low > 0 || luck.high < 0)
      ? `, ${luck.value > 0 ? 'with help from' : 'in spite of'} the dice`
      : '';
  return isOver
    ? `${names} won${dice}.`
    : `The game is unfinished. ${names} leads${dice}, and would win about ${percent(most, 0)} of the time from here.`;
}

export function theReview(result: ReviewResult): string {
  const worst = result.decisions.find(({ isMistake }) => isMistake);
  const judged = result.players.filter(({ cost }) => cost !== null).map(({ name }) => name);
  if (worst)
    return `${standing(result)} The costliest mistake was ${worst.player}'s on ${turnsText(worst)}: "${worst.chosen}" instead of "${worst.best}" cost ${inWins(worst.cost)}.${worst.withGoodPlay ? ` But among good players, "${worst.withGoodPlay}" is better.` : ''}`;
  if (result.games < LEAST_GAMES)
    return `${standing(result)} It takes at least ${LEAST_GAMES} games of each option to find a mistake.`;
  if (result.partial)
    return `${standing(result)} The review was stopped before it found a mistake.`;
  return `${standing(result)} No clear mistake was found${judged.length < result.players.length ? ` in the play of ${listed(judged)}` : ''}.`;
}

export function gradesTable({ players }: ReviewResult): Table {
  return {
    title: 'How well each played',
    head: ['Player', 'Grade', 'Real choices', 'Wins in 100 lost by each'],
    align: 'llrr',
    rows: players.flatMap(({ name, cost, choices, grade }) => {
      if (cost === null) return [];
      const each = (figure: number) => decimal((100 * figure) / choices, 1);
      const mean = grade ? `${each(cost.value)} ± ${each(cost.high - cost.value)}` : '';
      return [[name, grade ?? 'too few choices to tell', decimal(choices), mean]];
    }),
  };
}

/** In whole figures, of which each row adds up. */
export function luckTable({ players, chances, isOver }: ReviewResult): Table {
  const inHundred = (share = 0) => Math.round(100 * share);
  const causes = ['Dice and cards', 'Own decisions', 'The rest'];
  return {
    title: "What moved each player's chance of winning, in 100",
    head: ['Wins in 100', 'At the start', ...causes, isOver ? 'At the end' : 'Now'],
    align: 'lrrrrr',
    rows: players.map(({ name, luck, cost }, seat) => {
      const [first, last] = [0, -1].map((at) => inHundred(chances.at(at)?.players[seat]));
      const rest = signed(last - first - inHundred(luck?.value) + inHundred(cost?.value), 0);
      return [name, decimal(first), withMargin(luck), withMargin(cost, -1), rest, decimal(last)];
    }),
  };
}

function decisionsTable(decisions: readonly ReviewedDecision[], areMistakes: boolean): Table {
  return {
    title: areMistakes ? 'Mistakes, the costliest first' : 'Too close to call',
    head: ['When', 'Player', 'Chose', areMistakes ? 'Better' : 'Or else', 'Wins in 100 lost'],
    align: 'llllr',
    onlyInReport: !areMistakes,
    rows: decisions.map((each, at) => [
      `${at + 1}. ${capitalised(turnsText(each))}`,
      each.player,
      each.chosen,
      each.best,
      `${decimal(100 * each.cost.value, 1)} ± ${decimal(50 * (each.cost.high - each.cost.low), 1)}`,
    ]),
  };
}

export function report(result: ReviewResult, setup: Setup): Report {
  const { decisions, chances, players, partial, seed } = result;
  const mistakes = decisions.filter(({ isMistake }) => isMistake);
  const close = decisions.filter(({ isMistake }) => !isMistake);
  const names = players.map(({ name }) => name);
  const tables = [decisionsTable(mistakes, true), gradesTable(result), luckTable(result)];
  const chart = chancesChart(chances, names, mistakes);
  return {
    title: `${partial ? 'Partial review' : 'Review'} of ${counted(chances.length - 1, 'turn')} of ${gameName(setup)}`,
    lead: theReview(result),
    tables: [...tables, decisionsTable(close, false)].filter(({ rows }) => rows.length > 0),
    charts: [{ title: 'Chances of winning, turn by turn', chart }],
    notes: [
      `A decision is judged by what could be known then. ${howJudged(result)} A cost is how many fewer of 100 such games the player would win. A grade takes at least ${LEAST_CHOICES} real choices, which are those with more than one option worth trying. After ± is how far a figure may be off.`,
      `"The rest" is what the other players' decisions gave or took, any of the player's own that were not judged, any cash that was put right, and the error of all these figures.`,
      ...result.warnings,
    ],
    repeat: `Repeat this review with --seed ${seed}`,
    engine: result.engine,
  };
}
