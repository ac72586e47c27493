import { unplayed } from '../engine/dealer.js';
import { isTie, isWon, ranking, roundsBegun } from '../engine/ending.js';
import type { GameEvent } from '../engine/events.js';
import type { Game } from '../engine/game.js';
import { worth } from '../engine/money.js';
import { toPosition } from '../engine/position.js';
import { isOver } from '../engine/turn.js';
import { InputError, withPlace } from '../rules/errors.js';
import { failureInGame } from '../rules/failure.js';
import { Field } from '../rules/field.js';
import type { GameFile, Position } from '../rules/game-file.js';
import { LIMITS } from '../rules/limits.js';
import { readOptions } from '../rules/option.js';
import { readSeed, WHICH_GAME } from '../rules/seed.js';
import { readSetup } from '../rules/setup.js';
import { setupWarnings } from '../rules/warnings.js';
import { causeWarning } from '../stats/forfeit-warnings.js';
import { type Count, type ResultHeader, resultHeader } from '../stats/result.js';
import { correctionsIn, type GameRecord, readRecord, makeRecord } from '../stepping/record.js';
import { type Seating, Stepper } from '../stepping/stepper.js';
import { chooseStrategies, makeDealer, type OwnStrategies } from '../strategies/registry.js';

export interface PlayGameOptions {
  /** By default a fresh one, which the result names. */
  readonly seed?: number;
  /** Which game of the seed, from 1: the same as that game of `simulate`. */
  readonly gameNumber?: number;
  readonly strategies?: OwnStrategies;
  /** Whether to give the game's record too. */
  readonly record?: boolean;
}

export interface PlayResult extends ResultHeader {
  seed: Count;
  gameNumber: Count;
  /** Only a record or a transcript can be unfinished. */
  outcome: 'won' | 'limit' | 'unfinished';
  /** Null in a draw, and in an unfinished game. */
  winner: string | null;
  turns: Count;
  rounds: Count;
  ranking: string[];
  /** Each player's worth at the end, in turn order. */
  worth: number[];
  warnings: string[];
  start: Position;
  final: Position;
  events: GameEvent[];
  /** Set where the game had more events than the limit, and the later turns are not told. */
  eventsCut?: true;
  /** Set where the winner won by reaching `goalWorth`. */
  reachedGoal?: true;
  /** Set where a record or a transcript was told, and no seed was played. */
  retold?: true;
  /** Where it was asked for, or the game is retold. */
  record?: GameRecord;
}

/** Where a game stands after so many turns, with the order of its cards left out, since nobody knows it. */
export function positionAfter(
  file: GameFile,
  seed: number,
  gameNumber: number,
  turns: number,
): GameFile {
  const setup = readSetup(file);
  const dealer = makeDealer(setup);
  dealer.deal(seed, gameNumber);
  dealer.play(setup.played.turns + turns);
  if (isOver(dealer.game))
    throw new InputError('the game is over by then: go back a turn or more.');
  return { ...toPosition(dealer.game), decks: undefined };
}

const EVENTS_AT_A_TIME = 1000;

/** Plays one game to its end, and records all that happens. */
export function playGame(file: GameFile = {}, options: PlayGameOptions = {}): PlayResult {
  return tellGame(file, options);
}

type Played = Pick<PlayResult, 'start' | 'events' | 'record'> & { game: Game; cut: boolean };

function playPlainly(
  seating: Omit<Seating, 'controllers'>,
  strategies?: OwnStrategies,
  takeEvents?: (events: GameEvent[]) => void,
): Played {
  const { setup, seed, gameNumber } = seating;
  const dealer = makeDealer(setup, strategies);
  const { game } = dealer;
  const events: GameEvent[] = [];
  try {
    dealer.deal(seed, gameNumber);
    const start = toPosition(game);
    game.addListener(events);
    for (let taken = 0; !isOver(game) && taken + events.length < LIMITS.events;) {
      dealer.play(game.turns + 1);
      if (!takeEvents || events.length < EVENTS_AT_A_TIME) continue;
      taken += events.length;
      takeEvents(events.splice(0));
    }
    const cut = !isOver(game);
    game.removeListener(events);
    dealer.play();
    dealer.finish();
    return { game, start, events, cut };
  } catch (error) {
    throw failureInGame(error, seed, gameNumber);
  }
}

function playedAt(stepper: Stepper, record: GameRecord): Played {
  const { game, events, seating } = stepper;
  const start = toPosition(unplayed(seating.setup, seating.seed, seating.gameNumber));
  return { game, start, events, cut: events.length >= LIMITS.events, record };
}

function playForRecord(
  file: GameFile,
  seating: Omit<Seating, 'controllers'>,
  strategies?: OwnStrategies,
): Played {
  const controllers = chooseStrategies(seating.setup, strategies).map((chosen) => ({
    chosen,
    stops: false,
  }));
  const stepper = new Stepper({ ...seating, controllers });
  return playedAt(stepper, makeRecord(stepper, file));
}

/** A game that has been played already, as far as it goes. */
export function tellRecord(record: GameRecord): PlayResult {
  const read = withPlace('record', () => readRecord(record));
  const { seating } = read.stepper;
  const stepper = new Stepper(seating, { entries: read.entries, lastStep: -1 });
  const played = playedAt(stepper, record);
  if (stepper.stop && stepper.turnEvents.length === 1) played.events.pop();
  const result = makePlayResult(seating, played);
  // Nobody knows the order of real cards.
  const [start, final] = [result.start, result.final].map((each) =>
    seating.realDice ? { ...each, decks: {} } : each,
  );
  return {
    ...result,
    warnings: [...result.warnings, ...correctionsIn(read)],
    start,
    final,
    ...(stepper.stop && { outcome: 'unfinished', winner: null }),
    retold: true,
  };
}

/** The same. Where `takeEvents` is given, it gets the events some at a time, and the result holds none. */
export function tellGame(
  file: GameFile,
  options: PlayGameOptions,
  takeEvents?: (events: GameEvent[]) => void,
): PlayResult {
  const setup = readSetup(file);
  const seed = readSeed(options.seed);
  const { gameNumber } = readOptions(WHICH_GAME, options);
  const seating = { setup, seed, gameNumber };
  const played = new Field(options.record, 'record').or(false).boolean()
    ? playForRecord(file, seating, options.strategies)
    : playPlainly(seating, options.strategies, takeEvents);
  takeEvents?.(played.events.splice(0));
  return makePlayResult(seating, played);
}

function makePlayResult(
  { setup, seed, gameNumber }: Omit<Seating, 'controllers'>,
  { game, start, events, cut, record }: Played,
): PlayResult {
  const final = toPosition(game);
  const ranked = ranking(game).map(({ seat }) => final.players[seat].name);
  const forfeits = game.players.flatMap(({ seat, resignedFor: cause }) =>
    cause === null ? [] : [causeWarning(final.players[seat].name, { gameNumber, cause })],
  );
  return {
    ...resultHeader(setup),
    seed,
    gameNumber,
    outcome: isWon(game) ? 'won' : 'limit',
    winner: isTie(game) ? null : ranked[0],
    turns: game.turns,
    rounds: roundsBegun(game),
    ranking: ranked,
    worth: game.players.map(worth),
    warnings: [...setupWarnings(setup), ...forfeits],
    start,
    final,
    events,
    ...(cut && { eventsCut: true }),
    ...(game.goalSeat >= 0 && { reachedGoal: true }),
    ...(record && { record }),
  };
}
