import { z } from 'zod';
import { readBoardFile } from '../../formats/board/read.js';
import { boardResult } from '../../formats/board/use.js';
import { InputError } from '../../rules/errors.js';
import { LIMITS } from '../../rules/limits.js';
import { SERVER_LIMITS } from '../limits.js';
import { question } from './question.js';

export const board = question({
  summary: 'Read the contents of a spreadsheet or other board file, and say all that was assumed',
  options: z.object({
    name: z
      .string()
      .max(LIMITS.textLength)
      .optional()
      .describe('Names the board; its ending hints at the format. No file is opened'),
    text: z.string().optional().describe('The contents, as text'),
    base64: z.base64().optional().describe('Or the contents as bytes, such as a workbook'),
    columns: z.string().optional().describe('As --columns'),
    sheet: z.union([z.string(), z.number()]).optional().describe('As --sheet'),
  }),
  result: z.object({
    board: z.looseObject({}),
    assumed: z.array(z.string()),
    warnings: z.array(z.string()),
  }),
  // No game is played, but reading can take a while, so it queues like the rest.
  work: { mostTurns: SERVER_LIMITS.turnsOfToldGame, turns: () => 1 },
  async answer(game, { name = 'board', text, base64, ...options }) {
    if ((text === undefined) === (base64 === undefined))
      throw new InputError('give the contents as text or as base64, and not both.');
    const bytes = text === undefined ? Buffer.from(base64 ?? '', 'base64') : Buffer.from(text);
    return boardResult(game, await readBoardFile(bytes, name, options));
  },
});
