// The board at the size for play, and its parts on sheets that join.
import type { Game } from '../../engine/game.js';
import { type Box, cut, type Edge, layOutBoard, inset, within } from '../board/geometry.js';
import { Route } from '../board/route.js';
import { LIGHT } from '../theme.js';
import { capitalised } from '../wording.js';
import { CARD } from './cards.js';
import { seamsAlong } from './seams.js';
import { PAPER, placed, type PrintedSheet, sized, Text } from './sheet.js';
import { Square } from './square.js';

/** Millimetres to a unit of the drawing. The narrowest square is then 36 by 63, and a board of few wide ones takes four sheets. */
const SCALE = { usual: 0.45, few: 0.34, fewSquares: 16 };
/** Round each part, for its marks and its tabs. */
const BORDER = 4.8;
const LARGEST_PART = {
  width: PAPER.width - 2 * BORDER,
  height: PAPER.height - PAPER.head - 2 * BORDER,
};
const RING = 4;
/** The smallest centre has places for so many. More are kept beside the board. */
const MOST_PILES = 4;

const overlap = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const partName = (column: number, row: number) => `${String.fromCharCode(65 + column)}${row + 1}`;

function Centre({ game, box, winds }: { game: Game; box: Box; winds?: boolean }) {
  const { name, decks } = game.setup.board;
  const [upper, lower] = cut(inset(box, 4 * RING), 'top', 0.4 * box.height - 4 * RING);
  const title = within(upper, 200, 40);
  const piles = [
    ...(game.rules.pot === null ? [] : ['The pot']),
    ...Object.keys(decks).filter((deck) => decks[deck].length > 0),
  ];
  return (
    <>
      <div style={placed(title)}>
        <Text text={name} width={title.width} height={30} size={16} bold />
        <Text
          text={
            winds
              ? 'Follow the arrows, and from the last square go on to square 0'
              : 'Play goes clockwise'
          }
          width={title.width}
          height={10}
          size={5}
        />
      </div>
      <div class="piles" style={placed(cut(lower, 'bottom', 0.8 * lower.height)[0])}>
        {piles.length <= MOST_PILES &&
          piles.map((pile) => <Text text={capitalised(pile)} {...CARD} size={6} />)}
      </div>
    </>
  );
}

/** Lines that carry each edge of a part on past its corners, to lay a ruler by. */
function cropMarks({ width, height }: Box): string {
  return [0, width]
    .flatMap((x) =>
      [0, height].map(
        (y) => `M${x} ${y}h${x ? BORDER : -BORDER}M${x} ${y}v${y ? BORDER : -BORDER}`,
      ),
    )
    .join('');
}

/** The strip outside an edge that meets another sheet. It is cut off above and on the left, and is a tab elsewhere. */
function Join({ part, edge, other }: { part: Box; edge: Edge; other: string }) {
  const [length, isTab] = [
    edge === 'top' || edge === 'bottom' ? part.width : part.height,
    edge === 'right' || edge === 'bottom',
  ];
  const box = {
    top: { x: 0, y: -BORDER, width: length, height: BORDER },
    bottom: { x: 0, y: part.height, width: length, height: BORDER },
    left: { x: -BORDER, y: 0, width: BORDER, height: length },
    right: { x: part.width, y: 0, width: BORDER, height: length },
  }[edge];
  return (
    <p class={`join ${edge}`} style={placed(box)}>
      {isTab
        ? `Keep this tab: ${other} goes over it`
        : `Cut this strip off, and lay the edge on the tab of ${other}`}
    </p>
  );
}

export function boardSheets(game: Game): PrintedSheet[] {
  const { length } = game.spaces;
  const drawing = layOutBoard(length);
  const scale = length <= SCALE.fewSquares ? SCALE.few : SCALE.usual;
  const scaled = ({ x, y, width, height }: Box) => ({
    x: x * scale,
    y: y * scale,
    width: width * scale,
    height: height * scale,
  });
  const whole = scaled({ ...drawing, x: 0, y: 0 });
  const centre = scaled(drawing.centre);
  const places = drawing.places.map((place) => ({ ...place, ...scaled(place) }));
  const across = places.map(({ x, width }) => [x, x + width] as const);
  const down = places.map(({ y, height }) => [y, y + height] as const);
  const xs = seamsAlong(whole.width, LARGEST_PART.width, across);
  const ys = seamsAlong(whole.height, LARGEST_PART.height, down);
  const [columns, rows] = [xs.length - 1, ys.length - 1];
  // A ring lies across each seam where that enters the centre, and where it leaves.
  const free = inset(centre, 2 * RING);
  const rings = [
    ...xs.slice(1, -1).flatMap((x) => [free.y, free.y + free.height].map((y) => ({ x, y }))),
    ...ys.slice(1, -1).flatMap((y) => [free.x, free.x + free.width].map((x) => ({ x, y }))),
  ].filter((ring) => overlap({ ...ring, width: 0, height: 0 }, centre));

  function Part({ part }: { part: Box }) {
    return (
      <div class="part" style={sized(part)}>
        <div style={placed({ ...whole, x: -part.x, y: -part.y })}>
          {overlap(centre, part) && <Centre game={game} box={centre} winds={drawing.winds} />}
          {places.map(
            (place, index) =>
              overlap(inset(place, 0.1), part) && (
                <Square game={game} index={index} place={place} />
              ),
          )}
          <svg style={placed(whole)} viewBox={`0 0 ${whole.width} ${whole.height}`}>
            <g class="marks">
              <rect {...whole} stroke-width={1.2} />
              {rings.map(({ x, y }) => (
                <>
                  <circle cx={x} cy={y} r={RING} />
                  <path d={`M${x - 2} ${y - 2}l4 4m0 -4l-4 4`} />
                </>
              ))}
            </g>
            {drawing.winds && (
              <g transform={`scale(${scale})`}>
                <Route places={drawing.places} theme={LIGHT} />
              </g>
            )}
          </svg>
        </div>
      </div>
    );
  }

  return Array.from({ length: columns * rows }, (_, sheet) => {
    const [column, row] = [sheet % columns, Math.floor(sheet / columns)];
    const [x, y] = [xs[column], ys[row]];
    const part = { x, y, width: xs[column + 1] - x, height: ys[row + 1] - y };
    return {
      kind: 'board',
      title: `Board, part ${partName(column, row)}: column ${column + 1} of ${columns}, row ${row + 1} of ${rows}`,
      content: (
        <div style={placed({ ...part, x: BORDER, y: PAPER.head + BORDER })}>
          {row > 0 && <Join part={part} edge="top" other={partName(column, row - 1)} />}
          {column > 0 && <Join part={part} edge="left" other={partName(column - 1, row)} />}
          {column < columns - 1 && (
            <Join part={part} edge="right" other={partName(column + 1, row)} />
          )}
          {row < rows - 1 && <Join part={part} edge="bottom" other={partName(column, row + 1)} />}
          <Part part={part} />
          <svg
            class="marks"
            style={placed({ ...part, x: 0, y: 0 })}
            viewBox={`0 0 ${part.width} ${part.height}`}
          >
            <path d={cropMarks(part)} />
          </svg>
        </div>
      ),
    };
  });
}
