import type { ExactResult, Whereabouts } from '../../analysis/exact.js';
import type { Setup } from '../../rules/setup.js';
import { landingHeat } from '../board/heat.js';
import { landingMap } from '../board/landing-map.js';
import { paybackChart, squaresChart } from '../charts/exact.js';
import {
  afterTitle,
  exactLead,
  exactNotes,
  exactTables,
  quickestPaybacks,
} from '../exact-figures.js';
import type { Table } from '../table.js';
import { LIGHT } from '../theme.js';
import { decimal, percent } from '../wording.js';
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

/** Past this, a count of ways is no easier to read than a percentage. */
const MOST_WAYS = 1e6;
const ROUNDING = 1e-8;

/** Each chance also as a count of the ways that the dice can fall, where all of them are whole counts. */
function everySquareAfter(result: ExactResult, after: Whereabouts, { rules }: Setup): Table {
  const ways = rules.dice.reduce((product, faces) => product * faces, 1) ** after.turns;
  const counts = after.squares.map((chance) => chance * ways);
  const whole =
    ways <= MOST_WAYS && counts.every((count) => Math.abs(count - Math.round(count)) < ROUNDING);
  return {
    title: `${afterTitle(result, after)}, square by square`,
    head: ['Square', 'Number', 'Chance', ...(whole ? ['As a fraction'] : [])],
    rows: result.squares.map(({ name }, square) => [
      name,
      String(square),
      percent(after.squares[square], 4),
      ...(whole ? [`${Math.round(counts[square])}/${ways}`] : []),
    ]),
    align: 'lrrr',
    onlyInReport: true,
  };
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
  const subtitle = after ? afterTitle(result, after) : 'In the long run';
  return {
    title: `Exact odds under the ${result.preset} rules, at ${decimal(result.throwsPerTurn, 2)} throws a turn`,
    lead: exactLead(result, setup),
    tables: [...(after ? [everySquareAfter(result, after, setup)] : []), ...exactTables(result)],
    picture: {
      ...landingMap(board, heat, subtitle, theme),
      caption: `${subtitle}: the ${after ? 'chance of being' : 'percentage of throws that end'} on each square.`,
    },
    charts: chartsOf(result),
    notes: exactNotes(result, setup),
    repeat: 'Solved, not simulated: no seed is needed.',
    engine: result.engine,
  };
}
