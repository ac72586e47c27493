// A player's play in a word, by what their decisions cost for each real choice.

/** With fewer real choices, one slip or one error of the judge's would decide the grade. */
export const LEAST_CHOICES = 10;

/** Each with the most that a choice may cost on average, in shares of a win. */
const GRADES = [
  ['excellent', 0.002],
  ['good', 0.004],
  ['fair', 0.008],
  ['weak', 0.016],
] as const;

export type Grade = (typeof GRADES)[number][0] | 'poor';

export function gradePlay(cost: number, choices: number): Grade | null {
  if (choices < LEAST_CHOICES) return null;
  return GRADES.find(([, most]) => cost / choices <= most)?.[0] ?? 'poor';
}
