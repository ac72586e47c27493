import { owe } from './debts.js';
import type { Deed } from './deed.js';
import type { Game } from './game.js';
import { moveJailCards } from './jail-cards.js';
import { spendable, transfer } from './money.js';
import { canLift, lift } from './mortgages.js';
import { setOwner } from './ownership.js';
import { type Player, Status } from './player.js';
import { raisable } from './raising.js';
import type { Trade } from './strategy.js';

/** Whoever receives mortgaged deeds pays their interest at once, and may then lift each for its loan. */
export function settleMortgages(game: Game, player: Player, received: readonly Deed[]): void {
  if (game.outsToEnd === 0) return;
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
export interface LegalTrade {
  readonly partner: Player;
  readonly given: readonly Deed[];
  readonly taken: readonly Deed[];
  readonly cash: number;
  readonly cards: number;
}

export function isTradable({ turns }: Game, { family, lockedUntil }: Deed): boolean {
  return family.builtLots === 0 && lockedUntil <= turns;
}

/** The player's deeds on these squares, or null unless each is theirs, listed once and free to trade. */
function tradable(game: Game, player: Player, squares: readonly number[]): Deed[] | null {
  const deeds = player.deeds.filter(
    (deed) => squares.includes(deed.square) && isTradable(game, deed),
  );
  return deeds.length === squares.length ? deeds : null;
}

export function legalTrade(game: Game, player: Player, trade: Trade): LegalTrade | null {
  const { cash, cards = 0 } = trade;
  const partner = game.players.find(({ seat }) => seat === trade.with);
  if (!game.rules.trading || !partner || partner === player || partner.status === Status.Out)
    return null;
  if (!Number.isInteger(cash) || !Number.isInteger(cards)) return null;
  if (cards !== 0 && !game.rules.cardTrading) return null;
  if (Math.abs(cards) > (cards > 0 ? player : partner).jailCards) return null;
  if (cash !== 0 && Math.abs(cash) > spendable(game, cash > 0 ? player : partner)) return null;
  const given = tradable(game, player, trade.give);
  const taken = tradable(game, partner, trade.take);
  return given && taken && given.length + taken.length + Math.abs(cards) > 0
    ? { partner, given, taken, cash, cards }
    : null;
}

export function makeTrade(
  game: Game,
  player: Player,
  { partner, given, taken, cash, cards }: LegalTrade,
): void {
  if (cash > 0) transfer(game, player.purse, partner.purse, cash, 'trade');
  else transfer(game, partner.purse, player.purse, -cash, 'trade');
  moveJailCards(game, cards > 0 ? player : partner, cards > 0 ? partner : player, Math.abs(cards));
  for (const deed of given) setOwner(game, deed, partner);
  for (const deed of taken) setOwner(game, deed, player);
  settleMortgages(game, player, taken);
  settleMortgages(game, partner, given);
}

const toSquares = (deeds: readonly Deed[]) => deeds.map(({ square }) => square);

/**
 * A debtor may only sell, to one who has the price and any interest in hand, and must then be able
 * to raise the debt. So no debt opens within another, and nothing is given away ahead of a bankruptcy.
 */
export function settlesDebt(
  game: Game,
  debtor: Player,
  { partner, given, taken, cash, cards }: LegalTrade,
  debt: number,
): boolean {
  const bill = given.reduce((sum, deed) => sum + (deed.mortgaged ? deed.interest : 0), -cash);
  const isEnough = -cash >= leastPrice(game, debtor, given, debt);
  return taken.length === 0 && cards >= 0 && isEnough && bill <= spendable(game, partner);
}

/** The least for which a debtor may sell these deeds, since the loans on them go too. */
export function leastPrice(
  game: Game,
  debtor: Player,
  given: readonly Deed[],
  debt: number,
): number {
  let left = raisable(game, debtor);
  for (const { mortgaged, loan } of given) if (game.rules.mortgages && !mortgaged) left -= loan;
  return Math.max(1, debt - left);
}

/** Puts a trade to the partner, and carries it out if they accept. */
export function offerTrade(game: Game, player: Player, trade: LegalTrade): boolean {
  const { partner, given, taken, cash, cards } = trade;
  const mirrored = {
    with: player.seat,
    give: toSquares(taken),
    take: toSquares(given),
    cash: 0 - cash,
  };
  const accepted = partner.agent.acceptsTrade(
    cards === 0 ? mirrored : { ...mirrored, cards: -cards },
  );
  game.events?.push({
    type: 'trade',
    player: player.seat,
    with: partner.seat,
    give: toSquares(given),
    take: toSquares(taken),
    cash,
    ...(cards !== 0 && { cards }),
    accepted,
  });
  if (accepted) makeTrade(game, player, trade);
  return accepted;
}
