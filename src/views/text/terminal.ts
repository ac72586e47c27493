import Table from 'cli-table3';
import type { Table as Figures } from '../table.js';
import { printable } from '../wording.js';

const WIDTH = 100;

const GAP = '   ';
/** A column is narrowed no further than this, which holds any figure with its interval. */
const NARROWEST = 24;

/** In a terminal's columns. It errs on the wide side, where a script may take two for a character. */
const displayWidth = (text: string) => text.replace(/[\u2e80-\ud7ff\uf900-\uffef]/g, '..').length;

function wrapLines(words: readonly string[], width: number, indent = ''): string[] {
  const lines = [''];
  for (const word of words) {
    const last = lines[lines.length - 1];
    if (last !== '' && displayWidth(last + word) >= width) lines.push(indent + word);
    else lines[lines.length - 1] = last === '' ? word : `${last} ${word}`;
  }
  return lines;
}

/** A paragraph, broken between words. */
export function paragraph(text: string, indent = ''): string {
  return wrapLines(printable(text).split(' '), WIDTH, indent).join('\n');
}

/** A word in pieces that each fit. */
function breakWord(word: string, width: number): string[] {
  const pieces = [''];
  for (const letter of word) {
    if (displayWidth(pieces[pieces.length - 1] + letter) > width) pieces.push(letter);
    else pieces[pieces.length - 1] += letter;
  }
  return pieces;
}

/** A cell on as many lines as it needs, each as far in as the first. */
function folded(cell: string, width: number): string {
  if (displayWidth(cell) <= width) return cell;
  const indent = ' '.repeat(Math.min(cell.length - cell.trimStart().length, NARROWEST / 2));
  const room = width - indent.length;
  const words = cell.split(' ').flatMap((word) => breakWord(word, room));
  return wrapLines(words, room)
    .map((line) => indent + line)
    .join('\n');
}

const BORDERS = ['top', 'bottom', 'left', 'right', 'mid'];
const NO_LINES = Object.fromEntries([
  ...BORDERS.flatMap((a) => [a, ...BORDERS.map((b) => `${a}-${b}`)]).map((name) => [name, '']),
  ['middle', GAP],
]) as Record<string, string>;

/**
 * Columns without lines, within the terminal's width. `align` has an `l` or an `r` for each. The widest
 * are folded to fit, and any that still do not go on below, beside the first again.
 */
export function table(rows: readonly (readonly string[])[], align: string): string {
  const cells = rows.map((row) => row.map(printable));
  const widths = (cells.at(0) ?? []).map((_, column) =>
    cells.reduce((most, row) => Math.max(most, displayWidth(row.at(column) ?? '')), 0),
  );
  const fit = (columns: number, widest: number) =>
    widths
      .slice(0, columns)
      .reduce((sum, width) => sum + Math.min(width, widest) + GAP.length, 0) <=
    WIDTH + GAP.length;
  let columns = widths.length;
  while (!fit(columns, NARROWEST)) columns--;
  let widest = WIDTH;
  while (!fit(columns, widest)) widest--;
  const block = drawnTable(
    cells.map((row) => row.slice(0, columns).map((cell) => folded(cell, widest))),
    align,
  );
  if (columns === widths.length) return block;
  const rest = cells.map((row) => [row[0], ...row.slice(columns)]);
  return `${block}\n\n${table(rest, align[0] + align.slice(columns))}`;
}

function drawnTable(rows: readonly string[][], align: string): string {
  const drawn = new Table({
    chars: NO_LINES,
    style: { 'padding-left': 0, 'padding-right': 0, head: [], border: [] },
    colAligns: [...align].map((side) => (side === 'r' ? 'right' : 'left')),
  });
  for (const row of rows) drawn.push(row);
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
