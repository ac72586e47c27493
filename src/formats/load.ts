import { isAbsolute, join } from 'node:path';
import { BOARD_NAMES } from '../rules/boards/index.js';
import { InputError, quote, withPlace } from '../rules/errors.js';
import { Field, isRecord } from '../rules/field.js';
import type { GameFile } from '../rules/game-file.js';
import { LIMITS } from '../rules/limits.js';
import { readGameKeys } from '../rules/played-game.js';
import { readBoard } from '../rules/read-board.js';
import { isTranscript } from '../rules/transcript-parts.js';
import type { BoardReading, ReadingOptions } from './board/read.js';
import { gameOnBoard } from './board/use.js';
import { decodeText } from './decode.js';
import { checkSize, fileLabel, readBytes, STANDARD_INPUT } from './files.js';
import { checkIsNoOutput, type Output } from './outputs.js';

export interface BoardOptions extends ReadingOptions {
  /** Where a relative path starts. */
  readonly folder?: string;
  readonly onReading?: (reading: BoardReading) => void;
  /** What the run will write. The board's file is refused if it is one of them. */
  readonly outputs?: readonly Output[];
}

const checkInput = (path: string, role: string, outputs: readonly Output[]) =>
  checkIsNoOutput(path === STANDARD_INPUT ? process.stdin.fd : path, role, outputs);

const isBuiltIn = (source: string) =>
  BOARD_NAMES.some((name) => name === source.trim().toLowerCase());

const resolveSource = (source: string, folder: string) =>
  isAbsolute(source) || source === STANDARD_INPUT ? source : join(folder, source);

/** A built-in board, by its name, or else the board in that file. */
export async function loadBoard(
  source: string,
  { folder = '.', outputs = [], ...options }: BoardOptions = {},
): Promise<BoardReading> {
  const field = new Field(source, 'board');
  if (typeof source !== 'string' || source.trim() === '')
    field.expected("a file or a built-in board's name");
  if (isBuiltIn(source)) return { board: readBoard(field), assumed: [], warnings: [] };
  const path = resolveSource(source, folder);
  await checkInput(path, 'the board', outputs);
  const bytes = await readBytes(path).catch((error: unknown) => {
    // A bare word that is no file was more likely meant as a built-in's name.
    const unread = error instanceof InputError && error.problem.startsWith('cannot read');
    if (unread && /^[\w -]+$/.test(source)) field.oneOf('board', BOARD_NAMES);
    throw unread ? new InputError(error.message, 'board') : error;
  });
  return (await import('./board/read.js')).readBoardFile(bytes, fileLabel(path), options);
}

/** The same game, with a board that it names by path put in place, and its money brought to that board's scale. */
export async function withBoardLoaded(
  game: GameFile,
  { onReading, ...options }: BoardOptions = {},
): Promise<GameFile> {
  const source: unknown = isRecord(game) && game.board;
  if (typeof source !== 'string' || isBuiltIn(source)) return game;
  const { game: loaded, ...reading } = gameOnBoard(game, await loadBoard(source, options));
  onReading?.(reading);
  return loaded;
}

async function gameIn(text: string, path: string): Promise<GameFile> {
  const { parseDocumentText } = await import('./document.js');
  const document = withPlace(fileLabel(path), () => parseDocumentText(text, path));
  if (isRecord(document)) return document;
  throw new InputError(
    `expected a game, with keys such as preset and players, but found ${quote(document)}. If this is a board, give it with --board.`,
    fileLabel(path),
  );
}

/** A game file or a record as it is written, or the text of a transcript. Only a played game may be as large as `limit`. */
export async function loadWritten(
  path: string,
  outputs: readonly Output[],
  limit: number = LIMITS.fileBytes,
): Promise<GameFile | string> {
  await checkInput(path, 'the game file', outputs);
  const bytes = await readBytes(path, limit);
  const text = withPlace(fileLabel(path), () => decodeText(bytes));
  if (isTranscript(text, limit > LIMITS.fileBytes ? path : '')) return text;
  if (!/"answers"\s*:/.test(text)) checkSize(path, bytes.length, LIMITS.fileBytes);
  return gameIn(text, path);
}

/** A game file as it is written. Its keys are checked when it is played. */
export async function loadGame(path: string, outputs: readonly Output[] = []): Promise<GameFile> {
  return readGameKeys(new Field(await loadWritten(path, outputs), fileLabel(path)));
}
