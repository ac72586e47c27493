import type { GameEvent, Party, PaymentReason } from '../engine/events.js';
import { type Board, cardEffects, type Square, topLevel } from '../rules/board.js';
import { EFFECTS, splitEffect } from '../rules/effects.js';
import type { PlayResult } from '../run/play.js';
import { cardText, effectsText } from './card-text.js';
import { counted, decimal, listed } from './wording.js';

export interface Cast {
  readonly board: Board;
  /** In turn order. */
  readonly names: readonly string[];
}

export interface ToldTurn {
  readonly turn: number;
  readonly round: number;
  readonly player: number;
  readonly sentences: string[];
}

type EventOf<Type> = Extract<GameEvent, { type: Type }>;

/** What stands on a street: "3 houses", "a hotel", or the board's own name for the level. */
export function levelName(square: Square, level: number): string {
  if (square.kind === 'street' && square.levelNames) return square.levelNames[level];
  if (level === 0) return 'no buildings';
  return level === topLevel(square) ? 'a hotel' : counted(level, 'house');
}

function partyName(party: Party, { names }: Cast): string {
  return typeof party === 'number' ? names[party] : `the ${party}`;
}

function tellPayment(event: EventOf<'pay'>, cast: Cast): string {
  const [from, to] = [partyName(event.from, cast), partyName(event.to, cast)];
  const amount = decimal(event.amount);
  const square = event.square === null ? '' : cast.board.squares[event.square].name;
  const sentences: Record<PaymentReason, string> = {
    salary: `${to} collects a salary of ${amount}.`,
    'go-bonus': `${to} collects ${amount} for landing on ${cast.board.squares[0].name}.`,
    'snake-eyes': `${to} collects ${amount} for two ones.`,
    'turn-income': `${to} collects ${amount} for the turn.`,
    bonus: `${to} collects ${amount}.`,
    pot: `${to} takes the pot of ${amount}.`,
    refill: `The bank puts ${amount} in the pot.`,
    purchase: `${from} buys ${square} for ${amount}.`,
    auction: `${from} wins ${square} for ${amount}.`,
    rent: `${from} pays ${amount} in rent to ${to}.`,
    tax: `${from} pays ${amount} to ${to}.`,
    card: event.from === 'bank' ? `${to} collects ${amount}.` : `${from} pays ${amount} to ${to}.`,
    fine: `${from} pays a fine of ${amount}.`,
    building: `${from} spends ${amount} on ${square}.`,
    sale: `${to} sells from ${square} for ${amount}.`,
    loan: `${to} mortgages ${square} for ${amount}.`,
    lift: `${from} lifts the mortgage on ${square} for ${amount}.`,
    interest: `${from} pays ${amount} of interest on mortgaged deeds.`,
    trade: '',
    correction:
      event.from === 'bank'
        ? `${to} gets ${amount} from the bank, to put their cash right.`
        : `${from} pays ${amount} to the bank, to put their cash right.`,
    estate: `${from} hands the last ${amount} to ${to}.`,
  };
  return sentences[event.reason];
}

function tellTrade(event: EventOf<'trade'>, { names, board }: Cast): string {
  const side = (squares: number[], cash: number, cards: number) =>
    listed([
      ...squares.map((square) => board.squares[square].name),
      ...(cards > 0 ? [counted(cards, 'jail-free card')] : []),
      ...(cash > 0 ? [decimal(cash)] : []),
    ]) || 'nothing';
  const [proposer, partner] = [names[event.player], names[event.with]];
  const terms = `${side(event.give, event.cash, event.cards ?? 0)} for ${side(event.take, -event.cash, -(event.cards ?? 0))}`;
  return `${proposer} offers ${terms}, and ${partner} ${event.accepted ? 'accepts' : 'refuses'}.`;
}

function tellAuction(
  { square, limits, winner }: EventOf<'auction'>,
  { names, board }: Cast,
): string {
  if (winner === null) return `Nobody bids for ${board.squares[square].name}.`;
  const bids = limits.flatMap((limit, seat) =>
    limit > 0 ? [`${decimal(limit)} from ${names[seat]}`] : [],
  );
  const isTied = limits.filter((limit) => limit === limits[winner]).length > 1;
  const tie = isTied ? ' A tie goes to the first in turn order, from the player on turn.' : '';
  return `${board.squares[square].name} is auctioned, with bids of up to ${listed(bids)}.${tie}`;
}

