// Which deeds are worth asking a partner for, or offering.
import type { BasePlayer, BaseProperty } from '../../engine/strategy.js';
import type { Survey } from '../survey.js';
import { faceValue, interestOn } from '../trader/funds.js';
import type { Exchange, TradeValuer } from './trade-valuer.js';

export const enum SearchScope {
  /** Only at groups that a trade would complete, and that have changed hands since the last look. */
  News,
  /** At families that the two players share. */
  Shared,
  /** At any deed that might be had for less than it is worth. */
  Bargains,
}

export interface Candidate extends Exchange {
  /** The same whenever the same families are at stake. */
  readonly key: number;
  readonly completes: boolean;
  /** The least and the most that the player could pay. */
  readonly low: number;
  readonly high: number;
  /** About what the player stands to gain. */
  promise: number;
  /** A first guess at the most that they would pay. */
  guess: number;
  /** The usual price, if all that it promises is that the partner may misjudge it at that. */
  bargain: number | null;
}

/** All that one player has of a family. */
interface Bundle {
  readonly deeds: readonly BaseProperty[];
  readonly family: number;
  /** Whether the other player has some of it too, or all the rest of a group. */
  readonly joins: boolean;
  readonly completes: boolean;
  readonly isNews: boolean;
}

/** No deed is asked for, or offered, at less than this share of its face value. */
const LEAST_PRICE = 0.8;
/** What people usually pay, in face values. Each exchange is first weighed at that. */
const USUAL_PRICE = { plain: 1.1, completing: 2 };
/** About how far the players' mean wealth, paid in cash, moves their log-odds. */
export const CASH_WEIGHT = 1.2;
/** The chance that a partner lets a bargain go at the usual price. */
const BARGAIN_CHANCE = 0.7;
const LEAST_PROMISE = 0.05;
/** What promises less than this is not weighed again for a while. */
const HOPELESS = 0.02;
/** For each side. It keeps the pairs of bundles from growing with the square of the board. */
const MOST_BUNDLES = 10;

const NO_DEEDS: readonly BaseProperty[] = [];
const urgency = ({ completes, joins, isNews }: Bundle) =>
  4 * Number(completes) + 2 * Number(joins) + Number(isNews);

/** What a search needs to know, and to tell. */
export interface Search {
  readonly survey: Survey;
  readonly me: BasePlayer;
  /** The game's count of transfers at the last look. */
  readonly seen: number;
  readonly leastShare: number;
  /** Reading the value is dear, so this is called only once there is something to weigh. */
  valuer(): TradeValuer;
  /** A deal that stands refused is not weighed at all. One that is shelved is, if there is news of it. */
  isRefused(key: number, partner: BasePlayer): boolean;
  isShelved(key: number): boolean;
  shelve(key: number): void;
}

function listBundles(
  { survey, seen }: Search,
  from: BasePlayer,
  to: BasePlayer,
  look: SearchScope,
) {
  const { sets } = survey;
  const bundles: Bundle[] = [];
  for (let place = 0; place < sets.length; place++) {
    const { family, index, size, builds } = sets[place];
    const held = family.heldBy(from.seat);
    if (held === 0 || held === size) continue;
    const others = family.heldBy(to.seat);
    const completes = builds && held + others === size;
    if (look === SearchScope.News && !completes) continue;
    const deeds = family.lots.filter((lot) => lot.owner === from && lot.tradable);
    const isNews = family.lastTransfer > seen;
    if (deeds.length === held)
      bundles.push({ deeds, family: index, joins: others > 0, completes, isNews });
  }
  return bundles.length <= MOST_BUNDLES
    ? bundles
    : bundles.sort((a, b) => urgency(b) - urgency(a)).slice(0, MOST_BUNDLES);
}

function usualPrice(bundle: Bundle | null): number {
  if (bundle === null) return 0;
  return faceValue(bundle.deeds) * (bundle.completes ? USUAL_PRICE.completing : USUAL_PRICE.plain);
}

