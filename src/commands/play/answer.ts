import { isRecord } from '../../rules/field.js';
import type { GameFile } from '../../rules/game-file.js';
import { readSetup } from '../../rules/setup.js';
import { type PlayResult, tellGame, tellRecord } from '../../run/play.js';
import { turnCeiling } from '../../stats/summary.js';
import { type GameRecord, readRecord } from '../../stepping/record.js';
import type { CommandOptions, Work } from '../command.js';
import type { PLAY } from './command.js';

type PlayValues = CommandOptions<typeof PLAY>;

function told(game: GameFile, options: PlayValues, takeEvents?: (events: object[]) => void) {
  if (!isRecord(options.record)) return tellGame(game, options as { record?: boolean }, takeEvents);
  const result = tellRecord(options.record as GameRecord);
  takeEvents?.(result.events.splice(0));
  return result;
}

export const work: Work<PlayValues, PlayResult> = {
  answer: (_runner, game, options) => told(game, options),
  turns: (game, { record }) =>
    isRecord(record) ? readRecord(record).stepper.game.turns : turnCeiling(readSetup(game)),
  tell: (game, options, events) => ({ ...told(game, options, (some) => events.add(some)), events }),
};
