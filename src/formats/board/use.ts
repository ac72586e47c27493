import { type ResultHeader, resultHeader } from '../../stats/result.js';
import { isRecord } from '../../rules/field.js';
import type { GameFile } from '../../rules/game-file.js';
import { readSetup } from '../../rules/setup.js';
import { Remarks } from './grid.js';
import type { BoardReading } from './read.js';
import { rulesToScale } from './scale.js';

/** A game on a board that was read from a file, with its money at that board's scale, and all that was assumed for both. */
export function gameOnBoard(
  game: GameFile,
  { board, assumed, warnings }: BoardReading,
): BoardReading & { game: GameFile } {
  const remarks = new Remarks();
  const scaled = rulesToScale(game, board, remarks);
  const rules =
    Object.keys(scaled).length > 0 && (isRecord(game.rules) || !game.rules)
      ? { rules: { ...scaled, ...game.rules } }
      : {};
  return {
    game: { ...game, board, ...rules },
    board,
    assumed: [...assumed, ...remarks.assumed],
    warnings,
  };
}

export type BoardResult = ResultHeader & BoardReading;

export function boardResult(base: GameFile, reading: BoardReading): BoardResult {
  const { game, ...all } = gameOnBoard(base, reading);
  return { ...resultHeader(readSetup(game)), ...all };
}

/** What looks like a slip in a board, and then all that was assumed in reading it, a line each. */
export function listRemarks({ assumed, warnings }: BoardReading): string[] {
  return [
    ...warnings.map((each) => `warning: ${each}`),
    ...assumed.map((each) => `assumed: ${each}`),
  ];
}
