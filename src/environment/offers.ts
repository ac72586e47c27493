// The few offers that are worth a place on the menu, of the countless that the rules allow.
import type { Action } from '../engine/decisions/types.js';
import type { Deed, Family } from '../engine/deed.js';
import type { Game } from '../engine/game.js';
import type { Player } from '../engine/player.js';

/** Each is for all that one side holds of a set: a colour group, the railroads, the utilities or a lone street. */
export const OFFERS = [
  ...[150, 250, 400].map((percent) => ({
    name: `buy at ${percent}%`,
    buys: true,
    sells: false,
    percent,
  })),
  ...[100, 250, 400].map((percent) => ({
    name: `sell at ${percent}%`,
    buys: false,
    sells: true,
    percent,
  })),
  { name: 'swap', buys: true, sells: true, percent: 100 },
  { name: 'swap and pay more', buys: true, sells: true, percent: 175 },
];

export type TradeAction = Extract<Action, { type: 'trade' }>;

const NONE: readonly null[] = [];

const heldBy = (player: Player, { deeds }: Family) => deeds.filter(({ owner }) => owner === player);
const makeBundle = (deeds: readonly Deed[]) => ({
  squares: deeds.map(({ square }) => square),
  price: deeds.reduce((sum, { price }) => sum + price, 0),
});
const NO_DEEDS = makeBundle([]);

/** Of the other sets that both have a part of, the one that the partner would have most of. */
function wantedBy({ families }: Game, player: Player, partner: Player, other: Family): Deed[] {
  const share = ({ held, deeds }: Family) =>
    (held[player.seat] + held[partner.seat]) / deeds.length;
  let best: Family | null = null;
  for (const family of families) {
    const isShared = family.held[player.seat] > 0 && family.held[partner.seat] > 0;
    if (isShared && family !== other && (best === null || share(family) > share(best)))
      best = family;
  }
  return best ? heldBy(player, best) : [];
}

/** In the order of `OFFERS`, and not yet checked against the rules. Only a debtor deals in a set that the two do not share. */
export function offersOn(
  game: Game,
  player: Player,
  partner: Player,
  family: Family,
  isInDebt: boolean,
): readonly (TradeAction | null)[] {
  if (family.held[player.seat] === 0 || (family.held[partner.seat] === 0 && !isInDebt)) return NONE;
  const [mine, theirs] = [heldBy(player, family), heldBy(partner, family)].map(makeBundle);
  const wanted = makeBundle(wantedBy(game, player, partner, family));
  return OFFERS.map(({ buys, sells, percent }) => {
    const give = sells ? (buys ? wanted : mine) : NO_DEEDS;
    const take = buys ? theirs : NO_DEEDS;
    if ((sells && give.squares.length === 0) || (buys && take.squares.length === 0)) return null;
    const asked = Math.floor((percent * (buys ? take : give).price) / 100);
    const cash = buys ? asked - give.price : 0 - asked;
    return { type: 'trade', with: partner.seat, give: give.squares, take: take.squares, cash };
  });
}

export const isSame = (one: TradeAction, other: TradeAction) =>
  one.cash === other.cash &&
  one.with === other.with &&
  String(one.give) === String(other.give) &&
  String(one.take) === String(other.take);