/** Weighs one of the partner's bundles against one of the player's, with another perhaps thrown in. */
function weigh(
  search: Search,
  partner: BasePlayer,
  look: SearchScope,
  taken: Bundle | null,
  given: Bundle | null,
  extra: Bundle | null = null,
): Candidate | null {
  const families = search.survey.prospects.length + 1;
  const key =
    (partner.seat * families + (taken?.family ?? -1) + 1) * families + (given?.family ?? -1) + 1;
  if (search.isRefused(key, partner)) return null;
  const isNews = taken?.isNews || given?.isNews;
  if (!isNews && extra === null && (look === SearchScope.News || search.isShelved(key)))
    return null;
  const take = taken?.deeds ?? NO_DEEDS;
  const give = given && extra ? [...given.deeds, ...extra.deeds] : (given?.deeds ?? NO_DEEDS);
  const low = given
    ? Math.min(0, interestOn(give) - partner.spendable)
    : Math.ceil(LEAST_PRICE * faceValue(take));
  const inHand = search.me.spendable - interestOn(take);
  const high = taken ? inHand : Math.min(inHand, -Math.ceil(LEAST_PRICE * faceValue(give)));
  if (low > high) return null;
  const completes = taken?.completes === true || given?.completes === true;
  const candidate: Candidate = {
    partner,
    give,
    take,
    key,
    completes,
    low,
    high,
    promise: 0,
    guess: 0,
    bargain: null,
  };
  const usual = Math.round(usualPrice(taken) - usualPrice(given) - usualPrice(extra));
  const cash = Math.max(low, Math.min(high, usual));
  const valuer = search.valuer();
  valuer.lay(candidate);
  valuer.weigh(cash);
  const { mine, theirs, safetyMargin, wealth } = valuer;
  // The gains can be evened out only as far as the one who gains more has cash.
  const room = mine > theirs ? high - cash : cash - low;
  const evened = Math.min(mine, theirs) + (CASH_WEIGHT * room) / wealth;
  const bargain =
    look === SearchScope.Bargains && cash === usual ? BARGAIN_CHANCE * (mine - safetyMargin) : 0;
  const shared = Math.min((mine + theirs) / 2, evened);
  candidate.promise = Math.max(shared, bargain);
  if (bargain > 0 && shared < Math.max(LEAST_PROMISE, safetyMargin)) candidate.bargain = usual;
  candidate.guess = cash + (valuer.surplus(search.leastShare) * wealth) / CASH_WEIGHT;
  if (candidate.promise < HOPELESS && extra === null) search.shelve(key);
  return candidate;
}

const better = (best: Candidate | null, other: Candidate | null) =>
  other !== null && (best === null || other.promise > best.promise) ? other : best;

/** The best swap for a bundle that completes a group: for one of the player's, or for two where cash is short. */
function bestSwap(
  search: Search,
  partner: BasePlayer,
  look: SearchScope,
  taken: Bundle,
  mine: Bundle[],
) {
  let best: Candidate | null = null;
  let chosen: Bundle | null = null;
  for (const given of mine) {
    if (given.family === taken.family) continue;
    const swap = weigh(search, partner, look, taken, given);
    if (better(best, swap) === best) continue;
    best = swap;
    chosen = given;
  }
  if (best === null || look === SearchScope.News || best.high >= faceValue(best.take)) return best;
  for (const extra of mine)
    if (extra !== chosen && extra.family !== taken.family && !extra.completes)
      best = better(best, weigh(search, partner, look, taken, chosen, extra));
  return best;
}

/** The purchase, sale or swap with a partner that promises most, if any is worth an offer. */
export function bestExchange(
  search: Search,
  partner: BasePlayer,
  look: SearchScope,
): Candidate | null {
  const theirs = listBundles(search, partner, search.me, look);
  const mine = listBundles(search, search.me, partner, look);
  let best: Candidate | null = null;
  for (const taken of theirs) {
    if (taken.joins || look === SearchScope.Bargains)
      best = better(best, weigh(search, partner, look, taken, null));
    if (taken.completes) best = better(best, bestSwap(search, partner, look, taken, mine));
  }
  for (const given of mine)
    if (given.joins) best = better(best, weigh(search, partner, look, null, given));
  return best !== null && best.promise > LEAST_PROMISE ? best : null;
}