function tellDecline(
  { player, square, price, upgrade, affordable }: EventOf<'decline'>,
  cast: Cast,
): string {
  const what = `${upgrade ? 'upgrade' : 'buy'} ${cast.board.squares[square].name} for ${decimal(price)}`;
  return `${cast.names[player]} ${affordable ? 'chooses not to' : 'lacks the cash to'} ${what}.`;
}

function tellThrow({ player, dice, speedDie }: EventOf<'throw'>, { names }: Cast): string {
  const faces = [...dice, ...(typeof speedDie === 'number' ? [speedDie] : [])].join('+');
  return `${names[player]} throws ${faces}${typeof speedDie === 'string' ? ` with the ${speedDie}` : ''}`;
}

const RELEASES = {
  card: 'uses a card to leave jail',
  fine: 'leaves jail',
  doubles: 'is freed by the doubles',
  time: 'has to leave jail',
};

/** One event as a sentence; empty for one that another already tells. */
function tell(event: GameEvent, cast: Cast): string {
  const { names, board } = cast;
  switch (event.type) {
    case 'throw':
      return `${tellThrow(event, cast)}${event.purpose === 'rent' ? ' for the rent' : ''}.`;
    case 'move':
      return `${names[event.player]} moves to ${board.squares[event.to].name}.`;
    case 'pay':
      return tellPayment(event, cast);
    case 'decline':
      return tellDecline(event, cast);
    case 'auction':
      return tellAuction(event, cast);
    case 'piece-auction':
      return `A scarce ${event.piece} is auctioned, and ${names[event.winner]} bids most.`;
    case 'resign':
      return `${names[event.player]} forfeits the game.`;
    case 'deed':
      if (event.from === null) return '';
      return `${board.squares[event.square].name} goes to ${event.to === null ? 'the bank' : names[event.to]}.`;
    case 'level':
      return `${board.squares[event.square].name} now has ${levelName(board.squares[event.square], event.to)}.`;
    case 'card': {
      const card = board.decks[event.deck].find(({ id }) => id === event.card);
      const text = card ? cardText(card, board) : event.card;
      return `${names[event.player]} draws "${text}"${/[.!?]$/.test(text) ? '' : '.'}`;
    }
    case 'action': {
      const square = board.squares[event.square];
      return square.kind === 'action' ? `The square says "${effectsText(square.do, board)}".` : '';
    }
    case 'skip':
      return `${names[event.player]} is to miss ${event.turns === 1 ? 'a turn' : counted(event.turns, 'turn')}.`;
    case 'miss':
      return `${names[event.player]} misses this turn.`;
    case 'goal':
      return `${names[event.player]} reaches the goal, with a worth of ${decimal(event.worth)}.`;
    case 'jail':
      return `${names[event.player]} goes to jail${event.cause === 'doubles' ? ' for too many doubles' : ''}.`;
    case 'stay':
      return `${names[event.player]} stays in jail.`;
    case 'release':
      return `${names[event.player]} ${RELEASES[event.by]}.`;
    case 'trade':
      return tellTrade(event, cast);
    case 'short':
      return `${names[event.player]} owes ${decimal(event.owed)} to ${partyName(event.creditor, cast)} and falls short.`;
    case 'out':
      return `${names[event.player]} is ${event.bankrupt ? 'bankrupt' : 'out'}.`;
    case 'turn':
    case 'mortgage':
    case 'jail-card':
      return '';
  }
}

/** Two events that read better as one sentence, or null. */
function tellTogether(
  event: GameEvent,
  next: GameEvent | undefined,
  { names, board }: Cast,
): string | null {
  if (event.type === 'throw' && next?.type === 'move') {
    return `${tellThrow(event, { names, board })} and moves to ${board.squares[next.to].name}.`;
  }
  if (event.type !== 'pay' || next?.type !== 'level' || next.square !== event.square) return null;
  const square = board.squares[next.square];
  const [owner, verb] = event.reason === 'sale' ? [event.to, 'sells'] : [event.from, 'builds'];
  const change = `${verb} ${square.name} ${verb === 'sells' ? 'down' : 'up'} to ${levelName(square, next.to)}`;
  return `${partyName(owner, { names, board })} ${change} for ${decimal(event.amount)}.`;
}

