import type { TuneResult } from '../../commands/tune/answer.js';
import type { TUNE } from '../../commands/tune/command.js';
import { answer } from '../answer.js';
import { boardFormat } from '../board-format.js';
import type { CommandCall, FlagsOf } from '../flags.js';
import { warn } from '../output.js';
import { writeOutput } from '../writing.js';

export async function tune(call: CommandCall<FlagsOf<typeof TUNE.options>>): Promise<void> {
  const { out, json } = call.flags;
  if (out === undefined) {
    let result: TuneResult | undefined;
    await answer(call, async (askWith) => (result = (await askWith()) as TuneResult));
    if (!json && result?.changes.length)
      warn('to keep the tuned board, repeat this with --out tuned.csv');
    return;
  }
  const format = await boardFormat(out);
  return answer(call, (askWith) =>
    writeOutput(
      out,
      async (append) => {
        const result = (await askWith()) as TuneResult;
        await append(format(result.board));
        return result;
      },
      call.defer,
    ),
  );
}
