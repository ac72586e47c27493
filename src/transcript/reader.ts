// Plays a transcript: each decision is answered from its lines, and what is not written did not happen.
import { readTrade } from '../analysis/read-trade.js';
import { nameAt } from '../analysis/situation.js';
import { cashFrom } from '../engine/decisions/apply.js';
import { legalAction } from '../engine/decisions/legal.js';
import { type Action, type Decision, isLotAction } from '../engine/decisions/types.js';
import type { Game } from '../engine/game.js';
import { Status } from '../engine/player.js';
import { raisable } from '../engine/raising.js';
import { InputError, withPlace } from '../rules/errors.js';
import { Field } from '../rules/field.js';
import type { Stepper } from '../stepping/stepper.js';
import { decimal } from '../views/wording.js';
import { readDraw, readThrow } from './chance.js';
import { isAbout, isDeal, type Line, takes } from './lines.js';
import { IF_SAVED, whyNotHere, whyNotOnLot } from './refusals.js';
import { Unread } from './unread.js';

const [NO, DONE]: Action[] = [{ type: 'no' }, { type: 'done' }];

/** A player mortgages and then buys, but the game asks whether they buy before it asks how they pay. */
const canWait = ({ verb }: Line) =>
  isLotAction(verb) || isDeal(verb) || verb === 'has' || verb === 'waits';
const isBid = ({ verb }: Line) => verb === 'bids' || verb === 'wins';
const linePlace = ({ number }: Line) => `line ${number}`;

function refuse(line: Line, problem: string): never {
  throw new InputError(problem, linePlace(line));
}

export class Reader {
  /** How many answers there were when the lines ran out at a question that they might have answered. */
  openAt: number | null = null;

  private readonly game: Game;
  private readonly unread: Unread;
  private thrown: Line | undefined;
  private last: Line | undefined;
  private auction: { square?: number; lines: Line[] } = { lines: [] };
  /** For each "has" that later lines have overtaken: the cash that there was at its place. */
  private readonly cashAt = new Map<Line, number>();

  constructor(
    private readonly stepper: Stepper,
    lines: readonly Line[],
  ) {
    this.game = stepper.game;
    this.unread = new Unread(lines, this.game.rules);
  }

  /** Plays the lines, and then on until something must be told or a turn begins. */
  play(): void {
    const { stepper, unread } = this;
    for (let stop; (stop = stepper.stop);) {
      if (!unread.first && this.isEnd(stop.decision)) return;
      const action = this.answer(stop.decision);
      if (action) stepper.step(stop.decision, action);
      unread.hear(action ? stepper.events : []);
    }
    if (unread.first)
      refuse(unread.first, `the game was over by line ${this.last?.number ?? 1}. ${IF_SAVED}`);
  }

  private isEnd({ kind, when, seat, square, target = 0 }: Decision): boolean {
    const isOpen =
      ['buy', 'upgrade', 'lift', 'sell-for-debt'].includes(kind) ||
      (kind === 'bid' && (this.auction.square !== square || this.auction.lines.length === 0));
    if (kind === 'sell-for-debt' && raisable(this.game, this.game.players[seat]) >= target)
      return true;
    if (isOpen) this.openAt ??= this.stepper.log.entries.length;
    return (
      !isOpen &&
      !['bid', 'bid-piece', 'trade'].includes(kind) &&
      (kind !== 'manage' || when === 'turn-start')
    );
  }

