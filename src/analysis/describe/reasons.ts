// Why, in terms of the position. The play-outs decide; these only point at what a player would look at.
import { type Deed, DeedKind, type Family } from '../../engine/deed.js';
import type { Game } from '../../engine/game.js';
import type { Player } from '../../engine/player.js';
import type { Trade } from '../../engine/strategy.js';
import { tradeTerms } from '../../views/actions.js';
import { counted, decimal, listed } from '../../views/wording.js';
import { deedsOn, nameAt, listRivals, type Situation } from '../situation.js';

export const groupName = ({ group, deeds }: Family) =>
  group === null ? deeds[0].printed.name : `the ${group} group`;

type OfferedTrade = Pick<Trade, 'with'> & Partial<Trade>;

export const tradeLabel = (game: Game, offer: OfferedTrade) =>
  `trade ${tradeTerms(offer, game.setup.board)} with ${nameAt(game, offer.with)}`;

/** How many levels so much cash would put up on a bare group. */
function levelsFor({ deeds }: Family, cash: number): number {
  const costs = deeds
    .flatMap(({ builtCost }) =>
      builtCost.slice(1, -1).map((total, level) => ({ level, cost: total - builtCost[level] })),
    )
    .sort((a, b) => a.level - b.level);
  let left = cash;
  return costs.filter(({ cost }) => (left -= cost) >= 0).length;
}

/** What a player would have by getting some deeds and losing others, with so much cash left. Empty if nothing to speak of. */
function whatItGives(
  player: Player,
  gained: readonly Deed[],
  lost: readonly Deed[],
  cash: number,
): string {
  const count = (deeds: readonly Deed[], family: Family) =>
    deeds.filter((deed) => deed.family === family).length;
  const heldIn = (family: Family) =>
    family.held[player.seat] + count(gained, family) - count(lost, family);
  const families = [...new Set(gained.map(({ family }) => family))];
  const whole = families.filter(
    (family) => family.group !== null && heldIn(family) === family.deeds.length,
  );
  if (whole.length > 0) {
    const houses = levelsFor(whole[0], cash);
    const means =
      houses > 0 ? ` with cash for ${counted(houses, 'house')}` : ', but no cash to build';
    return `${listed(whole.map(groupName))}${whole[0].deeds[0].top < 2 ? '' : means}`;
  }
  const joined = families.find((family) => heldIn(family) > 1);
  if (!joined) return '';
  const { kind } = joined.deeds[0];
  const others = kind === DeedKind.Railroad ? 'railroads' : 'utilities';
  const of = kind === DeedKind.Street ? `of ${groupName(joined)}` : others;
  return `${listed(gained.map(({ printed }) => printed.name))} (making ${heldIn(joined)} ${of})`;
}

export function reasonToBuy(game: Game, player: Player, deed: Deed, price: number): string {
  const { family } = deed;
  const gives = whatItGives(player, [deed], [], player.purse.cash - price);
  const rival = game.players.find(
    ({ seat }) => seat !== player.seat && family.held[seat] === family.deeds.length - 1,
  );
  if (gives) return `It gives you ${gives}.`;
  if (rival && family.group !== null && family.deeds.length > 1)
    return `It keeps ${groupName(family)} from ${nameAt(game, rival.seat)}.`;
  return `${reasonOfCash('It leaves', player.purse.cash - price)}.`;
}

export const reasonOfCash = (opening: string, cash: number) =>
  cash < 0
    ? `${opening} you ${decimal(-cash)} to raise`
    : `${opening} you ${decimal(cash)} in cash`;

const rivalsDeeds = (game: Game, player: Player) =>
  game.deeds.filter(({ owner }) => owner !== null && owner !== player);

export function dearestRent(game: Game, player: Player): string {
  const rent = Math.max(0, ...rivalsDeeds(game, player).map(({ space }) => space.toll));
  return rent > 0
    ? `the others' rents go up to ${decimal(rent)}`
    : 'nobody can charge you rent yet';
}

export function reasonInJail(game: Game, player: Player, stays: boolean): string {
  const forSale = game.deeds.filter(({ owner }) => owner === null).length;
  if (stays) return `In jail you pay no rent, and ${dearestRent(game, player)}.`;
  return forSale > 0
    ? `${counted(forSale, 'deed is', 'deeds are')} still for sale.`
    : `Moving earns your salary, and ${dearestRent(game, player)}.`;
}

export function reasonToMove(game: Game, player: Player, square: number): string {
  const { deed, toll } = game.spaces[square];
  if (deed?.owner === null) return `It is for sale. ${reasonToBuy(game, player, deed, deed.price)}`;
  if (deed?.owner === player) return 'It is your own, so you pay nothing there.';
  return deed && toll > 0 ? `The rent there is ${decimal(toll)}.` : 'You pay no rent there.';
}

export function reasonToWait({ game, player }: Situation): string {
  const waits = ({ deeds }: Player) =>
    deeds.some(({ family, level, top }) => family.wholeOwner !== null && level < top - 1);
  const waiting =
    game.houses === 0 && player.houses > 0 ? listRivals(game, player).filter(waits) : [];
  return waiting.length > 0
    ? `The bank has no houses left, and a hotel would hand some back for ${listed(waiting.map(({ seat }) => nameAt(game, seat)))} to build.`
    : `You keep ${decimal(player.purse.cash)} in cash, and ${dearestRent(game, player)}.`;
}

/** What a trade gives the player, and what it gives the partner. */
export function describeGifts({ game, player }: Situation, offer: OfferedTrade): [string, string] {
  const { cash = 0, cards = 0 } = offer;
  const [given, taken] = [deedsOn(game, offer.give), deedsOn(game, offer.take)];
  function gift(side: Player, gained: Deed[], lost: Deed[], paid: number, held: number): string {
    const deeds =
      whatItGives(side, gained, lost, side.purse.cash + paid) ||
      listed(gained.map(({ printed }) => printed.name));
    const parts = [
      deeds,
      held > 0 ? counted(held, 'jail card') : '',
      paid > 0 && !deeds.includes(' cash ') ? `${decimal(paid)} in cash` : '',
    ];
    return listed(parts.filter(Boolean)) || 'nothing';
  }
  return [
    gift(player, taken, given, -cash, -cards),
    gift(game.players[offer.with], given, taken, cash, cards),
  ];
}

export function reasonToTrade(situation: Situation, offer: OfferedTrade, isMade: boolean): string {
  const [mine, theirs] = describeGifts(situation, offer);
  const partner = nameAt(situation.game, offer.with);
  return isMade
    ? `It gives you ${mine}, and ${partner} ${theirs}.`
    : `The trade would give ${partner} ${theirs}, and you ${mine}.`;
}
