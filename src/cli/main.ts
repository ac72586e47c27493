#!/usr/bin/env node
import { describeCause } from '../formats/files.js';
import { uncaughtMessage } from '../run/bots/watch.js';
import { exit, exitOnceSent, exitSoon } from './exit.js';
import { warn } from './output.js';
import { FAILED, runProgram } from './program.js';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` closes the pipe when it has had enough, which is no failure.
  if (error.code === 'EPIPE') exit();
  warn(`cannot write to standard output: ${describeCause(error)}.`);
  exit(FAILED);
});

let failed = false;
process.on('uncaughtException', (error) => {
  // A bot's work may fail once for each game.
  if (!failed) warn(uncaughtMessage(error));
  failed = true;
  void exitOnceSent(FAILED);
});

process.exitCode = (await runProgram(process.argv.slice(2))) ?? process.exitCode;
void exitSoon();
