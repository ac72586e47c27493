/**
 * The Gini coefficient: Σ|xᵢ − xⱼ| / (2n Σx), over all ordered pairs. Debts can take it past 1.
 * The formula means nothing unless the total is above 0, so then debts count as 0, and all 0 is equality.
 */
export function giniCoefficient(amounts: readonly number[]): number {
  const { length } = amounts;
  let [total, gaps] = [0, 0];
  for (let one = 0; one < length; one++) {
    total += amounts[one];
    for (let other = 0; other < one; other++) gaps += Math.abs(amounts[one] - amounts[other]);
  }
  if (gaps === 0) return 0;
  return total > 0
    ? gaps / (length * total)
    : giniCoefficient(amounts.map((each) => Math.max(0, each)));
}
