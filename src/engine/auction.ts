import { mayBuy } from './buying.js';
import { owe } from './debts.js';
import type { Deed } from './deed.js';
import type { Game } from './game.js';
import { spendable } from './money.js';
import { setOwner } from './ownership.js';
import { type Player, Status } from './player.js';
import { highestPrice } from './raising.js';

const mayBid = (game: Game, player: Player) => player.status !== Status.Out && mayBuy(game, player);

export const bidCeiling = (game: Game, player: Player) =>
  mayBid(game, player) ? highestPrice(game, player) : 0;

function askForBid(game: Game, player: Player, deed: Deed): number {
  if (!mayBid(game, player)) return 0;
  player.called = 0;
  const named = player.agent.bid(deed);
  if (named <= spendable(game, player)) return named;
  return Math.min(named, highestPrice(game, player));
}

/** The result of an open auction in steps of 1, given each player's limit. Null if nobody bids. */
export function highestBid({ players, current }: Game, askLimit: (player: Player) => number) {
  let winner: Player | null = null;
  let highest = 0;
  let second = 0;
  for (let after = 0; after < players.length; after++) {
    const player = players[(current + after) % players.length];
    const limit = askLimit(player);
    second = Math.max(second, Math.min(limit, highest));
    if (limit > highest) {
      highest = limit;
      winner = player;
    }
  }
  return winner && { winner, price: Math.min(second + 1, highest) };
}

export function auction(game: Game, deed: Deed): void {
  const { square } = deed;
  const limits = game.players.map(() => 0);
  const sale = highestBid(game, (player) => (limits[player.seat] = askForBid(game, player, deed)));
  game.events?.push({ type: 'auction', square, limits, winner: sale?.winner.seat ?? null });
  if (sale === null) return;
  owe(game, sale.winner, game.bank, Math.max(sale.price, sale.winner.called), 'auction', square);
  setOwner(game, deed, sale.winner);
}
