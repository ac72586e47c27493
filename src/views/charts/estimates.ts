import { barX, ruleX, ruleY, text, tickX } from '@observablehq/plot';
import type { Estimate } from '../../stats/intervals.js';
import { percent } from '../wording.js';
import { type Chart, plotOn } from './chart.js';
import { namedRows } from './rows.js';

export interface NamedEstimate {
  readonly name: string;
  readonly estimate: Estimate;
}

const ROW = 34;

/** A bar for each share, with its 95% interval. With `ofPlayers`, the bars take the players' colours. */
export function sharesChart(
  title: string,
  entries: readonly NamedEstimate[],
  ofPlayers = true,
): Chart {
  return (canvas) => {
    const rows = entries.map(({ name, estimate }, row) => ({ row, name, ...estimate }));
    const fill = ({ name }: { name: string }) =>
      ofPlayers ? canvas.badgeFor(name).colour : canvas.theme.accent;
    const end = { y: 'row', insetTop: 6, insetBottom: 6, strokeWidth: 1.5 };
    return plotOn(canvas, `${title}, with 95% intervals`, {
      height: ROW * rows.length + 44,
      ...namedRows(rows, canvas.width),
      marginRight: 52,
      x: {
        label: `${title}, with 95% intervals`,
        labelAnchor: 'center',
        labelArrow: false,
        // A scale with no extent would draw every bar of 0 across the whole chart.
        ...(rows.every(({ low, high }) => low === 0 && high === 0) && { domain: [0, 1] }),
        tickFormat: '~%',
        ticks: 5,
        grid: true,
        nice: true,
      },
      color: { type: 'identity' },
      marks: [
        barX(rows, { y: 'row', x: 'value', fill, fillOpacity: 0.85 }),
        ruleY(rows, { y: 'row', x1: 'low', x2: 'high', strokeWidth: 1.5 }),
        tickX(rows, { ...end, x: 'low' }),
        tickX(rows, { ...end, x: 'high' }),
        text(rows, {
          y: 'row',
          x: ({ high }: Estimate) => Math.max(0, high),
          text: ({ value }: Estimate) => percent(value),
          dx: 7,
          textAnchor: 'start',
        }),
        ruleX([0]),
      ],
    });
  };
}
