import { valueText } from '../../rules/amend.js';
import type { Setup } from '../../rules/setup.js';
import type { Estimate } from '../../stats/intervals.js';
import { sharesChart } from '../../views/charts/estimates.js';
import { seedOptions } from '../../views/repeat.js';
import type { Report } from '../../views/report/report.js';
import type { Table } from '../../views/table.js';
import { counted, decimal, percent, percentRange } from '../../views/wording.js';
import { thresholds } from '../balance/verdict.js';
import { middleTable } from '../balance/tuner/goal.js';
import type { Measured } from '../balance/tuner/measure.js';
import type { TuneResult } from './answer.js';
import { lengthText, tuneLead, tuneNotes } from './words.js';

const FIGURE_TITLES = { price: 'price', houseCost: 'house', rent: 'rents', mortgage: 'mortgage' };

/** The chance of winning for a player who begins with a holding. */
function chanceWith({ plainScore, gains }: Measured, holding: number): Estimate {
  const [value, low, high] = (['value', 'low', 'high'] as const).map((end) =>
    Math.min(1, Math.max(0, plainScore + gains[holding][end])),
  );
  return { value, low, high };
}

function holdingsTable({ holdings, before, after }: TuneResult): Table {
  const tables = [middleTable(before), ...after];
  const sized = (when: string, { players }: Measured) =>
    after.length > 1 ? `${when}, ${players} players` : when;
  const chance = (each: Estimate) => `${percent(each.value, 0)} (${percentRange(each, 0)})`;
  return {
    title: 'The chance of winning, for a player who begins with a holding',
    head: [
      'Chance of winning, with',
      ...tables.map((table, at) => sized(at === 0 ? 'Before' : 'After', table)),
    ],
    rows: holdings.map(({ name, leftOut }, at) => [
      leftOut ? `${name} (left out)` : name,
      ...tables.map((table) => chance(chanceWith(table, at))),
    ]),
    align: `l${'r'.repeat(tables.length)}`,
  };
}

function lengthTable(result: TuneResult): Table {
  const row = (when: string, { players, medianTurns, limitRate, firstSeat }: Measured) => [
    `${players}, ${when}`,
    lengthText(medianTurns, result),
    `${percent(limitRate.value)} (${percentRange(limitRate, 1)})`,
    firstSeat ? `${percent(firstSeat.value, 0)} (${percentRange(firstSeat, 0)})` : 'no winners',
  ];
  return {
    title: 'By number of players',
    head: ['Players', 'Typical game', 'Reach the limit', 'First seat wins'],
    rows: result.after.flatMap((table, at) => [
      row('before', result.before[at]),
      row('after', table),
    ]),
    align: 'lrrr',
  };
}

function changesTable({ changes }: TuneResult): Table {
  const figures = (value: number | readonly number[]) => [value].flat().map(valueText).join(' ');
  return {
    title: 'What changes',
    head: ['Deed', 'Figure', 'Before', 'After'],
    rows: changes.map(({ square, name, key, from, to }, at) => [
      square === changes[at - 1]?.square ? '' : name,
      FIGURE_TITLES[key],
      figures(from),
      figures(to),
    ]),
    align: 'llll',
  };
}

export function report(result: TuneResult, setup: Setup): Report {
  const { partial, rounds, played, seed, games, engine, holdings, before, after } = result;
  const chart = (title: string, tables: readonly Measured[]) => ({
    title,
    chart: sharesChart(
      'Chance of winning',
      holdings.map(({ name }, at) => ({ name, estimate: chanceWith(middleTable(tables), at) })),
      false,
    ),
  });
  return {
    title: `${partial ? 'Partial result: ' : ''}${setup.board.name}, tuned in ${counted(rounds, 'step')} and ${decimal(played)} games`,
    lead: tuneLead(result),
    tables: [holdingsTable, lengthTable, changesTable]
      .map((table) => table(result))
      .filter(({ rows }) => rows.length > 0),
    charts: [
      chart('Beginning with a holding, before', before),
      chart('Beginning with a holding, after', after),
    ],
    notes: [thresholds(setup), ...tuneNotes(result)],
    repeat: `${partial ? 'Run this in full' : 'Repeat this'} with ${seedOptions(seed, engine)} -n ${games}`,
    engine,
  };
}
