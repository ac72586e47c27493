import type { Setup } from '../../rules/setup.js';
import type { SimulateResult } from '../../stats/summary.js';
import { RunCentre } from '../../views/board/centre.js';
import { makeHeats, type Statistic } from '../../views/board/heat.js';
import { startingPosition } from '../../views/board/starting-position.js';
import { lengthChart, winRateChart } from '../../views/charts/run.js';
import { timelineCharts } from '../../views/charts/timeline.js';
import type { Report, Viewing } from '../../views/report/report.js';
import { howToRepeatRun, runLead, runNotes, runTables, runTitle } from '../../views/run-figures.js';
import { assignBadges, LIGHT } from '../../views/theme.js';
import { timelineLead, timelineTables } from '../../views/timeline-figures.js';
import { SIMULATE } from './command.js';

const MEANINGS: Record<Statistic, string> = {
  landed: 'throws that ended on each square',
  lostOn: 'eliminations that happened on each square',
  ownedBySecond: 'runners-up who owned it',
};

export function report(result: SimulateResult, setup: Setup, view: Viewing = {}): Report {
  const { board } = setup;
  const { statistic = SIMULATE.options.statistic.default } = view;
  const look = {
    theme: LIGHT,
    badgeFor: assignBadges(setup.players.map(({ name }) => name)),
    heats: makeHeats(result, board, statistic),
  };
  return {
    title: runTitle(result, setup),
    lead: `${runLead(result, setup)} ${timelineLead(result)}`.trim(),
    tables: [...runTables(result, setup), ...timelineTables(result)],
    position: startingPosition(setup),
    picture: {
      title: 'Heat map',
      caption: `First, in blue, the percentage of winners who owned each deed. Then, in orange, that of ${MEANINGS[statistic]}.`,
      board,
      look,
      centre: <RunCentre board={board} result={result} look={look} />,
    },
    charts: [
      { title: 'Chances of winning', chart: winRateChart(result) },
      { title: 'Game length', chart: lengthChart(result) },
      ...timelineCharts(result),
    ],
    notes: runNotes(result, setup),
    repeat: howToRepeatRun(result),
    engine: result.engine,
  };
}
