import type { PLAY } from '../../commands/play/command.js';
import { InputError } from '../../rules/errors.js';
import { LIMITS } from '../../rules/limits.js';
import type { PlayResult } from '../../run/play.js';
import type { GameRecord } from '../../stepping/record.js';
import { answer } from '../answer.js';
import type { CommandCall, FlagsOf } from '../flags.js';
import { writeOutput } from '../writing.js';

async function formatRecord(record: GameRecord, path: string): Promise<string> {
  const text = /\.txt$/i.test(path)
    ? (await import('../../transcript/write.js')).writeTranscript(record)
    : `${JSON.stringify(record)}\n`;
  if (Buffer.byteLength(text) <= LIMITS.playedBytes) return text;
  throw new InputError(
    `this game is past the limit of ${LIMITS.playedBytes / 1e6} MB for a saved one: lower maxRounds or maxTurns.`,
    `--save ${path}`,
  );
}

export function play(call: CommandCall<FlagsOf<typeof PLAY.options>>): Promise<void> {
  const { save } = call.flags;
  return answer(call, (askWith) => {
    async function told(keep?: (record: GameRecord) => Promise<void>) {
      const { record, ...result } = (await askWith(keep && { record: true })) as PlayResult;
      if (record) await keep?.(record);
      return result;
    }
    if (save === undefined) return told();
    return writeOutput(
      save,
      (append) => told(async (record) => append(await formatRecord(record, save))),
      call.defer,
    );
  });
}
