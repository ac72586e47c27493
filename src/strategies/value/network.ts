// Every player's features, and the table's, go through the same two layers. The second also takes the mean of what
// the first made of the rivals, so one set of weights serves any number of players. It ends in a score
// for each, and the chances are the scores' softmax.
import { LIMITS } from '../../rules/limits.js';
import { exp } from './arithmetic.js';
import { KERNEL, WEIGHTS } from './compiled.js';
import { inputsFor, PLAYER_FEATURES, TABLE_FEATURES } from './inputs.js';

/** Both layers are this wide. Half of the second is for the player, and half for their rivals. */
export const WIDTH = 64;
/** Where each part of the weights starts. The first layer's biases come first. */
export const TABLE_WEIGHTS = WIDTH;
export const PLAYER_WEIGHTS = TABLE_WEIGHTS + TABLE_FEATURES * WIDTH;
export const SECOND_BIASES = PLAYER_WEIGHTS + PLAYER_FEATURES * WIDTH;
export const SECOND_WEIGHTS = SECOND_BIASES + WIDTH;
export const SCORE_WEIGHTS = SECOND_WEIGHTS + WIDTH * WIDTH;
export const WEIGHT_COUNT = SCORE_WEIGHTS + WIDTH / 2;
/** The weights are stored as 16-bit whole numbers, low byte first, in these parts of 1. */
export const WEIGHT_PARTS = 4096;

const SEATS = LIMITS.players.max;
const KERNEL_BYTES = 4096;
/** 512 KB, which leaves room for what training adds. */
const PAGES = 8;

/** kernel.wat says what these take. */
type Kernel = Record<'squash' | 'layer' | 'score', (...numbers: number[]) => void>;

const decodeBase64 = (base64: string) =>
  Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));

let compiled: WebAssembly.Module | undefined;

export class Network {
  protected readonly memory = new WebAssembly.Memory({ initial: PAGES });
  protected readonly kernel: Kernel;
  private used = KERNEL_BYTES;
  readonly weights = this.allocate(WEIGHT_COUNT);
  readonly inputs = this.allocate(inputsFor(SEATS));
  /** The table's part of the first layer. The rest have a row for each player who is still in. */
  private readonly table = this.allocate(WIDTH);
  protected readonly first = this.allocate(SEATS * WIDTH);
  protected readonly second = this.allocate(SEATS * WIDTH);
  private readonly scores = this.allocate(SEATS * 4);
  /** In proportion to the chances. */
  readonly strengths = new Float64Array(SEATS);
  /** Asking an array for its place is slow. */
  private readonly at = {
    weights: this.weights.byteOffset,
    inputs: this.inputs.byteOffset,
    table: this.table.byteOffset,
    first: this.first.byteOffset,
    second: this.second.byteOffset,
    scores: this.scores.byteOffset,
  };

  constructor(weights: ArrayLike<number>) {
    compiled ??= new WebAssembly.Module(decodeBase64(KERNEL));
    this.kernel = new WebAssembly.Instance(compiled, { network: { memory: this.memory } })
      .exports as Kernel;
    this.weights.set(weights);
  }

  /** Brings features that have just been written within the range that `evaluate` takes. */
  squash(players: number): void {
    this.kernel.squash(this.at.inputs, inputsFor(players));
  }

  evaluate(players: number): void {
    const { layer, score } = this.kernel;
    const { weights, inputs, table, first, second } = this.at;
    const { scores, strengths } = this;
    layer(inputs, TABLE_FEATURES, weights + 4 * TABLE_WEIGHTS, weights, table, WIDTH, -Infinity);
    for (let place = 0; place < players; place++) {
      const row = 4 * place * WIDTH;
      layer(
        inputs + 4 * inputsFor(place),
        PLAYER_FEATURES,
        weights + 4 * PLAYER_WEIGHTS,
        table,
        first + row,
        WIDTH,
        0,
      );
      layer(
        first + row,
        WIDTH,
        weights + 4 * SECOND_WEIGHTS,
        weights + 4 * SECOND_BIASES,
        second + row,
        WIDTH,
        -Infinity,
      );
    }
    score(second, players, weights + 4 * SCORE_WEIGHTS, this.at.scores);
    let best = -Infinity;
    for (let place = 0, at = 0; place < players; place++, at += 4) {
      strengths[place] = scores[at] + scores[at + 1] + scores[at + 2] + scores[at + 3];
      if (strengths[place] > best) best = strengths[place];
    }
    for (let place = 0; place < players; place++) strengths[place] = exp(strengths[place] - best);
  }

  protected allocate(count: number): Float32Array {
    const floats = new Float32Array(this.memory.buffer, this.used, count);
    this.used += floats.byteLength;
    return floats;
  }
}

export function decodeWeights({ buffer, byteOffset, byteLength }: Uint8Array): Float32Array {
  const stored = new DataView(buffer, byteOffset, byteLength);
  const weights = new Float32Array(byteLength / 2);
  for (let at = 0; at < weights.length; at++)
    weights[at] = stored.getInt16(2 * at, true) / WEIGHT_PARTS;
  return weights;
}

let trained: Network | undefined;

/** The network that `npm run train` made. A run that never asks for it pays nothing. */
export const trainedNetwork = () => (trained ??= new Network(decodeWeights(decodeBase64(WEIGHTS))));
