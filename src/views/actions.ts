// Decisions and actions in words.
import type { Action, Subject } from '../engine/decisions/types.js';
import type { Deed } from '../engine/deed.js';
import type { Game } from '../engine/game.js';
import type { Trade } from '../engine/strategy.js';
import { type Board, topLevel } from '../rules/board.js';
import { decimal } from './wording.js';

/** Who and what the words are about. Players are by seat. */
export interface Names {
  readonly board: Board;
  readonly players: readonly string[];
}

/** Such as "Baltic Avenue + 200 for Boardwalk", from the giver's side. */
export function tradeTerms(
  { give = [], take = [], cash = 0, cards = 0 }: Partial<Trade>,
  { squares }: Board,
): string {
  const side = (deeds: readonly number[], paid: number, held: number) =>
    [
      ...deeds.map((square) => squares[square].name),
      ...(held > 0 ? [held === 1 ? 'a jail card' : `${held} jail cards`] : []),
      ...(paid > 0 ? [decimal(paid)] : []),
    ].join(' + ') || 'nothing';
  return `${side(give, cash, cards)} for ${side(take, -cash, -cards)}`;
}

/** An action as an order, such as "Buy Boardwalk for 400". `level` is what stands on its square before it. */
export function actionLabel(
  subject: Subject,
  action: Action,
  { board, players }: Names,
  level = 0,
): string {
  const square =
    board.squares[('square' in action ? action.square : undefined) ?? subject.square ?? 0];
  const { name } = square;
  const price = decimal(subject.price ?? 0);
  const piece = (at: number) => (at === topLevel(square) ? 'hotel' : 'house');
  const terms =
    subject.trade && `${tradeTerms(subject.trade, board)} with ${players[subject.trade.with]}`;
  const answers: Partial<Record<Subject['kind'], [yes: string, no: string]>> = {
    buy: [`Buy ${name} for ${price}`, `Decline ${name}`],
    upgrade: [`Upgrade ${name} for ${price}`, `Leave ${name} as it is`],
    lift: [`Lift the mortgage on ${name} for ${price}`, `Leave ${name} mortgaged`],
    trade: [`Trade ${terms}`, 'Refuse the trade'],
  };
  switch (action.type) {
    case 'yes':
    case 'no':
      return answers[subject.kind]?.[Number(action.type === 'no')] ?? 'Do not bid';
    case 'bid':
      if (subject.piece) return `Bid ${decimal(action.amount)} for a ${subject.piece} on ${name}`;
      return action.amount === 0
        ? `Do not bid for ${name}`
        : `Bid up to ${decimal(action.amount)} for ${name}`;
    case 'move':
      return `Move ${action.steps} to ${name}`;
    case 'throw':
      return 'Stay, and throw for doubles';
    case 'pay':
      return `Pay the fine of ${price}`;
    case 'card':
      return 'Use a card';
    case 'done':
      return subject.kind === 'raise' ? 'Raise the rest in the usual order' : 'Do nothing for now';
    case 'build':
      return `Build a ${piece(level + 1)} on ${name}`;
    case 'sell':
      return `Sell a ${piece(level)} on ${name}`;
    case 'sellGroup':
      return `Sell all that stands on the group of ${name}`;
    case 'mortgage':
      return `Mortgage ${name}`;
    case 'lift':
      return `Lift the mortgage on ${name}`;
    case 'trade':
      return `Offer ${players[action.with]} ${tradeTerms(action, board)}`;
    case 'dice':
    case 'draw':
    case 'pause':
    case 'resign':
    case 'correct':
      // The answers to a real throw or card are no orders.
      return '';
  }
}

/** Why nothing more can go on a lot, cash aside. */
export function whyNoRoom(
  { rules }: Game,
  { family, level, top, printed: { name } }: Deed,
): string {
  if (family.wholeOwner === null) return `nobody owns the whole of ${name}'s group.`;
  if (family.mortgagedLots > 0) return `a mortgage in ${name}'s group must be lifted first.`;
  if (level === top) return `${name} has no room for more.`;
  return rules.evenBuilding && family.deeds.some((lot) => lot.level < level)
    ? `a group is built evenly, so another lot comes before ${name}.`
    : `the bank has run out of ${level + 1 === top ? 'hotels' : 'houses'}.`;
}

/** What a decision is, to follow its player's name. */
export function decisionLabel(
  { kind, square = 0, target = 0, trade, when, deck }: Subject,
  { board, players }: Names,
): string {
  const { name } = board.squares[square];
  const labels: Record<Subject['kind'], string> = {
    buy: `may buy ${name}`,
    upgrade: `may upgrade ${name}`,
    lift: `may lift the mortgage on ${name}`,
    bid: `bids for ${name}`,
    'bid-piece': 'bids for a building',
    jail: 'is in jail',
    bus: 'takes the bus',
    triple: 'may move anywhere',
    trade: `has an offer from ${players[trade?.with ?? 0]}`,
    manage: when === 'turn-start' ? 'may manage before the throw' : 'may manage',
    raise: `must raise cash to ${decimal(target)}`,
    'sell-for-debt': `may sell deeds to reach ${decimal(target)}`,
    throw: 'is to throw',
    draw: `is to draw from ${deck}`,
  };
  return labels[kind];
}
