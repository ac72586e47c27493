// What every command does with its flags: chooses the game, asks, and shows the answer.
import { askAbout, playsManyGames } from '../library/ask.js';
import type { Command } from '../library/command.js';
import { InputError } from '../rules/errors.js';
import { isInLibrary, optionsWhere } from '../rules/option.js';
import type { Setup } from '../rules/setup.js';
import { shownResult, shownSetup } from '../views/names.js';
import type { Viewing } from '../views/report/report.js';
import { reportText } from '../views/text/report.js';
import { type CommandCall, longFlag } from './flags.js';
import { type ChosenGame, type GameFlags, gameFrom } from './game-options.js';
import { longRun } from './long-run.js';
import { print, warn } from './output.js';
import { withReport } from './report.js';

/** Asks as the library would, with the flags as its options, and for a long run with progress and Ctrl-C. */
export function askWithFlags<Result extends object>(
  command: Command<Result>,
  { flags, outputs, defer }: CommandCall,
  { game, strategies, record }: ChosenGame,
  more: object = {},
): Promise<Result> {
  const taken = optionsWhere(command.options, isInLibrary);
  const options = Object.fromEntries(
    Object.entries({
      ...flags,
      strategies,
      onNotice: warn,
      ...more,
      ...(record && { record }),
    }).filter(([name]) => Object.hasOwn(taken, name)),
  );
  /** The library names an option without its dashes. */
  function blameFlag(error: unknown): never {
    if (!(error instanceof InputError) || outputs.some(({ file }) => file === error.place))
      throw error;
    const [name] = error.place.split(/[ .]/);
    const flag = Object.hasOwn(taken, name) && longFlag(taken[name]);
    throw flag ? new InputError(error.problem, error.place.replace(name, flag)) : error;
  }
  const asking = (controls = {}) =>
    askAbout(command, game, { ...options, ...controls }, outputs).catch(blameFlag);
  return playsManyGames(command) ? longRun(asking, defer) : asking();
}

/** For a command whose flags name files of its own: it asks, with any options that it makes of them. */
type Asking = (askWith: (more?: object) => Promise<object>, setup: Setup) => Promise<object>;

export async function answer(
  call: CommandCall<GameFlags & Viewing & { json?: boolean; report?: string }>,
  asking: Asking = (askWith) => askWith(),
): Promise<void> {
  const { command, flags, defer } = call;
  const chosen = await gameFrom(call);
  const { setup } = chosen;
  const shown = (result: object) => [shownResult(result, setup), shownSetup(setup)] as const;
  async function makeReport(result: object) {
    if (!command.report) throw new Error(`${command.name} has no report.`);
    return (await command.report()).report(...shown(result), flags);
  }
  const makeText = async (result: object) =>
    command.text
      ? (await command.text()).text(...shown(result))
      : reportText(await makeReport(result));
  const work = () => asking((more) => askWithFlags(command, call, chosen, more), setup);
  const result = await withReport(flags.report, work, makeReport, defer);
  const text = flags.json ? '' : await makeText(result);
  print(result, flags.json, () => text);
}
