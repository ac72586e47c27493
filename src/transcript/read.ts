import { partsOfTranscript } from '../rules/transcript-parts.js';
import { InputError } from '../rules/errors.js';
import { Field } from '../rules/field.js';
import type { GameFile } from '../rules/game-file.js';
import { readSetup } from '../rules/setup.js';
import { type GameRecord, readRealDice, makeRecord } from '../stepping/record.js';
import { Stepper } from '../stepping/stepper.js';
import { readLines } from './lines.js';
import { Reader } from './reader.js';
import { gameOfTranscript, readHead } from './seating.js';

interface TranscriptOptions {
  /** The first part, where it names a board that had to be loaded. */
  readonly head?: GameFile;
  /** Lines that end at a question, such as whether to buy, leave it open. With this, what is not written did not happen there either. */
  readonly endsTurn?: boolean;
}

export function recordOfTranscript(
  text: string,
  { head = readHead(text), endsTurn }: TranscriptOptions = {},
): GameRecord {
  const game = gameOfTranscript(head, text);
  const setup = readSetup(game);
  const seating = {
    setup,
    seed: 0,
    gameNumber: 1,
    controllers: setup.players.map(() => ({ chosen: null, stops: true })),
    realDice: readRealDice(new Field(true), setup),
  };
  let stepper = new Stepper(seating);
  if (
    stepper.game.players.some(
      ({ deeds, listed }) => deeds.length > setup.players[listed].deeds.length,
    )
  )
    throw new InputError(
      'give each player the deeds that they were dealt, or set this to 0.',
      'rules.dealtDeeds',
    );
  const reader = new Reader(stepper, readLines(partsOfTranscript(text).lines, setup));
  reader.play();
  if (!endsTurn && stepper.stop && reader.openAt !== null)
    stepper = new Stepper(seating, {
      entries: stepper.log.entries.slice(0, reader.openAt),
      lastStep: -1,
    });
  // A player is a person, unless the first part names a strategy for them.
  const control = (game.players ?? []).flatMap((player, place) =>
    typeof player === 'string' || new Field(player.strategy).given ? [] : place,
  );
  return { ...makeRecord(stepper, game), control };
}
