import { expect } from 'vitest';

/** Pearson's test that `kinds` outcomes are equally likely. A fair source fails it once in a million. */
export function expectUniform(samples: readonly unknown[], kinds: number): void {
  const counts = new Map<unknown, number>();
  for (const sample of samples) counts.set(sample, (counts.get(sample) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const due = samples.length / kinds;
  const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - due) ** 2 / due, 0);
  // The Wilson-Hilferty approximation, at 4.75 standard deviations.
  const variance = 2 / (9 * (kinds - 1));
  expect(chiSquare).toBeLessThan((kinds - 1) * (1 - variance + 4.75 * Math.sqrt(variance)) ** 3);
}
