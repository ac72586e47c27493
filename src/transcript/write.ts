// A played game as a transcript, from which the same story is read again.
import { Document, isMap, isSeq } from 'yaml';
import { unplayed } from '../engine/dealer.js';
import { type Action, type Decision, isOnLot, type LotAction } from '../engine/decisions/types.js';
import type { GameEvent } from '../engine/events.js';
import type { Game } from '../engine/game.js';
import { observe } from '../engine/position.js';
import type { Board } from '../rules/board.js';
import { InputError } from '../rules/errors.js';
import { GAME_FILE_FORMAT } from '../rules/game-file.js';
import { squaresNamed } from '../rules/square-ref.js';
import { type GameRecord, type ReadRecord, readRecord } from '../stepping/record.js';
import { Stepper } from '../stepping/stepper.js';
import { tradeTerms } from '../views/actions.js';
import { cardText } from '../views/card-text.js';
import { decimal } from '../views/wording.js';
import { cardsNamed } from './chance.js';
import { type Line, takes } from './lines.js';
import { recordOfTranscript } from './read.js';

const LONGEST_LIST = 80;
const LOT_WORDS: Record<LotAction, string> = {
  build: 'builds on',
  sell: 'sells from',
  sellGroup: 'sells all from',
  mortgage: 'mortgages',
  lift: 'lifts',
};

