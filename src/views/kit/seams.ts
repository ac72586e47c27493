/** Where a square begins and ends, along one of the board's sides. */
type Span = readonly [from: number, to: number];

/** Lengths that differ by less are the same but for rounding. */
const HAIR = 0.01;

/**
 * Parts a length into the fewest pieces of at most `longest`, between squares where it can, so that
 * no name is cut in two. Returns the ends of the pieces, from 0.
 */
export function seamsAlong(length: number, longest: number, squares: readonly Span[]): number[] {
  const cutBy = (seam: number) =>
    squares.filter(([from, to]) => from + HAIR < seam && seam < to - HAIR).length;
  const seams = [0];
  for (let left = Math.ceil(length / longest); left > 1; left--) {
    const last = seams[seams.length - 1];
    const even = last + (length - last) / left;
    const [best] = [even, ...squares.flat()]
      .filter((seam) => seam - last <= longest && length - seam <= (left - 1) * longest)
      .sort((a, b) => cutBy(a) - cutBy(b) || Math.abs(a - even) - Math.abs(b - even));
    seams.push(best);
  }
  return [...seams, length];
}
