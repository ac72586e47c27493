// A command's declaration as commander takes it, and what the user then gave.
import { Argument, type Command as Program, Option as Flag } from 'commander';
import type { Output } from '../formats/outputs.js';
import type { Command } from '../library/command.js';
import { grouped, InputError } from '../rules/errors.js';
import { Field } from '../rules/field.js';
import type { Given, Option, Options } from '../rules/option.js';
import { type Defer, resultFirst } from './writing.js';

export type FlagsOf<Declared extends Options> = Given<Declared, 'request'>;

/** One use of a command. */
export interface CommandCall<Flags = object> {
  readonly command: Command;
  /** The flags and arguments that were given, checked, by their options' names. */
  readonly flags: Flags;
  /** The files that those name to be written. */
  readonly outputs: readonly Output[];
  readonly defer: Defer;
  /** The names of all commands, in case this one's file is one of them mistyped. */
  readonly commandNames: readonly string[];
}

/** Such as `--games`. An argument has none. */
export const longFlag = ({ flag = '' }: Option) => /--[\w-]+/.exec(flag)?.[0];

export const makeParser =
  <Value>(flag: string, { read }: Option<Value>) =>
  (value: string) =>
    read(new Field(value, flag));

function helpText({ help = '', default: value }: Option): string {
  if (typeof value === 'number') return `${help} (default: ${grouped(value)})`;
  return typeof value === 'string' ? `${help} (default: ${value})` : help;
}

function makeFlag(written: string, long: string, option: Option): Flag {
  const flag = new Flag(written, helpText(option));
  if (option.group) flag.helpGroup(option.group);
  if (option.repeats) return flag.argParser((value, earlier: string[] = []) => [...earlier, value]);
  if (flag.isBoolean()) return flag;
  return flag.argParser((value, earlier: unknown) => {
    if (option.once && earlier !== undefined)
      throw new InputError('this is given twice: ask one question at a time.', long);
    return makeParser(long, option)(value);
  });
}

/** Of two outputs that are one file, the earlier is refused. So those that may hold something already come last. */
function listOutputs(options: Options, flags: Record<string, unknown>): Output[] {
  const rank = ({ only, writes }: Option) => (writes?.mayReplace ? 2 : only === 'cli' ? 0 : 1);
  return Object.entries(options)
    .sort(([, a], [, b]) => rank(a) - rank(b))
    .flatMap(([name, option]) => {
      const file = flags[name];
      if (!option.writes || typeof file !== 'string') return [];
      return [{ file, place: `${longFlag(option)} ${file}`, ...option.writes }];
    });
}

/** The first to be added is the one that runs when none is named. */
export function addCommand(
  program: Program,
  command: Command,
  act: (call: CommandCall) => Promise<void>,
): void {
  const { name, help, examples, options } = command;
  if (help === undefined) return;
  const added = program.command(name, { isDefault: program.commands.length === 0 });
  added.description(help);
  if (examples) added.addHelpText('after', `\nExamples:${examples}`);
  const values: [name: string, value: () => unknown][] = [];
  for (const [name, option] of Object.entries(options)) {
    if (option.flag === undefined) continue;
    const long = longFlag(option);
    if (long === undefined) {
      const place = added.registeredArguments.length;
      added.addArgument(new Argument(option.flag, option.help).argParser(makeParser('', option)));
      values.push([name, (): unknown => added.processedArgs[place]]);
    } else {
      const flag = makeFlag(option.flag, long, option);
      added.addOption(flag);
      values.push([name, (): unknown => added.getOptionValue(flag.attributeName())]);
    }
  }
  added.action(() => {
    const flags = Object.fromEntries(values.map(([name, value]) => [name, value()]));
    const outputs = listOutputs(options, flags);
    const commandNames = program.commands.map((each) => each.name());
    return resultFirst((defer) => act({ command, flags, outputs, defer, commandNames }));
  });
}
