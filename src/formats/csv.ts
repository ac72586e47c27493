import Papa from 'papaparse';

/** Lines of CSV. Text that a spreadsheet would run as a formula gets an apostrophe before it. */
export function csvLines(rows: (string | number | boolean | null)[][]): string {
  // The library's own pattern misses text with a line break in it.
  return `${Papa.unparse(rows, { escapeFormulae: /^'*[=+\-@\t\r]/, newline: '\r\n' })}\r\n`;
}

/** Without this mark at the start, Excel does not read a file as UTF-8. */
export function byteOrderMarkFor(text: string): string {
  return /\P{ASCII}/u.test(text) ? '\ufeff' : '';
}
