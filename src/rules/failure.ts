import { InputError, errorMessage } from './errors.js';

/** An error from within a game, with what it takes to play that game again. */
export function failureInGame(error: unknown, seed: number, gameNumber: number): Error {
  const game = `game ${gameNumber} of seed ${seed}`;
  if (error instanceof InputError)
    return error.place === '' ? new InputError(error.problem, game) : error;
  return new Error(`${game}: ${errorMessage(error)}`, { cause: error });
}
