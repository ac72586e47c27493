// Groups that nobody has whole: who holds what of them, and what could be bought or swapped.
import type { Family } from '../../engine/deed.js';
import type { Game } from '../../engine/game.js';
import { type Portfolio, incomeFor } from './holdings.js';
import { Band, inputsFor, PlayerInput } from './inputs.js';
import type { Group } from './measures.js';

export function addToBand(
  x: Float32Array,
  row: number,
  group: Group,
  kind: Band,
  amount: number,
): void {
  const at = row + group.band * Band.Count + kind;
  x[at] += (1 - group.lean) * amount;
  x[at + Band.Count] += group.lean * amount;
}

export class Parts {
  /** By two places, of the groups that those two hold between them: the first's best two incomes, and the best one's index. */
  private readonly best: Float64Array;
  private readonly nextBest: Float64Array;
  private readonly bestGroup: Int32Array;

  constructor(
    private readonly holdings: readonly Portfolio[],
    private readonly groups: readonly Group[],
  ) {
    const pairs = holdings.length * holdings.length;
    this.best = new Float64Array(pairs);
    this.nextBest = new Float64Array(pairs);
    this.bestGroup = new Int32Array(pairs);
  }

  describe({ families, left: players }: Game, x: Float32Array): void {
    const { holdings, groups, best, nextBest } = this;
    for (let pair = 0; pair < players * players; pair++) best[pair] = nextBest[pair] = 0;
    for (let rank = 0; rank < groups.length; rank++) {
      const family = families[groups[rank].index];
      if (family.owned === 0 || family.wholeOwner !== null) continue;
      for (let place = 0; place < players; place++)
        if (family.held[holdings[place].seat] > 0)
          this.describePart(family, groups[rank], place, players, x);
    }
    for (let place = 0; place < players; place++) this.describeTrades(place, players, x);
  }

  private describePart(
    { held, owned, deeds }: Family,
    group: Group,
    place: number,
    players: number,
    x: Float32Array,
  ): void {
    const { holdings, best, nextBest } = this;
    const { seat, funds, landings } = holdings[place];
    const { size } = group;
    const row = inputsFor(place);
    const mine = held[seat];
    const income = incomeFor(group, funds);
    let partner = -1;
    for (let other = 0; owned === size && other < players; other++)
      if (other !== place && held[holdings[other].seat] + mine === size) partner = other;
    let kind = owned < size ? Band.Contested : Band.Split;
    if (mine === owned) kind = mine === size - 1 ? Band.OneToBuy : Band.Begun;
    else if (partner >= 0) kind = 2 * mine >= size ? Band.Leading : Band.Blocking;
    addToBand(x, row, group, kind, group.merit * (kind >= Band.Begun ? (1.5 * mine) / size : 0.5));
    x[row + PlayerInput.Parts + kind - Band.OneToBuy] += income;
    if (kind === Band.OneToBuy) {
      const { index } = deeds.find(({ owner }) => owner === null) ?? deeds[0];
      x[row + PlayerInput.PartsNear] += 6 * income * (landings.next[index] + landings.later[index]);
    } else if (partner >= 0) {
      const pair = place * players + partner;
      nextBest[pair] = Math.max(nextBest[pair], Math.min(income, best[pair]));
      if (income <= best[pair]) return;
      best[pair] = income;
      this.bestGroup[pair] = group.index;
    }
  }

  /** The best group that a player could buy, sell and get by a swap, and with how many rivals. */
  private describeTrades(place: number, players: number, x: Float32Array): void {
    const { best, nextBest, bestGroup } = this;
    const at = inputsFor(place) + PlayerInput.Trades;
    for (let other = 0; other < players; other++) {
      const mine = place * players + other;
      const theirs = other * players + place;
      if (best[mine] === 0) continue;
      x[at] += 0.25;
      x[at + 1] = Math.max(x[at + 1], best[mine]);
      x[at + 2] = Math.max(x[at + 2], best[theirs]);
      if (nextBest[mine] === 0) continue;
      x[at + 3] += 0.5;
      // Where both want the same group, either may get it.
      const same = bestGroup[mine] === bestGroup[theirs];
      const gets = same ? (best[mine] + nextBest[mine]) / 2 : best[mine];
      if (gets <= x[at + 4]) continue;
      x[at + 4] = gets;
      x[at + 5] = same ? (best[theirs] + nextBest[theirs]) / 2 : best[theirs];
    }
  }
}
