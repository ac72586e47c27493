import { type Board, NUMBER_KEY_NAMES } from '../../rules/board.js';
import { GAME_FILE_FORMAT } from '../../rules/game-file.js';
import { byteOrderMarkFor, csvLines } from '../csv.js';
import { cardTable } from './cards.js';
import { effectsCell } from './effect-cell.js';
import { type Cell, folded, type Row } from './grid.js';

/** Begins a table that we wrote, followed by its format and the board's name. It is then read to the letter. */
export const OWN_TABLE = 'Rentier board';
/** Stands in a draft for what was not understood. */
export const OPEN = '?';

const FIRST_KEYS = ['position', 'name', 'kind', 'group', 'price', 'mortgage', 'houseCost'];

/** The squares are a board's, or a draft's with their `open` keys. */
export function ownTable(title: string[], squares: readonly object[], cards: Cell[][]): Cell[][] {
  const listed = squares as { kind: string; rent?: number[]; do?: object[]; open?: string[] }[];
  const levels = Math.max(1, ...listed.map(({ rent = [] }) => rent.length));
  const acts = listed.some(({ kind, open }) => kind === 'action' || open?.includes('kind'));
  const rents = Array.from({ length: levels }, (_, level) => (level ? `rent ${level}` : 'rent'));
  const used = NUMBER_KEY_NAMES.filter((key) => listed.some((square) => key in square));
  const numbers = new Set(['amount', ...used]);
  const keys = [...FIRST_KEYS, ...rents, ...numbers, 'deck', 'levelNames', ...(acts ? ['do'] : [])];
  const rows = listed.map((square, position) => {
    const values: Record<string, Cell | Cell[] | undefined> = {
      ...square,
      ...Object.fromEntries(rents.map((key, level) => [key, square.rent?.[level]])),
      position,
      do: square.do && effectsCell(square.do),
    };
    const joinCell = (parts: Cell[]) => (parts.length === 1 ? parts[0] : parts.join('|'));
    return keys.map((key) =>
      square.open?.includes(key) ? OPEN : joinCell([values[key] ?? ''].flat()),
    );
  });
  const mark = [OWN_TABLE, `format ${GAME_FILE_FORMAT}`, ...title];
  return [mark, [], keys.map(folded), ...rows, ...(cards.length > 0 ? [[], ...cards] : [])];
}

function toCsv(rows: Cell[][]): string {
  const text = csvLines(rows);
  return byteOrderMarkFor(text) + text;
}

export function boardCsv({ name, squares, decks }: Board): string {
  const acts = squares.some(({ kind }) => kind === 'action');
  const hasLists = Object.values(decks).some((deck) => deck.some((card) => 'do' in card));
  return toCsv(ownTable([name], squares, cardTable(decks, acts || hasLists)));
}

/** Each row keeps its number, by which a refusal names it. */
export function draftCsv(draft: readonly Row[]): string {
  const rows: Cell[][] = [];
  for (const { number, cells } of draft) rows[number - 1] = [...cells];
  return toCsv(Array.from(rows, (cells: Cell[] | undefined) => cells ?? []));
}

export function boardJson(board: Board): string {
  return `${JSON.stringify({ format: GAME_FILE_FORMAT, ...board }, null, 2)}\n`;
}
