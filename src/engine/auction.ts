import { owe } from './debts.js';
import type { Deed } from './deed.js';
import type { Game } from './game.js';
import { spendable } from './money.js';
import { setOwner } from './ownership.js';
import { type Player, Status } from './player.js';
import { raisable } from './raising.js';

function limitOf(game: Game, player: Player, deed: Deed): number {
  if (player.status === Status.Out) return 0;
  const named = player.agent.bid(deed);
  if (named <= spendable(game, player)) return named;
  return Math.max(0, Math.min(named, raisable(game, player) - game.floor));
}

/** Sells a deed as an open auction in steps of 1 would, given the limit that each player names. */
export function auction(game: Game, deed: Deed): void {
  const { players } = game;
  const limits = game.events && players.map(() => 0);
  let winner: Player | null = null;
  let highest = 0;
  let second = 0;
  for (let after = 0; after < players.length; after++) {
    const player = players[(game.current + after) % players.length];
    const limit = limitOf(game, player, deed);
    if (limits) limits[player.seat] = limit;
    second = Math.max(second, Math.min(limit, highest));
    if (limit > highest) {
      highest = limit;
      winner = player;
    }
  }
  if (limits)
    game.events?.push({
      type: 'auction',
      square: deed.square,
      limits,
      winner: winner?.seat ?? null,
    });
  if (winner === null) return;
  owe(game, winner, game.bank, Math.min(second + 1, highest), 'auction', deed.square);
  setOwner(game, deed, winner);
}
