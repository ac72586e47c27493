import { rectY, ruleY, text } from '@observablehq/plot';
import type { SimulateResult } from '../../stats/summary.js';
import { percent } from '../wording.js';
import { type Chart, plotOn } from './chart.js';
import { sharesChart } from './estimates.js';

export function winRateChart({ players }: SimulateResult): Chart {
  return sharesChart(
    'Chance of winning',
    players.map(({ name, score }) => ({ name, estimate: score })),
  );
}

/** How long games last. Those cut off by a limit are in grey, or left to a note where they would dwarf the rest. */
export function lengthChart({ lengths, games, atLimit, limitRate }: SimulateResult): Chart {
  return (canvas) => {
    const tallest = (part: 'finished' | 'atLimit') =>
      Math.max(...lengths.map((band) => band[part]));
    const showsCut = atLimit === games || tallest('atLimit') <= 2 * tallest('finished');
    const bands = lengths.map(({ from, to, finished, atLimit: cut }) => ({
      from,
      to,
      finished: finished / games,
      all: (finished + cut) / games,
    }));
    const bar = { x1: 'from', x2: 'to', insetLeft: 0.5, insetRight: 0.5 };
    const note = `${showsCut ? 'Grey' : 'Not drawn'}: the ${percent(limitRate.value)} that reached the limit`;
    return plotOn(canvas, 'Game length', {
      height: 220,
      marginTop: 30,
      marginBottom: 40,
      x: { label: 'Turns in a game', labelAnchor: 'center', labelArrow: false, ticks: 5 },
      y: { label: 'Games', labelArrow: false, tickFormat: '~%', ticks: 4, grid: true },
      marks: [
        rectY(bands, { ...bar, y: 'finished', fill: canvas.theme.accent }),
        showsCut
          ? rectY(bands, {
              ...bar,
              y1: 'finished',
              y2: 'all',
              fill: canvas.theme.faint,
              fillOpacity: 0.55,
            })
          : null,
        atLimit > 0 ? text([note], { frameAnchor: 'top-right', dy: -26 }) : null,
        ruleY([0]),
      ],
    });
  };
}
