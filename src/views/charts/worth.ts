import { line, ruleX, ruleY, text } from '@observablehq/plot';
import type { Replay } from '../replay.js';
import { briefAmount, type Chart, plotOn } from './chart.js';

const MOST_POINTS = 300;

/** Each player's worth through a game, with a mark after `turn` of the turns told. */
export function worthChart({ worth, result: { start } }: Replay, turn?: number): Chart {
  return (canvas) => {
    const step = Math.ceil(worth.length / MOST_POINTS);
    const last = worth.length - 1;
    const points = worth.flatMap((amounts, after) =>
      after % step !== 0 && after !== last
        ? []
        : amounts.map((amount, seat) => ({
            turn: start.played.turns + after,
            amount,
            seat,
            ...canvas.badgeFor(start.players[seat].name),
          })),
    );
    return plotOn(canvas, 'Worth over time', {
      height: 220,
      marginTop: 26,
      marginBottom: 40,
      marginRight: 22,
      marginLeft: 44,
      x: { label: 'Turn', labelAnchor: 'center', labelArrow: false, ticks: 5 },
      y: {
        label: 'Worth',
        labelArrow: false,
        tickFormat: briefAmount,
        ticks: 4,
        grid: true,
      },
      color: { type: 'identity' },
      marks: [
        ruleY([0]),
        line(points, { x: 'turn', y: 'amount', z: 'seat', stroke: 'colour', strokeWidth: 2 }),
        text(
          points.slice(-start.players.length).filter(({ amount }) => amount > 0),
          {
            x: 'turn',
            y: 'amount',
            text: 'mark',
            dx: 10,
            fontWeight: 700,
          },
        ),
        turn === undefined ? null : ruleX([start.played.turns + turn], { strokeDasharray: '3 3' }),
      ],
    });
  };
}
