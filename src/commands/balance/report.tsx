import type { Setup } from '../../rules/setup.js';
import type { Estimate } from '../../stats/intervals.js';
import { landingHeat } from '../../views/board/heat.js';
import { landingMap } from '../../views/board/landing-map.js';
import { changesChart } from '../../views/charts/changes.js';
import { sharesChart } from '../../views/charts/estimates.js';
import { paybackChart } from '../../views/charts/exact.js';
import { seedOptions } from '../../views/repeat.js';
import type { Report, Viewing } from '../../views/report/report.js';
import { LIGHT } from '../../views/theme.js';
import { counted } from '../../views/wording.js';
import type { BalanceResult } from './answer.js';
import { balanceNotes, balanceTables } from './figures.js';
import { balanceLead, firstSeatEdge } from './verdict.js';

const gainsChart: typeof changesChart = (label, gains) => sharesChart(label, gains, false);

function chartIfAny(
  makeChart: typeof changesChart,
  title: string,
  label: string,
  entries: [string, Estimate | null][],
) {
  const known = entries.flatMap(([name, estimate]) => (estimate ? [{ name, estimate }] : []));
  return known.length === 0 ? [] : [{ title, chart: makeChart(label, known) }];
}

function makeCharts({ tables, holdings }: BalanceResult): Report['charts'] {
  const unfinished = tables.map(({ players, limitRate }) => ({
    name: `${players} players`,
    estimate: limitRate,
  }));
  const paybacks = holdings.flatMap(({ name, bestPaybackTurns: turns }) =>
    turns === null ? [] : [{ name, turns }],
  );
  return [
    {
      title: 'Games that reach the limit',
      chart: sharesChart('Share of games', unfinished, false),
    },
    ...chartIfAny(
      changesChart,
      "The first seat's edge",
      'Wins above an even share',
      tables.map((table) => [`${table.players} players`, firstSeatEdge(table)]),
    ),
    ...chartIfAny(
      gainsChart,
      'Beginning with a holding, for free',
      'Added chance of winning',
      holdings.map(({ name, free }) => [name, free]),
    ),
    ...chartIfAny(
      gainsChart,
      'Beginning with a holding, at its price',
      'Added chance of winning',
      holdings.map(({ name, atPrice }) => [name, atPrice]),
    ),
    ...(paybacks.length > 0
      ? [{ title: 'Payback at the best level', chart: paybackChart(paybacks) }]
      : []),
  ];
}

export function report(
  result: BalanceResult,
  setup: Setup,
  { theme = LIGHT }: Viewing = {},
): Report {
  const { board } = setup;
  const { landed, unsolved, solvedFor, partial, games, seed, preset, engine } = result;
  const heat = landingHeat('Landed on', landed, board);
  const subtitle = unsolved || solvedFor ? 'As played' : 'In the long run';
  return {
    title: `${partial ? 'Partial result: ' : ''}The balance of ${board.name} under the ${preset} rules, at ${counted(games, 'game')} a run`,
    lead: balanceLead(result, setup),
    tables: balanceTables(result),
    picture: {
      ...landingMap(board, heat, subtitle, theme),
      caption: `${subtitle}: the percentage of throws that end on each square.`,
    },
    charts: makeCharts(result),
    notes: balanceNotes(result, setup),
    repeat: `${partial ? 'Run this in full' : 'Repeat this, or any of its changes,'} with ${seedOptions(seed, engine)} -n ${games}`,
    engine,
  };
}
