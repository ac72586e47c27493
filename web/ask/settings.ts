// What a comparison can change and a search can vary.
import { ENGINE } from '../../src/engine/version.js';
import type { GameFile } from '../../src/rules/game-file.js';
import { printedBoard } from '../../src/rules/presets.js';
import type { Setup } from '../../src/rules/setup.js';
import { SWITCH_NAMES, SWITCHES } from '../../src/rules/switches.js';
import { chooseStrategies, builtInStrategies } from '../../src/strategies/registry.js';
import { splitAtEquals } from '../phrases.js';

export interface Changeable {
  readonly path: string;
  readonly help?: string;
  readonly current?: unknown;
  readonly choices?: readonly unknown[];
  /** Set where it takes whole numbers. */
  readonly range?: readonly [number, number];
  /** The values worth searching, where they are declared. */
  readonly search?: { readonly from: number; readonly to: number; readonly step: number };
}

/** Several settings in one text: a space before the next `PATH=` parts them. */
export const splitSettings = (text: string) =>
  text
    .split(/[\s;]+(?=[\w.]+=)/)
    .map((each) => each.trim())
    .filter(Boolean);

/** The same settings with one given a value, in its place if it has one, or taken out. */
export function withSetting(text: string, path: string, value: string | null): string {
  const values = new Map(splitSettings(text).map(splitAtEquals));
  if (value === null) values.delete(path);
  else values.set(path, value);
  return [...values].map((parts) => parts.join('=')).join(' ');
}

export function changeables(setup: Setup, game: GameFile): Changeable[] {
  const { rules, players, engine } = setup;
  const ofRules = SWITCH_NAMES.map((path): Changeable => {
    const declared = SWITCHES[path];
    return {
      path,
      help: declared.help,
      current: rules[path],
      ...(declared.type === 'boolean' && { choices: [true, false] }),
      ...(declared.type === 'choice' && { choices: declared.choices }),
      ...(declared.type === 'integer' && { range: [declared.min, declared.max] }),
    };
  });
  const ofPlayers = chooseStrategies(setup).flatMap(({ definition, settings }, seat) => [
    { path: `players.${seat}.cash`, current: players[seat].cash, range: [0, Infinity] as const },
    {
      path: `players.${seat}.strategy`,
      current: players[seat].strategy,
      choices: Object.keys(builtInStrategies(engine ?? ENGINE)),
    },
    ...Object.entries(seat === 0 ? (definition.parameters ?? {}) : {}).map(([name, declared]) => ({
      path: `players.${seat}.strategy.${name}`,
      help: declared.help,
      current: settings[name],
      ...('choices' in declared ? { choices: declared.choices } : { search: declared.search }),
    })),
  ]);
  // As printed, since a path counts the levels of rent that the rules leave out.
  const ofDeeds = printedBoard(game).squares.flatMap((square, index) => {
    if (!('price' in square)) return [];
    const rents = 'rent' in square ? square.rent : [];
    return [
      ['price', square.price] as const,
      ...rents.map((rent, level) => [`rent.${level}`, rent] as const),
    ].map(([key, current]) => ({
      path: `board.squares.${index}.${key}`,
      current,
      range: [0, Infinity] as const,
    }));
  });
  return [...ofRules, ...ofPlayers, ...ofDeeds];
}
