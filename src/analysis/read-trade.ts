import { mostCash } from './candidates/trades.js';
import { nameAt, listRivals } from './situation.js';
import type { Game } from '../engine/game.js';
import { type Player, Status } from '../engine/player.js';
import type { Trade } from '../engine/strategy.js';
import { isTradable } from '../engine/trades.js';
import { grouped, quote } from '../rules/errors.js';
import { Field } from '../rules/field.js';
import { readPlayerRef } from '../rules/player-ref.js';
import { readSquareRef, squareLabel } from '../rules/square-ref.js';
import { counted } from '../views/wording.js';
import { TRADE_KEYS } from './options.js';
import { readTradeWords } from './trade-words.js';

const MOST_CARDS = 99;

function readSquares({ setup: { board } }: Game, field: Field): number[] {
  const items = field.list('squares', 0, board.squares.length);
  return [...new Set(items.map((item) => readSquareRef(item, board.squares)))];
}

export function readPlayer(game: Game, field: Field): Player {
  const seat = readPlayerRef(field, game.setup.players);
  const player = game.players[seat];
  if (player.status === Status.Out) field.fail(`${quote(nameAt(game, seat))} is out of the game.`);
  return player;
}

/** The partner where none is named: the owner of what is taken, or the only rival. */
function likelyPartner(game: Game, player: Player, take: readonly number[], cards: number): Player {
  const rivals = listRivals(game, player);
  const holders = rivals.filter(({ jailCards }) => cards < 0 && jailCards >= -cards);
  const owner =
    rivals.find(({ deeds }) => deeds.some(({ square }) => take.includes(square))) ??
    (take.length === 0 && holders.length === 1 ? holders[0] : undefined);
  if (owner || rivals.length === 1) return owner ?? rivals[0];
  return new Field(null, 'trade').fail(
    take.length > 0
      ? `no other player owns ${squareLabel(take[0], game.setup.board.squares)}.`
      : `say whom it is with, as in "with ${nameAt(game, rivals[0].seat)}".`,
  );
}

/** Only the player on turn is taken to be the one who offers, so say how to name another. */
function checkProposer(game: Game, give: number[], take: number[], field: Field): void {
  const ownerAt = (square: number) => game.spaces[square].deed?.owner ?? null;
  const onTurn = game.players[game.current];
  const giver = give.length > 0 ? ownerAt(give[0]) : null;
  const isAnothers =
    give.length > 0 ? giver !== null && giver !== onTurn : ownerAt(take[0]) === onTurn;
  if (!isAnothers) return;
  const name = quote(nameAt(game, onTurn.seat));
  const label = squareLabel(give.at(0) ?? take[0], game.setup.board.squares);
  field.fail(
    `${name} ${giver ? 'does not own' : 'owns'} ${label}, and is on turn. For another player's offer, begin with "${giver ? nameAt(game, giver.seat) : 'NAME'} gives".`,
  );
}

function checkSide(game: Game, owner: Player, side: [number[], number, number], field: Field) {
  const [squares, cash, cards] = side;
  const name = quote(nameAt(game, owner.seat));
  if (cards > owner.jailCards) field.fail(`${name} has ${counted(owner.jailCards, 'jail card')}.`);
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

/** Reads a trade. Gives the side that is advised, which is the one that `asker` is on, and the trade from that side. */
export function readTrade(game: Game, asked: Field, asker: Player | null): [Player, Trade] {
  const { value, place } = asked;
  if (!game.rules.trading) asked.fail('these rules allow no trades: set the switch trading.');
  const field =
    typeof value === 'string' ? new Field(readTradeWords(asked, value, game.setup), place) : asked;
  field.onlyKeys('key', Object.keys(TRADE_KEYS));
  const [give, take] = [readSquares(game, field.at('give')), readSquares(game, field.at('take'))];
  const cash = field.at('cash').or(0).signedAmount();
  const cards = field.at('cards').or(0).integer(-MOST_CARDS, MOST_CARDS);
  if (cards !== 0 && !game.rules.cardTrading)
    field.fail('these rules allow no trade of jail cards: set the switch cardTrading.');
  if (give.length + take.length === 0 && cards === 0)
    field.fail(
      'a trade needs a deed or a jail card. A bare number is cash: write #39 for square 39.',
    );
  const [by, other] = [field.at('by'), field.at('with')];
  const holds = (player: Player, squares: number[]) =>
    player.deeds.some(({ square }) => squares.includes(square));
  const mayOffer = (player: Player) =>
    take.length > 0 ? !holds(player, take) : cards > 0 === player.jailCards > 0;
  const isAskers = asker !== null && (give.length > 0 ? holds(asker, give) : mayOffer(asker));
  if (!by.given && !isAskers && give.length + take.length > 0)
    checkProposer(game, give, take, field);
  const player = by.given ? readPlayer(game, by) : isAskers ? asker : game.players[game.current];
  checkSide(game, player, [give, cash, cards], field);
  const isAskerPartner = asker !== null && asker !== player && take.length === 0;
  const partner = other.given
    ? readPlayer(game, other)
    : isAskerPartner
      ? asker
      : likelyPartner(game, player, take, cards);
  if (partner === player)
    field.fail(`${quote(nameAt(game, partner.seat))} makes the offer: name another player.`);
  checkSide(game, partner, [take, -cash, -cards], field);
  if (asker === partner)
    return [
      partner,
      { with: player.seat, give: take, take: give, cash: 0 - cash, cards: 0 - cards },
    ];
  if (asker !== null && asker !== player)
    field.fail(`${quote(nameAt(game, asker.seat))} is no party to this trade.`);
  return [player, { with: partner.seat, give, take, cash, cards }];
}
