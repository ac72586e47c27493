import { listed } from '../../commands/list/answer.js';
import type { LIST } from '../../commands/list/command.js';
import type { CommandCall, FlagsOf } from '../flags.js';
import { print } from '../output.js';

export async function list({ flags }: CommandCall<FlagsOf<typeof LIST.options>>): Promise<void> {
  const result = listed(flags.which);
  const { text } = await import('../../commands/list/text.js');
  print(result, flags.json, () => text(result));
}
