import type { Report } from '../report/report.js';
import { paragraph, sections, tableText, warningLines } from './terminal.js';

/** A report's words and tables, for a terminal: the answer first. */
export function reportText({ lead, tables, title, notes, repeat }: Report): string {
  return sections(
    paragraph(lead),
    ...tables.filter(({ rows, onlyInReport }) => rows.length > 0 && !onlyInReport).map(tableText),
    paragraph(`${title}.`),
    warningLines(notes),
    repeat,
  );
}
