import type { BaseGame } from '../../../engine/strategy.js';
import type { Survey } from '../../survey.js';
import { squash } from '../../value/arithmetic.js';
import { type Ledger, Sum } from './ledger.js';

/** Incomes are set against wealth over this many turns. */
export const TURNS = 10;

/** What the model is told of the table as a whole. No trade changes these, so they are worked out once for all that are weighed. */
export const enum TableFeature {
  Crowd,
  Duel,
  Unowned,
  Salary,
  BuildingCost,
  BuiltRents,
  BareRents,
  Potential,
  Houses,
  Pot,
  NoTrading,
  NoMortgages,
  FirstOut,
  EndByWorth,
  EndByCash,
  EndInTie,
  Count,
}

/** From 2 for an end that is here, to 0 for one that is far off. */
const nearness = (rounds: number) => 2 - 2 * squash(Math.max(0, rounds) / (2 * TURNS));

/**
 * The model never met a goal, a second player out, or a ranking by cash. Each is put to it as a part of the
 * endings that it knows, in the measure that came nearest to play-outs.
 */
const GOAL = { early: 0.5, byWorth: 0.5 };
const BY_CASH = { byCash: 1, sureness: 0.7 };

/** How many more must go out for `endAt` to end the game with two or more left; 0 if it cannot. */
function outsToRanking({ rules: { endAt }, players }: BaseGame, stillIn: number): number {
  const outs = endAt === 'second-out' && stillIn === players.length ? 2 : 1;
  return endAt !== 'last-player' && stillIn - outs >= 2 ? outs : 0;
}

export class TableFeatures {
  readonly numbers = new Float64Array(TableFeature.Count);
  /** What money is measured in: the players' mean wealth, and a little more so that it is never 0. */
  unit = NaN;
  /** The bank's stock. */
  houses = NaN;
  /** Below 1 where the winner is more a matter of luck than the model knows. */
  sureness = NaN;

  private readonly bareTotal: number;
  private readonly potential: number;
  private readonly lotsInGroup: number;

  constructor(
    private readonly game: BaseGame,
    private readonly survey: Survey,
    private readonly ledger: Ledger,
  ) {
    const { prospects, groups } = survey;
    this.bareTotal = prospects.reduce((sum, { incomes, size }) => sum + incomes[size], 0);
    this.potential = groups.reduce((sum, { bestGain }) => sum + bestGain, 0);
    this.lotsInGroup = groups.reduce((sum, { size }) => sum + size / groups.length, 0);
  }

  /** Describes a ledger that has just been read. */
  read(seats: readonly number[]): void {
    const { game, numbers: table } = this;
    const { sums, width, unowned, wealth } = this.ledger;
    const { rules } = game;
    const { salaryEachTurn, groupCost } = this.survey;
    let built = 0;
    for (const seat of seats) built += sums[seat * width + Sum.Built];
    const unit = wealth + 2 * salaryEachTurn + 2 * this.bareTotal + 1;
    const roundsLeft = Math.min(
      (rules.maxRounds ?? Infinity) - game.rounds,
      ((rules.maxTurns ?? Infinity) - game.turns) / seats.length,
    );
    const ending = nearness(roundsLeft);
    const outs = outsToRanking(game, seats.length);
    const byCash = outs > 0 && rules.rankBy === 'cash';
    const early = rules.endAt === 'first-out' ? 1 : outs > 0 ? 1 / outs : 0;
    this.unit = unit;
    this.sureness = byCash ? BY_CASH.sureness : 1;
    const goal =
      rules.goalWorth === null
        ? 0
        : GOAL.byWorth * nearness(this.roundsToGoal(seats, rules.goalWorth));
    this.houses = Math.min(game.houses, 1e6);
    table[TableFeature.Crowd] = 2 - 4 / seats.length;
    table[TableFeature.Duel] = seats.length === 2 ? 1 : 0;
    table[TableFeature.Unowned] =
      2 * squash((3 * unowned) / Math.max(1, game.board.properties.length));
    table[TableFeature.Salary] = 3 * squash((2 * TURNS * salaryEachTurn) / unit);
    table[TableFeature.BuildingCost] = 3 * squash(groupCost / unit);
    table[TableFeature.BuiltRents] = 3 * squash((TURNS * built) / unit);
    table[TableFeature.BareRents] = 3 * squash((2 * TURNS * this.bareTotal) / unit);
    table[TableFeature.Potential] = 3 * squash((0.25 * TURNS * this.potential) / unit);
    table[TableFeature.Houses] = squash(this.houses / (3 * this.lotsInGroup + 1));
    table[TableFeature.Pot] = 2 * squash((2 * (game.pot ?? 0)) / unit);
    table[TableFeature.NoTrading] = rules.trading ? 0 : 1;
    table[TableFeature.NoMortgages] = rules.mortgages ? 0 : 1;
    table[TableFeature.FirstOut] = Math.max(
      byCash ? 0 : early,
      rules.goalWorth === null ? 0 : GOAL.early,
    );
    table[TableFeature.EndByWorth] = Math.max(rules.onLimit === 'worth' ? ending : 0, goal);
    table[TableFeature.EndByCash] = Math.max(
      rules.onLimit === 'cash' ? ending : 0,
      byCash ? BY_CASH.byCash : 0,
    );
    table[TableFeature.EndInTie] = rules.onLimit === 'draw' ? ending : 0;
  }

  /** How soon the leader would reach the goal on salary alone. */
  private roundsToGoal(seats: readonly number[], goal: number): number {
    const { players } = this.game;
    const { sums, width } = this.ledger;
    let least = Infinity;
    for (const seat of seats) {
      const worth = sums[seat * width + Sum.Cash] + sums[seat * width + Sum.Property];
      const { salaryEachTurn } = this.survey.paceUnder(players[seat].rules);
      least = Math.min(least, (goal - worth) / (salaryEachTurn + 0.002 * this.unit));
    }
    return least;
  }
}
