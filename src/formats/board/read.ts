// A board from a file as it was really saved. It imports nothing from Node, so the page reads files the same way.
import type { Board } from '../../rules/board.js';
import { attempt, InputError, withPlace } from '../../rules/errors.js';
import { Field, isRecord } from '../../rules/field.js';
import { checkFormat, isGameFile } from '../../rules/game-file.js';
import { looksLikeRecord, playedRefusal } from '../../rules/played-game.js';
import { BOARD_KEYS, readBoard } from '../../rules/read-board.js';
import { isSurelyTranscript } from '../../rules/transcript-parts.js';
import { decode } from '../decode.js';
import { looksLikeDocument, parseDocumentText } from '../document.js';
import { arrange } from './arrange.js';
import { type CardDraft, type DeckDrafts, partCards, readCards } from './cards.js';
import { findHeader } from './columns/headings.js';
import { chooseDecks, classicDeck } from './decks.js';
import { readDelimited } from './delimited.js';
import { type Draft, readDrafts, makeFigures, toSquare } from './drafts.js';
import { fillSquares } from './fill.js';
import { DraftError, Remarks, type Row } from './grid.js';
import { draftRefusal } from './open.js';
import { recordsAsRows } from './records.js';
import { likelySlips } from './slips.js';
import { findTable } from './table.js';
import type { Sheet } from './workbook.js';
import { OWN_TABLE } from './write.js';
import { checkBytes, checkText, gameFileRefusal } from './wrong-file.js';

export interface ReadingOptions {
  /** What each column is: `name=2,price=Cost,rent=5-10`. */
  readonly columns?: string;
  /** A workbook's sheet, by name or by number from 1. */
  readonly sheet?: string | number;
}

export interface BoardReading {
  board: Board;
  /** All that was filled in or taken for granted. */
  assumed: string[];
  /** Likely slips, which are left as they are. */
  warnings: string[];
}

/** Each answer to a question is tried before it is offered, so a huge table is offered few. */
const MOST_CELLS_TRIED = 100_000;

/** The row and key that a place in a board came from. */
function placeInTable(place: string, drafts: Draft[], decks: DeckDrafts): string {
  const lists = [
    ['squares', drafts] as const,
    ...[...decks].map(([deck, cards]) => [`decks.${deck}`, cards] as const),
  ];
  for (const [path, list] of lists) {
    const [, at, key] =
      (place.startsWith(path) && /^\.(\d+)\.?(.*)/.exec(place.slice(path.length))) || [];
    const row = at && list.at(Number(at))?.row;
    if (row) return [`row ${row}`, key.replace(/^do\.\d+\.?/, '')].filter(Boolean).join(', ');
  }
  return place;
}

/** Checks the board, and names the row of any square or card that is wrong. */
function checked(name: string, drafts: Draft[], decks: DeckDrafts): Board {
  const cards = [...decks].map(([deck, list]) => [deck, list.map(({ card }) => card)] as const);
  try {
    return readBoard(
      new Field({ name, squares: drafts.map(toSquare), decks: Object.fromEntries(cards) }),
    );
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(error.problem, placeInTable(error.place, drafts, decks))
      : error;
  }
}

/** Where a table's positions count from 1, a square's number in a list could mean either of two. */
function checkTargets(drafts: Draft[], cardDrafts: CardDraft[]): void {
  if (drafts.every(({ position }, index) => (position ?? index) === index)) return;
  const cards = cardDrafts.map(({ row, card }) => ({ row, do: card.do as Draft['do'] }));
  const unclear = [...drafts, ...cards].find((holder) =>
    holder.do?.some(({ advance }) => typeof advance === 'number'),
  );
  if (unclear)
    throw new InputError(
      "this table's positions count from 1 and a board's squares from 0, so give the name of the square to advance to.",
      `row ${unclear.row}`,
    );
}

