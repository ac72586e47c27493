import type { Setup } from '../../rules/setup.js';
import { sharesChart } from '../../views/charts/estimates.js';
import type { Report } from '../../views/report/report.js';
import { howToRepeatRun } from '../../views/run-figures.js';
import type { Table } from '../../views/table.js';
import { DRAW_KEY, gameName, INTERVAL_KEY, theLead } from '../../views/verdicts.js';
import { counted, decimal, listed, percent, percentRange } from '../../views/wording.js';
import type { TournamentResult } from './answer.js';

/** From this share of games at a limit, the standings say much about the limit. */
const MANY_AT_LIMIT = 0.05;
const FEW_DEALS = 5;

const HEAD_TO_HEAD_KEY =
  'Head to head: in 100 games with both at the table, how many more the row wins than the column. A * marks a gap too large to put down to luck.';

function whoIsStrongest(result: TournamentResult): string {
  const { standings, seats } = result;
  const [first] = standings;
  const level = standings.filter(({ score }) => score.value === first.score.value);
  if (level.length > 1) return `${listed(level.map(({ name }) => name))} are level at the top.`;
  const hasDraws = standings.some(({ tieRate }) => tieRate.value > 0);
  return `${theLead(standings, result, hasDraws)} Equal players would each have ${percent(1 / seats)}.`;
}

function tournamentTitle({ games, seats, partial }: TournamentResult, setup: Setup): string {
  return `${partial ? 'Partial result: stopped after' : 'A tournament of'} ${counted(games, 'game')} of ${gameName(setup)}, with ${seats} seats`;
}

function standingsTable({ standings }: TournamentResult): Table {
  return {
    title: 'Standings',
    head: ['Entrant', 'Chance of winning', '95% interval', 'Won outright', 'Drawn'],
    rows: standings.map(({ name, score, winRate, tieRate }, rank) => [
      `${rank + 1}. ${name}`,
      percent(score.value),
      percentRange(score, 1),
      percent(winRate.value),
      percent(tieRate.value),
    ]),
    align: 'lrrrr',
  };
}

/** Each pair once, with columns named by rank so that many entrants still fit. */
function headToHeadTable({ standings, headToHead }: TournamentResult): Table {
  const cell = (row: string, column: string) => {
    const pair = headToHead.find(({ first, second }) => first === row && second === column);
    if (!pair) return '';
    if (!pair.difference) return 'not met';
    const { value, low, high } = pair.difference;
    return `${value > 0 ? '+' : ''}${decimal(100 * value, 1)}${low > 0 || high < 0 ? '*' : ' '}`;
  };
  const columns = standings.slice(1);
  return {
    title: 'Head to head',
    head: ['Against', ...columns.map((_, index) => `${index + 2}. `)],
    rows: standings
      .slice(0, -1)
      .map(({ name }, rank) => [
        `${rank + 1}. ${name}`,
        ...columns.map((column) => cell(name, column.name)),
      ]),
    align: `l${'r'.repeat(columns.length)}`,
  };
}

function howItWasPlayed({ deals, lineUps, sampled }: TournamentResult): string {
  const which = sampled
    ? `${lineUps} line-ups drawn at random`
    : `${lineUps === 2 ? 'both' : `all ${lineUps}`} line-ups`;
  return `A deal is one set of dice, on which ${which} play, and there ${deals === 1 ? 'was' : 'were'} ${decimal(deals)}. Figures are for one seat. ${DRAW_KEY} ${INTERVAL_KEY}`;
}

function tournamentNotes({ limitRate, deals, lineUps, warnings }: TournamentResult): string[] {
  return [
    deals < FEW_DEALS &&
      `So few deals say little. For ${FEW_DEALS}, play ${counted(FEW_DEALS * lineUps, 'game')}. A smaller table needs fewer.`,
    limitRate.value >= MANY_AT_LIMIT && `${percent(limitRate.value)} of the games reached a limit.`,
    ...warnings,
  ].filter((note) => note !== false);
}

export function report(result: TournamentResult, setup: Setup): Report {
  const scores = result.standings.map(({ name, score }) => ({ name, estimate: score }));
  return {
    title: tournamentTitle(result, setup),
    lead: whoIsStrongest(result),
    tables: [standingsTable(result), headToHeadTable(result)],
    charts: [
      { title: 'Chances of winning', chart: sharesChart('Chance of winning', scores, false) },
    ],
    notes: [HEAD_TO_HEAD_KEY, howItWasPlayed(result), ...tournamentNotes(result)],
    repeat: howToRepeatRun(result),
    engine: result.engine,
  };
}
