// Why a line cannot be so: what the game expected there, and the likeliest mend.
import { nameAt } from '../analysis/situation.js';
import { hasRoomToBuild } from '../engine/building.js';
import { mayBuy } from '../engine/buying.js';
import { type Decision, type LotAction, isLotAction } from '../engine/decisions/types.js';
import type { Game } from '../engine/game.js';
import { type Player, Status } from '../engine/player.js';
import { nearestName } from '../rules/suggest.js';
import { whyNoRoom } from '../views/actions.js';
import { decimal } from '../views/wording.js';
import { isAbout, isDeal, type Line } from './lines.js';

/** Where play stands. `thrown` is the line of the last throw, and `last` the last of any kind. */
export interface PlayState {
  readonly game: Game;
  readonly decision: Decision;
  readonly thrown: Line | undefined;
  readonly last: Line | undefined;
}

export const IF_SAVED =
  'Bankruptcy follows by itself, so leave this out. If deals or miscounted cash saved the debtor, write the deals or a "has" before the throw.';

const squareUnder = ({ setup }: Game, { position }: Player) => setup.board.squares[position].name;

export function whyNotOnLot(game: Game, { seat, squares = [] }: Line, verb: LotAction): string {
  const { rules, players, spaces, setup } = game;
  const [who, { name }] = [nameAt(game, seat), setup.board.squares[squares[0]]];
  const { deed } = spaces[squares[0]];
  const player = players[seat];
  const lacks = (cost: number) =>
    `that costs ${decimal(cost)}, and ${who} has ${decimal(player.purse.cash)}. If that is wrong, first write "${who} has" and the right sum.`;
  if (deed?.owner !== player)
    return `${name} is ${deed?.owner ? `${nameAt(game, deed.owner.seat)}'s` : "nobody's"}. Has a purchase or a trade been left out?`;
  const { level, mortgaged } = deed;
  if (verb === 'lift') return mortgaged ? lacks(deed.liftCost) : `${name} is not mortgaged.`;
  if (verb === 'mortgage') {
    if (!rules.mortgages) return 'these rules have no mortgages.';
    return mortgaged
      ? `${name} is mortgaged already.`
      : `the buildings of ${name}'s group must be sold first.`;
  }
  if (rules.building !== 'groups') return `under these rules, building is ${rules.building}.`;
  if (verb !== 'build') {
    if (rules.mortgageBuilt) return 'under these rules, buildings are never sold.';
    return level === 0
      ? `nothing stands on ${name}.`
      : `a group is sold evenly, and a hotel only while the bank has the houses. Change the order, or write "${who} sells all from ${name}".`;
  }
  if (hasRoomToBuild(game, deed)) return lacks(deed.buildCost);
  return whyNoRoom(game, deed);
}

function whyNotBuy(game: Game, line: Line): string {
  const player = game.players[line.seat];
  const who = nameAt(game, line.seat);
  const { deed } = game.spaces[player.position];
  const where = `${who} is on ${squareUnder(game, player)}`;
  if (deed?.owner) return `${where}, which is ${nameAt(game, deed.owner.seat)}'s.`;
  if (!deed || !isAbout(line, deed.square)) return `${where}.`;
  if (!mayBuy(game, player)) return `${who} has yet to go round the board.`;
  return `${where}, which costs ${decimal(deed.price)}, and has ${decimal(player.purse.cash)}.`;
}

