import { areaY, line, ruleY, text } from '@observablehq/plot';
import type { Estimate } from '../../stats/intervals.js';
import type { SimulateResult } from '../../stats/summary.js';
import type { TimelineRound } from '../../stats/timeline.js';
import { percent } from '../wording.js';
import { briefAmount, type Chart, plotOn } from './chart.js';

/** Past this many rounds the early ones, where most happens, are given more room. */
const LONGEST_EVEN_AXIS = 200;
const MOST_POINTS = 200;
const UNEVEN_TICKS = [10, 50, 100, 200, 500, 1000, 2000, 5000];
/** Of the chart's height. Curves that end closer together get no marks, which would overlap. */
const ROOM_FOR_MARK = 0.06;
const KEY = { width: 130, height: 16, letters: 16 };

interface TimelineCurve {
  /** Left out where the curve is no player's. */
  readonly name?: string;
  readonly figure: (round: TimelineRound) => Estimate;
}

interface Scale {
  readonly label: string;
  readonly tickFormat: (value: number) => string;
  /** The axis reaches at least this. */
  readonly top?: number;
}

/** Every early round, and fewer later on. */
function thinned(timeline: readonly TimelineRound[]): readonly TimelineRound[] {
  const last = timeline.length - 1;
  if (last <= MOST_POINTS) return timeline;
  const rounds = Array.from({ length: MOST_POINTS + 1 }, (_, point) =>
    Math.round(last * (point / MOST_POINTS) ** 2),
  );
  return [...new Set(rounds)].map((round) => timeline[round]);
}

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > KEY.letters ? `${letters.slice(0, KEY.letters - 1).join('')}…` : name;
}

function curvesChart(
  { timeline = [], games }: SimulateResult,
  { label, tickFormat, top = 0 }: Scale,
  curves: readonly TimelineCurve[],
): Chart {
  return (canvas) => {
    const last = timeline.length - 1;
    const rounds = thinned(timeline);
    const drawn = curves.map(({ name, figure }) => ({
      name,
      ...(name === undefined ? { colour: canvas.theme.accent, mark: '' } : canvas.badgeFor(name)),
      points: rounds.map((each) => ({ round: each.round, ...figure(each) })),
    }));
    const columns = Math.max(1, Math.floor((canvas.width - 60) / KEY.width));
    const keyRows = Math.ceil(curves.filter(({ name }) => name !== undefined).length / columns);
    const ends = drawn.map(({ points }) => points[points.length - 1].value);
    const values = drawn.flatMap(({ points }) => points.map(({ value }) => value));
    const room = ROOM_FOR_MARK * (Math.max(top, ...values) - Math.min(0, ...values));
    const hasRoom = (index: number) =>
      ends.every((end, other) => other === index || Math.abs(end - ends[index]) > room);
    const isEven = last <= LONGEST_EVEN_AXIS;
    return plotOn(canvas, `${label}, round by round`, {
      height: 230 + keyRows * KEY.height,
      marginTop: 26,
      marginBottom: 40 + keyRows * KEY.height,
      marginRight: 22,
      marginLeft: 44,
      x: {
        label: isEven ? 'Round' : 'Round (the early ones are spread out)',
        labelAnchor: 'center',
        labelArrow: false,
        labelOffset: 34,
        tickFormat: ',d',
        ...(isEven
          ? { ticks: Math.min(5, last) }
          : {
              type: 'sqrt',
              ticks: [
                0,
                ...UNEVEN_TICKS.filter((at) => at >= last / 100 && at <= 0.6 * last),
                last,
              ],
            }),
      },
      y: {
        label: games > 1 ? `${label}, with 95% intervals` : label,
        labelArrow: false,
        tickFormat,
        ticks: 4,
        grid: true,
      },
      marks: [
        ruleY([0]),
        ruleY([top], { strokeOpacity: 0 }),
        drawn.map(({ name, colour, mark, points }, index) => [
          // One game says nothing of how far off it may be.
          games > 1
            ? areaY(points, { x: 'round', y1: 'low', y2: 'high', fill: colour, fillOpacity: 0.2 })
            : null,
          line(points, { x: 'round', y: 'value', stroke: colour, strokeWidth: 2 }),
          text(hasRoom(index) ? points.slice(-1) : [], {
            x: 'round',
            y: 'value',
            text: () => mark,
            dx: 10,
            fontWeight: 700,
          }),
          name === undefined
            ? null
            : [
                { words: '▬', fill: colour, indent: 0 },
                { words: `${mark}: ${shortened(name)}`, fill: 'currentColor', indent: 15 },
              ].map(({ words, fill, indent }) =>
                text([words], {
                  frameAnchor: 'bottom-left',
                  fill,
                  dx: (index % columns) * KEY.width + indent,
                  dy: 54 + Math.floor(index / columns) * KEY.height,
                }),
              ),
        ]),
      ],
    });
  };
}

/** The charts of a run's timeline, if it has one. A band is a 95% interval. */
export function timelineCharts(result: SimulateResult): { title: string; chart: Chart }[] {
  if (!result.timeline) return [];
  const ofPlayers = (key: 'worth' | 'stillIn'): TimelineCurve[] =>
    result.players.map(({ name }, at) => ({ name, figure: ({ players }) => players[at][key] }));
  return [
    {
      title: 'Worth, round by round',
      chart: curvesChart(
        result,
        { label: 'Average worth', tickFormat: briefAmount },
        ofPlayers('worth'),
      ),
    },
    {
      title: 'Who is still in',
      chart: curvesChart(
        result,
        { label: 'Chance of being still in', tickFormat: (share) => percent(share, 0), top: 1 },
        ofPlayers('stillIn'),
      ),
    },
    {
      title: 'Inequality',
      chart: curvesChart(
        result,
        { label: 'Gini coefficient', tickFormat: briefAmount, top: 1 - 1 / result.players.length },
        [{ figure: ({ gini }) => gini }],
      ),
    },
  ];
}