  /** Null where a line has been used up without an answer. */
  private answer(decision: Decision): Action | null {
    const { kind, seat, square, price, choices } = decision;
    const { first } = this.unread;
    const next = this.unread.upTo(canWait).at(-1);
    const own = next?.seat === seat ? next : undefined;
    switch (kind) {
      case 'throw':
      case 'draw':
        if (
          kind === 'throw' &&
          decision.purpose !== 'rent' &&
          first &&
          (canWait(first) || first.verb === 'resigns')
        )
          return this.interruption(decision, first);
        return this.chance(decision, own);
      case 'buy':
      case 'upgrade': {
        const isLevel = kind === 'upgrade' && first?.verb === 'build' && first.seat === seat;
        const line = isLevel ? first : own?.verb === 'buys' ? own : undefined;
        if (!line || !isAbout(line, square)) return NO;
        if ((line.amount ?? price) !== price)
          refuse(
            line,
            `the price is ${decimal(price ?? 0)}. After an auction, write "wins the auction for" and the sum.`,
          );
        return this.take(line, { type: 'yes' });
      }
      case 'bid':
        return this.bid(decision);
      case 'bid-piece': {
        if (first?.verb !== 'piece' || first.seat !== seat) return NO;
        const { amount, count, squares = [] } = first;
        const bid = this.stepper.legal({ type: 'bid', amount, count, square: squares[0] });
        return this.take(
          first,
          bid ?? refuse(first, 'the rules do not allow that bid for that lot.'),
        );
      }
      case 'jail': {
        const choice = choices.find(({ type }) => type === own?.verb);
        return own && choice ? this.take(own, choice) : choices[0];
      }
      case 'bus':
      case 'triple': {
        const move = choices.find(
          (each) =>
            each.type === 'move' &&
            own?.verb === 'moves' &&
            isAbout(own, each.square) &&
            (own.count ?? each.steps) === each.steps,
        );
        return own && move ? this.take(own, move) : this.refuseAt(decision, next);
      }
      case 'trade':
        return { type: this.last?.verb === 'trades' ? 'yes' : 'no' };
      case 'lift':
        if (first?.verb === 'waits' && first.seat === seat) return this.take(first, NO);
        return first && takes(decision, first) ? this.take(first, { type: 'yes' }) : NO;
      case 'raise':
        return this.raise(decision);
      case 'manage':
        return this.phase(decision, first);
      case 'sell-for-debt':
        return this.phase(decision, this.saleForDebt(decision) ?? first);
      default:
        // A decision that has no line. `writeTranscript` refuses a game that this would change.
        return choices[0];
    }
  }

  private take<Answer>(line: Line, answer: Answer): Answer {
    for (const earlier of this.unread.upTo((each) => each !== line))
      if (earlier.verb === 'has' && !this.cashAt.has(earlier))
        this.cashAt.set(earlier, this.game.players[earlier.seat].purse.cash);
    this.unread.take((this.last = line));
    return answer;
  }

  private refuseAt(decision: Decision, line: Line | undefined): never {
    if (!line) throw new Error('a transcript was read past its end.');
    return refuse(
      line,
      whyNotHere({ game: this.game, decision, thrown: this.thrown, last: this.last }, line),
    );
  }

  private chance(decision: Decision, line: Line | undefined): Action {
    const isThrow = decision.kind === 'throw';
    if (line?.verb !== (isThrow ? 'throws' : 'draws'))
      return this.refuseAt(decision, this.unread.upTo(canWait).at(-1));
    const { words = '' } = line;
    const action = withPlace(linePlace(line), () =>
      isThrow ? readThrow(words, decision) : readDraw(words, decision, this.game.setup.board),
    );
    if (isThrow) [this.thrown, this.auction] = [line, { lines: [] }];
    return this.take(line, action);
  }

  /** The lines of this deed's auction, which may be among those of a whole estate's. */
  private linesOfAuction(square?: number): Line[] {
    const lines = this.unread
      .upTo((line) => canWait(line) || isBid(line) || line.verb === 'raises')
      .filter((line) => isBid(line) && isAbout(line, square));
    return lines.slice(0, 1 + lines.findIndex(({ verb }) => verb === 'wins') || Infinity);
  }

