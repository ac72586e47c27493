import type { Setup } from '../../rules/setup.js';
import type { Estimate } from '../../stats/intervals.js';
import { DRAGS_AT } from '../../stats/lengths.js';
import type { SimulateResult } from '../../stats/summary.js';
import { startingPosition } from '../../views/board/starting-position.js';
import { changesChart } from '../../views/charts/changes.js';
import { stillGoingChart } from '../../views/charts/still-going.js';
import { paceText } from '../../views/playing-time.js';
import type { Report, Viewing } from '../../views/report/report.js';
import { howToRepeatRun } from '../../views/run-figures.js';
import type { Table } from '../../views/table.js';
import { DRAW_KEY, gameName, INTERVAL_KEY, runsToLimit, timeTaken } from '../../views/verdicts.js';
import { counted, decimal, listed, percent, placesFor, signed } from '../../views/wording.js';
import type { CompareResult } from './answer.js';

/** With fewer, outright wins say nothing that the chance of winning does not. */
const MANY_TIES = 0.02;

function changeCells(change: Estimate, factor: number, places: number): string[] {
  const [value, low, high] = [change.value, change.low, change.high].map((each) =>
    signed(factor * each, places),
  );
  return [value, `${low} to ${high}`];
}

function rows({ a, b, change }: CompareResult): string[][] {
  const places = placesFor(change.turns);
  const ofShares = (title: string, before: Estimate, after: Estimate, difference: Estimate) => [
    title,
    percent(before.value),
    percent(after.value),
    ...changeCells(difference, 100, placesFor(difference, 100, 1)),
  ];
  const standing = (run: SimulateResult, player: string) =>
    run.players.filter(({ name }) => name === player)[0];
  const draws = [a, b].some(({ players }) =>
    players.some(({ tieRate }) => tieRate.value >= MANY_TIES),
  );
  const ofPlayers = (figure: 'winRate' | 'score', title: string) =>
    change.players.map(({ name, nameInB, ...changes }) =>
      ofShares(
        `${title}: ${name}${nameInB === name ? '' : `, then ${nameInB}`}`,
        standing(a, name)[figure],
        standing(b, nameInB)[figure],
        changes[figure],
      ),
    );
  const { dragging, medianMinutes } = change;
  return [
    [
      'Turns in the typical game',
      decimal(a.medianTurns),
      decimal(b.medianTurns),
      ...changeCells(change.medianTurns, 1, 0),
    ],
    ...(medianMinutes
      ? [
          [
            'Minutes in the typical game',
            ...[a, b].map(({ medianMinutes: minutes = 0 }) => decimal(minutes, 1)),
            ...changeCells(medianMinutes, 1, 1),
          ],
        ]
      : []),
    ...(dragging
      ? [
          ofShares(
            `Games that drag on past ${counted(dragging.pastTurns, 'turn')}`,
            dragging.before,
            dragging.after,
            dragging.change,
          ),
        ]
      : []),
    ofShares('Games that reached the limit', a.limitRate, b.limitRate, change.limitRate),
    [
      'Turns in a game, on average',
      decimal(a.turns.value, places),
      decimal(b.turns.value, places),
      ...changeCells(change.turns, 1, places),
    ],
    ...ofPlayers('score', 'Chance of winning'),
    ...(draws ? ofPlayers('winRate', 'Won outright') : []),
  ];
}

function keyToTable({ a, b, change: { dragging } }: CompareResult): string {
  return [
    'Half of all games are shorter than the typical one.',
    dragging && `A game drags on at about ${DRAGS_AT} times that length.`,
    a.atLimit + b.atLimit > 0 &&
      'The average counts games that were cut off, so it moves with the limit.',
    [a, b].some(({ players }) => players.some(({ ties }) => ties > 0)) && DRAW_KEY,
    INTERVAL_KEY,
  ]
    .filter(Boolean)
    .join(' ');
}

const sentence = (change: string, verdict: string) =>
  `With ${change}${verdict.startsWith('no ') ? ', there is' : ','} ${verdict}.`;

function minutesSentence({ a, b, turnSeconds }: CompareResult): string {
  if (turnSeconds === undefined) return '';
  const [before, after] = [a, b].map((run) => timeTaken(run.medianMinutes ?? 0, runsToLimit(run)));
  return ` At ${paceText(turnSeconds)}, the typical game ${before} before the change, and ${after} after it.`;
}

function aloneTable({ alone = [], turnSeconds }: CompareResult): Table {
  return {
    title: 'Each change by itself',
    head: [
      'By itself',
      'Typical turns',
      '95% interval',
      ...(turnSeconds ? ['Minutes'] : []),
      'Games in 100 that drag',
      '95% interval',
    ],
    rows: alone.map(({ vs, change: { medianTurns, medianMinutes, dragging } }) => [
      vs,
      ...changeCells(medianTurns, 1, 0),
      ...(medianMinutes ? [signed(medianMinutes.value)] : []),
      ...(dragging ? changeCells(dragging.change, 100, 1) : ['cut off', '']),
    ]),
    align: turnSeconds ? 'lrrrrr' : 'lrrrr',
  };
}

export function report(result: CompareResult, setup: Setup, { theme }: Viewing = {}): Report {
  const { a, b, change, vs, verdict, games, partial, engine } = result;
  const variant = vs.length > 0 ? listed(vs) : 'the second game';
  const chances = change.players.map(({ name, score }) => ({ name, estimate: score }));
  return {
    title: `${partial ? 'Partial result: ' : ''}${counted(games, 'game')} of ${gameName(setup)}, each played ${result.alone ? 'every way' : 'both ways'} on the same dice`,
    lead: sentence(variant, verdict) + minutesSentence(result),
    tables: [
      {
        title: 'What changes',
        head: ['', 'Before', 'After', 'Change', '95% interval'],
        rows: rows(result),
        align: 'lrrrr',
      },
      ...(result.alone ? [aloneTable(result)] : []),
    ],
    position: startingPosition(setup, theme),
    charts: [
      {
        title: 'Game length, before and after',
        chart: stillGoingChart(result.stillGoing, change.dragging?.pastTurns),
      },
      { title: 'Change in the chance of winning', chart: changesChart('Extra wins', chances) },
    ],
    notes: [
      ...(result.alone ?? []).map((part) => sentence(`${part.vs} alone`, part.verdict)),
      keyToTable(result),
      ...new Set([...a.warnings, ...b.warnings]),
    ],
    repeat: howToRepeatRun(result),
    engine,
  };
}
