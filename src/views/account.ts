// A decision in plain text, for a reader who has nothing else: what has happened, how things stand, and what may be done.
import type { Action, Decision } from '../engine/decisions/types.js';
import type { GameEvent } from '../engine/events.js';
import type { Observation } from '../engine/position.js';
import { type Board, isDeed, type Square } from '../rules/board.js';
import { actionLabel, decisionLabel } from './actions.js';
import { levelName, tellEvents } from './story.js';
import { counted, decimal, printable } from './wording.js';

/** The last so many things that happened are told. */
const MOST_SENTENCES = 40;

interface Account {
  readonly board: Board;
  readonly position: Observation;
  /** The reader's seat. */
  readonly seat: number;
  readonly events: readonly GameEvent[];
  /** Null at the end. */
  readonly decision: Decision | null;
  /** Under the numbers that the reader is to answer with. */
  readonly open: ReadonlyMap<number, Action>;
}

function squareLine(
  square: Square,
  at: number,
  { players, buildings, mortgaged }: Observation,
): string {
  const owner = players.find(({ deeds }) => deeds.includes(at));
  const level = buildings[at] ?? 0;
  const facts = [
    square.kind === 'street' && square.group,
    isDeed(square) && `price ${decimal(square.price)}`,
    isDeed(square) && (owner ? `owned by ${owner.name}` : 'for sale'),
    level > 0 && levelName(square, level),
    mortgaged.includes(at) && 'mortgaged',
  ].filter(Boolean);
  return `${at}. ${square.name}${facts.length > 0 ? `: ${facts.join(', ')}` : ''}`;
}

function playerLine(player: Observation['players'][number], { squares }: Board): string {
  const { name, cash, position, jail, jailCards, skips, out } = player;
  const facts = [
    `${decimal(cash)} in cash`,
    jail === null ? `on ${squares[position].name} (square ${position})` : 'in jail',
    jailCards > 0 && counted(jailCards, 'jail card'),
    skips && `${counted(skips, 'turn')} to miss`,
  ];
  return `${name}: ${out ? 'out' : facts.filter(Boolean).join(', ')}`;
}

export function writeAccount({ board, position, seat, events, decision, open }: Account): string {
  const players = position.players.map(({ name }) => name);
  const names = { board, players };
  const describe = (asked: Decision, action: Action) =>
    actionLabel(
      asked,
      action,
      names,
      'square' in action ? position.buildings[action.square ?? -1] : 0,
    );
  const told = tellEvents(events, { board, names: players }).slice(-MOST_SENTENCES);
  const sections = [
    [
      `You are ${players[seat]}. ${counted(position.played.turns, 'turn has', 'turns have')} been played.`,
    ],
    ['The board:', ...board.squares.map((square, at) => squareLine(square, at, position))],
    ['The players, in turn order:', ...position.players.map((player) => playerLine(player, board))],
    told.length > 0 ? ['What has just happened:', ...told] : [],
    decision
      ? [
          `${players[seat]} ${decisionLabel(decision, names)}. Answer with one of these numbers:`,
          ...[...open].map(([index, action]) => `[${index}] ${describe(decision, action)}`),
        ]
      : ['The game is over.'],
  ];
  return `${sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(printable).join('\n'))
    .join('\n\n')}\n`;
}
