// A command as the library and the command line ask it: on this machine, with its files and threads.
import type { Declaration } from '../commands/command.js';
import { isTranscriptText, playedIn } from '../commands/options.js';
import { remarksOf } from '../formats/board/use.js';
import { type BoardOptions, withBoardLoaded } from '../formats/load.js';
import type { Output } from '../formats/outputs.js';
import { InputError } from '../rules/errors.js';
import { Field } from '../rules/field.js';
import type { GameFile } from '../rules/game-file.js';
import { isInLibrary, optionsWhere } from '../rules/option.js';
import { inlineRunner } from '../run/machine/inline.js';
import { outputsIn, running, withBots, withCheckpointEngine } from '../run/machine/running.js';
import type { BotOptions, RunOptions } from '../run/options.js';
import { type GameRecord, isGameRecord } from '../stepping/record.js';
import type { Command } from './command.js';

export const playsManyGames = ({ options }: Declaration) => Object.hasOwn(options, 'games');

export function checkOptionNames({ options }: Declaration, given: unknown): void {
  new Field(given, 'options').onlyKeys('option', Object.keys(optionsWhere(options, isInLibrary)));
}

/** The record of a played game, if the command takes one. A transcript's board may have to be loaded. */
export async function loadPlayed(
  { name, options }: Declaration,
  written: GameRecord | string,
  loading: BoardOptions,
): Promise<GameRecord> {
  const reading = playedIn(options);
  if (!reading)
    throw new InputError(`this is the record of a played game, and ${name} takes a game file.`);
  if (typeof written !== 'string') return written;
  const { headOf } = await import('../transcript/seating.js');
  const { recordOfTranscript } = await import('../transcript/read.js');
  return recordOfTranscript(written, {
    ...reading,
    head: await withBoardLoaded(headOf(written), loading),
  });
}

/** No board may be read from one of the `outputs`. By default, they are what the library itself writes. */
export async function ask<Result>(
  command: Command<Result>,
  file: GameFile | GameRecord | string,
  given: object,
  outputs?: readonly Output[],
): Promise<Result> {
  checkOptionNames(command, given);
  const options: Omit<RunOptions, 'strategies'> & BotOptions = given;
  const loading: BoardOptions = {
    outputs: outputs ?? outputsIn(options),
    onReading: (reading) => remarksOf(reading).forEach((remark) => options.onNotice?.(remark)),
  };
  const { record: asOption } = given as { record?: unknown };
  if (typeof file === 'string' || isGameRecord(file)) {
    const record = await loadPlayed(command, file, loading);
    return ask(command, record.game, { ...given, record }, outputs);
  }
  if (isTranscriptText(asOption)) return ask(command, asOption, given, outputs);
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
