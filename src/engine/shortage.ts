// With `manageBetween`, the bank's last houses or hotels are auctioned when several players want them.
import { highestBid } from './auction.js';
import { canBuild, raiseLevel } from './building.js';
import type { Deed } from './deed.js';
import type { Game } from './game.js';
import { spendable } from './money.js';
import { type Player, Status } from './player.js';
import type { Piece } from './strategy.js';

const nextPiece = ({ level, top }: Deed): Piece => (level + 1 === top ? 'hotel' : 'house');

/** The most of a piece that a player could still put up. */
function roomFor({ deeds }: Player, piece: Piece): number {
  let room = 0;
  for (const { family, level, top } of deeds) {
    if (family.wholeOwner === null || family.mortgagedLots > 0 || level === top) continue;
    room += piece === 'hotel' ? Number(level + 1 === top) : top - 1 - level;
  }
  return room;
}

/** The lots on which a player could put up such a piece now. */
export const lotsFor = (game: Game, player: Player, piece: Piece) =>
  player.deeds.filter((deed) => nextPiece(deed) === piece && canBuild(game, player, deed));

function askForWish(game: Game, player: Player, piece: Piece) {
  const lots = lotsFor(game, player, piece);
  const wish =
    lots.length > 0 && player.status !== Status.Out ? player.agent.wishFor(piece, lots) : null;
  const lot = lots.find(({ square }) => square === wish?.square);
  if (!wish || !lot || !(wish.limit >= lot.buildCost) || !(wish.count >= 1)) return null;
  return {
    lot,
    limit: Math.floor(Math.min(wish.limit, spendable(game, player))),
    count: Math.floor(Math.min(wish.count, roomFor(player, piece))),
  };
}

/** Builds a level, unless the piece is scarce and a rival outbids for it. Returns whether it was built. */
export function buildUnlessOutbid(game: Game, builder: Player, deed: Deed): boolean {
  const piece = nextPiece(deed);
  const stock = piece === 'hotel' ? game.hotels : game.houses;
  const room = (sum: number, player: Player) => sum + roomFor(player, piece);
  const scarce = game.players.reduce(room, 0) > stock;
  const wishes = scarce ? game.players.map((player) => askForWish(game, player, piece)) : [];
  const own = wishes.at(builder.seat);
  wishes[builder.seat] = {
    lot: deed,
    limit: Math.max(deed.buildCost, own?.limit ?? 0),
    count: own?.count ?? 1,
  };
  const wanted = wishes.filter((wish) => wish !== null);
  if (wanted.length < 2 || wanted.reduce((sum, { count }) => sum + count, 0) <= stock) {
    raiseLevel(game, builder, deed);
    return true;
  }
  const limits = wishes.map((wish) => wish?.limit ?? 0);
  const { winner, price } = highestBid(game, ({ seat }) => limits[seat]) ?? {
    winner: builder,
    price: 0,
  };
  const lot = wishes[winner.seat]?.lot ?? deed;
  game.events?.push({ type: 'piece-auction', piece, limits, winner: winner.seat });
  raiseLevel(game, winner, lot, Math.max(price, lot.buildCost));
  return winner === builder;
}
