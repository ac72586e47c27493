// A game so far, as plain JSON: its set-up, its luck and every seat's answers.
import { isForced } from '../engine/decisions/legal.js';
import type { Action } from '../engine/decisions/types.js';
import type { Game } from '../engine/game.js';
import { observe } from '../engine/position.js';
import { ENGINE } from '../engine/version.js';
import { detached } from '../rules/detached.js';
import { grouped, InputError, withPlace } from '../rules/errors.js';
import { Field, isRecord } from '../rules/field.js';
import type { GameFile } from '../rules/game-file.js';
import { LIMITS } from '../rules/limits.js';
import { playedRefusal } from '../rules/played-game.js';
import { readSetup, type Setup } from '../rules/setup.js';
import { isTranscript } from '../rules/transcript-parts.js';
import type { Answer, Entry, Past } from './answer-log.js';
import { type Seating, Stepper } from './stepper.js';

export const RECORD_FORMAT = 2;
/** Several for each turn of the longest game. */
const MOST_ANSWERS = 10 * LIMITS.turns;

export interface GameRecord {
  /** Format 1 also has an answer for each chance to manage in which nothing could be done. A game that is begun in it stays in it. */
  format: 1 | typeof RECORD_FORMAT;
  engine: number;
  game: GameFile;
  seed: number;
  gameNumber: number;
  /** Set where the throws and cards are among the answers. */
  realDice?: true;
  /** By place in the game's list: whom the caller decides for, and whose strategies it watches. */
  control: number[];
  watch: number[];
  /** In order. A `luck` is the seed of all dice and cards from there on. */
  answers: (
    | { seat: number; kind: string; action: Action; resigned?: true; turn?: number }
    | { luck: number }
  )[];
  /** The place among them of the last step's answer, or -1. */
  lastStep: number;
  /** Set where it was saved before a throw that nothing had to be decided for. */
  waiting?: true;
  /** Where the answers lead, by which damage is noticed. */
  reached: { turns: number; cash: number[]; position: number[]; deeds: number[][] };
}

function reachedBy({ game }: Stepper): GameRecord['reached'] {
  const { players, played } = observe(game);
  return {
    turns: played.turns,
    cash: players.map(({ cash }) => cash),
    position: players.map(({ position }) => position),
    deeds: players.map(({ deeds }) => deeds),
  };
}

export function makeRecord(stepper: Stepper, game: GameFile): GameRecord {
  const { seed, gameNumber, controllers, realDice, notesIdle } = stepper.seating;
  const where = (hasStrategy: boolean) =>
    controllers.flatMap(({ chosen, stops }, at) =>
      stops && (chosen !== null) === hasStrategy ? [at] : [],
    );
  return {
    format: notesIdle ? 1 : RECORD_FORMAT,
    engine: ENGINE,
    game: detached(game),
    seed,
    gameNumber,
    ...(realDice && { realDice }),
    control: where(false),
    watch: where(true),
    answers: stepper.log.entries.map((entry) => {
      if ('luck' in entry) return { luck: entry.luck };
      const { seat, kind, action, resigned, turn } = entry;
      return {
        seat,
        kind,
        action: detached(action),
        ...(resigned && { resigned }),
        ...(turn && { turn }),
      };
    }),
    lastStep: stepper.log.lastStep,
    ...(stepper.stop && isForced(stepper.stop.decision) && { waiting: true }),
    reached: reachedBy(stepper),
  };
}

function readEntry(field: Field): Entry {
  if (!isRecord(field.value)) return field.expected('an answer, with a seat, a kind and an action');
  if (field.at('luck').given) return { luck: field.at('luck').integer(0, LIMITS.seed) };
  // The game checks the rest, once it gets there.
  return {
    seat: field.at('seat').integer(0, LIMITS.players.max - 1),
    kind: field.at('kind').text() as Answer['kind'],
    action: detached(field.at('action').value) as Action,
    ...(field.at('resigned').or(false).boolean() && { resigned: true }),
    ...(field.at('turn').given && { turn: field.at('turn').integer(1, Infinity) }),
  };
}

/** Whether a document is meant as a record, and not as a game file. */
export const isGameRecord = (document: unknown): document is GameRecord =>
  isRecord(document) && 'answers' in document;

