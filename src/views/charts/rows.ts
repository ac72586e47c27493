import { shortened } from '../board/label.js';

/** The margin and the axis of a chart with a row for each name. The names take at most `share` of its width. */
export function namedRows(rows: readonly { name: string }[], width: number, share = 0.42) {
  const longest = Math.max(...rows.map(({ name }) => name.length));
  const marginLeft = Math.min(width * share, 7 * longest + 16);
  const tickFormat = (row: number) => shortened(rows[row].name, (marginLeft - 8) / 12);
  return {
    marginLeft,
    marginTop: 4,
    marginBottom: 40,
    y: { type: 'band', label: null, padding: 0.25, tickSize: 0, tickFormat },
  } as const;
}
