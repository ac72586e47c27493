// What the network is told of a position. No feature knows a square's name or number. inputs.ts says where each goes.
import type { Game } from '../../engine/game.js';
import { Status } from '../../engine/player.js';
import { Portfolio, Site } from './holdings.js';
import { Band, inputsFor, PlayerInput, TableInput } from './inputs.js';
import { BANDS, type Measures } from './measures.js';
import { addToBand, Parts } from './parts.js';
import { describeRace } from './race.js';
import { RentsAhead } from './rents-ahead.js';

/** How far the player on turn has got. It decides who can build before whom has to throw. */
export const enum Stage {
  ToThrow,
  ToBuild,
  Done,
}

/** From -1 to 1, and 0 where a figure is as it is on the classic board. */
const against = (usual: number, figure: number) => (figure - usual) / (figure + usual);

export class Features {
  /** By place in the order of play, from whoever throws next; and the same by seat. */
  readonly holdings: readonly Portfolio[];
  private readonly bySeat: Portfolio[];
  private readonly sites: readonly (Site | null)[];
  private readonly parts: Parts;
  private readonly rents: RentsAhead;
  private readonly rules: Float32Array;
  /** The sums of all the players' holdings. */
  private readonly all: Portfolio;

  constructor(
    { players, rules }: Game,
    private readonly measures: Measures,
  ) {
    const { salary, groupCost, bareIncome, builtIncome, interest, groups } = measures;
    this.holdings = players.map(({ seat }) => new Portfolio(measures, seat));
    this.bySeat = [...this.holdings];
    this.all = new Portfolio(measures, -1);
    this.sites = measures.groupByFamily.map((group) => group && new Site(group));
    this.parts = new Parts(this.holdings, groups);
    this.rents = new RentsAhead(this.holdings, measures);
    const flags = [
      rules.speedDie !== 'never',
      !rules.trading,
      !rules.auctions,
      !rules.mortgages,
      rules.mortgageBuilt,
      rules.manageBetween,
      rules.shortfall !== 'bankrupt',
      rules.shortfall !== 'bankrupt' && rules.outAt === 'never',
      rules.houses === null,
    ];
    this.rules = Float32Array.of(
      against(0.17, salary),
      against(5, groupCost),
      against(0.25, bareIncome),
      against(2, builtIncome),
      against(BANDS, groups.length),
      25 * interest,
      ...flags.map((flag) => (flag ? 0.5 : 0)),
    );
  }

  describe(game: Game, stage: Stage, x: Float32Array): void {
    const { holdings, bySeat, all } = this;
    const { left: players } = game;
    const onTurn = game.players[game.current];
    const isIn = onTurn.status !== Status.Out;
    const mayBuild = isIn && stage === Stage.ToBuild;
    let player = isIn && stage === Stage.ToThrow ? onTurn : onTurn.successor;
    x.fill(0, 0, inputsFor(players));
    for (let place = 0; place < players; place++, player = player.successor)
      (bySeat[player.seat] = holdings[place]).start(game, player);
    const unowned = this.addDeeds(game);
    all.clear();
    for (let place = 0; place < players; place++) {
      holdings[place].project(game.houses);
      all.include(holdings[place]);
    }
    const forSale = unowned / Math.max(1, game.deeds.length);
    for (let place = 0; place < players; place++) {
      this.describeGroups(holdings[place], x);
      this.describeMoney(holdings[place], players, x);
      this.describeProspects(game, holdings[place], forSale, x);
    }
    if (mayBuild) x[inputsFor(players - 1) + PlayerInput.MayBuild] = 0.5;
    this.parts.describe(game, x);
    this.rents.describe(game, bySeat, mayBuild, x);
    this.describeTable(game, forSale, x);
    describeRace(game, holdings, this.measures.perUnit, this.rents.swing, x);
  }

  /** Returns how many are for sale. */
  private addDeeds({ families, rules }: Game): number {
    const { bySeat, sites } = this;
    const { groups } = this.measures;
    let unowned = 0;
    for (let rank = 0; rank < groups.length; rank++) {
      const { index } = groups[rank];
      const { wholeOwner } = families[index];
      if (wholeOwner !== null)
        bySeat[wholeOwner.seat].addWhole(families[index], sites[index] as Site);
    }
    for (let index = 0; index < families.length; index++) {
      const { deeds, owned, wholeOwner } = families[index];
      unowned += deeds.length - owned;
      if (owned === 0 || (sites[index] !== null && wholeOwner !== null)) continue;
      for (let lot = 0; lot < deeds.length; lot++) {
        const { owner } = deeds[lot];
        if (owner !== null) bySeat[owner.seat].addLone(deeds[lot], index, rules.mortgages);
      }
    }
    return unowned;
  }

  private describeGroups({ sites, count, place }: Portfolio, x: Float32Array): void {
    const row = inputsFor(place);
    for (let at = 0; at < count; at++) {
      const { group, now, soon, later } = sites[at];
      addToBand(x, row, group, Band.Whole, group.merit / 2);
      addToBand(x, row, group, Band.Now, now);
      addToBand(x, row, group, Band.Soon, soon);
      addToBand(x, row, group, Band.Later, later);
    }
  }

