// Fits the network to games by TD(λ), with Adam's steps.
import { readFileSync } from 'node:fs';
import wabt from 'wabt';
import { LIMITS } from '../src/rules/limits.js';
import { log } from '../src/strategies/value/arithmetic.js';
import { inputsFor, PLAYER_FEATURES, TABLE_FEATURES } from '../src/strategies/value/inputs.js';
import {
  Network,
  PLAYER_WEIGHTS,
  SCORE_WEIGHTS,
  SECOND_BIASES,
  SECOND_WEIGHTS,
  TABLE_WEIGHTS,
  WEIGHT_COUNT,
  WIDTH,
} from '../src/strategies/value/network.js';
import type { Chance } from './chance.js';
import { FEATURE_PARTS, type PlayedGame } from './notes.js';

const GAMES_A_STEP = 24;
/** Pulls each weight towards 0, so that positions seldom seen get middling values. */
const DECAY = 0.02;
/** How fast the running mean of the weights follows them. */
const AVERAGING = 0.003;
const SEATS = LIMITS.players.max;

const GRADIENT = new WebAssembly.Module(
  new Uint8Array(
    (await wabt()).parseWat('gradient.wat', readFileSync('train/gradient.wat', 'utf8')).toBinary({})
      .buffer,
  ),
);

/** gradient.wat says what these take. */
type Gradient = Record<
  'widen' | 'clearIdle' | 'addRow' | 'addGradient',
  (...numbers: number[]) => void
>;

export function randomWeights(chance: Chance): Float32Array {
  return Float32Array.from({ length: WEIGHT_COUNT }, (_, at) =>
    at >= SCORE_WEIGHTS
      ? at % 2 === 0
        ? 0.2
        : -0.2
      : chance.between(-1, 1) * (at < SECOND_BIASES ? 0.12 : 0.17),
  );
}

export class Learner extends Network {
  /** The running mean of the weights, which is truer than their latest values. */
  readonly average: Float32Array;
  private readonly gradient = this.allocate(WEIGHT_COUNT);
  /** The second layer's weights turned round, to take slopes back through it. */
  private readonly backwards = this.allocate(WIDTH * WIDTH);
  private readonly zeros = this.allocate(WIDTH);
  private readonly secondSlopes = this.allocate(SEATS * WIDTH);
  private readonly firstSlopes = this.allocate(WIDTH);
  private readonly tableSlopes = this.allocate(WIDTH);
  private readonly stored = new Int16Array(
    this.memory.buffer,
    this.allocate(inputsFor(SEATS) / 2).byteOffset,
    inputsFor(SEATS),
  );
  private readonly momentum = new Float64Array(WEIGHT_COUNT);
  private readonly variance = new Float64Array(WEIGHT_COUNT);
  private varianceSeen = 0;
  private readonly errors = new Float64Array(SEATS);
  private readonly targets = new Float64Array(SEATS);
  private readonly simd = new WebAssembly.Instance(GRADIENT, { network: { memory: this.memory } })
    .exports as Gradient;

  constructor(weights: Float32Array) {
    super(weights);
    this.average = weights.slice();
    this.turnRound();
  }

  /** `lambda` is how much of a position's target is the next one's target, as against the network's view of that one. */
  study(games: readonly PlayedGame[], rate: number, lambda: number): void {
    games.forEach((game, index) => {
      this.goBackOver(game, lambda, true);
      if (index % GAMES_A_STEP === GAMES_A_STEP - 1 || index === games.length - 1) this.step(rate);
    });
  }

  /** The mean log loss of its forecasts, against how the games ended. */
  loss(games: readonly PlayedGame[]): number {
    return games.reduce((sum, game) => sum + this.goBackOver(game, 1, false), 0) / games.length;
  }

