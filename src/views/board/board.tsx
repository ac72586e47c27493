import type { ComponentChildren } from 'preact';
import { type Board, listGroups } from '../../rules/board.js';
import { FONT } from '../theme.js';
import { printable } from '../wording.js';
import { layOutBoard, boxCentre } from './geometry.js';
import { groupColours } from './group-colours.js';
import { Route } from './route.js';
import { describeSquare, type Look, Tile } from './tile.js';

/** What goes in the centre is drawn in a square of this size, and scaled to fit. */
export const PANEL = 640;

interface BoardProps extends Look {
  readonly board: Board;
  /** What goes in the centre. */
  readonly children?: ComponentChildren;
  /** Attributes that make a square act as a button. */
  readonly controls?: (square: number) => Record<string, unknown>;
}

/** The board as SVG, for the page and the reports alike. */
export function BoardPicture({ board, children, controls, ...look }: BoardProps) {
  const { width, height, places, centre, winds } = layOutBoard(board.squares.length);
  const colours = groupColours([...listGroups(board.squares).keys()]);
  const { x, y } = boxCentre(centre);
  const zoom = (Math.min(centre.width, centre.height) - 32) / PANEL;
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      class="board"
      viewBox={`-1 -1 ${width + 2} ${height + 2}`}
      font-family={FONT}
      role="group"
      aria-label={printable(`The board: ${board.name}`)}
    >
      <rect x={-1} y={-1} width={width + 2} height={height + 2} fill={look.theme.felt} />
      {board.squares.map((square, index) => (
        <g data-square={index} {...controls?.(index)}>
          <title>{describeSquare(board, index, look)}</title>
          <Tile
            board={board}
            index={index}
            place={places[index]}
            colour={square.kind === 'street' ? colours.get(square.group ?? '') : undefined}
            look={look}
          />
        </g>
      ))}
      {winds && <Route places={places} theme={look.theme} />}
      <g
        class="centre"
        transform={`translate(${x} ${y}) scale(${zoom}) translate(${-PANEL / 2} ${-PANEL / 2})`}
      >
        {children}
      </g>
      {look.overlay}
    </svg>
  );
}
