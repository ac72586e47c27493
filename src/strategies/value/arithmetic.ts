// JavaScript engines may round Math.exp, Math.log and ** each in their own way. These use only
// + - * /, which all round alike, so the value has the same bits everywhere. They are good to 7 digits.

const bits = new DataView(new ArrayBuffer(8));
const LARGEST_POWER = 256;
const POWERS_OF_TWO = Float64Array.from({ length: 2 * LARGEST_POWER + 1 }, (_, index) => {
  bits.setInt32(0, (1023 + index - LARGEST_POWER) << 20);
  return bits.getFloat64(0);
});

/** The natural logarithm of a number from 2^-256 to 2^256. */
export function log(x: number): number {
  bits.setFloat64(0, x);
  const twos = (bits.getInt32(0) >> 20) - 1023;
  const mantissa = x * POWERS_OF_TWO[LARGEST_POWER - twos];
  const z = (mantissa - Math.SQRT2) / (mantissa + Math.SQRT2);
  const square = z * z;
  const series = z * (2 + square * (2 / 3 + square * (2 / 5 + square * (2 / 7))));
  return (twos + 0.5) * Math.LN2 + series;
}

/** e to a power, which is taken to lie between -44 and 44. */
export function exp(power: number): number {
  const x = power < -44 ? -44 : power > 44 ? 44 : power;
  const twos = Math.floor(x * Math.LOG2E + 0.5);
  const r = x - twos * Math.LN2;
  const tail = 1 / 24 + r * (1 / 120 + r * (1 / 720 + r * (1 / 5040)));
  return POWERS_OF_TWO[twos + LARGEST_POWER] * (1 + r * (1 + r * (1 / 2 + r * (1 / 6 + r * tail))));
}

/** Takes 0 to 0, 1 to a half, and infinity to 1. */
export function squash(x: number): number {
  return x / (1 + x);
}
