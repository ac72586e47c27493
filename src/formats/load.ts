import { isAbsolute, join } from 'node:path';
import type { BoardFile } from '../rules/board.js';
import { BOARD_NAMES } from '../rules/boards/index.js';
import { InputError, withPlace } from '../rules/errors.js';
import { Field, isRecord } from '../rules/field.js';
import type { GameFile } from '../rules/game-file.js';
import { readBoard } from '../rules/read-board.js';
import { decodeText } from './decode.js';
import { fileLabel, readBytes } from './files.js';

async function loadDocument(path: string): Promise<unknown> {
  const bytes = await readBytes(path);
  const { parseDocumentText } = await import('./document.js');
  return withPlace(fileLabel(path), () => parseDocumentText(decodeText(bytes), path));
}

/** A built-in board's name as it is, or else the board in that file. */
export async function loadBoard(source: string, folder = '.'): Promise<string | BoardFile> {
  if (source.trim() === '')
    new Field(source, 'board').expected("a file or a built-in board's name");
  if (BOARD_NAMES.some((name) => name === source.trim().toLowerCase())) return source;
  const path = isAbsolute(source) ? source : join(folder, source);
  const document = await loadDocument(path).catch((error: unknown) => {
    // A bare word that is no file was more likely meant as a built-in's name.
    const unread = error instanceof InputError && error.problem.startsWith('cannot read');
    if (unread && /^[\w -]+$/.test(source)) new Field(source, 'board').oneOf('board', BOARD_NAMES);
    throw unread ? new InputError(error.message, 'board') : error;
  });
  return withPlace(path, () => {
    const field = new Field(document);
    return isRecord(document)
      ? readBoard(field)
      : field.expected('a board, with a list of squares');
  });
}

/** The same game, with a board that it names by path put in place. */
export async function withBoardLoaded(game: GameFile, folder = '.'): Promise<GameFile> {
  const board: unknown = isRecord(game) && game.board;
  return typeof board === 'string' ? { ...game, board: await loadBoard(board, folder) } : game;
}

/** A game file as it is written. Its keys are checked when it is played. */
export async function loadGame(path: string): Promise<GameFile> {
  const document = await loadDocument(path);
  if (isRecord(document)) return document;
  return new Field(document, fileLabel(path)).expected(
    'a game, with keys such as preset and players',
  );
}
