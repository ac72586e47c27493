import { type Estimate, meanEstimate } from './intervals.js';

/** Two results' worth, squared. Added to the spread, it keeps equal samples from claiming certainty. */
const DOUBT = 4;

/**
 * A total over a total weight, such as points over seats held, from independent samples whose own
 * results may depend on one another. The sums are exact, so order cannot change a digit.
 */
export class Ratio {
  private samples = 0;
  private amount = 0n;
  private weight = 0n;
  private amountSquares = 0n;
  private weightSquares = 0n;
  private products = 0n;

  /** `resultWeight` is what one result weighs. */
  constructor(private readonly resultWeight = 1) {}

  /** Adds one sample, in whole numbers. One with no weight says nothing, and is left out. */
  add(amount: number, weight: number): void {
    if (weight === 0) return;
    const [bigAmount, bigWeight] = [BigInt(amount), BigInt(weight)];
    this.samples++;
    this.amount += bigAmount;
    this.weight += bigWeight;
    this.amountSquares += bigAmount * bigAmount;
    this.weightSquares += bigWeight * bigWeight;
    this.products += bigAmount * bigWeight;
  }

  /** Student's interval by the delta method, for a ratio from `min` to 1 once divided by `unit`. */
  estimate(unit: number, min = 0): Estimate {
    const { samples, amount, weight } = this;
    const residuals =
      this.amountSquares * weight * weight -
      2n * this.products * amount * weight +
      this.weightSquares * amount * amount;
    const scale = Number(weight) * unit;
    const doubt = DOUBT * this.resultWeight ** 2;
    const spread = (Number(residuals) / scale ** 2 + doubt) * (samples / Number(weight)) ** 2;
    return meanEstimate({ size: samples, mean: Number(amount) / scale, spread }, min, 1);
  }
}