function boardOfGrid(
  grid: readonly Row[],
  fileName: string,
  options: ReadingOptions,
  remarks: Remarks,
  offers = true,
): Board {
  const [mark, format, title] = grid.at(0)?.cells ?? [];
  const exact = mark === OWN_TABLE;
  if (exact) checkFormat(new Field(String(format).replace('format ', ''), 'row 1'));
  const [before, cardRows] = partCards(exact ? grid.slice(1) : grid);
  let cellsTried = 0;
  function opens(columns: string): boolean {
    cellsTried += grid.reduce((sum, { cells }) => sum + cells.length, 0);
    const read = () => Boolean(boardOfGrid(grid, fileName, { columns }, new Remarks(), false));
    return (
      offers &&
      remarks.questions.length === 0 &&
      cellsTried <= MOST_CELLS_TRIED &&
      attempt(read, () => false)
    );
  }
  const stem = fileName.replace(/^.*[/\\]|\.\w+$/g, '').slice(0, 100);
  const name = (exact && title ? String(title) : stem.trim()) || 'Custom board';
  const guidance = { columns: options.columns, opens };
  const table = findTable(before, guidance, remarks, exact ? grid : null);
  const figures = makeFigures(table, remarks);
  const drafts = arrange(readDrafts(table, figures, remarks, exact), remarks, exact);
  const decks = readCards(cardRows, figures, remarks);
  const cards = [...decks.values()].flat();
  if (!exact) fillSquares(drafts, cards, table.notes, figures, remarks);
  const listed = [...decks.keys()].filter((deck) => decks.get(deck)?.length);
  chooseDecks(drafts, listed, remarks);
  if (remarks.questions.length > 0)
    throw exact
      ? new DraftError(remarks.questions[0], grid)
      : draftRefusal(name, drafts, decks, remarks);
  checkTargets(drafts, cards);
  // A line of text under the cards looks like a deck that has none.
  for (const [name, { length }] of exact ? [] : decks)
    if (length === 0 && !drafts.some(({ deck }) => deck === name)) decks.delete(name);
  const drawn = drafts.flatMap(({ kind, deck }) => (kind === 'card' && deck ? deck : []));
  const missing = [...new Set(drawn)].filter((deck) => !decks.has(deck));
  for (const deck of missing) decks.set(deck, []);
  const { squares } = checked(name, drafts, decks);
  for (const deck of missing)
    for (const card of classicDeck(deck, squares, remarks)) decks.get(deck)?.push({ row: 0, card });
  return checked(name, drafts, decks);
}

function chooseSheet(sheets: Sheet[], wanted: ReadingOptions['sheet'], remarks: Remarks): Sheet {
  const names = sheets.map(({ name }) => name);
  remarks.layout.sheets = names;
  const field = new Field(wanted, '--sheet');
  if (field.given) {
    const byNumber = field.numeric && !names.includes(String(wanted));
    return sheets[
      byNumber ? field.integer(1, sheets.length) - 1 : names.indexOf(field.oneOf('sheet', names))
    ];
  }
  const used = sheets.filter(({ rows }) => rows.length > 0);
  const tables = used.length > 1 ? used.filter(({ rows }) => findHeader(rows) !== null) : used;
  if (used.length === 0) throw new InputError('this workbook is empty.');
  if (tables.length !== 1)
    throw new InputError(
      'say which sheet is the board, ',
      '',
      ({ chooseSheet }) =>
        `${chooseSheet}: ${(tables.length > 1 ? tables : used).map(({ name }) => name).join(', ')}.`,
    );
  if (used.length > 1) remarks.assume(`The board is the sheet "${tables[0].name}".`);
  return tables[0];
}

/** Our own shape has a kind for its squares, and nothing but our own keys at the top. */
function isOwnShape(document: unknown): boolean {
  const squares = isRecord(document) && document.squares;
  return Array.isArray(squares)
    ? squares.some((square) => isRecord(square) && 'kind' in square)
    : typeof squares === 'number' &&
        Object.keys(document as object).every((key) => BOARD_KEYS.includes(key));
}

async function boardOfBytes(
  bytes: Uint8Array,
  fileName: string,
  options: ReadingOptions,
  remarks: Remarks,
): Promise<Board> {
  checkBytes(bytes);
  if (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] < 8) {
    const { readSheets } = await import('./workbook.js');
    const { name, rows } = chooseSheet(await readSheets(bytes), options.sheet, remarks);
    remarks.layout.sheet = name;
    return withPlace(`sheet "${name}"`, () => boardOfGrid(rows, fileName, options, remarks));
  }
  if (options.sheet !== undefined) throw new InputError('only a workbook has sheets.', '--sheet');
  const { text, guessed } = decode(bytes);
  if (guessed) remarks.assume(`The text is in the ${guessed} encoding.`);
  checkText(text);
  if (isSurelyTranscript(text)) throw playedRefusal('transcript', 'a board');
  if (!looksLikeDocument(text, fileName))
    return boardOfGrid(readDelimited(text, remarks), fileName, options, remarks);
  const document = parseDocumentText(text, fileName);
  if (looksLikeRecord(document)) throw playedRefusal('record', 'a board');
  if (isGameFile(document)) {
    if (!isOwnShape(document.board)) throw gameFileRefusal();
    remarks.assume('This is a game file, of which only the board is used.');
    return readBoard(new Field(document.board, 'board'));
  }
  return isOwnShape(document)
    ? readBoard(new Field(document))
    : boardOfGrid(recordsAsRows(document, remarks), fileName, options, remarks);
}

/** Reads CSV, TSV, XLSX, JSON, YAML or plain lines of "price rent". */
export async function readBoardFile(
  bytes: Uint8Array,
  fileName: string,
  options: ReadingOptions = {},
  remarks = new Remarks(),
): Promise<BoardReading> {
  try {
    const board = await boardOfBytes(bytes, fileName, options, remarks);
    const { assumed, warnings } = remarks;
    return { board, assumed, warnings: [...warnings, ...likelySlips(board)] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // A fault that stops even a draft may only follow from an open question.
    throw (error instanceof DraftError ? error : (remarks.questions.at(0) ?? error)).inside(
      fileName,
    );
  }
}
