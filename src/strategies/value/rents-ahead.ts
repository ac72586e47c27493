// What the dear deeds are about to take from each player, and whether that can be paid.
import type { Deed } from '../../engine/deed.js';
import type { Game } from '../../engine/game.js';
import { atLevel, type Portfolio } from './holdings.js';
import { inputsFor, PlayerInput } from './inputs.js';
import type { Measures } from './measures.js';

/** Each is summed for the one who would pay, and again, `Count` further on, for the one who would be paid. */
const enum Risk {
  /** In the next turn: the rent, the part that would take selling buildings, and the chance of ruin. */
  Rent,
  Forced,
  Ruin,
  /** The rent in the turn after. */
  RentLater,
  /** In an average turn, once everyone has built. */
  UsuallyForced,
  UsuallyRuin,
  Largest,
  Count,
}

/** A smaller rent than this, in units, hurts nobody. */
const LEAST_RENT = 0.3;
/** What a player is taken to have gained by a later turn. */
const GAINED = 0.5;

export class RentsAhead {
  /** About how far a round's luck moves a player's cash. */
  swing = NaN;
  /** The deeds that hurt are the first `count` of these: each with its owner's place, and its rent now and once built. */
  private readonly deeds: Deed[] = [];
  private readonly owners: Int32Array;
  private readonly now: Float64Array;
  private readonly soon: Float64Array;
  private count = 0;

  constructor(
    private readonly holdings: readonly Portfolio[],
    private readonly measures: Measures,
  ) {
    const { length } = measures.visits;
    this.owners = new Int32Array(length);
    this.now = new Float64Array(length);
    this.soon = new Float64Array(length);
  }

  /** `mayBuild` is whether the last in the order has still to build before the first throws. */
  describe(game: Game, bySeat: readonly Portfolio[], mayBuild: boolean, x: Float32Array): void {
    this.gather(game, bySeat);
    for (let place = 0; this.count > 0 && place < game.left; place++)
      this.describePayer(place, mayBuild ? game.left - 1 : -1, x);
  }

  private gather({ deeds, families, left: players }: Game, bySeat: readonly Portfolio[]): void {
    const { holdings, owners, now, soon } = this;
    const { perUnit, pips, visits, groups, rents } = this.measures;
    let count = 0;
    for (let place = 0; place < players; place++) {
      for (let at = 0; at < holdings[place].count; at++) {
        const { group, level, levelSoon } = holdings[place].sites[at];
        const lots = families[group.index].deeds;
        for (let lot = 0; lot < lots.length; lot++) {
          const { space, index } = (this.deeds[count] = lots[lot]);
          owners[count] = place;
          now[count] = space.toll * perUnit;
          soon[count] = Math.max(
            now[count],
            levelSoon > level ? atLevel(rents[index], levelSoon) : 0,
          );
          if (soon[count] >= LEAST_RENT) count++;
        }
      }
    }
    for (let index = 0; index < deeds.length; index++) {
      const { space, owner, top, family } = deeds[index];
      const rent = (space.toll + space.tollPerPip * pips[index]) * perUnit;
      if (
        rent < LEAST_RENT ||
        owner === null ||
        (top > 0 && groups.length > 0 && family.wholeOwner !== null)
      )
        continue;
      this.deeds[count] = deeds[index];
      owners[count] = bySeat[owner.seat].place;
      now[count] = soon[count] = rent;
      count++;
    }
    let variance = 0.1;
    for (let at = 0; at < count; at++)
      variance += visits[this.deeds[at].index] * soon[at] * soon[at];
    this.swing = Math.sqrt(variance);
    this.count = count;
  }

  /** `builder` is the place of one who builds before anyone throws, or -1. */
  private describePayer(place: number, builder: number, x: Float32Array): void {
    const { deeds, owners, now, soon, count } = this;
    const { visits } = this.measures;
    const { player, landings, lapSalary, funds, raisable, fundsAfter, raisableAfter } =
      this.holdings[place];
    const { position, skips } = player;
    const due = inputsFor(place) + PlayerInput.Risks;
    const mostLater = Math.max(0, raisableAfter + GAINED);
    for (let at = 0; at < count; at++) {
      const owner = owners[at];
      if (owner === place) continue;
      const { index, square } = deeds[at];
      const paid = inputsFor(owner) + PlayerInput.Risks + Risk.Count;
      const next = landings.next[index];
      if (next > 0.004 && skips === 0) {
        const rent = owner < place || owner === builder ? soon[at] : now[at];
        const salary = square < position ? lapSalary : 0;
        const most = Math.max(0, (place === builder ? raisableAfter : raisable) + salary);
        const taken = Math.min(rent, most);
        const forced = taken - salary - (place === builder ? fundsAfter : funds);
        add(x, due, paid, Risk.Rent, next * taken);
        if (forced > 0) add(x, due, paid, Risk.Forced, 2 * next * forced);
        if (rent + 0.7 > most)
          add(x, due, paid, Risk.Ruin, 2 * next * Math.min(1, rent + 0.7 - most));
      }
      const taken = Math.min(soon[at], mostLater);
      const forced = taken - fundsAfter - GAINED;
      const ruin = 0.4 * (soon[at] - mostLater) + 0.6;
      if (skips < 2)
        add(x, due, paid, Risk.RentLater, taken * (skips === 0 ? landings.later[index] : next));
      if (forced > 0) add(x, due, paid, Risk.UsuallyForced, 3 * visits[index] * forced);
      if (ruin > 0) add(x, due, paid, Risk.UsuallyRuin, 3 * visits[index] * Math.min(1, ruin));
      const size = soon[at] / 8;
      if (size > x[due + Risk.Largest]) x[due + Risk.Largest] = size;
      if (size > x[paid + Risk.Largest]) x[paid + Risk.Largest] = size;
    }
  }
}

function add(x: Float32Array, due: number, paid: number, risk: Risk, amount: number): void {
  x[due + risk] += amount;
  x[paid + risk] += amount;
}
