import { owe } from './debts.js';
import type { Deed } from './deed.js';
import type { Game } from './game.js';
import { spendable, transfer } from './money.js';
import { canLift, lift } from './mortgages.js';
import { setOwner } from './ownership.js';
import { type Player, Status } from './player.js';
import type { Trade } from './strategy.js';

/** Whoever receives mortgaged deeds pays their interest at once, and may then lift each for its loan. */
export function settleMortgages(game: Game, player: Player, received: readonly Deed[]): void {
  if (game.left < 2) return;
  const mortgaged = received.filter((deed) => deed.mortgaged && deed.owner === player);
  owe(
    game,
    player,
    game.bank,
    mortgaged.reduce((sum, { interest }) => sum + interest, 0),
    'interest',
  );
  for (const deed of mortgaged) {
    if (
      deed.owner === player &&
      canLift(game, player, deed, deed.loan) &&
      player.agent.liftsOnReceipt(deed)
    ) {
      lift(game, player, deed, deed.loan);
    }
  }
}

/** A trade that the rules allow, from the proposer's side. */
export interface Deal {
  readonly partner: Player;
  readonly given: readonly Deed[];
  readonly taken: readonly Deed[];
  readonly cash: number;
}

/** The player's deeds on these squares, or null unless each is theirs, listed once and free to trade. */
function tradable(player: Player, squares: readonly number[]): Deed[] | null {
  const deeds = player.deeds.filter(
    (deed) => squares.includes(deed.square) && deed.family.builtLots === 0,
  );
  return deeds.length === squares.length ? deeds : null;
}

export function legalDeal(game: Game, player: Player, trade: Trade): Deal | null {
  const { cash } = trade;
  const partner = game.players.find(({ seat }) => seat === trade.with);
  if (!game.rules.trading || !partner || partner === player || partner.status === Status.Out)
    return null;
  if (!Number.isInteger(cash)) return null;
  if (cash !== 0 && Math.abs(cash) > spendable(game, cash > 0 ? player : partner)) return null;
  const given = tradable(player, trade.give);
  const taken = tradable(partner, trade.take);
  return given && taken && given.length + taken.length > 0 ? { partner, given, taken, cash } : null;
}

export function makeDeal(game: Game, player: Player, { partner, given, taken, cash }: Deal): void {
  if (cash > 0) transfer(game, player.purse, partner.purse, cash, 'trade');
  else transfer(game, partner.purse, player.purse, -cash, 'trade');
  for (const deed of given) setOwner(game, deed, partner);
  for (const deed of taken) setOwner(game, deed, player);
  settleMortgages(game, player, taken);
  settleMortgages(game, partner, given);
}

const squaresOf = (deeds: readonly Deed[]) => deeds.map(({ square }) => square);

/** Puts a trade to the partner if it is legal, and carries it out if they accept. */
export function offerTrade(game: Game, player: Player, trade: Trade): boolean {
  const deal = legalDeal(game, player, trade);
  if (deal === null) return false;
  const { partner, given, taken, cash } = deal;
  const accepted = partner.agent.acceptsTrade({
    with: player.seat,
    give: squaresOf(taken),
    take: squaresOf(given),
    cash: 0 - cash,
  });
  game.events?.push({
    type: 'trade',
    player: player.seat,
    with: partner.seat,
    give: squaresOf(given),
    take: squaresOf(taken),
    cash,
    accepted,
  });
  if (accepted) makeDeal(game, player, deal);
  return accepted;
}