  private describeMoney(own: Portfolio, players: number, x: Float32Array): void {
    const { all } = this;
    let at = inputsFor(own.place) + PlayerInput.Own;
    x[at++] = own.cash / 2;
    x[at++] = own.funds / 6;
    x[at++] = own.funds / 30;
    x[at++] = own.raisable / 12;
    x[at++] = own.worth / 20;
    x[at++] = own.fundsAfter / 2;
    x[at++] = own.fundsAfter / 12;
    x[at++] = (players * Math.max(0, own.funds)) / (all.funds + 1) - 1;
    x[at++] = (players * Math.max(0, own.raisable)) / (all.raisable + 1) - 1;
    x[at++] = (players * Math.max(0, own.worth)) / (all.worth + 1) - 1;
    x[at++] = own.bare * 5;
    x[at++] = own.bareLost * 5;
    x[at++] = own.debt / 6;
    x[at++] = own.lifts / 3;
    x[at++] = own.bareVisits * 2;
    x[at++] = own.sets * 10;
    x[at++] = (players * own.bare) / (2 * all.bare + 0.2);
    x[at++] = own.now * 2.5;
    x[at++] = own.soon * 2.5;
    x[at++] = own.later * 2.5;
    x[at++] = own.top * 1.3;
    x[at++] = own.count > 0 ? 0.5 : 0;
    x[at++] = own.visits * 2.5;
    x[at++] = own.soon / (all.soon + 0.1);
    x[at++] = own.later / (all.later + 0.1);
    x[at] = 2 * (all.soon - own.soon);
  }

  private describeProspects(game: Game, own: Portfolio, forSale: number, x: Float32Array): void {
    const { all, holdings } = this;
    const { left: players, deeds } = game;
    const { player, place, speed, salary } = own;
    const { next, later } = own.landings;
    const income = own.soon + own.bare;
    const rents = speed * (all.soon + all.bare - income);
    const gain = (all.speed - speed) * income - rents + salary + this.measures.interest * own.cash;
    const lap = player.position / game.spaces.length;
    const headStart = (players * salary - all.salary) / (all.salary + 0.1 * players);
    let offers = 0;
    for (let index = 0; forSale > 0 && index < deeds.length; index++)
      if (deeds[index].owner === null) offers += next[index] + later[index];
    let richest = 0;
    let strongest = 0;
    for (let other = 0; other < players; other++) {
      if (other === place) continue;
      richest = Math.max(richest, holdings[other].raisable);
      strongest = Math.max(strongest, holdings[other].later);
    }
    own.gain = gain;
    let at = inputsFor(place) + PlayerInput.Own + 26;
    x[at++] = Math.max(0, gain) * 1.3;
    x[at++] = Math.max(0, -gain) * 2.5;
    x[at++] = gain / (all.bare + 0.05);
    x[at++] = (10 * rents) / (Math.max(0, own.raisableAfter) + 0.5);
    x[at++] = (own.raisable - richest) / (Math.abs(own.raisable) + richest + 1);
    x[at++] = own.later - strongest;
    x[at++] = game.rules.houses === null ? 0 : player.houses / 24;
    x[at++] = offers / 2;
    x[at++] = (lap * own.lapSalary) / 2;
    x[at++] = Math.max(0, lap - 0.67);
    x[at++] =
      player.status === Status.Jailed ? 0.5 - player.failedThrows / game.rules.jailThrows / 2 : 0;
    x[at++] = player.jailCards / 3;
    x[at++] = player.skips / 2;
    x[at++] = player.lapped ? 0 : 0.3;
    x[at++] = place / (players - 1) / 2;
    // Rounding must not make equal players unequal.
    x[at++] = Math.abs(headStart) < 1e-9 ? 0 : headStart;
    x[at++] = Math.abs(headStart) < 1e-9 ? 0 : headStart * forSale;
    x[at] = Math.abs(speed - 1) < 1e-9 ? 0 : 2 * (speed - 1);
  }

  private describeTable(
    { left: players, houses, rules, pot }: Game,
    forSale: number,
    x: Float32Array,
  ): void {
    const { all, measures } = this;
    let at: number = TableInput.Rules;
    for (; at < this.rules.length; at++) x[at] = this.rules[at];
    at = TableInput.State;
    x[at++] = players === 2 ? 0.5 : 0;
    x[at++] = players === 3 ? 0.5 : 0;
    x[at++] = Math.max(0, players - 4) / 4;
    x[at++] = forSale;
    x[at++] = forSale * 8;
    x[at++] = measures.groups.length > 0 ? Math.max(0, 1 - houses / 16) : 0;
    x[at++] = all.count / 2;
    x[at++] = all.funds / players / 8;
    x[at++] = all.soon * 1.3;
    x[at] = rules.pot === null ? 0 : 0.1 + (pot.cash * measures.perUnit) / 6;
  }
}
