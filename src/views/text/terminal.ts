import Table from 'cli-table3';
import type { Table as Figures } from '../table.js';
import { printable } from '../wording.js';

const WIDTH = 100;

/** A paragraph, broken between words. */
export function paragraph(text: string, indent = ''): string {
  const lines = [''];
  for (const word of printable(text).split(' ')) {
    const last = lines[lines.length - 1];
    if (last !== '' && last.length + word.length >= WIDTH) lines.push(indent + word);
    else lines[lines.length - 1] = last === '' ? word : `${last} ${word}`;
  }
  return lines.join('\n');
}

const BORDERS = ['top', 'bottom', 'left', 'right', 'mid'];
const NO_LINES = Object.fromEntries([
  ...BORDERS.flatMap((a) => [a, ...BORDERS.map((b) => `${a}-${b}`)]).map((name) => [name, '']),
  ['middle', '   '],
]) as Record<string, string>;

/** Columns without lines. `align` has an `l` or an `r` for each. */
export function table(rows: readonly (readonly string[])[], align: string): string {
  const drawn = new Table({
    chars: NO_LINES,
    style: { 'padding-left': 0, 'padding-right': 0, head: [], border: [] },
    colAligns: [...align].map((side) => (side === 'r' ? 'right' : 'left')),
  });
  for (const row of rows) drawn.push(row.map(printable));
  return drawn.toString().replace(/ +$/gm, '');
}

export function tableText({ head, rows, align }: Figures): string {
  return table(head ? [head, ...rows] : rows, align);
}

/** The parts that there are, with a blank line between each two. */
export function sections(...parts: (string | false | null | undefined)[]): string {
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

export function warningLines(warnings: readonly string[]): string {
  return warnings.map((warning) => paragraph(`Note: ${warning}`)).join('\n');
}
