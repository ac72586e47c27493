import type { ExactResult } from '../../analysis/exact.js';
import type { Setup } from '../../rules/setup.js';
import { Heading, Legend } from '../board/centre.js';
import { landingHeat } from '../board/heat.js';
import { paybackChart, squaresChart } from '../charts/exact.js';
import {
  afterTitle,
  exactLead,
  exactNotes,
  exactTables,
  quickestPaybacks,
} from '../exact-figures.js';
import { badgesOf, LIGHT } from '../theme.js';
import { decimal } from '../wording.js';
import type { Report } from './report.js';

function chartsOf(result: ExactResult): Report['charts'] {
  const { squares, after } = result;
  const names = squares.map(({ name }) => name);
  const landed = squares.map((square) => square.landed);
  const paybacks = quickestPaybacks(result).map(({ name, level, turns }) => ({
    name: level > 0 ? `${name}, level ${level}` : name,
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

export function exactReport(result: ExactResult, setup: Setup, theme = LIGHT): Report {
  const { board } = setup;
  const { after, squares } = result;
  const heat = after
    ? landingHeat('Chance', after.squares, board)
    : landingHeat(
        'Landed on',
        squares.map(({ landed }) => landed),
        board,
      );
  const look = { theme, badgeOf: badgesOf([]), heats: [heat] };
  const subtitle = after ? afterTitle(result, after) : 'In the long run';
  return {
    title: `Exact odds under the ${result.preset} rules, at ${decimal(result.throwsPerTurn, 2)} throws a turn`,
    lead: exactLead(result, setup),
    tables: exactTables(result),
    picture: {
      title: 'Heat map',
      caption: `${subtitle}: the ${after ? 'chance of being' : 'percentage of throws that end'} on each square.`,
      board,
      look,
      centre: (
        <g transform="translate(0 200)">
          <Heading title={board.name} subtitle={subtitle} look={look} />
          <Legend heat={heat} x={176} y={130} look={look} />
        </g>
      ),
    },
    charts: chartsOf(result),
    notes: exactNotes(result, setup),
    repeat: 'Solved, not simulated: no seed is needed.',
    engine: result.engine,
  };
}
