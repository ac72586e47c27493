import { zipSync } from 'fflate';
import { workbookParts } from '../../bench/workbook-parts.js';

export type SheetCell =
  string | number | null | { formula: string; cached?: number; error?: string };

interface Saving {
  readonly strings?: 'shared' | 'inline';
  /** Ranges such as `C1:E1`, in every sheet. */
  readonly merged?: readonly string[];
}

/** A small .xlsx, of up to 26 columns. */
export function workbook(
  sheets: Record<string, SheetCell[][]>,
  { strings = 'shared', merged = [] }: Saving = {},
): Uint8Array {
  const shared: string[] = [];
  function cellXml(cell: SheetCell, place: string): string {
    if (cell === null) return `<c r="${place}"/>`;
    if (typeof cell === 'number') return `<c r="${place}"><v>${cell}</v></c>`;
    if (typeof cell === 'object') {
      const value = cell.error ?? cell.cached;
      return `<c r="${place}"${cell.error ? ' t="e"' : ''}><f>${cell.formula}</f>${value === undefined ? '' : `<v>${value}</v>`}</c>`;
    }
    const text = cell.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    return strings === 'inline'
      ? `<c r="${place}" t="inlineStr"><is><t>${text}</t></is></c>`
      : `<c r="${place}" t="s"><v>${shared.push(text) - 1}</v></c>`;
  }
  const rowXml = (cells: SheetCell[], row: number) =>
    `<row r="${row + 1}">${cells.map((cell, column) => cellXml(cell, String.fromCharCode(65 + column) + (row + 1))).join('')}</row>`;
  const ranges = merged.map((range) => `<mergeCell ref="${range}"/>`).join('');
  const bodies = Object.entries(sheets).map(([name, rows]): [string, string] => [
    name,
    `<sheetData>${rows.map(rowXml).join('')}</sheetData>${ranges && `<mergeCells>${ranges}</mergeCells>`}`,
  ]);
  return zipSync(workbookParts(Object.fromEntries(bodies), shared), { mtime: '2020-06-01' });
}
