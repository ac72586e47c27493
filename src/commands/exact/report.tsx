import { COMMAND_LINE } from '../../rules/remedies.js';
import type { Setup } from '../../rules/setup.js';
import { landingHeat } from '../../views/board/heat.js';
import { landingMap } from '../../views/board/landing-map.js';
import { paybackChart, squaresChart } from '../../views/charts/exact.js';
import type { Report, Viewing } from '../../views/report/report.js';
import { LIGHT } from '../../views/theme.js';
import type { ExactResult } from './answer.js';
import {
  afterTitle,
  exactLead,
  exactNotes,
  exactTables,
  exactTitle,
  quickestPaybacks,
} from './figures.js';

function makeCharts(result: ExactResult, { board }: Setup): Report['charts'] {
  const { squares, after } = result;
  const names = squares.map(({ name }) => name);
  const landed = squares.map((square) => square.landed);
  const paybacks = quickestPaybacks(result, board).map(({ name, built, turns }) => ({
    name: built ? `${name}, ${built}` : name,
    turns,
  }));
  return [
    after && {
      title: afterTitle(result, after),
      chart: squaresChart('Chance', names, after.squares),
    },
    { title: 'Landings in the long run', chart: squaresChart('Share of throws', names, landed) },
    paybacks.length > 0
      ? { title: 'Payback at the best level', chart: paybackChart(paybacks) }
      : null,
  ].filter((chart) => chart !== null);
}

export function report(
  result: ExactResult,
  setup: Setup,
  { theme = LIGHT, words = COMMAND_LINE }: Viewing = {},
): Report {
  const { board } = setup;
  const { after, squares } = result;
  const heat = after
    ? landingHeat('Chance', after.squares, board)
    : landingHeat(
        'Landed on',
        squares.map(({ landed }) => landed),
        board,
      );
  const subtitle = after ? afterTitle(result, after) : 'In the long run';
  return {
    title: exactTitle(result, setup),
    lead: exactLead(result, setup, words),
    tables: exactTables(result, setup),
    picture: {
      ...landingMap(board, heat, subtitle, theme),
      caption: `${subtitle}: the ${after ? 'chance of being' : 'percentage of throws that end'} on each square.`,
    },
    charts: makeCharts(result, setup),
    notes: exactNotes(result, setup, words),
    repeat: 'Solved, not simulated: no seed is needed.',
    engine: result.engine,
  };
}
