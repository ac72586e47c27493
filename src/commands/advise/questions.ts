// The decision that a question puts to a position, or why the position has none such.
import { nameAt } from '../../analysis/situation.js';
import { canAfford, mayBuy } from '../../engine/buying.js';
import type { Subject } from '../../engine/decisions/types.js';
import type { Game } from '../../engine/game.js';
import { type Player, Status } from '../../engine/player.js';
import { highestPrice } from '../../engine/raising.js';
import { grouped, quote } from '../../rules/errors.js';
import type { Field } from '../../rules/field.js';
import { readSquareRef, squareLabel } from '../../rules/square-ref.js';

const quoted = (game: Game, { seat }: Player) => quote(nameAt(game, seat));

function deedForSale(game: Game, player: Player, square: number, field: Field) {
  const { deed } = game.spaces[square];
  const label = squareLabel(square, game.setup.board.squares);
  if (deed === null) return field.fail(`${label} has no deed, so it is not for sale.`);
  if (deed.owner !== null)
    field.fail(`${label} is not for sale: ${quoted(game, deed.owner)} owns it.`);
  if (!mayBuy(game, player))
    field.fail(`${quoted(game, player)} may not buy before going round the board.`);
  return deed;
}

export const QUESTIONS = {
  buy(game: Game, player: Player, field: Field): Subject {
    const { square, price, printed } = deedForSale(game, player, player.position, field);
    if (price > highestPrice(game, player))
      field.fail(
        `${quoted(game, player)} cannot raise the ${grouped(price)} that ${quote(printed.name)} costs.`,
      );
    if (game.rules.mustBuy && canAfford(game, player, price))
      field.fail('there is no choice to make: the switch mustBuy is on.');
    return { kind: 'buy', square, price };
  },
  bid(game: Game, player: Player, field: Field): Subject {
    const asked = readSquareRef(field, game.setup.board.squares);
    const { square, price } = deedForSale(game, player, asked, field);
    const mayBid = (rival: Player) =>
      rival !== player && rival.status !== Status.Out && mayBuy(game, rival);
    if (!game.players.some(mayBid)) field.fail('no rival may bid before going round the board.');
    if (highestPrice(game, player) === 0)
      field.fail(`${quoted(game, player)} has nothing to bid with.`);
    return { kind: 'bid', square, price };
  },
  jail(game: Game, player: Player, field: Field): Subject {
    const name = quoted(game, player);
    const price = player.rules.jailFine;
    if (player.status !== Status.Jailed) field.fail(`${name} is not in jail.`);
    if (player.jailCards === 0 && !canAfford(game, player, price))
      field.fail(`${name} can only throw, having no card and too little cash for the fine.`);
    return { kind: 'jail', price };
  },
};