/** How many moves an event makes. */
function movesBy(event: GameEvent, { squares, decks }: Board): number {
  const square = event.type === 'action' ? squares[event.square] : null;
  const card = event.type === 'card' && decks[event.deck].find(({ id }) => id === event.card);
  const effects = card ? cardEffects(card) : square?.kind === 'action' ? square.do : [];
  return effects.filter((effect) => EFFECTS[splitEffect(effect)[0]].leadsTo).length;
}

/** Events in plain sentences. They may begin in the middle of a turn. */
export function tellEvents(events: readonly GameEvent[], cast: Cast): string[] {
  const sentences: string[] = [];
  // After a throw of the tycoon, a move that no card or square accounts for is his.
  let movesLeft = Infinity;
  for (let index = 0; index < events.length; index++) {
    const event = events[index];
    if (event.type === 'throw' && event.purpose !== 'rent')
      movesLeft = event.speedDie === 'tycoon' ? 0 : Infinity;
    movesLeft += movesBy(event, cast.board);
    if (event.type === 'move' && --movesLeft < 0) {
      sentences.push(
        `The tycoon takes ${cast.names[event.player]} on to ${cast.board.squares[event.to].name}: the next deed for sale, or else the next rent.`,
      );
      continue;
    }
    const together = tellTogether(event, events.at(index + 1), cast);
    if (together !== null) index++;
    sentences.push(together ?? tell(event, cast));
  }
  return sentences.filter((sentence) => sentence !== '');
}

/** A game's events in plain sentences, a turn at a time. */
export function tellTurns(events: readonly GameEvent[], cast: Cast): ToldTurn[] {
  const starts = events.flatMap((event, at) => (event.type === 'turn' ? [{ ...event, at }] : []));
  return starts.map(({ turn, round, player, at }, index) => ({
    turn,
    round,
    player,
    sentences: tellEvents(events.slice(at, starts.at(index + 1)?.at), cast),
  }));
}

/** Why the winner is first among several still in. Of those who are level, the earliest to move wins. */
function winningMargin({ final, worth, winner }: PlayResult, measure: string): string {
  const amounts = final.players.flatMap(({ name, cash, out }, seat) =>
    out ? [] : [{ name, amount: measure === 'cash' ? cash : worth[seat] }],
  );
  const most = Math.max(...amounts.map(({ amount }) => amount));
  const level = amounts.filter(({ name, amount }) => amount === most && name !== winner);
  return level.length === 0
    ? `with the most ${measure}`
    : `only by being earlier in the turn order, level on ${measure} with ${listed(level.map(({ name }) => name))}`;
}

export function tellEnding(result: PlayResult): string {
  const { outcome, winner, turns, rounds, final } = result;
  const length = `${counted(turns, 'turn')} (${counted(rounds, 'round')})`;
  const stillIn = final.players.filter(({ out }) => !out).map(({ name }) => name);
  const { endAt, goalWorth, rankBy } = final.rules;
  if (outcome === 'unfinished')
    return `The game is unfinished after ${counted(turns, 'turn')}, with ${final.players[final.next].name} to play.`;
  if (goalWorth !== null && result.reachedGoal)
    return `${winner} wins after ${length}, as the first to be worth ${decimal(goalWorth)}.`;
  if (outcome === 'won' && stillIn.length > 1)
    return `${winner} wins after ${length}, ${winningMargin(result, rankBy)} when the ${endAt === 'second-out' ? 'second' : 'first'} player went out.`;
  if (outcome === 'won') return `${winner} wins after ${length}, as the last player in.`;
  if (winner !== null)
    return `The game stops after ${length}, and ${winner} wins ${winningMargin(result, final.rules.onLimit)}.`;
  return `The game stops after ${length}, in a draw among ${listed(stillIn)}.`;
}
