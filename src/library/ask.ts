// A command as the library and the command line ask it: on this machine, with its files and threads.
import type { Declaration } from '../commands/command.js';
import { checkOneGame, isTranscriptText, playedIn } from '../commands/options.js';
import { listRemarks } from '../formats/board/use.js';
import { type BoardOptions, withBoardLoaded } from '../formats/load.js';
import type { Output } from '../formats/outputs.js';
import { Field } from '../rules/field.js';
import type { GameFile } from '../rules/game-file.js';
import { isInLibrary, optionsWhere } from '../rules/option.js';
import { readGameKeys } from '../rules/played-game.js';
import { inlineRunner } from '../run/machine/inline.js';
import { outputsIn, running, withBots, withCheckpointEngine } from '../run/machine/running.js';
import type { BotOptions, RunOptions } from '../run/options.js';
import { type GameRecord, isGameRecord } from '../stepping/record.js';
import type { Command } from './command.js';

export const playsManyGames = ({ options }: Declaration) => Object.hasOwn(options, 'games');

export function checkOptionNames({ options }: Declaration, given: unknown): void {
  new Field(given, 'options').onlyKeys('option', Object.keys(optionsWhere(options, isInLibrary)));
}

/** The record of a played game. A transcript's board may have to be loaded. */
export async function loadPlayed(
  { options }: Declaration,
  written: GameRecord | string,
  loading: BoardOptions,
): Promise<GameRecord> {
  if (typeof written !== 'string') return written;
  const { readHead } = await import('../transcript/seating.js');
  const { recordOfTranscript } = await import('../transcript/read.js');
  return recordOfTranscript(written, {
    ...playedIn(options),
    head: await withBoardLoaded(readHead(written), loading),
  });
}

type AskOptions = Omit<RunOptions, 'strategies'> & BotOptions;

const loadingFor = (
  options: AskOptions,
  outputs: readonly Output[] = outputsIn(options),
): BoardOptions => ({
  outputs,
  onReading: (reading) => listRemarks(reading).forEach((remark) => options.onNotice?.(remark)),
});

/** As the library asks: a played game may be in the game's place, or be the option `record`. */
export async function ask<Result>(
  command: Command<Result>,
  file: GameFile | GameRecord | string,
  given: object,
): Promise<Result> {
  checkOptionNames(command, given);
  const { record: asOption } = given as { record?: unknown };
  checkOneGame(file, asOption);
  const written = isTranscriptText(asOption) ? asOption : file;
  if (playedIn(command.options) && (typeof written === 'string' || isGameRecord(written))) {
    const record = await loadPlayed(command, written, loadingFor(given));
    return askAbout(command, record.game, { ...given, record });
  }
  return askAbout(command, readGameKeys(new Field(written)), given);
}

/** No board may be read from one of the `outputs`. By default, they are what the library itself writes. */
export async function askAbout<Result>(
  command: Command<Result>,
  file: GameFile,
  given: object,
  outputs?: readonly Output[],
): Promise<Result> {
  const options: AskOptions = given;
  const loading = loadingFor(options, outputs);
  const load = (game: GameFile) => withBoardLoaded(game, loading);
  const { work } = await command.work();
  const loaded = await withCheckpointEngine(await load(file), options, command.method);
  const game = command.withDefaults?.(loaded) ?? loaded;
  const { answer, changed } = (await work.withGamesLoaded?.(game, options, load)) ?? {
    answer: work.answer,
  };
  if (playsManyGames(command)) return running(command, game, { ...options, ...changed }, answer);
  return withBots(options, (strategies) =>
    answer(inlineRunner(strategies), game, { ...options, strategies }),
  );
}
