import type { SIMULATE } from '../../commands/simulate/command.js';
import { readEngine } from '../../engine/version.js';
import type { SimulateOptions } from '../../library/table.js';
import { InputError } from '../../rules/errors.js';
import type { SimulateResult } from '../../stats/summary.js';
import { answer } from '../answer.js';
import type { CommandCall, FlagsOf } from '../flags.js';
import { writeOutput } from '../writing.js';

export function simulate(call: CommandCall<FlagsOf<typeof SIMULATE.options>>): Promise<void> {
  const { each, report, statistic, timelineCsv } = call.flags;
  if (statistic !== undefined && report === undefined)
    throw new InputError(
      'this chooses what a heat map shows, so it needs --report.',
      '--statistic',
    );
  return answer(call, (askWith, setup) => {
    const ask = (options: SimulateOptions) => askWith(options) as Promise<SimulateResult>;

    async function withRows(options: SimulateOptions): Promise<SimulateResult> {
      if (each === undefined) return ask(options);
      const format = (await import('../../formats/rows.js')).rowFormat(each);
      return writeOutput(
        each,
        (append) =>
          ask({
            ...options,
            onRows: (rows, seed) => append(format(rows, seed, readEngine(setup))),
          }),
        call.defer,
      );
    }

    if (timelineCsv === undefined) return withRows({});
    return writeOutput(
      timelineCsv,
      async (append) => {
        const result = await withRows({ timeline: true });
        await append(async () => (await import('../../formats/timeline.js')).timelineCsv(result));
        return result;
      },
      call.defer,
    );
  });
}