  private goBackOver(
    { features, seats, sizes, cuts, shares }: PlayedGame,
    lambda: number,
    learns: boolean,
  ): number {
    const { inputs, stored, strengths, errors, targets } = this;
    let loss = 0;
    targets.set(shares);
    for (
      let position = sizes.length - 1, row = seats.length, end = features.length;
      position >= 0;
      position--
    ) {
      const players = sizes[position];
      const count = inputsFor(players);
      row -= players;
      stored.set(features.subarray(end - count, end));
      end -= count;
      this.simd.widen(stored.byteOffset, inputs.byteOffset, count, 1 / FEATURE_PARTS);
      this.evaluate(players);
      let total = 0;
      for (let place = 0; place < players; place++) total += strengths[place];
      const kept = cuts[position] ? 0 : lambda;
      for (let place = 0; place < players; place++) {
        const seat = seats[row + place];
        const chance = strengths[place] / total;
        if (!learns) loss -= shares[seat] * log(chance);
        errors[place] = chance - targets[seat];
        targets[seat] = kept * targets[seat] + (1 - kept) * chance;
      }
      if (learns && !cuts[position]) this.propagate(players);
    }
    return loss / Math.max(1, sizes.length);
  }

  private propagate(players: number): void {
    const { weights, gradient, second, secondSlopes, errors } = this;
    const { addGradient, addRow, clearIdle } = this.simd;
    const half = WIDTH / 2;
    for (let unit = 0; unit < half; unit++) {
      let all = 0;
      for (let place = 0, at = unit; place < players; place++, at += WIDTH) {
        gradient[SCORE_WEIGHTS + unit] += errors[place] * second[at];
        all += secondSlopes[at] =
          errors[place] * Number(second[at] > 0) * weights[SCORE_WEIGHTS + unit];
      }
      for (let at = unit; at < players * WIDTH; at += WIDTH)
        secondSlopes[at + half] = (all - secondSlopes[at]) / (players - 1);
    }
    const sums = gradient.byteOffset;
    const inputs = this.inputs.byteOffset;
    const firstSlopes = this.firstSlopes.byteOffset;
    const tableSlopes = this.tableSlopes.fill(0).byteOffset;
    for (let place = 0; place < players; place++) {
      const first = this.first.byteOffset + 4 * place * WIDTH;
      const slopes = secondSlopes.byteOffset + 4 * place * WIDTH;
      addRow(sums + 4 * SECOND_BIASES, slopes, 1);
      addGradient(first, WIDTH, sums + 4 * SECOND_WEIGHTS, slopes);
      this.kernel.layer(
        slopes,
        WIDTH,
        this.backwards.byteOffset,
        this.zeros.byteOffset,
        firstSlopes,
        WIDTH,
        -Infinity,
      );
      clearIdle(firstSlopes, first);
      addGradient(
        inputs + 4 * inputsFor(place),
        PLAYER_FEATURES,
        sums + 4 * PLAYER_WEIGHTS,
        firstSlopes,
      );
      addRow(tableSlopes, firstSlopes, 1);
    }
    addRow(sums, tableSlopes, 1);
    addGradient(inputs, TABLE_FEATURES, sums + 4 * TABLE_WEIGHTS, tableSlopes);
  }

  private step(rate: number): void {
    const { weights, average, gradient, momentum, variance } = this;
    const seen = (this.varianceSeen += 0.002 * (1 - this.varianceSeen));
    // It starts gently, while the variances are still rough.
    const stride = rate * Math.min(1, 10 * seen);
    for (let at = 0; at < WEIGHT_COUNT; at++) {
      // The trace keeps an idle weight's figures from sinking to subnormal numbers, which are slow.
      const slope = gradient[at] + 1e-12;
      momentum[at] += 0.1 * (slope - momentum[at]);
      variance[at] += 0.002 * (slope * slope - variance[at]);
      weights[at] -=
        stride * (momentum[at] / (Math.sqrt(variance[at] / seen) + 0.02) + DECAY * weights[at]);
      average[at] += AVERAGING * (weights[at] - average[at]);
    }
    gradient.fill(0);
    this.turnRound();
  }

  private turnRound(): void {
    for (let unit = 0; unit < WIDTH; unit++)
      for (let output = 0; output < WIDTH; output++)
        this.backwards[output * WIDTH + unit] =
          this.weights[SECOND_WEIGHTS + unit * WIDTH + output];
  }
}
