import { quote } from './errors.js';

const MOST_LISTED = 12;
const LONGEST_COMPARED = 80;

/** Insertions, deletions, changes and swaps of neighbours that turn one word into the other. */
function editDistance(a: string, b: string): number {
  let twoBack: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const change = previous[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(
        change,
        previous[j] + 1,
        row[j - 1] + 1,
        swapped ? twoBack[j - 2] + 1 : Infinity,
      );
    }
    [twoBack, previous] = [previous, row];
  }
  return previous[b.length];
}

/** The known name that `given` most likely meant, if any is close. */
export function nearestName(given: string, known: readonly string[]): string | undefined {
  const word = given.slice(0, LONGEST_COMPARED).trim().toLowerCase();
  let nearest: string | undefined;
  let least = Math.max(1, Math.floor(word.length / 3)) + 1;
  for (const name of known) {
    const distance = editDistance(word, name.slice(0, LONGEST_COMPARED).toLowerCase());
    if (distance < least) [nearest, least] = [name, distance];
  }
  if (nearest !== undefined || word.length < 3) return nearest;
  return known.find(
    (name) =>
      name.toLowerCase().includes(word) || (name.length > 2 && word.includes(name.toLowerCase())),
  );
}

/** Says that `given` is no known `noun`, and which would be right. */
export function unknownName(noun: string, given: string, known: readonly string[]): string {
  const names = [...new Set(known)];
  const nearest = nearestName(given, names);
  const start = `unknown ${noun} ${quote(given)}.`;
  if (nearest !== undefined) return `${start} Did you mean ${quote(nearest)}?`;
  if (names.length === 0) return `${start} There are none here.`;
  const rest = names.length > MOST_LISTED ? ` and ${names.length - MOST_LISTED} more` : '';
  return `${start} Choose from ${names.slice(0, MOST_LISTED).join(', ')}${rest}.`;
}
