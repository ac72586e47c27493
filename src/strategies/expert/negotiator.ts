import type { BasePlayer, Context, Manager, Trade } from '../../engine/strategy.js';
import { surveyBoard } from '../survey.js';
import { faceValue } from '../trader/funds.js';
import type { Memory, Relation } from '../trader/memory.js';
import {
  bestExchange,
  type Candidate,
  CASH_WEIGHT,
  SearchScope,
  type Search,
} from './exchanges.js';
import { limitNear, priceLimit } from './pricing.js';
import { isRefused, noteRefusal } from './refusals.js';
import type { SafetyMargins, TradeValuer } from './trade-valuer.js';

/** How hard a player bargains. */
export interface Terms {
  readonly margins: SafetyMargins;
  /** To accept a trade, it wants this share of what both gain, and a margin on top, in log-odds. */
  readonly share: number;
  readonly margin: number;
  /** Its last offer keeps this share. Being left out of a trade is worse than the smaller share. */
  readonly leastShare: number;
  /** Rounds between looks at a partner: the least, more for each refusal, and the most. */
  readonly wait: { readonly least: number; readonly each: number; readonly most: number };
  /** Whether it finds its prices to the last few coins, which takes twice the work. */
  readonly isExact: boolean;
  /** For a bargain it names one price, this far from the usual one to its limit. With null, it haggles as for any deal. */
  readonly forBargain: number | null;
  /** Whether it will put a refused deal again when only time has passed. */
  readonly repeats: boolean;
}

interface Bargainer {
  readonly memory: Memory;
  readonly terms: Terms;
  valuer(context: Context): TradeValuer;
}

/** Its first offer for deeds is this share of its last; in a sale or swap, it is less by this share of their face value. */
const OPENING = 0.6;
/** How far each of its offers is from the last towards the first. */
const CONCESSIONS = [1, 0.5, 0];
/** Looks grow rarer once a game has gone on for this many rounds. */
const LONG_GAME = 30;
const ROUNDS_SHELVED = 9;
/** One who has let a bargain go may refuse this many more before it stops asking for them. */
const GOODWILL = 2;

/** Puts an offer, with what the player would gain by it. Returns whether the trade was made. */
export type Propose = (manager: Manager, trade: Trade, gain: number) => boolean;

const toSquares = (deeds: Candidate['give']) => deeds.map(({ square }) => square);

/** Finds trades and haggles for them: one exchange with each partner at a time, at up to three prices. */
export class Negotiator {
  constructor(
    private readonly owner: Bargainer,
    private readonly propose: Propose,
  ) {}

  private get notes() {
    return (this.owner.memory.bargaining ??= { relations: [], shelved: new Map<number, number>() });
  }

  /** `seen` is the game's count of transfers when it last looked. */
  negotiate(manager: Manager, seen: number): void {
    const { game, player } = manager;
    const { rounds } = game;
    const looks = new Map<BasePlayer, SearchScope>();
    for (const partner of game.players) {
      const relation = (this.notes.relations[partner.seat] ??= {
        refusals: 0,
        nextLook: 0,
      });
      if (partner === player || partner.out) continue;
      if (rounds >= relation.nextLook) {
        looks.set(partner, relation.refusals > 0 ? SearchScope.Shared : SearchScope.Bargains);
        this.wait(relation, rounds);
      } else if (game.transfers !== seen) looks.set(partner, SearchScope.News);
    }
    while (looks.size > 0 && !player.out && this.tradeOnce(manager, looks, seen));
  }

  /** Tries each partner's best exchange, the best first, until one is made and the rest are out of date. */
  private tradeOnce(manager: Manager, looks: Map<BasePlayer, SearchScope>, seen: number): boolean {
    const { game, player } = manager;
    const { rounds } = game;
    let valuer: TradeValuer | undefined;
    const search: Search = {
      survey: surveyBoard(game),
      me: player,
      seen,
      leastShare: this.owner.terms.leastShare,
      valuer: () => (valuer ??= this.owner.valuer(manager)),
      isRefused: (key, partner) => isRefused(this.owner.memory, key, manager, partner),
      isShelved: (key) => (this.notes.shelved.get(key) ?? 0) > rounds,
      shelve: (key) => this.notes.shelved.set(key, rounds + ROUNDS_SHELVED),
    };
    const found: Candidate[] = [];
    for (const [partner, look] of looks) {
      const candidate = bestExchange(search, partner, look);
      if (candidate) found.push(candidate);
    }
    for (const candidate of found.sort((a, b) => b.promise - a.promise)) {
      const relation = this.notes.relations[candidate.partner.seat];
      looks.delete(candidate.partner);
      if (this.haggle(manager, search.valuer(), candidate)) {
        relation.refusals = candidate.completes ? Math.min(relation.refusals, 1) : -GOODWILL;
        relation.nextLook = rounds + 1;
        return true;
      }
      // The partner may have read the same value for themselves.
      valuer = undefined;
      search.shelve(candidate.key);
      if (!this.owner.terms.repeats)
        noteRefusal(this.owner.memory, candidate.key, manager, candidate.partner);
      relation.refusals++;
      this.wait(relation, rounds);
    }
    return false;
  }

  private haggle(manager: Manager, valuer: TradeValuer, candidate: Candidate): boolean {
    const { partner, give, take, low, high, guess, bargain } = candidate;
    const { isExact, forBargain } = this.owner.terms;
    const deeds = { with: partner.seat, give: toSquares(give), take: toSquares(take) };
    if (bargain !== null && forBargain !== null) {
      const cash = Math.round(bargain + forBargain * (Math.min(guess, high) - bargain));
      return this.propose(manager, { ...deeds, cash: Math.max(low, cash) + 0 }, Infinity);
    }
    const surplus = (cash: number) => {
      valuer.weigh(cash);
      return valuer.surplus(this.owner.terms.leastShare);
    };
    valuer.lay(candidate);
    const limit = isExact
      ? priceLimit(surplus, low, high)
      : limitNear(surplus, low, high, guess, CASH_WEIGHT / valuer.wealth);
    if (limit === null) return false;
    const opening =
      give.length === 0
        ? Math.max(faceValue(take), OPENING * limit)
        : Math.max(low, limit - OPENING * (faceValue(give) + faceValue(take)));
    valuer.weigh(limit);
    const gain = valuer.mine;
    let last = NaN;
    for (const part of CONCESSIONS) {
      const cash = Math.round(limit - part * Math.max(0, limit - opening)) + 0;
      if (
        cash !== last &&
        this.propose(manager, { ...deeds, cash }, cash === limit ? gain : Infinity)
      )
        return true;
      last = cash;
    }
    return false;
  }

  private wait(relation: Relation, rounds: number): void {
    const age = Math.floor(rounds / LONG_GAME);
    const { least, each, most } = this.owner.terms.wait;
    const wait = Math.min(most, least + each * Math.max(0, relation.refusals));
    relation.nextLook = rounds + wait + age * age;
  }
}
