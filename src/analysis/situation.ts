// Where a player stands, and how something that they might do there is put to the engine.
import type { Scenario } from '../engine/decisions/apply.js';
import { isPhase } from '../engine/decisions/legal.js';
import type { Action, Decision, Reply } from '../engine/decisions/types.js';
import type { Game } from '../engine/game.js';
import { type Player, Status } from '../engine/player.js';
import type { Trade } from '../engine/strategy.js';
import type { Position } from '../rules/game-file.js';
import type { Moment } from '../stepping/moment.js';
import type { Names } from '../views/actions.js';
import type { Assumptions } from './assumptions.js';

export interface Situation {
  /** To be read, and not played. */
  readonly game: Game;
  readonly player: Player;
  readonly decision: Decision;
  /** The start of the turn. */
  readonly start: Position;
  /** What leads from there to the decision. It is null where a question is put to a position, and not to a played game. */
  readonly past: Moment['past'] | null;
  readonly assumed: Assumptions;
}

export const situationAt = (moment: Moment, assumed: Assumptions): Situation => ({
  ...moment,
  player: moment.game.players[moment.decision.seat],
  assumed,
});

export const nameAt = ({ setup, players }: Game, seat: number) =>
  setup.players[players[seat].listed].name;

export const namesIn = (game: Game): Names => ({
  board: game.setup.board,
  players: game.players.map(({ seat }) => nameAt(game, seat)),
});

export const deedsOn = ({ spaces }: Game, squares: readonly number[] = []) =>
  squares.flatMap((square) => spaces[square].deed ?? []);

export const listRivals = (game: Game, player: Player) =>
  game.players.filter((rival) => rival !== player && rival.status !== Status.Out);

/** The turns that an option takes to run its course. A plan stands until the player's next turn. */
export function turnsFor({ game, player, decision: { kind }, past }: Situation): number {
  let before = 0;
  for (let each = game.players[game.current]; each !== player; each = each.successor) before++;
  if (kind === 'manage') return before === 0 ? game.left : before + Number(past === null);
  if (past !== null) return 1;
  return kind === 'trade' ? 0 : kind === 'jail' ? before + 1 : 1;
}

/** A player on turn who stands on the deed that is for sale has thrown already. */
export const afterSale = ({ game, decision, past }: Situation): Scenario => {
  const { position, status } = game.players[game.current];
  return status !== Status.Out && (past !== null || position === decision.square)
    ? { from: 'turn-end' }
    : {};
};

/** The offer that is open, made and accepted on these terms. They are from the player's side. */
export function dealAt({ player: { seat }, past }: Situation, trade: Trade): Scenario {
  if (past === null) return { moves: [{ seat, action: { ...trade, type: 'trade' } }] };
  const { give, take, cash, cards = 0 } = trade;
  const terms = { with: seat, give: take, take: give, cash: 0 - cash, cards: 0 - cards };
  const offer = { ...past.replies[past.replies.length - 1], action: { ...terms, type: 'trade' } };
  const replies = [offer, { seat, kind: 'trade', action: { type: 'yes' } }] as Reply[];
  return { ...past, replies: [...past.replies.slice(0, -1), ...replies] };
}

/**
 * An offer among the actions is taken to be accepted. A plan is all that the player does with their deeds for a round,
 * unless it is `open` for their strategy to go on with.
 */
export function makeScenario(
  situation: Situation,
  actions: readonly Action[],
  isOpen = false,
): Scenario {
  const { game, decision, past } = situation;
  const { seat, kind, trade, when } = decision;
  const last = actions.at(-1);
  if (trade && last?.type === 'yes') return dealAt(situation, trade);
  if (trade && last?.type === 'trade')
    return dealAt(situation, { give: [], take: [], cash: 0, ...last });
  if (past === null && trade) return {};
  if (past === null && kind === 'buy')
    return { moves: [{ seat, action: actions[0] }], ...afterSale(situation) };
  const ending: Action[] = isPhase(kind) && !isOpen ? [{ type: 'done' }] : [];
  // A bid may follow a no, and raising money may follow a phase of no sales.
  const next = kind === 'buy' ? 'bid' : actions.at(0)?.type === 'done' ? 'raise' : kind;
  const replies = [...actions, ...ending].flatMap((action, at): Reply[] => [
    { seat, kind: at > 0 ? next : kind, action, ...(when && { when }) },
    ...(action.type === 'trade'
      ? [{ seat: action.with, kind: 'trade', action: { type: 'yes' } } as const]
      : []),
  ]);
  const rests = kind === 'manage' && !isOpen ? turnsFor(situation) : 0;
  return {
    ...past,
    replies: [...(past?.replies ?? []), ...replies],
    ...(rests > 0 && { rests: game.players.map((each) => (each.seat === seat ? rests : 0)) }),
    ...(past === null && kind === 'bid' && { auction: decision.square, ...afterSale(situation) }),
  };
}