/** Whether a name cannot be taken for a figure, a note or a part of the sentence. */
const isPlain = (name: string) =>
  /^\p{L}[\p{L}\p{N} .'’&-]*[\p{L}\p{N}]$/u.test(name) &&
  !/\b(and|for|at|with|gives|offers|nothing|it|cards?|auction|of|on)\b/i.test(name);

/** The same board, with each square called by what reads back as it. */
function withSafeNames(board: Board): Board {
  const squares = board.squares.map((square, at) => {
    const isSafe = isPlain(square.name) && squaresNamed(square.name, board.squares).length === 1;
    return isSafe ? square : { ...square, name: `#${at}` };
  });
  return { ...board, squares };
}

/** The players are listed in their order of play, with the deeds that they were dealt. */
function writeHead({ game, control, stepper }: ReadRecord): string {
  const { setup, seed, gameNumber } = stepper.seating;
  const start = unplayed(setup, seed, gameNumber);
  const players = start.players.map(({ listed, deeds, lapped }) => {
    const { name, strategy, deeds: given } = setup.players[listed];
    const written = game.players?.[listed];
    return {
      name,
      ...(typeof written === 'object' && written),
      strategy: control.includes(listed) ? undefined : strategy,
      ...(deeds.length > given.length && {
        deeds: deeds.map(({ square }) => square),
        ...(!lapped && { lapped }),
      }),
    };
  });
  const head = {
    format: GAME_FILE_FORMAT,
    ...game,
    preset: setup.preset,
    players,
    next: start.current,
  };
  const document = new Document(
    { ...head, throws: undefined, decks: undefined },
    { aliasDuplicateObjects: false },
  );
  for (const list of [document.get('players'), document.getIn(['board', 'squares'])])
    for (const item of isSeq(list) ? list.items : []) if (isMap(item)) item.flow = true;
  return document.toString({ lineWidth: 0 });
}

type WrittenLine = Pick<Line, 'seat' | 'verb' | 'squares'> & { partner?: number; words: string };

class Writer {
  /** A blank line begins each round. */
  private readonly lines: (WrittenLine | null)[] = [];
  /** The chances that were let pass since the last line. */
  private passed: Decision[] = [];
  private offer: WrittenLine | undefined;
  private aloud: number[] = [];
  /** Whether a question that the lines could leave open has been answered since the last of them. */
  private isSettled = false;
  private told = 0;
  private round = 0;
  private readonly board: Board;

  constructor(
    private readonly printed: Board,
    private readonly names: readonly string[],
  ) {
    this.board = withSafeNames(printed);
  }

  get text(): string {
    return this.lines
      .map((line) => (line ? `${this.names[line.seat]} ${line.words}\n` : '\n'))
      .join('');
  }

  /** Writes what has happened in this turn since it last looked. */
  catchUp({ turnEvents, game }: Stepper, isTurnOver = false): void {
    while (this.told < turnEvents.length) this.tell(turnEvents[this.told++], game);
    if (isTurnOver) this.told = 0;
  }

  answer(decision: Decision, action: Action, game: Game): void {
    const { kind, seat, square = 0 } = decision;
    const say = (verb: Line['verb'], words: string) => this.add({ seat, verb, words });
    this.isSettled ||= kind !== 'manage';
    switch (action.type) {
      case 'yes':
        if (kind === 'lift') this.onLot(seat, 'lift', square);
        else if (kind === 'buy' || kind === 'upgrade')
          say('buys', `buys ${this.squareWord(square)}`);
        return;
      case 'no':
      case 'done':
        if (kind === 'raise') say('raises', 'raises the rest');
        else if (kind === 'trade' && this.offer)
          this.offer.words = this.offer.words.replace('trades', 'offers');
        else if (action.type === 'done' || kind === 'lift') this.passed.push(decision);
        return;
      case 'bid': {
        if (action.aloud) this.aloud.push(seat);
        const { amount, count, square: lot } = action;
        const pieces = `${count === undefined ? '' : `${count} `}${decision.piece}${count === 1 ? '' : 's'}`;
        if (lot !== undefined && count !== 0)
          say('piece', `bids ${decimal(amount)} for ${pieces} on ${this.squareWord(lot)}`);
        return;
      }
      case 'pay':
        return say('pay', 'pays the fine');
      case 'card':
        return say('card', 'uses a card');
      case 'move': {
        const isOnly = decision.choices.every(
          (each) =>
            !('steps' in each) || each.steps === action.steps || each.square !== action.square,
        );
        return say(
          'moves',
          isOnly ? `moves to ${this.squareWord(action.square)}` : `moves ${action.steps}`,
        );
      }
      case 'trade': {
        const partner = isPlain(this.names[action.with]) ? this.names[action.with] : action.with;
        const words = `trades ${tradeTerms(action, this.board)} with ${partner}`;
        return this.add((this.offer = { seat, verb: 'trades', partner: action.with, words }));
      }
      case 'correct': {
        const cash = game.players[action.seat].purse.cash + action.amount;
        return this.add({ seat: action.seat, verb: 'has', words: `has ${decimal(cash)}` });
      }
      default:
        if (isOnLot(action)) this.onLot(seat, action.type, action.square);
    }
  }

  /** Ends a game that is unfinished. */
  stopAt({ kind, seat }: Decision): void {
    if (this.isSettled && ['manage', 'throw', 'jail'].includes(kind))
      this.lines.push({ seat, verb: 'waits', words: 'waits' });
  }

  private squareWord(square: number): string {
    return this.board.squares[square].name;
  }

  /** One who let a chance pass that would take this line is said to wait. */
  private add(line: WrittenLine): void {
    const waiting = this.passed.filter((decision) => takes(decision, line)).map(({ seat }) => seat);
    for (const { seat } of this.passed)
      if (waiting.includes(seat)) this.lines.push({ seat, verb: 'waits', words: 'waits' });
    this.passed = [];
    this.isSettled = false;
    this.lines.push(line);
  }

  private onLot(seat: number, verb: LotAction, square: number): void {
    this.add({
      seat,
      verb,
      squares: [square],
      words: `${LOT_WORDS[verb]} ${this.squareWord(square)}`,
    });
    const before = this.lines.at(-2);
    if (before?.seat !== seat || before.verb !== verb || before.words.length > LONGEST_LIST) return;
    before.words += `, ${this.squareWord(square)}`;
    this.lines.pop();
  }

  private tell(event: GameEvent, { current }: Game): void {
    if (event.type === 'turn') {
      if (event.round > this.round && this.lines.at(-1)) this.lines.push(null);
      this.round = event.round;
    } else if (event.type === 'throw') {
      const faces = [...event.dice, ...(event.speedDie ? [event.speedDie] : [])];
      this.add({ seat: event.player, verb: 'throws', words: `throws ${faces.join('+')}` });
    } else if (event.type === 'card') {
      const [card] = cardsNamed(event.card, event.deck, this.printed);
      const text = cardText(card, this.printed);
      const isSafe =
        !/[#\n]/.test(text) &&
        cardsNamed(text, event.deck, this.printed).every(({ id }) => id === card.id);
      this.add({ seat: event.player, verb: 'draws', words: `draws ${isSafe ? text : card.id}` });
    } else if (event.type === 'auction') {
      const { limits, winner, square } = event;
      for (const after of limits.keys()) {
        const seat = (current + after) % limits.length;
        const isAlone = limits.filter((limit) => limit >= limits[seat]).length === 1;
        if (limits[seat] > 0 && !(seat === winner && isAlone && this.aloud.includes(seat)))
          this.add({
            seat,
            verb: 'bids',
            words: `bids ${decimal(limits[seat])} for ${this.squareWord(square)}`,
          });
      }
      this.aloud = [];
    } else if (
      event.type === 'pay' &&
      event.reason === 'auction' &&
      typeof event.from === 'number'
    ) {
      const words = `wins ${this.squareWord(event.square ?? 0)} for ${decimal(event.amount)}`;
      this.add({ seat: event.from, verb: 'wins', words });
    } else if (event.type === 'resign')
      this.add({ seat: event.player, verb: 'resigns', words: 'resigns' });
  }
}

function writeStanding({ stepper: { game } }: ReadRecord): string {
  const { players, buildings, mortgaged } = observe(game);
  return JSON.stringify([players, buildings, mortgaged]);
}

export function writeTranscript(written: GameRecord): string {
  const record = readRecord(written);
  const { seating, game } = record.stepper;
  const writer = new Writer(
    seating.setup.board,
    observe(game).players.map(({ name }) => name),
  );
  const stepper = new Stepper(
    {
      ...seating,
      hear(decision, action, past) {
        writer.catchUp(past);
        writer.answer(decision, action, past.game);
      },
      hearTurn: (past) => writer.catchUp(past, true),
    },
    record,
  );
  if (stepper.stop) {
    writer.catchUp(stepper);
    writer.stopAt(stepper.stop.decision);
  }
  const text = `${writeHead(record)}---\n${writer.text}`;
  try {
    if (writeStanding(readRecord(recordOfTranscript(text))) === writeStanding(record)) return text;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  throw new InputError('this game cannot be told line by line: save it as a record, in .json.');
}
