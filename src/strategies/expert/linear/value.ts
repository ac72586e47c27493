import type { BaseFamily, BaseGame, BaseProperty } from '../../../engine/strategy.js';
import { surveyBoard } from '../../survey.js';
import { exp, log } from '../../value/arithmetic.js';
import type { Value } from '../../value/value.js';
import { Feature, LinearFeatures } from './features.js';
import { HIDDEN, weigh } from './model.js';
import { PARAMETERS } from './parameters.js';

/** The value that `expert` and `planner` play by: a weighted sum of each player's features. */
export class LinearValue implements Value {
  readonly features: LinearFeatures;
  private readonly hidden = new Float64Array(HIDDEN);
  private readonly weights = new Float64Array(Feature.Count);
  /** By seat: the part of the score that is the player's own, and then the whole. */
  private readonly ownScores: Float64Array;
  private readonly scores: Float64Array;
  /** By seat, in proportion to the chances: now, and as the game was read. */
  private readonly strengths: Float64Array;
  private readonly before: Float64Array;
  /** A bit for each seat whose score is of a position other than the one read. */
  private stale = 0;

  constructor(game: BaseGame) {
    const { length } = game.players;
    this.features = new LinearFeatures(game, surveyBoard(game));
    this.ownScores = new Float64Array(length);
    this.scores = new Float64Array(length);
    this.strengths = new Float64Array(length);
    this.before = new Float64Array(length);
  }

  /** Values the game as it stands. */
  read(): this {
    const { features, strengths, before } = this;
    if (!features.read()) {
      features.ledger.undo();
      return this;
    }
    weigh(PARAMETERS, features.table.numbers, this.hidden, this.weights);
    for (const seat of features.seats) this.ownScores[seat] = this.ownScore(seat);
    strengths.fill(0);
    this.compare();
    for (let seat = 0; seat < before.length; seat++) before[seat] = strengths[seat];
    this.stale = 0;
    return this;
  }

  get wealth(): number {
    return this.features.ledger.wealth;
  }

  get stillIn(): number {
    return this.features.seats.length;
  }

  move(deed: BaseProperty, seat: number): void {
    this.features.ledger.move(deed, seat);
  }

  pay(seat: number, amount: number): void {
    this.features.ledger.pay(seat, amount);
  }

  undo(): void {
    this.features.ledger.undo();
  }

  canBuildOn({ index }: BaseFamily, seat: number): boolean {
    return this.features.ledger.builders[index] === seat;
  }

  update(): void {
    const { features } = this;
    const { changed } = features.ledger;
    for (let left = changed | this.stale; left !== 0; left &= left - 1) {
      const seat = 31 - Math.clz32(left & -left);
      features.describePlayer(seat);
      this.ownScores[seat] = this.ownScore(seat);
    }
    this.stale = changed;
    features.describeRivalry();
    this.compare();
  }

  chance(seat: number): number {
    const { before } = this;
    return before[seat] / (before[seat] + rivalsScore(before, seat));
  }

  gain(seat: number): number {
    const { strengths, before } = this;
    return log(
      (strengths[seat] * rivalsScore(before, seat)) / (before[seat] * rivalsScore(strengths, seat)),
    );
  }

  standing(seat: number): number {
    return this.gain(seat);
  }

  private ownScore(seat: number): number {
    return this.sum(seat, 0, Feature.RentComing) + this.features.headStart(seat);
  }

  private sum(seat: number, from: number, to: number): number {
    const { weights } = this;
    const { players } = this.features;
    const row = seat * Feature.Count;
    let sum = 0;
    for (let feature = from; feature < to; feature++)
      sum += weights[feature] * players[row + feature];
    return sum * this.features.table.sureness;
  }

  private compare(): void {
    const { scores, strengths } = this;
    const { seats } = this.features;
    let best = -Infinity;
    for (let place = 0; place < seats.length; place++) {
      const seat = seats[place];
      scores[seat] = this.ownScores[seat] + this.sum(seat, Feature.RentComing, Feature.Count);
      if (scores[seat] > best) best = scores[seat];
    }
    for (let place = 0; place < seats.length; place++)
      strengths[seats[place]] = exp(scores[seats[place]] - best);
  }
}

function rivalsScore(strengths: Float64Array, seat: number): number {
  let sum = 0;
  for (let other = 0; other < strengths.length; other++)
    if (other !== seat) sum += strengths[other];
  return sum;
}

const values = new WeakMap<BaseGame, LinearValue>();

/** Reads a game as it stands. The scratch work is kept from game to game. */
export function readLinearValue(game: BaseGame): LinearValue {
  let value = values.get(game);
  if (!value) values.set(game, (value = new LinearValue(game)));
  return value.read();
}
