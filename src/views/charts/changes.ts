import { dot, ruleX, ruleY } from '@observablehq/plot';
import { shortened } from '../board/label.js';
import { type Chart, draw } from './chart.js';
import type { NamedEstimate } from './estimates.js';

/** Changes in shares, in points, each with its 95% interval. One that crosses the line at 0 could be chance. */
export function changesChart(title: string, entries: readonly NamedEstimate[]): Chart {
  return (canvas) => {
    const rows = entries.map(({ name, estimate: { value, low, high } }, row) => ({
      row,
      name,
      value: 100 * value,
      low: 100 * low,
      high: 100 * high,
    }));
    const marginLeft = Math.min(
      canvas.width * 0.42,
      7 * Math.max(...rows.map(({ name }) => name.length)) + 16,
    );
    const reach = Math.max(0.1, ...rows.flatMap(({ low, high }) => [-low, high]));
    return draw(canvas, title, {
      height: 30 * rows.length + 44,
      marginLeft,
      marginTop: 4,
      marginBottom: 40,
      x: {
        label: `${title}, in points`,
        labelAnchor: 'center',
        labelArrow: false,
        domain: [-reach, reach],
        tickFormat: '+~f',
        ticks: 5,
        grid: true,
        nice: true,
      },
      y: {
        type: 'band',
        label: null,
        tickSize: 0,
        tickFormat: (row: number) => shortened(rows[row].name, (marginLeft - 8) / 12),
      },
      marks: [
        ruleX([0]),
        ruleY(rows, {
          y: 'row',
          x1: 'low',
          x2: 'high',
          stroke: canvas.theme.accent,
          strokeWidth: 3,
        }),
        dot(rows, { y: 'row', x: 'value', r: 5, fill: canvas.theme.accent }),
      ],
    });
  };
}
