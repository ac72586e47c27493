// A player's score is a weighted sum of their features, and the chances are the scores' softmax. The
// weights are not fixed: a small network reads the table, and says how much each feature counts there.
// They are always positive, so the model can never think that cash or rent does harm.
import { Feature } from './features.js';
import { TableFeature } from './table.js';

export const HIDDEN = 16;
/** Each of the two layers has a row of biases, and then a row for each of its inputs. */
export const OUTPUT_START = HIDDEN * (TableFeature.Count + 1);
export const PARAMETER_COUNT = OUTPUT_START + Feature.Count * (HIDDEN + 1);

/** A weight rises smoothly from 0, and in a straight line from here up. */
export const WEIGHT_BEND = 0.2;

function positive(x: number): number {
  return WEIGHT_BEND * (x > 0 ? 1 + x : 1 / ((1 - x / 2) * (1 - x / 2)));
}

/** Fills in `hidden` and `weights` for a table. */
export function weigh(
  parameters: Float64Array,
  table: Float64Array,
  hidden: Float64Array,
  weights: Float64Array,
): void {
  layer(parameters, 0, table, hidden);
  for (let unit = 0; unit < HIDDEN; unit++) if (hidden[unit] < 0) hidden[unit] = 0;
  layer(parameters, OUTPUT_START, hidden, weights);
  for (let feature = 0; feature < weights.length; feature++)
    weights[feature] = positive(weights[feature]);
}

function layer(
  parameters: Float64Array,
  start: number,
  inputs: Float64Array,
  outputs: Float64Array,
) {
  const width = outputs.length;
  for (let output = 0; output < width; output++) outputs[output] = parameters[start + output];
  for (let input = 0; input < inputs.length; input++) {
    const x = inputs[input];
    // Half of the inputs are 0.
    if (x === 0) continue;
    const row = start + (input + 1) * width;
    for (let output = 0; output < width; output++) outputs[output] += x * parameters[row + output];
  }
}
