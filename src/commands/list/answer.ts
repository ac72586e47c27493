import { isDeed } from '../../rules/board.js';
import { BOARD_NAMES } from '../../rules/boards/index.js';
import { Field } from '../../rules/field.js';
import { PRESET_NAMES, PRESETS } from '../../rules/presets.js';
import { readBoard } from '../../rules/read-board.js';
import { SWITCH_NAMES, SWITCHES } from '../../rules/switches.js';
import { STRATEGIES } from '../../strategies/registry.js';
import type { CommandOptions, Work } from '../command.js';
import { LIST, type ListName } from './command.js';

/** All that is built in, as a copy that the caller may change. */
function catalogue() {
  return structuredClone({
    presets: PRESET_NAMES.map((name) => ({ name, ...PRESETS[name] })),
    switches: SWITCH_NAMES.map((name) => ({ name, ...SWITCHES[name] })),
    boards: BOARD_NAMES.map((name) => {
      const board = readBoard(new Field(name));
      return {
        name,
        title: board.name,
        squares: board.squares.length,
        deeds: board.squares.filter(isDeed).length,
      };
    }),
    strategies: Object.entries(STRATEGIES).map(([name, { help = '', parameters = {} }]) => ({
      name,
      help,
      parameters: Object.entries(parameters).map(([key, parameter]) => ({
        name: key,
        ...parameter,
      })),
    })),
  });
}

export type Catalogue = ReturnType<typeof catalogue>;

/** Every list, or only one. */
export function listed(which: unknown): Partial<Catalogue> {
  if (which === undefined) return catalogue();
  const name = LIST.options.which.read(new Field(which));
  return { [name]: catalogue()[name] };
}

export const work: Work<
  CommandOptions<typeof LIST>,
  { [Name in ListName]?: { name: string }[] }
> = {
  answer: (_runner, _game, { which }) => listed(which),
};
