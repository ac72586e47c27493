import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Declaration } from '../commands/command.js';
import { type GAME, playedIn } from '../commands/options.js';
import { readEngine } from '../engine/version.js';
import type { BoardReading } from '../formats/board/read.js';
import { fileLabel, STANDARD_INPUT } from '../formats/files.js';
import { type BoardOptions, loadGame, loadWritten, withBoardLoaded } from '../formats/load.js';
import { checkOutputsDiffer } from '../formats/outputs.js';
import { loadPlayed, playsManyGames } from '../library/ask.js';
import { applySetting, pathKeys, readSetting, splitSetting, withPreset } from '../rules/amend.js';
import { InputError, quote, withPlace } from '../rules/errors.js';
import type { GameFile } from '../rules/game-file.js';
import { LIMITS } from '../rules/limits.js';
import { settingWarnings } from '../rules/number-names.js';
import { PRESET_NAMES, PRESETS } from '../rules/presets.js';
import { readSetup, type Setup } from '../rules/setup.js';
import { nearestName } from '../rules/suggest.js';
import { checkBotFiles } from '../run/bots/files.js';
import { openBots } from '../run/bots/open.js';
import { readBotSources } from '../run/bots/source.js';
import { withCheckpointEngine } from '../run/machine/running.js';
import type { RUN_OPTIONS } from '../run/options.js';
import { readRandomSetup } from '../run/random-setup.js';
import { type GameRecord, isGameRecord } from '../stepping/record.js';
import { chooseStrategies } from '../strategies/registry.js';
import { nameBots, warnOfSlowRun, withBotHint } from './bots.js';
import type { CommandCall, FlagsOf } from './flags.js';
import { tellReading, warn } from './output.js';
import { STANDARD_OUTPUT } from './writing.js';

export type GameFlags = FlagsOf<typeof GAME & Pick<typeof RUN_OPTIONS, 'games' | 'checkpoint'>>;

/** A mistyped command is taken for the default command's file, so say what was more likely meant. */
function checkIsNoCommand(file: string, commandNames: readonly string[]): void {
  if (existsSync(file) || !/^[a-z-]+$/i.test(file) || file === STANDARD_INPUT) return;
  const meant = nearestName(file, commandNames);
  const preset = nearestName(file, PRESET_NAMES);
  const hint = meant ? `the command ${quote(meant)}` : preset && `--preset ${preset}`;
  if (hint)
    throw new InputError(`there is no command or file named ${quote(file)}. Did you mean ${hint}?`);
}

/** The option or file that a wrong place in the game came from. */
function findSource(place: string, flags: GameFlags): string {
  const within = (path: string, outer: string) => `${path}.`.startsWith(`${outer}.`);
  const setting = flags.set?.findLast((each) => {
    const path = pathKeys(splitSetting(each)[0]).join('.');
    return within(place, path) || within(path, place);
  });
  if (setting) return `--set ${setting}`;
  if (flags.player && within(place, 'players')) return '--player';
  return flags.file === undefined ? '' : fileLabel(flags.file);
}

/** The game as its file has it, with its engine settled first: default entrants and bots' names depend on that. */
async function startingGame(
  game: GameFile,
  { file, set, checkpoint }: GameFlags,
  { method }: Declaration,
): Promise<GameFile> {
  const setting = set?.findLast((each) => /^\s*engine\s*=/.test(each));
  if (setting !== undefined)
    return {
      ...game,
      engine: withPlace(`--set ${setting}`, () => readEngine(applySetting({}, setting))),
    };
  if (file !== undefined) withPlace(fileLabel(file), () => readEngine(game));
  return withCheckpointEngine(game, { checkpoint, onNotice: warn }, method);
}

async function assemble(
  start: GameFile,
  flags: GameFlags,
  { withDefaults = (game) => game }: Declaration,
  loading: Pick<BoardOptions, 'onReading' | 'outputs'>,
): Promise<GameFile> {
  const { file, board, preset, columns, sheet } = flags;
  let game: GameFile = {
    ...start,
    ...(board !== undefined && { board }),
    ...(preset && { preset }),
  };
  const folder = board === undefined ? dirname(file ?? '.') : '.';
  const chosen = await withBoardLoaded(game, { folder, columns, sheet, ...loading });
  if (chosen === game && (columns ?? sheet) !== undefined)
    throw new InputError('--columns and --sheet say how to read a board file, but none is given.');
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
      loading,
    );
  }
  return game;
}

export interface ChosenGame {
  game: GameFile;
  setup: Setup;
  /** The bots' sources, by name. */
  strategies: Record<string, string>;
  /** Where the file is that of a played game. */
  record?: GameRecord;
}

/** The game that a command's file and flags describe, checked. */
export async function gameFrom(
  { command, flags, outputs, commandNames }: CommandCall<GameFlags>,
  onReading: (reading: BoardReading) => void = tellReading,
): Promise<ChosenGame> {
  if (flags.file !== undefined) checkIsNoCommand(flags.file, commandNames);
  await checkOutputsDiffer([...outputs, STANDARD_OUTPUT]);
  const { file = '' } = flags;
  const load = () =>
    playedIn(command.options)
      ? loadWritten(file, outputs, LIMITS.playedBytes)
      : loadGame(file, outputs);
  const written = flags.file === undefined ? {} : await load();
  const record =
    typeof written === 'string' || isGameRecord(written)
      ? await loadPlayed(command, written, { folder: dirname(file), onReading, outputs }).catch(
          (error: unknown) => {
            throw error instanceof InputError ? error.inside(fileLabel(file)) : error;
          },
        )
      : undefined;
  if (record && (flags.set ?? flags.player ?? flags.players ?? flags.preset ?? flags.board))
    throw new InputError(
      'a played game cannot be changed: leave out --set, -p, --players, --preset and --board.',
    );
  const given = record ? record.game : (written as GameFile);
  const start = await startingGame(given, flags, command);
  const { player, strategies } = nameBots(flags, readEngine(start));
  const game = await assemble(start, { ...flags, player }, command, { onReading, outputs });
  const sources = readBotSources({ ...flags, strategies });
  await checkBotFiles(sources, outputs);
  const loaded = await openBots(sources);
  try {
    const setup = command.takesScriptedDice || record ? readSetup(game) : readRandomSetup(game);
    if (!record) chooseStrategies(setup, loaded.strategies);
    for (const warning of settingWarnings(flags.set?.map(readSetting) ?? [], setup))
      warn(`warning: ${warning}`);
    if (playsManyGames(command) && flags.games === undefined) warnOfSlowRun(strategies);
    return { game, setup, strategies, record };
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(withBotHint(error, game).message, findSource(error.place, flags))
      : error;
  }
}
