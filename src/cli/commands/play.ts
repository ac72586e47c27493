import type { Command } from 'commander';
import { play } from '../../library.js';
import { LIMITS } from '../../rules/limits.js';
import { gameFrom, takesGame, wholeNumber } from '../game-options.js';
import { print } from '../output.js';
import { takesJson, takesSeed } from '../run-options.js';

interface Flags {
  seed?: number;
  gameNumber?: number;
  json?: boolean;
}

async function run(command: Command): Promise<void> {
  const { seed, gameNumber, json } = command.opts<Flags>();
  const { game, setup } = await gameFrom(command);
  const result = await play(game, { seed, gameNumber });
  const { playText } = await import('../../views/text/play.js');
  print(result, json, () => playText(result, setup));
}

export function addPlay(program: Command): void {
  const command = program.command('play').description('tell one game, turn by turn');
  takesSeed(takesGame(command)).option(
    '--game-number <number>',
    'which game of the seed, as simulate counts them (default: 1)',
    wholeNumber('--game-number', 1, LIMITS.games),
  );
  takesJson(command).action(() => run(command));
}