function atAThrow({ game, decision, thrown, last }: PlayState, line: Line): string {
  const { seat, verb } = line;
  const player = game.players[seat];
  const [who, due] = [nameAt(game, seat), nameAt(game, decision.seat)];
  const check = thrown ? `Check the throw on line ${thrown.number}.` : 'Add the throw before it.';
  const mend =
    thrown?.seat === seat && seat !== decision.seat
      ? check
      : `Add ${who}'s throw before this line.`;
  if (verb !== 'throws' && last?.verb === verb && last.seat === seat && last.words === line.words)
    return `Line ${last.number} has said this already: leave one out.`;
  if (player.status === Status.Jailed && thrown?.seat === seat && verb !== 'pay' && verb !== 'card')
    return `${who} is in jail. If ${who} had left it, add "${who} pays the fine" or "${who} uses a card" before line ${thrown.number}.`;
  if (verb === 'buys' && thrown?.seat !== seat && line.amount !== undefined)
    return `After an auction, write "${who} wins the auction for ${decimal(line.amount)}".`;
  switch (verb) {
    case 'throws':
      if (thrown?.seat === seat && /\D/.test(thrown.words ?? ''))
        return `${who}'s turn ended with line ${thrown.number}. Add ${due}'s throw before this line, or check that one.`;
      if (thrown?.seat === seat)
        return `${who}'s turn is over. Add ${due}'s throw before this line, or if line ${thrown.number} was doubles, write both its dice.`;
      return nearestName(due, [who]) && who.length > 2
        ? `If ${who} and ${due} are one player, phase the name one way.`
        : `Add that throw before this line.`;
    case 'buys':
      return `${whyNotBuy(game, line)} ${thrown?.seat === seat ? check : mend}`;
    case 'draws':
    case 'moves':
      return `${who} is on ${squareUnder(game, player)}, with no ${verb === 'draws' ? 'card to draw' : 'move to make'}. ${thrown?.seat === seat ? check : mend}`;
    case 'wins':
    case 'bids':
    case 'piece':
      if (!game.rules.auctions && verb !== 'piece') return 'These rules have no auctions.';
      return `No auction that ${who} could have ${verb === 'wins' ? 'won at that price' : 'bid in'} is open. ${check}`;
    case 'pay':
    case 'card':
      if (player.status !== Status.Jailed) return `${who} is not in jail. Leave this line out.`;
      if (seat !== decision.seat) return `Move this line to just before ${who}'s next throw.`;
      return verb === 'card'
        ? `${who} has no jail card.`
        : `${who} has only ${decimal(player.purse.cash)}.`;
    default:
      return `${who} owes nothing. Leave this line out.`;
  }
}

export function whyNotHere(standing: PlayState, line: Line): string {
  const { game, decision, thrown } = standing;
  const { kind, deck, target = 0, purpose } = decision;
  const player = game.players[decision.seat];
  const due = nameAt(game, decision.seat);
  const expected = (what: string, mend: string) => `the game expected ${due} ${what}. ${mend}`;
  const orCheck = `before this line, or check the throw on line ${thrown?.number}.`;
  if (game.players[line.seat].status === Status.Out)
    return `${nameAt(game, line.seat)} is out of the game by now. ${IF_SAVED}`;
  if (kind === 'draw')
    return expected(`to draw a card on ${deck}`, `Add "${due} draws" and what it does ${orCheck}`);
  if (kind === 'bus' || kind === 'triple')
    return expected(
      'to choose a move',
      `Add "${due} moves to" and a square that the dice allow ${orCheck}`,
    );
  if (kind === 'raise')
    return expected(
      `to raise cash from ${decimal(player.purse.cash)} to ${decimal(target)}, on ${squareUnder(game, player)}`,
      isDeal(line.verb)
        ? `In a debt, a deal is one sale for cash that lets it be met, of deeds as they stood. Write other deals, and what leads up to them, before the throw on line ${thrown?.number}.`
        : `Add what ${due} mortgages or sells before this line. If the cash is wrong, put it right with "${due} has" before the throw.`,
    );
  if (isLotAction(line.verb)) return whyNotOnLot(game, line, line.verb);
  const why =
    purpose === 'rent'
      ? ' for the rent'
      : purpose === 'jail'
        ? ' for doubles in jail'
        : thrown?.seat === decision.seat
          ? ` again, after line ${thrown.number}`
          : '';
  return expected(`to throw${why}`, atAThrow(standing, line));
}
