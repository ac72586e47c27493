import type { Game } from '../../engine/game.js';
import { isDeed } from '../../rules/board.js';
import { type Edge, boxCentre, type Place } from '../board/geometry.js';
import { Cell } from '../board/pieces.js';
import { LIGHT } from '../theme.js';
import { Band, familyName } from './band.js';
import { placed, sized, Text } from './sheet.js';
import { squareText } from './square-text.js';

/** Each square is read from its own side of the table. */
const TURNS: Record<Edge, number> = { top: 0, right: 90, bottom: 180, left: 270 };
/** Deep enough for a house to stand on. */
const BAND = 12;
const CAPTION = 5;
const PADDING = 2;

export function Square({ game, index, place }: { game: Game; index: number; place: Place }) {
  const { board } = game.setup;
  const square = board.squares[index];
  const turn = TURNS[place.inner];
  const [width, height] = turn % 180 ? [place.height, place.width] : [place.width, place.height];
  const { x, y } = boxCentre(place);
  const box = { x: x - width / 2, y: y - height / 2, width, height };
  const cell = { width: width - 2 * PADDING, height: index === game.jail ? 0.5 * height : 0 };
  const above =
    cell.height + (square.kind === 'street' ? BAND : 0) + (isDeed(square) ? CAPTION : 0);
  const half = { width: cell.width, height: (height - above - CAPTION - PADDING) / 2 };
  const size = Math.min(7, width / 8);
  return (
    <div class="square" data-square={index} style={{ ...placed(box), rotate: `${turn}deg` }}>
      {square.kind === 'street' && (
        <Band board={board} group={square.group} width={width} height={BAND} />
      )}
      {isDeed(square) && <Text text={familyName(square)} {...half} height={CAPTION} size={3.2} />}
      <Text text={square.name} {...half} size={size} bold />
      {index === game.jail && (
        <svg style={sized(cell)} viewBox={`-2 -2 ${2 * cell.width + 4} ${2 * cell.height + 4}`}>
          <Cell
            box={{ x: 0, y: 0, width: 2 * cell.width, height: 2 * cell.height }}
            theme={LIGHT}
          />
        </svg>
      )}
      <Text text={squareText(game, index).join(' ')} {...half} size={Math.min(4.6, 0.85 * size)} />
      <Text text={String(index)} {...half} height={CAPTION} size={2.8} align="left" />
    </div>
  );
}
