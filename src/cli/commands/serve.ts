import type { Command } from 'commander';
import { errorMessage } from '../../rules/errors.js';
import { Field } from '../../rules/field.js';
import { whole } from '../../rules/option.js';
import { makeParser } from '../flags.js';
import { warn } from '../output.js';

const HIGHEST_PORT = 65_535;

async function run({ port, host }: { port: number; host: string }): Promise<void> {
  const { startServer } = await import('../../server/server.js');
  const server = await startServer({
    port,
    // To Node, an empty host means every address.
    host: new Field(host, '--host').text(),
    onFailure: (error) => warn(errorMessage(error)),
  });
  const stopped = new Promise((stop) => process.once('SIGINT', stop).once('SIGTERM', stop));
  process.stdout.write(`Rentier is at ${server.address} (Ctrl-C stops it)\n`);
  await stopped;
  await server.close();
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('serve the page and the HTTP API')
    .option(
      '--port <number>',
      'port to listen on; 0 picks a free one',
      makeParser('--port', whole(0, HIGHEST_PORT)),
      8080,
    )
    .option('--host <address>', 'address to listen on', '127.0.0.1')
    .action(run);
}
