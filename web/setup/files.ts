import { decodeText } from '../../src/formats/decode.js';
import { BOARD_NAMES } from '../../src/rules/boards/index.js';
import { InputError, quote, withPlace } from '../../src/rules/errors.js';
import { isRecord } from '../../src/rules/field.js';
import { GAME_FILE_FORMAT, type GameFile } from '../../src/rules/game-file.js';
import { LIMITS } from '../../src/rules/limits.js';
import { checkedGame } from '../link.js';

export function saveGame(game: GameFile): void {
  const text = `${JSON.stringify({ ...game, format: GAME_FILE_FORMAT }, null, 2)}\n`;
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: 'game.json' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The game in a game file, or a game on the board in a board file. */
export async function openGame(file: File): Promise<GameFile> {
  if (file.size > LIMITS.fileBytes)
    throw new InputError(`this file is past the limit of ${LIMITS.fileBytes / 1e6} MB.`, file.name);
  const { parseDocumentText } = await import('../../src/formats/document.js');
  const bytes = new Uint8Array(await file.arrayBuffer());
  return withPlace(file.name, () => {
    const read = parseDocumentText(decodeText(bytes), file.name);
    const game = (isRecord(read) && 'squares' in read ? { board: read } : read) as GameFile;
    const board: unknown = isRecord(game) && game.board;
    if (typeof board === 'string' && /[./\\]/.test(board)) {
      throw new InputError(
        `a page cannot open ${quote(board)}: put the board in the game file, or name one of ${BOARD_NAMES.join(', ')}.`,
        'board',
      );
    }
    return checkedGame(game);
  });
}
