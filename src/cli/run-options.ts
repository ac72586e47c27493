import type { Command } from 'commander';
import { LIMITS } from '../rules/limits.js';
import { wholeNumber } from './game-options.js';

export interface RunFlags {
  seed?: number;
  games?: number;
  threads?: number;
  json?: boolean;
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
    );
  return takesJson(command);
}