function checkVersions(record: Field): void {
  if (typeof record.value === 'string' && isTranscript(record.value))
    throw playedRefusal('transcript', 'a record');
  if (!isGameRecord(record.value))
    throw new InputError(
      'this is not the record of a game, as save() gives it: it has no answers.',
    );
  for (const [key, known] of [
    ['format', RECORD_FORMAT],
    ['engine', ENGINE],
  ] as const) {
    const version = record.at(key).integer(1, Infinity);
    if (version > known)
      record
        .at(key)
        .fail(
          `this record is of ${key} ${version}, and so from a newer Rentier: this one reads up to ${known}.`,
        );
  }
}

export function readRealDice(field: Field, { throws }: Setup): boolean {
  const areReal = field.or(false).boolean();
  if (areReal && throws)
    throw new InputError('a game with real dice has no scripted ones.', 'throws');
  return areReal;
}

const waitsAt = (turn?: number) => (_: Game, each: number) => each === turn;

export interface ReadRecord extends Past {
  readonly game: GameFile;
  /** The places in its list of those whom people, or a caller, decided for. */
  readonly control: readonly number[];
  /** Those, and the places of those who were watched. */
  readonly stops: readonly number[];
  /** Its past played by the answers alone, with no strategy, and stopped where they end. */
  readonly stepper: Stepper;
}

/** Checks a record by playing it. */
export function readRecord(written: unknown): ReadRecord {
  const record = new Field(written);
  checkVersions(record);
  const game = detached(record.at('game').value) as GameFile;
  const setup = withPlace('game', () => readSetup(game));
  const seating: Seating = {
    setup,
    seed: record.at('seed').integer(0, LIMITS.seed),
    gameNumber: record.at('gameNumber').integer(1, LIMITS.games),
    controllers: setup.players.map(() => ({ chosen: null, stops: true })),
    realDice: readRealDice(record.at('realDice'), setup),
    waits: record.at('waiting').or(false).boolean()
      ? waitsAt(record.at('reached').at('turns').integer(0, Infinity) + 1)
      : undefined,
    notesIdle: record.at('format').integer(1, RECORD_FORMAT) === 1,
  };
  const entries = record.at('answers').list('answers', 0, MOST_ANSWERS).map(readEntry);
  const lastStep = record.at('lastStep').integer(-1, Infinity);
  const stepper = new Stepper(seating, { entries, lastStep });
  const isThere = Object.entries(reachedBy(stepper)).every(
    ([key, value]) => JSON.stringify(value) === JSON.stringify(record.at('reached').at(key).value),
  );
  if (!isThere || stepper.log.entries.length > entries.length || lastStep >= entries.length)
    throw new InputError(
      'this record is damaged: its answers do not lead to the position at which it was saved.',
    );
  const [control, watch] = ['control', 'watch'].map((key) =>
    record
      .at(key)
      .list('players')
      .map((place) => place.integer(0, setup.players.length - 1)),
  );
  return { game, control, stops: [...control, ...watch], entries, lastStep, stepper };
}

/** The record of the same game when it had only so many answers. */
export function recordBefore(written: GameRecord, place: number): GameRecord {
  const { game, stepper, entries } = readRecord(written);
  const next = entries.at(place);
  const waits = next ? waitsAt('turn' in next ? next.turn : undefined) : stepper.seating.waits;
  const earlier = new Stepper(
    { ...stepper.seating, waits },
    { entries: entries.slice(0, place), lastStep: -1 },
  );
  return { ...makeRecord(earlier, game), control: [...written.control], watch: [...written.watch] };
}

/** A sentence for each time that someone's cash was put right. */
export function correctionsIn({ stepper, entries }: ReadRecord): string[] {
  const found: string[] = [];
  function hear(_: unknown, action: Action, { game }: Stepper): void {
    if (action.type !== 'correct') return;
    const { name, cash } = observe(game).players[action.seat];
    found.push(
      `Before a throw in turn ${grouped(game.turns + 1)}, ${name}'s cash was put right from ${grouped(cash)} to ${grouped(cash + action.amount)}.`,
    );
  }
  if (entries.some((entry) => 'action' in entry && entry.action.type === 'correct'))
    new Stepper({ ...stepper.seating, hear }, { entries, lastStep: -1 });
  return found;
}
