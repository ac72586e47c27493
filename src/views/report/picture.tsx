import { renderToString } from 'preact-render-to-string';
import { BoardPicture } from '../board/board.js';
import { layOutBoard } from '../board/geometry.js';
import { Label } from '../board/label.js';
import { FONT } from '../theme.js';
import { printable } from '../wording.js';
import type { Report } from './report.js';

const MARGIN = 16;
const FOOT = 56;

/** The board alone, over a line that says where it came from. */
export function reportSvg({
  title,
  repeat,
  engine,
  picture,
}: Pick<Report, 'title' | 'repeat' | 'engine' | 'picture'>): string {
  if (!picture) throw new Error('this report has no picture.');
  const { board, look, centre } = picture;
  const size = layOutBoard(board.squares.length);
  const [width, height] = [size.width + 2 * MARGIN, size.height + MARGIN + FOOT];
  const svg = renderToString(
    <svg
      xmlns="http://www.w3.org/2000/svg"
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      font-family={FONT}
    >
      <title>{printable(title)}</title>
      <rect width={width} height={height} fill={look.theme.tile} />
      <svg x={MARGIN} y={MARGIN} width={size.width} height={size.height}>
        <BoardPicture board={board} {...look}>
          {centre}
        </BoardPicture>
      </svg>
      <Label
        text={`${title} · ${repeat} · Rentier, engine ${engine}`}
        box={{ x: MARGIN, y: height - FOOT + 4, width: size.width, height: FOOT - 8 }}
        sizes={[16, 11]}
        fill={look.theme.faint}
      />
    </svg>,
  );
  // The renderer writes HTML, which allows "]]>" in text. XML does not.
  return `<?xml version="1.0" encoding="UTF-8"?>\n${svg.replaceAll(']]>', ']]&gt;')}\n`;
}
