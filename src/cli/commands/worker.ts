import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { ENGINE } from '../../engine/version.js';
import { WHERE_TO_PLAY } from '../../run/options.js';
import { counted } from '../../views/wording.js';
import { makeParser } from '../flags.js';
import { warn } from '../output.js';

interface WorkerFlags {
  queue: string;
  threads?: number;
}

async function run({ queue, threads = availableParallelism() }: WorkerFlags): Promise<void> {
  const { startWorker } = await import('../../run/queue/worker.js');
  const worker = await startWorker(queue, threads, warn);
  // The handlers stay, since npm passes on a Ctrl-C that the terminal has already sent.
  const stopped = new Promise((stop) => process.on('SIGINT', stop).on('SIGTERM', stop));
  process.stdout.write(
    `Worker ready at ${worker.label}: engine ${ENGINE}, ${counted(threads, 'thread')} (Ctrl-C stops it)\n`,
  );
  await stopped;
  await worker.close();
  // BullMQ may still be waiting for a Redis that has gone.
  process.exit();
}

export function addWorker(program: Command): void {
  program
    .command('worker')
    .description('play the games of runs that were given --queue')
    .requiredOption('--queue <address>', 'the Redis to take work from: redis://HOST:PORT')
    .option(
      '--threads <count>',
      'threads to play on (default: every core)',
      makeParser('--threads', WHERE_TO_PLAY.threads),
    )
    .action(run);
}
