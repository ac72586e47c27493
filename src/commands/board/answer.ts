import { readBoardFile } from '../../formats/board/read.js';
import { boardResult, type BoardResult } from '../../formats/board/use.js';
import { InputError } from '../../rules/errors.js';
import { readOptions } from '../../rules/option.js';
import type { CommandOptions, Work } from '../command.js';
import { BOARD } from './command.js';

export const work: Work<CommandOptions<typeof BOARD>, BoardResult> = {
  async answer(_runner, game, options) {
    const { name, text, base64, columns, sheet } = readOptions(BOARD.options, options);
    if ((text === undefined) === (base64 === undefined))
      throw new InputError('give the contents as text or as base64, and not both.');
    const bytes =
      base64 === undefined
        ? new TextEncoder().encode(text)
        : Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    return boardResult(game, await readBoardFile(bytes, name, { columns, sheet }));
  },
  // No game is played, but reading can take a while, so it queues like the rest.
  turns: () => 0,
};
