import type { Board } from '../../rules/board.js';
import { assignBadges, type Theme } from '../theme.js';
import { Heading, Legend } from './centre.js';
import type { Heat } from './heat.js';

/** The board under one heat, with its name and the legend in the centre. */
export function landingMap(board: Board, heat: Heat, subtitle: string, theme: Theme) {
  const look = { theme, badgeFor: assignBadges([]), heats: [heat] };
  return {
    title: 'Heat map',
    board,
    look,
    centre: (
      <g transform="translate(0 200)">
        <Heading title={board.name} subtitle={subtitle} look={look} />
        <Legend heat={heat} x={176} y={130} look={look} />
      </g>
    ),
  };
}
