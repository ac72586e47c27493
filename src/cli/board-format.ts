import { extname } from 'node:path';
import type { Board } from '../rules/board.js';
import { InputError } from '../rules/errors.js';

/** How a board is written to the file that `--out` names. */
export async function boardFormat(path: string): Promise<(board: Board) => string> {
  const { boardCsv, boardJson } = await import('../formats/board/write.js');
  const ending = extname(path).toLowerCase();
  if (ending === '.csv') return boardCsv;
  if (ending === '.json') return boardJson;
  throw new InputError('the name must end in .csv or .json.', `--out ${path}`);
}
