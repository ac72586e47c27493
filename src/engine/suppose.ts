import { raiseLevel } from './building.js';
import { buy, declineDeed } from './buying.js';
import type { Dealer } from './dealer.js';
import { owe } from './debts.js';
import type { Deed } from './deed.js';
import type { Game } from './game.js';
import { leaveJail } from './jail.js';
import { setOwner, wake } from './ownership.js';
import type { Player } from './player.js';
import { highestPrice } from './raising.js';
import type { JailChoice, Trade } from './strategy.js';
import { legalDeal, makeDeal } from './trades.js';
import { endTurn, passTurn } from './turn.js';

/** Later than any game's last turn. */
const NEVER = 2 ** 29;

/** A choice that is made for the player on turn, as plain data. The caller sees that it is legal. */
export interface Supposition {
  readonly buy?: number;
  readonly decline?: number;
  /** The end of an auction. A buyer who is short pays all that they can raise. */
  readonly sale?: { readonly square: number; readonly seat: number; readonly price: number };
  /** From the side of the seat `by`, who need not be on turn. */
  readonly trade?: Trade & { readonly by: number };
  /** Squares whose deeds are never traded afterwards. */
  readonly keep?: readonly number[];
  readonly jail?: JailChoice;
  /** A square for each level to add, in order. The player then manages no more that turn. */
  readonly build?: readonly number[];
  /** Whether the player has already moved. */
  readonly endsTurn?: boolean;
}

function deedOn({ spaces }: Game, square: number): Deed {
  const { deed } = spaces[square];
  if (deed === null) throw new Error(`square ${square} has no deed`);
  return deed;
}

function moveDeeds(game: Game, player: Player, supposition: Supposition): void {
  const { buy: bought, decline, sale, trade, keep = [] } = supposition;
  if (bought !== undefined) buy(game, player, deedOn(game, bought));
  if (decline !== undefined) declineDeed(game, player, deedOn(game, decline));
  if (sale) {
    const buyer = game.players[sale.seat];
    const price = Math.min(sale.price, highestPrice(game, buyer));
    owe(game, buyer, game.bank, price, 'auction', sale.square);
    setOwner(game, deedOn(game, sale.square), buyer);
  }
  if (trade) {
    const proposer = game.players[trade.by];
    const deal = legalDeal(game, proposer, trade);
    if (deal === null) throw new Error('the supposed trade is against the rules');
    makeDeal(game, proposer, deal);
  }
  for (const square of keep) deedOn(game, square).lockedUntil = NEVER;
}

/** Makes the choice in a game just dealt, and plays as much of the turn as the choice binds. */
export function suppose(dealer: Dealer, supposition: Supposition): void {
  const { game } = dealer;
  const { jail, build, endsTurn } = supposition;
  const player = game.players[game.current];
  moveDeeds(game, player, supposition);
  if (endsTurn) {
    endTurn(game, player);
    passTurn(game, player);
  } else if (jail) {
    leaveJail(game, player, jail);
    player.agent.staysInJail = true;
    dealer.play(game.turns + 1);
    player.agent.staysInJail = false;
  } else if (build) {
    for (const square of build) raiseLevel(game, player, deedOn(game, square));
    player.manageFrom = Infinity;
    player.agent.hasBuilt = true;
    dealer.play(game.turns + 1);
    player.agent.hasBuilt = false;
    wake(player);
  }
}
