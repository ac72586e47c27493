import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { loadGame, withBoardLoaded } from '../../formats/load.js';
import { BOARD_NAMES } from '../../rules/boards/index.js';
import { InputError } from '../../rules/errors.js';
import { PRESET_NAMES } from '../../rules/presets.js';
import { answer } from '../answer.js';
import type { CommandCall } from '../flags.js';
import type { GameFlags } from '../game-options.js';
import { tellReading } from '../output.js';

const SPREADSHEET = /\.(csv|tsv|xlsx|txt)$/i;

/** A preset or a board may stand alone for the change to it. What is left is a game file. */
function spelledOut(given: string): string {
  if (given.includes('=')) return given;
  const names = (known: readonly string[]) => known.includes(given) && !existsSync(given);
  if (names(PRESET_NAMES)) return `preset=${given}`;
  return SPREADSHEET.test(given) || names(BOARD_NAMES) ? `board=${given}` : given;
}

export function compare(call: CommandCall<GameFlags & { vs?: string[] }>): Promise<void> {
  const given = (call.flags.vs ?? []).map(spelledOut);
  const vs = given.filter((each) => each.includes('='));
  const [file, ...more] = given.filter((each) => !each.includes('='));
  if (given.length === 0)
    throw new InputError('say what to compare with, such as --vs pot=500, or --vs FILE.');
  if (more.length > 0)
    throw new InputError(
      'give one file at most, and write a change as PATH=VALUE.',
      `--vs ${more[0]}`,
    );
  const { outputs } = call;
  return answer(call, async (askWith) => {
    if (file === undefined) return askWith({ vs });
    const loading = { outputs, folder: dirname(file), onReading: tellReading };
    return askWith({ vs, against: await withBoardLoaded(await loadGame(file, outputs), loading) });
  });
}
