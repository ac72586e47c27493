import type { Command } from 'commander';
import { LIMITS } from '../rules/limits.js';
import { wholeNumber } from './game-options.js';
import { warn } from './output.js';

export interface RunFlags {
  seed?: number;
  games?: number;
  threads?: number;
  queue?: string;
  checkpoint?: string;
  json?: boolean;
}

/** The library's options for what `takesRun` adds. */
export function runOptions(command: Command) {
  const { games, seed, threads, queue, checkpoint } = command.opts<RunFlags>();
  return { games, seed, threads, queue, checkpoint, onNotice: warn };
}

export function takesJson(command: Command): Command {
  return command.option('--json', 'print the result as JSON, and nothing else');
}

export function takesSeed(command: Command): Command {
  return command.option(
    '--seed <number>',
    'repeat a run (default: a fresh seed, which the result names)',
    wholeNumber('--seed', 0, LIMITS.seed),
  );
}

/** Adds the options of a command that plays many games. */
export function takesRun(command: Command, gamesHelp: string): Command {
  takesSeed(command)
    .option('-n, --games <count>', gamesHelp, wholeNumber('--games', 1, LIMITS.games))
    .option(
      '--threads <count>',
      'threads to play on (default: every core, where that gains)',
      wholeNumber('--threads', 1, LIMITS.threads),
    )
    .option('--checkpoint <file>', 'keep progress here; the same command then goes on from it')
    .option('--queue <address>', 'play on `rentier worker` processes, through redis://…');
  return takesJson(command);
}
