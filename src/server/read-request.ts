import { checkOneGame, isTranscriptText, playedIn } from '../commands/options.js';
import { gameSchema } from '../formats/game-schema.js';
import { InputError, errorMessage } from '../rules/errors.js';
import { Field, isRecord } from '../rules/field.js';
import type { GameFile } from '../rules/game-file.js';
import { readOptions } from '../rules/option.js';
import { readSetup } from '../rules/setup.js';
import { isGameRecord } from '../stepping/record.js';
import { chooseStrategies } from '../strategies/registry.js';
import { recordOfTranscript } from '../transcript/read.js';
import { SERVER_LIMITS } from './limits.js';
import type { Route } from './routes.js';

function nestsDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsDeeperThan(levels - 1, inner));
}

function parseBody(text: string): Record<string, unknown> {
  let body: unknown;
  try {
    body = JSON.parse(text);
  } catch (error) {
    throw new InputError(`the body is not JSON: ${errorMessage(error)}.`);
  }
  if (nestsDeeperThan(SERVER_LIMITS.nesting, body)) {
    throw new InputError(`the body is nested past the limit of ${SERVER_LIMITS.nesting} levels.`);
  }
  return isRecord(body) ? body : new Field(body, 'body').expected('keys with values, such as game');
}

/** Does a part of the checking that may be long, and may cut it off. Zod, which builds itself as it goes, could not survive that. */
export type CheckRunner = <Answer>(work: () => Answer) => Answer;

function readGame(game: unknown, step: CheckRunner): GameFile {
  // The game's own reader goes first, because its messages say what would be right.
  step(() => chooseStrategies(readSetup(game)));
  const { error } = gameSchema.safeParse(game);
  if (!error) return game as GameFile;
  const [{ message, path }] = error.issues;
  throw new InputError(`${message[0].toLowerCase()}${message.slice(1)}.`, path.join('.'));
}

/** Checks a request's body. As in the library, null stands for a key left out. */
export function readRequest({ options }: Route, text: string, step: CheckRunner) {
  const body = parseBody(text);
  new Field(body).onlyKeys('option', ['game', ...Object.keys(options)]);
  checkOneGame(body.game, body.record);
  const reading = playedIn(options);
  const isPlayed = reading && (typeof body.game === 'string' || isGameRecord(body.game));
  const { game, ...given }: typeof body = isPlayed
    ? { ...body, game: {}, record: body.game }
    : body;
  const { record } = given;
  if (isTranscriptText(record)) given.record = step(() => recordOfTranscript(record, reading));
  return { game: readGame(game ?? {}, step), options: readOptions(options, given) };
}
