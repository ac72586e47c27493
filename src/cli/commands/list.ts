import type { Command } from 'commander';
import { catalogue, LISTS } from '../../analysis/list.js';
import { Field } from '../../rules/field.js';
import { print } from '../output.js';
import { takesJson } from '../run-options.js';

async function run(which: string | undefined, { json }: { json?: boolean }): Promise<void> {
  const all = catalogue();
  const only = which === undefined ? null : new Field(which).oneOf('list', LISTS);
  const result = only ? { [only]: all[only] } : all;
  const { listText } = await import('../../views/text/list.js');
  print(result, json, () => listText(result));
}

export function addList(program: Command): void {
  const command = program
    .command('list')
    .description('show the presets, switches, boards and strategies');
  takesJson(command.argument('[which]', `only one of ${LISTS.join(', ')}`)).action(run);
}
