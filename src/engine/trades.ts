import { Account, Status } from './constants.js';
import { owe } from './debts.js';
import { setOwner } from './deeds.js';
import type { Game } from './game.js';
import type { Deed } from './layout.js';
import { spendable, transfer } from './money.js';
import { canLift, lift } from './mortgages.js';
import type { Trade } from './strategy.js';

/** Whoever receives mortgaged deeds pays their interest at once, and may then lift each for its loan. */
export function settleMortgages(game: Game, seat: number, received: readonly Deed[]): void {
  if (game.left < 2) return;
  const mortgaged = received.filter(
    ({ square }) => game.mortgaged[square] && game.owner[square] === seat,
  );
  owe(
    game,
    seat,
    Account.Bank,
    mortgaged.reduce((sum, { interest }) => sum + interest, 0),
    'interest',
  );
  for (const deed of mortgaged) {
    if (canLift(game, seat, deed, deed.loan) && game.seats[seat].liftsOnReceipt(deed)) {
      lift(game, seat, deed, deed.loan);
    }
  }
}

export function canTradeDeed(game: Game, seat: number, square: number): boolean {
  if (!Number.isInteger(square) || game.owner[square] !== seat) return false;
  return game.builtLots[game.layout.deedAt[square].family.index] === 0;
}

export function canTrade(
  game: Game,
  seat: number,
  { with: partner, give, take, cash }: Trade,
): boolean {
  if (!game.rules.trading || !Number.isInteger(partner) || !Number.isInteger(cash)) return false;
  if (partner === seat || partner < 0 || partner >= game.seatCount) return false;
  if (game.status[partner] === Status.Out) return false;
  if (cash !== 0 && Math.abs(cash) > spendable(game, cash > 0 ? seat : partner)) return false;
  const moved = [...give, ...take];
  return (
    moved.length > 0 &&
    moved.every((square, index) => moved.indexOf(square) === index) &&
    give.every((square) => canTradeDeed(game, seat, square)) &&
    take.every((square) => canTradeDeed(game, partner, square))
  );
}

/** Carries out a trade that `canTrade` allows. */
export function makeTrade(
  game: Game,
  seat: number,
  { with: partner, give, take, cash }: Trade,
): void {
  const [given, taken] = [give, take].map((squares) =>
    squares.map((square) => game.layout.deedAt[square]),
  );
  if (cash > 0) transfer(game, seat, partner, cash, 'trade');
  else transfer(game, partner, seat, -cash, 'trade');
  for (const deed of given) setOwner(game, deed, partner);
  for (const deed of taken) setOwner(game, deed, seat);
  settleMortgages(game, seat, taken);
  settleMortgages(game, partner, given);
}

/** Puts a legal trade to the partner, and carries it out if they accept. */
export function offerTrade(game: Game, seat: number, trade: Trade): boolean {
  if (!canTrade(game, seat, trade)) return false;
  const { with: partner, give, take, cash } = trade;
  const accepted = game.seats[partner].acceptsTrade({
    with: seat,
    give: [...take],
    take: [...give],
    cash: 0 - cash,
  });
  game.events?.push({
    type: 'trade',
    player: seat,
    with: partner,
    give: [...give],
    take: [...take],
    cash,
    accepted,
  });
  if (accepted) makeTrade(game, seat, trade);
  return accepted;
}
