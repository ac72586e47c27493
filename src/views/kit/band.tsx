import { type Board, type DeedSquare, listGroups } from '../../rules/board.js';
import { groupColours } from '../board/group-colours.js';
import { capitalised } from '../wording.js';
import { type Size, sized } from './sheet.js';

/** Each is drawn from the middle of a cell of the pattern. */
const MOTIFS = [
  'm-2 2l4 -4',
  'm-1 0a1 1 0 0 0 2 0a1 1 0 0 0 -2 0',
  'm0 -2v4',
  'm-2 1l2 -2l2 2',
  'm-1 0h2m-1 -1v2',
  'm-2 0h4',
  'm-2 -2l4 4m0 -4l-4 4',
  'm-1 -1h2v2h-2z',
  'm0 -1.2l1.2 2.2h-2.4z',
  'm-2 0h4m-2 -2v4',
  'm-2 -2l4 4',
  'm-2 0a2 2 0 0 0 4 0',
];
const CELL = 4;

/** What a deed is of: its group, or else its kind. */
export const familyName = (square: DeedSquare) =>
  capitalised((square.kind === 'street' && square.group) || square.kind);

/** A group's colour, pale enough for its pattern to show in black and white. */
export function Band({ board, group, ...size }: Size & { board: Board; group?: string }) {
  const groups = [...listGroups(board.squares).keys()];
  const along = (length: number) =>
    Array.from({ length: Math.ceil(length / CELL) }, (_, cell) => (cell + 0.5) * CELL);
  const pattern = (motif: string) =>
    along(size.height).flatMap((y) => along(size.width).map((x) => `M${x} ${y}${motif}`));
  return (
    <svg class="band" style={sized(size)} viewBox={`0 0 ${size.width} ${size.height}`}>
      {group !== undefined && (
        <>
          <rect {...size} fill={groupColours(groups).get(group)} fill-opacity={0.6} />
          <path d={pattern(MOTIFS[groups.indexOf(group) % MOTIFS.length]).join('')} />
        </>
      )}
      <rect {...size} fill="none" />
    </svg>
  );
}
