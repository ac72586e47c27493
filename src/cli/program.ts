import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { MANIFEST } from '../formats/installed.js';
import COMMANDS from '../library/table.js';
import { InputError, errorMessage } from '../rules/errors.js';
import { answer } from './answer.js';
import { board } from './commands/board.js';
import { compare } from './commands/compare.js';
import { addGym } from './commands/gym.js';
import { list } from './commands/list.js';
import { play } from './commands/play.js';
import { addServe } from './commands/serve.js';
import { simulate } from './commands/simulate.js';
import { tune } from './commands/tune.js';
import { addWorker } from './commands/worker.js';
import { addCommand, type CommandCall } from './flags.js';
import { warn } from './output.js';

export const FAILED = 1;
const BAD_INPUT = 2;

const EXAMPLES = `
Examples:
  rentier
  rentier compare --preset classic --vs pot=500
  rentier play examples/under-way.yaml --seed 1

Each command has its own options and examples: rentier compare --help`;

/** The commands that do more with their flags than `answer` does, such as reading or writing other files. */
const OWN_ACTIONS: Partial<Record<string, (call: CommandCall) => Promise<void>>> = {
  simulate,
  play,
  compare,
  board,
  tune,
  list,
};

function buildProgram(): Command {
  const { version } = JSON.parse(readFileSync(MANIFEST, 'utf8')) as { version: string };
  const program = new Command('rentier')
    .description(
      'A simulator and strategy laboratory for Monopoly-like games. With no command, it simulates.',
    )
    .version(version)
    .exitOverride()
    .configureOutput({
      outputError: (text) =>
        warn(
          text
            .replace(/^error: /, '')
            .trim()
            .replace(/\n/g, ' '),
        ),
    })
    .addHelpText('after', EXAMPLES);
  for (const command of Object.values(COMMANDS))
    addCommand(program, command, OWN_ACTIONS[command.name] ?? answer);
  addServe(program);
  addWorker(program);
  addGym(program);
  return program;
}

/** A message names only the first few of a long list. */
const withListHint = (message: string) =>
  /unknown switch.* more\.$/.test(message)
    ? `${message} "rentier list switches" explains each.`
    : message;

/** Carries out a command line. Gives the exit code of one that failed. */
export async function runProgram(args: readonly string[]): Promise<number | undefined> {
  try {
    await buildProgram().parseAsync(args, { from: 'user' });
    return undefined;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
    warn(withListHint(errorMessage(error)));
    return error instanceof InputError ? BAD_INPUT : FAILED;
  }
}
