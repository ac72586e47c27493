// Every action that a game can offer, at a fixed index with a name. The rules say which are open.
import { isPhase, tradeFor } from '../engine/decisions/legal.js';
import type { Action, Decision, LotAction } from '../engine/decisions/types.js';
import type { Game } from '../engine/game.js';
import { isSame, OFFERS, offersOn } from './offers.js';
import { MOST_OFFERS, type Taken } from './taken.js';

const WORDS = ['done', 'no', 'yes', 'throw', 'card', 'pay'] as const;
/** In percent of a deed's price, or of a building's cost. */
const BIDS = [0, 25, 50, 75, 100, 125, 150, 200, 300];

/** The open actions, by index. The first does least. */
export type Open = Map<number, Action>;

/** A square's name, and its number where another has the same. */
export function squareNames({ setup }: Game): string[] {
  const names = setup.board.squares.map(({ name }) => name);
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return names.map((name, square) => (counts.get(name) === 1 ? name : `${name} #${square}`));
}

export class Menu {
  readonly names: string[] = [...WORDS];
  /** By an action's type, and then its square or 0. */
  private readonly indexes = new Map<string, (number | undefined)[]>(
    WORDS.map((word, index) => [word, [index]]),
  );
  private readonly firstBid: number;
  private readonly firstOffer: number;
  /** The families that can be haggled over. */
  private readonly families: readonly number[];

  constructor(game: Game) {
    const { rules, deeds, players, families } = game;
    const squares = squareNames(game);
    const add = (type: LotAction | 'move', verb: string, square: number) => {
      const bySquare = this.indexes.get(type) ?? [];
      bySquare[square] = this.names.push(`${verb} ${squares[square]}`) - 1;
      this.indexes.set(type, bySquare);
    };
    this.firstBid = this.names.length;
    this.names.push(...BIDS.map((percent) => `bid ${percent}%`), 'bid all');
    for (const { square, top, family } of deeds) {
      if (top > 0 && rules.building === 'groups') {
        add('build', 'build on', square);
        add('sell', 'sell from', square);
        if (family.deeds[0].square === square) add('sellGroup', 'sell all on the group of', square);
      }
      if (rules.mortgages) add('mortgage', 'mortgage', square);
      if (rules.mortgages) add('lift', 'lift', square);
    }
    if (game.hasSpeedDie) squares.forEach((_, square) => add('move', 'move to', square));
    this.firstOffer = this.names.length;
    this.families = rules.trading ? [...families.keys()] : [];
    for (let after = 1; after < players.length; after++)
      for (const index of this.families) {
        const [{ square }] = families[index].deeds;
        this.names.push(
          ...OFFERS.map(({ name }) => `rival ${after}, set of ${squares[square]}: ${name}`),
        );
      }
  }

  /** No offer is open twice in a turn, nor what would only undo a step of it. */
  openAt(game: Game, decision: Decision, taken: Taken): Open {
    const open: Open = new Map();
    for (const action of decision.choices) {
      if (decision.kind === 'manage' && taken.isUndoneBy(game, action)) continue;
      const index = this.indexes.get(action.type)?.['square' in action ? (action.square ?? 0) : 0];
      if (index !== undefined && !open.has(index)) open.set(index, action);
    }
    if (decision.maxBid !== undefined) this.addBids(open, decision, decision.maxBid);
    if (decision.mayTrade && taken.offers.length < MOST_OFFERS)
      this.addOffers(open, game, decision, taken);
    return open;
  }

  /** A scarce building is bid for the first lot that has room. */
  private addBids(open: Open, { kind, price = 0, choices }: Decision, most: number): void {
    const listed = choices.find((action) => action.type === 'bid');
    if (!listed) return;
    const unit = kind === 'bid' ? price : listed.amount;
    const amounts = [...BIDS.map((percent) => Math.floor((percent * unit) / 100)), most];
    amounts.forEach((amount, at) => {
      if (amount <= most && amounts.indexOf(amount) === at && (kind === 'bid' || amount >= unit))
        open.set(this.firstBid + at, { ...listed, amount });
    });
  }

  private addOffers(open: Open, game: Game, { seat, kind, target }: Decision, taken: Taken): void {
    const { players, families } = game;
    const player = players[seat];
    const phase = isPhase(kind) ? kind : null;
    const known = taken.offers.slice();
    let first = this.firstOffer;
    for (let after = 1; after < players.length; after++) {
      const partner = players[(seat + after) % players.length];
      for (const index of this.families) {
        const offers = offersOn(game, player, partner, families[index], kind !== 'manage');
        for (let at = 0; at < offers.length; at++) {
          const offer = offers[at];
          if (
            !offer ||
            !tradeFor(game, player, phase, offer, target) ||
            known.some((each) => isSame(each, offer))
          )
            continue;
          known.push(offer);
          open.set(first + at, offer);
        }
        first += OFFERS.length;
      }
    }
  }
}
