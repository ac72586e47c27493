// The options that several commands share.
import { InputError } from '../rules/errors.js';
import { type Field, isRecord } from '../rules/field.js';
import { LIMITS } from '../rules/limits.js';
import {
  eachWith,
  nameOrNumber,
  oneOf,
  type Options,
  text,
  unchecked,
  whole,
  yesOrNo,
} from '../rules/option.js';
import { PRESET_NAMES } from '../rules/presets.js';
import { BOT_OPTIONS, RUN_OPTIONS } from '../run/options.js';
import type { GameRecord } from '../stepping/record.js';

const OF_THE_GAME = { group: 'The game:', only: 'cli' } as const;

export const path = unchecked<string>();
export const outputFile = { ...path, only: 'cli', writes: {} } as const;
const repeated = { ...unchecked<string[]>(), repeats: true } as const;

/** How to read a board file. */
export const READING = eachWith(
  { group: OF_THE_GAME.group },
  {
    columns: {
      ...text,
      flag: '--columns <list>',
      help: "what the board's columns are, such as name=2,price=Cost,rent=5-10",
    },
    sheet: {
      ...nameOrNumber,
      flag: '--sheet <name>',
      help: "the workbook's sheet that holds the board, by name or number",
    },
  },
);

export const RULES_AND_PLAYERS = eachWith(OF_THE_GAME, {
  preset: {
    ...oneOf('preset', PRESET_NAMES),
    flag: '--preset <name>',
    help: PRESET_NAMES.join(', '),
  },
  player: {
    ...repeated,
    flag: '-p, --player <strategy>',
    help: 'a player, such as buyer:reserve=300, ./bot.mjs or exec:COMMAND; repeat it for each',
  },
  players: {
    ...whole(LIMITS.players.min, LIMITS.players.max),
    flag: '--players <count>',
    help: 'this many players, going round the strategies',
  },
  set: {
    ...repeated,
    flag: '--set <path=value>',
    help: 'change one thing, such as pot=500 or players.0.cash=900; may be repeated',
  },
});

export const BOTS = eachWith(
  { group: 'Bots:' },
  {
    bot: {
      ...repeated,
      only: 'cli',
      flag: '--bot <name=source>',
      help: 'name a module or exec:COMMAND; may be repeated',
    },
    ...BOT_OPTIONS,
  },
);

/** The flags that build or amend a game, and its bots. The library and a request give the game whole. */
export const GAME = {
  ...eachWith(OF_THE_GAME, {
    file: { ...path, flag: '[file]', help: 'a game file in JSON or YAML, or - for standard input' },
    board: {
      ...path,
      flag: '--board <file>',
      help: "a spreadsheet or other board file, or a built-in board's name",
    },
    ...READING,
  }),
  ...RULES_AND_PLAYERS,
  ...BOTS,
};

/** For a command about a played game. The command line and the library also take it in the game's place. */
export const record = {
  ...unchecked<GameRecord | string>(),
  played: {},
  schema: {
    anyOf: [{ type: 'object' }, text.schema],
    description:
      "A game's record, as play gives it with record: true, or a transcript. It stands in for game, which must be left out",
  },
} as const;

/** Set where a command takes a record or a transcript. */
export const playedIn = (options: Options) =>
  Object.values(options).find(({ played }) => played)?.played;

/** Whether a played game is given as a transcript. A yes or no may be in quotes too. */
export const isTranscriptText = (value: unknown): value is string =>
  typeof value === 'string' && !/^\s*(true|false)\s*$/i.test(value);

/** A played game brings its own set-up, so a game beside it would be ignored. An empty one says nothing. */
export function checkOneGame(game: unknown, played: unknown): void {
  const isEmpty = isRecord(game) ? Object.keys(game).length === 0 : (game ?? null) === null;
  if (!isEmpty && (isRecord(played) || isTranscriptText(played)))
    throw new InputError(
      'a played game has its own set-up: give game or record, and not both.',
      'record',
    );
}

export const json = {
  ...yesOrNo,
  only: 'cli',
  flag: '--json',
  help: 'print the result as JSON, and nothing else',
} as const;

/** For a command that plays many games. `games` says what they are, and how many by default. */
export const manyGames = <Games extends Pick<Options[string], 'help' | 'default'>>(
  games: Games,
) => ({
  ...RUN_OPTIONS,
  games: { ...RUN_OPTIONS.games, ...games },
  json,
});

/** A `forCheckpoint`, where the time for a turn changes no game. */
export const withoutTurnSeconds = (options: object) => ({ ...options, turnSeconds: undefined });

/** For a report with a board in it. `picture` names what the board shows. */
export const reportWith = (picture: string) => ({
  ...outputFile,
  flag: '--report <file>',
  help: `write a report as .html, or ${picture} as .svg or .png`,
});

/** `what` names the file in a refusal. */
export const htmlFile = (what: string) => ({
  ...outputFile,
  read(field: Field) {
    const file = path.read(field);
    if (/[^/\\]\.html$/i.test(file)) return file;
    throw new InputError(`${what} must end in .html.`, `${field.place} ${file}`);
  },
});

export const htmlReport = (command: string) => ({
  ...htmlFile(`the report of ${command}`),
  flag: '--report <file>',
  help: 'write a report with charts, as .html',
});
