import type { Remarks } from '../../src/formats/board/grid.js';
import type { BoardReading, ReadingOptions } from '../../src/formats/board/read.js';
import { boardCsv } from '../../src/formats/board/write.js';
import { decode, decodeText } from '../../src/formats/decode.js';
import { InputError, quote } from '../../src/rules/errors.js';
import { GAME_FILE_FORMAT, type GameFile, isGameFile } from '../../src/rules/game-file.js';
import { LIMITS } from '../../src/rules/limits.js';
import { looksLikeRecord, playedRefusal } from '../../src/rules/played-game.js';
import { printedBoard } from '../../src/rules/presets.js';
import type { Setup } from '../../src/rules/setup.js';
import { isSurelyTranscript } from '../../src/rules/transcript-parts.js';
import { download } from '../download.js';
import { placeTitle } from '../problem.js';
import { checkedGame } from '../store/link.js';

export function saveGame(game: GameFile): void {
  download('game.json', `${JSON.stringify({ ...game, format: GAME_FILE_FORMAT }, null, 2)}\n`);
}

export function saveBoard(game: GameFile): void {
  const board = printedBoard(game);
  download(`${board.name}.csv`, boardCsv(board));
}

export async function saveKit(setup: Setup): Promise<void> {
  const { kitHtml } = await import('../../src/views/kit/kit.js');
  download(`${setup.board.name} kit.html`, kitHtml(setup));
}

/** The game in a file, or null if that holds a board. */
async function gameIn(bytes: Uint8Array, name: string): Promise<GameFile | null> {
  const { looksLikeDocument, parseDocumentText } = await import('../../src/formats/document.js');
  if (!looksLikeDocument(new TextDecoder().decode(bytes.subarray(0, 4000)), name)) return null;
  const { text } = decode(bytes);
  const wanted = 'a game file or a board';
  if (isSurelyTranscript(text)) throw playedRefusal('transcript', wanted, name);
  const read = parseDocumentText(text, name);
  if (looksLikeRecord(read)) throw playedRefusal('record', wanted, name);
  if (!isGameFile(read)) return null;
  // A board's reading may own up to a guessed encoding, but a game file has no place to.
  decodeText(bytes);
  if (typeof read.board === 'string' && /[./\\]/.test(read.board)) {
    throw new InputError(
      `its board is in another file: load ${quote(read.board)} itself, or put the board in the game file.`,
    );
  }
  try {
    return checkedGame(read);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.problem, placeTitle(error.place, read)).inside(name);
  }
}

/** A browser will not read a file again once it has changed on disk. */
export async function copyFile(file: File): Promise<File> {
  if (file.size > LIMITS.fileBytes)
    throw new InputError(`this file is past the limit of ${LIMITS.fileBytes / 1e6} MB.`);
  return new File([await file.arrayBuffer()], file.name);
}

/** The game in a game file, or the board in any other. `remarks` learns how its table was read, even if that fails. */
export async function openFile(
  file: File,
  options: ReadingOptions,
  remarks: Remarks,
): Promise<{ game: GameFile } | BoardReading> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const game = await gameIn(bytes, file.name);
  if (game) return { game };
  const { readBoardFile } = await import('../../src/formats/board/read.js');
  return readBoardFile(bytes, file.name, options, remarks);
}