  private bid({ seat, square, maxBid = 0 }: Decision): Action {
    if (this.auction.square !== square)
      this.auction = { square, lines: this.linesOfAuction(square) };
    const { lines } = this.auction;
    const won = lines.find(({ verb }) => verb === 'wins');
    const bids = lines.filter(({ verb }) => verb === 'bids');
    const isAloud = !bids.some((bid) => bid.seat === (won ?? bid).seat);
    const line = bids.find((bid) => bid.seat === seat) ?? (won?.seat === seat ? won : undefined);
    if (!line) return { type: 'bid', amount: 0, ...(isAloud && { aloud: true }) };
    const { amount = 0 } = line;
    const name = nameAt(this.game, seat);
    if (amount > maxBid)
      refuse(
        line,
        `${name} can raise ${decimal(maxBid)} at most. If the cash is wrong, put it right with "${name} has" before the throw.`,
      );
    if (line === won && amount === 0) refuse(line, 'the least bid is 1.');
    if (won && isAloud && line !== won && amount >= (won.amount ?? 0))
      refuse(line, `this is no less than the price on line ${won.number}.`);
    return this.take(line, { type: 'bid', amount, ...(line === won && { aloud: true }) });
  }

  /** A line about deeds as an action, from the side of this seat. */
  private toAction(line: Line, seat = line.seat): Action {
    if (isLotAction(line.verb)) return { type: line.verb, square: line.squares?.[0] ?? 0 };
    const { game } = this;
    const terms = new Field({ ...line.terms, by: line.seat });
    const [, trade] = readTrade(game, terms, seat === line.seat ? null : game.players[seat]);
    return { type: 'trade', ...trade };
  }

  /** A line that does not fit is left for the next chance, and refused only at a throw. */
  private phase(decision: Decision, line: Line | undefined): Action {
    const { seat } = decision;
    if (line?.verb === 'waits' && line.seat === seat) return this.take(line, DONE);
    // Whether this seat is a party to a deal shows when that is read.
    if (!line || !takes(decision, { ...line, partner: seat })) return DONE;
    try {
      const action = this.stepper.legal(this.toAction(line, seat));
      return action ? this.take(line, action) : DONE;
    } catch (error) {
      if (error instanceof InputError) return DONE;
      throw error;
    }
  }

  /** The game asks for a sale first, but people may write it after the loans that were not enough. */
  private saleForDebt({ seat, target = 0 }: Decision): Line | undefined {
    const loans = this.unread.upTo((line) => line.seat === seat && isLotAction(line.verb));
    const sale = loans.pop();
    const raised = loans.reduce(
      (sum, line) => sum + Math.abs(cashFrom(this.game, this.toAction(line))),
      0,
    );
    return sale && isDeal(sale.verb) && this.game.players[seat].purse.cash + raised < target
      ? sale
      : undefined;
  }

  private raise(decision: Decision): Action {
    const ahead = this.unread.upTo(
      ({ verb, seat }) =>
        verb === 'wins' || verb === 'pay' || (isLotAction(verb) && seat !== decision.seat),
    );
    const line = ahead[ahead.length - 1];
    if (line.verb === 'raises' && line.seat === decision.seat) return this.take(line, DONE);
    if (!isLotAction(line.verb) || !takes(decision, line)) return this.refuseAt(decision, line);
    const action = this.stepper.legal(this.toAction(line));
    return this.take(line, action ?? refuse(line, whyNotOnLot(this.game, line, line.verb)));
  }

  /** What anyone does before a throw. */
  private interruption(decision: Decision, line: Line): Action | null {
    const { game, stepper } = this;
    const { seat, verb, amount = 0 } = line;
    const player = game.players[seat];
    if (verb === 'waits') return this.take(line, null);
    if (player.status === Status.Out) return this.refuseAt(decision, line);
    if (verb === 'resigns') return this.take(line, { type: 'resign', seat });
    if (verb === 'has') {
      const cash = this.cashAt.get(line) ?? player.purse.cash;
      if (cash === amount) return this.take(line, null);
      const correction = stepper.legal({ type: 'correct', seat, amount: amount - cash });
      return this.take(
        line,
        correction ?? refuse(line, `these rules do not let a player's cash come to that.`),
      );
    }
    const action = withPlace(linePlace(line), () => this.toAction(line));
    if (legalAction(game, player, { kind: 'manage' }, action)) return { type: 'pause', seat };
    return isDeal(verb)
      ? refuse(line, 'the rules do not allow that trade.')
      : this.refuseAt(decision, line);
  }
}
