import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import { readRandomSetup } from '../analysis/simulate.js';
import { fileLabel, STANDARD_INPUT } from '../formats/files.js';
import { loadBoard, loadGame, withBoardLoaded } from '../formats/load.js';
import { applySetting, pathKeys, splitSetting, withPreset } from '../rules/amend.js';
import { InputError, quote, withPlace } from '../rules/errors.js';
import { Field } from '../rules/field.js';
import type { GameFile } from '../rules/game-file.js';
import { LIMITS } from '../rules/limits.js';
import { PRESET_NAMES, PRESETS } from '../rules/presets.js';
import { readSetup, type Setup } from '../rules/setup.js';
import { nearestName } from '../rules/suggest.js';
import { openBots } from '../runners/bots/open.js';
import { BOT_TIMEOUT, type BotOptions, readBotSources } from '../runners/bots/source.js';
import { chooseStrategies } from '../strategies/registry.js';
import { type BotFlags, nameBots, withBotHint } from './bots.js';
import { warn } from './output.js';

export interface GameFlags extends BotFlags {
  preset?: string;
  board?: string;
  player?: string[];
  players?: number;
  set?: string[];
}

export const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

export function wholeNumber(flag: string, min: number, max: number) {
  return (value: string) => new Field(value, flag).integer(min, max);
}

/** Adds the game file, and the options that build or amend a game. */
export function takesGame(command: Command): Command {
  return command
    .argument('[file]', 'a game file in JSON or YAML, or - for standard input')
    .optionsGroup('The game:')
    .option('--preset <name>', PRESET_NAMES.join(', '), (name) =>
      new Field(name, '--preset').oneOf('preset', PRESET_NAMES),
    )
    .option('--board <file>', "a board file, or a built-in board's name")
    .option(
      '-p, --player <strategy>',
      'a player, such as buyer:reserve=300, ./bot.mjs or exec:COMMAND; repeat it for each',
      repeated,
    )
    .option(
      '--players <count>',
      'this many players, going round the strategies',
      wholeNumber('--players', LIMITS.players.min, LIMITS.players.max),
    )
    .option(
      '--set <path=value>',
      'change one thing, such as pot=500 or players.0.cash=900; may be repeated',
      repeated,
    )
    .optionsGroup('Bots:')
    .option('--bot <name=source>', 'name a module or exec:COMMAND; may be repeated', repeated)
    .option(
      '--bot-timeout <seconds>',
      `a program's time for each answer (default: ${BOT_TIMEOUT.default})`,
      (value) => new Field(value, '--bot-timeout').number(BOT_TIMEOUT.min, BOT_TIMEOUT.max),
    )
    .option('--forfeit', "a program's bad answer loses it the game, and the run goes on")
    .optionsGroup('Options:');
}

/** A mistyped command is taken for the default command's file, so say what was more likely meant. */
function checkIsNoCommand(file: string, command: Command): void {
  if (existsSync(file) || !/^[a-z-]+$/i.test(file) || file === STANDARD_INPUT) return;
  const meant = nearestName(file, command.parent?.commands.map((other) => other.name()) ?? []);
  const preset = nearestName(file, PRESET_NAMES);
  const hint = meant ? `the command ${quote(meant)}` : preset && `--preset ${preset}`;
  if (hint)
    throw new InputError(`there is no command or file named ${quote(file)}. Did you mean ${hint}?`);
}

/** The option or file that a wrong place in the game came from. */
function sourceOf(place: string, file: string | undefined, flags: GameFlags): string {
  const within = (path: string, outer: string) => `${path}.`.startsWith(`${outer}.`);
  const setting = flags.set?.findLast((each) => {
    const path = pathKeys(splitSetting(each)[0]).join('.');
    return within(place, path) || within(path, place);
  });
  if (setting) return `--set ${setting}`;
  if (flags.player && within(place, 'players')) return '--player';
  return file === undefined ? '' : fileLabel(file);
}

/** Fills in a command's own defaults, before `-p` and `--set` apply. */
type Defaults = (game: GameFile) => GameFile;

async function assemble(
  file: string | undefined,
  flags: GameFlags,
  withDefaults: Defaults,
): Promise<GameFile> {
  let game = file === undefined ? {} : await loadGame(file);
  if (flags.board !== undefined) game = { ...game, board: await loadBoard(flags.board) };
  else game = await withBoardLoaded(game, dirname(file ?? '.'));
  const chosen = { ...game, ...(flags.preset && { preset: flags.preset }) };
  const settled = withPlace(file === undefined ? '' : fileLabel(file), () =>
    withPreset(withDefaults(chosen)),
  );
  game = settled;
  if (flags.player ?? flags.players) {
    const strategies = flags.player ?? PRESETS[settled.preset].players;
    const length = flags.players ?? strategies.length;
    if (flags.player && length < strategies.length) {
      throw new InputError(
        `this is fewer than the ${strategies.length} players given by -p.`,
        `--players ${length}`,
      );
    }
    if (chosen.players)
      warn(
        `${flags.player ? '-p' : '--players'} replaces the file's players, with their cash and deeds. To keep them, use --set players.0.strategy=NAME.`,
      );
    game = {
      ...game,
      players: Array.from({ length }, (_, seat) => strategies[seat % strategies.length]),
    };
  }
  for (const setting of flags.set ?? []) {
    const before = game;
    game = await withBoardLoaded(
      withPlace(`--set ${setting}`, () => applySetting(before, setting)),
    );
  }
  return game;
}

/** The game that a command's file and options describe, checked, and the library's options for its bots. */
export async function gameFrom(
  command: Command,
  withDefaults: Defaults = (game) => game,
): Promise<{ game: GameFile; setup: Setup; bots: BotOptions }> {
  const file = command.args.at(0);
  const flags = command.opts<GameFlags>();
  if (file !== undefined) checkIsNoCommand(file, command);
  const { player, strategies } = nameBots(flags);
  const bots = { strategies, forfeit: flags.forfeit, botTimeout: flags.botTimeout };
  const game = await assemble(file, { ...flags, player }, withDefaults);
  const loaded = await openBots(readBotSources(bots));
  try {
    const setup = command.name() === 'play' ? readSetup(game) : readRandomSetup(game);
    chooseStrategies(setup, loaded.strategies);
    return { game, setup, bots };
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(withBotHint(error, game).message, sourceOf(error.place, file, flags))
      : error;
  }
}
