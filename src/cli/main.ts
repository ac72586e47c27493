#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { causeOf } from '../formats/files.js';
import { MANIFEST } from '../installed.js';
import { InputError, messageOf } from '../rules/errors.js';
import { printable } from '../views/text/terminal.js';
import { addList } from './commands/list.js';
import { addPlay } from './commands/play.js';
import { addSimulate } from './commands/simulate.js';

const FAILED = 1;
const BAD_INPUT = 2;

function complain(message: string): void {
  process.stderr.write(`rentier: ${printable(message)}\n`);
}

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
        complain(
          text
            .replace(/^error: /, '')
            .trim()
            .replace(/\n/g, ' '),
        ),
    })
    .addHelpText('after', '\nEach command has its own help, such as: rentier simulate --help');
  for (const add of [addSimulate, addPlay, addList]) add(program);
  return program;
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` closes the pipe when it has had enough, which is no failure.
  if (error.code === 'EPIPE') process.exit();
  complain(`cannot write to standard output: ${causeOf(error)}.`);
  process.exit(FAILED);
});

try {
  await buildProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else {
    complain(messageOf(error));
    process.exitCode = error instanceof InputError ? BAD_INPUT : FAILED;
  }
}
