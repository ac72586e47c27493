// The one place that carries an action out.
import type { Face } from '../../rules/game-file.js';
import { auction } from '../auction.js';
import { raiseLevel, sellDownTo, sellGroup } from '../building.js';
import { buy, declineDeed } from '../buying.js';
import { owe } from '../debts.js';
import type { Deed } from '../deed.js';
import type { Game } from '../game.js';
import { lift, mortgage } from '../mortgages.js';
import { setOwner } from '../ownership.js';
import { type Player, Status } from '../player.js';
import { highestPrice } from '../raising.js';
import { buildUnlessOutbid } from '../shortage.js';
import { packFaces } from '../throw.js';
import { makeTrade } from '../trades.js';
import { endTurn, passTurn } from '../turn.js';
import { tradeFor } from './legal.js';
import type { Action, LotAction, Reply } from './types.js';

/** Does with a deed what `lotFor` has allowed. Returns false only if a rival outbid for the piece. */
export function applyToLot(game: Game, player: Player, type: LotAction, deed: Deed): boolean {
  switch (type) {
    case 'build':
      if (game.rules.manageBetween) return buildUnlessOutbid(game, player, deed);
      raiseLevel(game, player, deed);
      break;
    case 'lift':
      lift(game, player, deed);
      break;
    case 'mortgage':
      mortgage(game, player, deed);
      break;
    case 'sell':
      sellDownTo(game, player, deed, deed.level - 1);
      break;
    case 'sellGroup':
      sellGroup(game, player, deed.family);
  }
  return true;
}

/** What an action on a lot would bring in, or cost if negative. */
export function cashFrom({ spaces }: Game, action: Action): number {
  const deed = 'square' in action ? spaces[action.square ?? 0].deed : null;
  if (deed === null) return 0;
  const { level, saleValue } = deed;
  const amounts: Partial<Record<Action['type'], number>> = {
    build: -deed.buildCost,
    lift: -deed.liftCost,
    mortgage: deed.loan,
    sell: saleValue[level] - saleValue[level - 1],
    sellGroup: deed.family.deeds.reduce((sum, lot) => sum + lot.saleValue[lot.level], 0),
  };
  return amounts[action.type] ?? 0;
}

/** An action that is taken for a seat, whatever its strategy would say. */
export interface SeatAction {
  readonly seat: number;
  readonly action: Action;
}

/** What is supposed to happen before a game is played on, as plain data. */
export interface Scenario {
  /** Purchases and trades that are settled at once. */
  readonly moves?: readonly SeatAction[];
  /** Answers that are given as the game asks for them. */
  readonly replies?: readonly Reply[];
  /** The dice that the player on turn has thrown so far, where the replies take up a turn from its start. Real dice are among the replies instead. */
  readonly throws?: readonly (readonly Face[])[];
  /** By seat: for so many turns, they do nothing with their deeds beyond their replies, unless a debt makes them. */
  readonly rests?: readonly number[];
  /** A deed that is auctioned at once. */
  readonly auction?: number;
  /** Deeds that are not traded for so many turns, or ever. */
  readonly keep?: { readonly squares: readonly number[]; readonly turns?: number };
  /** Where play then goes on. By default, from the start of the present turn. */
  readonly from?: 'turn-end' | 'next-turn';
}

/** Later than any game's last turn. */
const NEVER = 2 ** 29;

/**
 * Takes an action as settled: a trade is accepted, a bid wins at its amount or all that the bidder can raise,
 * and a yes or no is to the deed that the player stands on. One that the rules forbid does nothing.
 */
function applyMove(game: Game, player: Player, action: Action): void {
  switch (action.type) {
    case 'yes':
    case 'no':
    case 'bid': {
      const square = action.type === 'bid' ? action.square : undefined;
      const deed = game.spaces.at(square ?? player.position)?.deed;
      if (deed?.owner !== null) return;
      if (action.type !== 'bid')
        return (action.type === 'yes' ? buy : declineDeed)(game, player, deed);
      owe(
        game,
        player,
        game.bank,
        Math.min(action.amount, highestPrice(game, player)),
        'auction',
        deed.square,
      );
      return setOwner(game, deed, player);
    }
    case 'trade': {
      const trade = tradeFor(game, player, 'manage', action);
      return trade ? makeTrade(game, player, trade) : undefined;
    }
    default:
  }
}

export function applyScenario(game: Game, scenario: Scenario): void {
  const { moves = [], replies = [], throws = [], rests = [], keep, from } = scenario;
  const player = game.players[game.current];
  for (const { agent, seat } of replies.length + rests.length > 0 ? game.players : []) {
    const own = replies.filter((reply) => reply.seat === seat);
    const rest = rests.at(seat) ?? 0;
    if (own.length + rest > 0) agent.answerFirst(own, rest);
  }
  game.toldThrows = replies.filter(({ kind }) => kind === 'throw').length;
  for (const faces of throws.toReversed())
    player.throws[player.throwsLeft++] = packFaces(faces, player.rules.dice.length);
  const onSale = game.spaces[scenario.auction ?? 0].deed;
  if (scenario.auction !== undefined && onSale) auction(game, onSale);
  for (const { seat, action } of moves) {
    const mover = game.players.at(seat);
    if (mover && mover.status !== Status.Out) applyMove(game, mover, action);
  }
  for (const deed of keep ? game.deeds : [])
    if (keep?.squares.includes(deed.square)) deed.lockedUntil = game.turns + (keep.turns ?? NEVER);
  if (from === 'turn-end') endTurn(game, player);
  if (from !== undefined || player.status === Status.Out) passTurn(game, player);
}
