import { dot, line, ruleY, text } from '@observablehq/plot';
import { percent } from '../wording.js';
import { type Chart, plotOn } from './chart.js';

const MOST_POINTS = 400;

/** Each player's chance of winning through a game, with a numbered mark at each of some turns. */
export function chancesChart(
  chances: readonly { readonly turn: number; readonly players: readonly number[] }[],
  names: readonly string[],
  marked: readonly { readonly turn: number; readonly player: string }[] = [],
): Chart {
  return (canvas) => {
    const step = Math.ceil(chances.length / MOST_POINTS);
    const points = chances
      .filter((_, at) => at % step === 0 || at === chances.length - 1)
      .flatMap(({ turn, players }) =>
        players.map((chance, seat) => ({ turn, chance, seat, ...canvas.badgeFor(names[seat]) })),
      );
    const marks = marked.map(({ turn, player }, at) => ({
      turn: turn - 1,
      chance: chances[turn - 1 - chances[0].turn].players[names.indexOf(player)],
      number: String(at + 1),
      ...canvas.badgeFor(player),
    }));
    const place = { x: 'turn', y: 'chance' };
    return plotOn(canvas, 'Chance of winning over time', {
      height: 240,
      marginTop: 26,
      marginBottom: 40,
      marginRight: 22,
      marginLeft: 44,
      x: {
        label: 'Turn',
        labelAnchor: 'center',
        labelArrow: false,
        ticks: Math.min(5, chances.length - 1),
        tickFormat: 'd',
      },
      y: {
        label: 'Chance of winning',
        labelArrow: false,
        domain: [0, 1],
        tickFormat: (share: number) => percent(share, 0),
        ticks: 4,
        grid: true,
      },
      color: { type: 'identity' },
      marks: [
        ruleY([0]),
        line(points, { ...place, z: 'seat', stroke: 'colour', strokeWidth: 2 }),
        text(
          points.slice(-names.length).filter(({ chance }) => chance > 0),
          { ...place, text: 'mark', dx: 10, fontWeight: 700 },
        ),
        dot(marks, { ...place, r: 8, stroke: 'colour', strokeWidth: 2, fill: canvas.theme.tile }),
        text(marks, { ...place, text: 'number', fontWeight: 700 }),
      ],
    });
  };
}
