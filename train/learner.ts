import { exp, log } from '../src/strategies/value/arithmetic.js';
import { Feature } from '../src/strategies/value/features.js';
import {
  HIDDEN,
  OUTPUT_START,
  PARAMETER_COUNT,
  weigh,
  WEIGHT_BEND,
} from '../src/strategies/value/model.js';
import { Table } from '../src/strategies/value/table.js';
import type { Chance } from './chance.js';
import type { PlayedGame } from './self-play.js';

/** How much of a position's target is the next one's target, as against the model's own view of that one. */
const LAMBDA = 0.85;
const GAMES_A_STEP = 16;
/** Pulls each parameter towards 0, so that tables seldom seen get middling weights. */
const DECAY = 0.003;

/** Fits the model to games by temporal differences, with Adam's steps. */
export class Learner {
  readonly parameters = new Float64Array(PARAMETER_COUNT);
  private readonly gradient = new Float64Array(PARAMETER_COUNT);
  private readonly momentum = new Float64Array(PARAMETER_COUNT);
  private readonly variance = new Float64Array(PARAMETER_COUNT).fill(1);
  private readonly table = new Float64Array(Table.Count);
  private readonly hidden = new Float64Array(HIDDEN);
  private readonly weights = new Float64Array(Feature.Count);
  private readonly byWeight = new Float64Array(Feature.Count);
  private readonly byHidden = new Float64Array(HIDDEN);
  /** By seat. */
  private readonly chances = new Float64Array(16);
  private readonly targets = new Float64Array(16);

  constructor(private readonly chance: Chance) {
    this.parameters.forEach((_, at) => {
      const isHiddenBias = at < HIDDEN;
      this.parameters[at] = isHiddenBias
        ? 0.3
        : chance.between(-1, 1) * (at < OUTPUT_START ? 0.3 : 0.05);
    });
  }

  /** One pass over the games, in a fresh order. Returns the mean log loss against how they ended. */
  study(games: readonly PlayedGame[], rate: number): number {
    const order = games
      .map((game) => ({ game, place: this.chance.word() }))
      .sort((a, b) => a.place - b.place);
    let loss = 0;
    let positions = 0;
    order.forEach(({ game }, index) => {
      loss += this.goBackOver(game);
      positions += game.seats.length;
      if (index % GAMES_A_STEP === GAMES_A_STEP - 1) this.step(rate);
    });
    return loss / positions;
  }

  private goBackOver({ numbers, seats, meddled, shares }: PlayedGame): number {
    const { chances, targets } = this;
    let loss = 0;
    targets.set(shares);
    for (let position = seats.length - 1, end = numbers.length; position >= 0; position--) {
      const stillIn = seatsOf(seats[position]);
      const start = end - stillIn.length * Feature.Count;
      end = start - Table.Count;
      this.predict(numbers, start, stillIn);
      for (const seat of stillIn) if (shares[seat] > 0) loss -= shares[seat] * log(chances[seat]);
      // What followed a random trade says nothing of the position before it.
      if (!meddled[position]) this.addGradient(numbers, start, stillIn);
      const kept = meddled[position] ? 0 : LAMBDA;
      for (const seat of stillIn) targets[seat] = kept * targets[seat] + (1 - kept) * chances[seat];
    }
    return loss;
  }

  private predict(numbers: Float32Array, start: number, stillIn: readonly number[]): void {
    const { table, weights, chances } = this;
    for (let input = 0; input < table.length; input++)
      table[input] = numbers[start - Table.Count + input];
    weigh(this.parameters, table, this.hidden, weights);
    let at = start;
    let best = -Infinity;
    let total = 0;
    for (const seat of stillIn) {
      let score = 0;
      for (let feature = 0; feature < weights.length; feature++)
        score += weights[feature] * numbers[at++];
      best = Math.max(best, (chances[seat] = score));
    }
    for (const seat of stillIn) total += chances[seat] = exp(chances[seat] - best);
    for (const seat of stillIn) chances[seat] /= total;
  }

  private addGradient(numbers: Float32Array, start: number, stillIn: readonly number[]): void {
    const { parameters, table, hidden, weights, byWeight, byHidden } = this;
    byWeight.fill(0);
    byHidden.fill(0);
    let at = start;
    for (const seat of stillIn) {
      const error = this.chances[seat] - this.targets[seat];
      for (let feature = 0; feature < weights.length; feature++)
        byWeight[feature] += error * numbers[at++];
    }
    for (let feature = 0; feature < weights.length; feature++) {
      const bent = Math.min(1, weights[feature] / WEIGHT_BEND);
      byWeight[feature] *= WEIGHT_BEND * bent * Math.sqrt(bent);
    }
    for (let unit = 0; unit < HIDDEN; unit++) {
      if (hidden[unit] === 0) continue;
      const row = OUTPUT_START + (unit + 1) * Feature.Count;
      let sum = 0;
      for (let feature = 0; feature < weights.length; feature++)
        sum += byWeight[feature] * parameters[row + feature];
      byHidden[unit] = sum;
    }
    this.addToLayer(OUTPUT_START, hidden, byWeight);
    this.addToLayer(0, table, byHidden);
  }

  private addToLayer(start: number, inputs: Float64Array, slopes: Float64Array): void {
    const { gradient } = this;
    const width = slopes.length;
    for (let input = -1; input < inputs.length; input++) {
      const x = input < 0 ? 1 : inputs[input];
      if (x === 0) continue;
      const row = start + (input + 1) * width;
      for (let output = 0; output < width; output++) gradient[row + output] += x * slopes[output];
    }
  }

  private step(rate: number): void {
    const { parameters, gradient, momentum, variance } = this;
    for (let at = 0; at < PARAMETER_COUNT; at++) {
      momentum[at] += 0.1 * (gradient[at] - momentum[at]);
      variance[at] += 0.002 * (gradient[at] * gradient[at] - variance[at]);
      parameters[at] -=
        rate * (momentum[at] / (Math.sqrt(variance[at]) + 1e-3) + DECAY * parameters[at]);
    }
    gradient.fill(0);
  }
}

const seatLists = new Map<number, number[]>();

function seatsOf(bits: number): readonly number[] {
  let seats = seatLists.get(bits);
  if (!seats)
    seatLists.set(bits, (seats = [...Array(16).keys()].filter((seat) => (bits >> seat) & 1)));
  return seats;
}
