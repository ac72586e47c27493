import type { Game } from '../../engine/game.js';
import { spendable } from '../../engine/money.js';
import { type Player, Status } from '../../engine/player.js';
import { isTradable } from '../../engine/trades.js';
import { grouped, quote } from '../../rules/errors.js';
import { Field } from '../../rules/field.js';
import { readSquareRef, squareLabel } from '../../rules/square-ref.js';
import { type Choice, nameAt, squareName } from './question.js';
import { readTradeWords } from './trade-words.js';

function readSquares({ setup: { board } }: Game, field: Field): number[] {
  const items = field.list('squares', 0, board.squares.length);
  return [...new Set(items.map((item) => readSquareRef(item, board.squares)))];
}

function readPartner(game: Game, field: Field, take: readonly number[]): Player {
  if (field.given) {
    const names = game.setup.players.map(({ name }) => name);
    const byPlace = field.numeric && !names.some((name) => name === field.value);
    return game.players[
      byPlace ? field.integer(0, names.length - 1) : names.indexOf(field.oneOf('player', names))
    ];
  }
  const rivals = game.players.filter(
    ({ seat, status }) => seat !== game.current && status !== Status.Out,
  );
  const owner = rivals.find(({ deeds }) => deeds.some(({ square }) => take.includes(square)));
  if (owner || rivals.length === 1) return owner ?? rivals[0];
  return new Field(null, 'trade').fail(
    take.length > 0
      ? `no other player owns ${squareLabel(take[0], game.setup.board.squares)}.`
      : `say whom it is with, as in "with ${nameAt(game, rivals[0].seat)}".`,
  );
}

function checkSide(game: Game, owner: Player, squares: number[], cash: number, field: Field): void {
  const name = quote(nameAt(game, owner.seat));
  for (const square of squares) {
    const { deed } = game.spaces[square];
    const label = squareLabel(square, game.setup.board.squares);
    if (deed?.owner !== owner) field.fail(`${name} does not own ${label}.`);
    if (!isTradable(game, deed))
      field.fail(`${label} cannot be traded while its group has buildings.`);
  }
  const most = mostCash(game, owner);
  if (cash > most) field.fail(`${name} can pay ${grouped(most)} at most, not ${grouped(cash)}.`);
}

const mostCash = (game: Game, player: Player) => Math.max(0, spendable(game, player));

function sideLabel(game: Game, squares: readonly number[], cash: number): string {
  const items = squares.map((square) => squareName(game, square));
  return [...items, ...(cash > 0 ? [grouped(cash)] : [])].join(' + ') || 'nothing';
}

export function tradeChoice(game: Game, asked: Field): Choice {
  const { value, place } = asked;
  if (!game.rules.trading) asked.fail('these rules allow no trades: set the switch trading.');
  const field =
    typeof value === 'string' ? new Field(readTradeWords(asked, value, game.setup), place) : asked;
  field.onlyKeys('key', ['with', 'give', 'take', 'cash']);
  const [give, take] = [readSquares(game, field.at('give')), readSquares(game, field.at('take'))];
  const cash = field.at('cash').or(0).signedAmount();
  const keep = [...give, ...take];
  if (keep.length === 0)
    field.fail('a trade needs a deed. A bare number is cash: write #39 for square 39.');
  const player = game.players[game.current];
  checkSide(game, player, give, cash, field);
  const partner = readPartner(game, field.at('with'), take);
  const partnerName = nameAt(game, partner.seat);
  if (partner === player) field.fail(`${quote(partnerName)} is on turn: name another player.`);
  if (partner.status === Status.Out) field.fail(`${quote(partnerName)} is out of the game.`);
  checkSide(game, partner, take, -cash, field);

  const taking = (price: number) => ({
    trade: { with: partner.seat, give, take, cash: price },
    keep,
  });
  const leaving = () => ({ keep });
  const [least, most] = [0 - mostCash(game, partner), mostCash(game, player)];
  const terms = `${sideLabel(game, give, cash)} for ${sideLabel(game, take, -cash)}`;
  return {
    branches: [
      { label: 'Refuse the trade', suppose: leaving() },
      { label: `Trade ${terms} with ${partnerName}`, suppose: taking(cash) },
    ],
    pricing: {
      price: cash,
      stakes: [
        { seat: player.seat, other: partner.seat, taking, leaving, best: least, worst: most },
        { seat: partner.seat, other: player.seat, taking, leaving, best: most, worst: least },
      ],
    },
  };
}
