import { Unzip, UnzipInflate, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { grouped, InputError, errorMessage, quote } from '../../rules/errors.js';
import { LIMITS } from '../../rules/limits.js';
import { checkGridSize, makeGrid, type Row } from './grid.js';
import { checkParts } from './wrong-file.js';

/** Deflate expands at most a thousandfold, so this bounds how far one step can pass the limit. */
const BYTES_A_STEP = 4096;
const MOST_CELLS = 3_000_000;

export interface Sheet {
  readonly name: string;
  readonly rows: Row[];
}

/** The workbook's XML parts. What an archive says of its own sizes may be false, so they are counted. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  const parts = new Map<string, Uint8Array[]>();
  const names: string[] = [];
  let unpacked = 0;
  let fault: Error | null = null;
  const archive = new Unzip((file) => {
    names.push(file.name);
    if (!/\.(xml|rels)$/i.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    parts.set(file.name, chunks);
    file.ondata = (error, chunk) => {
      fault ??= error;
      if (error) return;
      unpacked += chunk.length;
      chunks.push(chunk);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += BYTES_A_STEP) {
    archive.push(bytes.subarray(at, at + BYTES_A_STEP), at + BYTES_A_STEP >= bytes.length);
    if (unpacked > LIMITS.fileBytes)
      throw new InputError(
        `unpacked, this workbook is past the limit of ${LIMITS.fileBytes / 1e6} MB.`,
      );
  }
  if (fault !== null) throw new Error(errorMessage(fault));
  checkParts(names);
  return Object.fromEntries([...parts].map(([name, chunks]) => [name, joined(chunks)]));
}

function joined(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
  return whole;
}

/** One far-off cell makes the reader lay out every cell up to it, so the extent is checked first. Returns the cells. */
function checkExtent(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, place] of xml.matchAll(/<[^<>]*?(?<!xmlns)[\s:]r\s*=\s*["']([^"'<>]*)/g)) {
    const [, letters, digits] = /^([A-Z]*)(\d+)$/.exec(place) ?? [];
    if (!digits) throw new Error(`${quote(place)} is not the place of a cell`);
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0),
    );
  }
  checkGridSize(rows, columns);
  return rows * columns;
}

/** The reader would give an error, or a formula never worked out, as a blank, which would then be filled in. */
function withFaultsAsText(xml: string): string {
  return xml.replace(
    /<c\s([^<>]*)>((?:<f\b[^<>]*>(?:[^<]*<\/f>)?)?)(?:<v>([^<]*)<\/v>|<v\s*\/>)?<\/c>/g,
    (cell, attributes: string, formula: string, value?: string) => {
      const type = /\bt="(\w+)"/.exec(attributes)?.[1];
      if (type !== 'e' && (!formula || value || type === 'str')) return cell;
      return `<c ${attributes.replace(/\bt="\w+"/, '')} t="str"><v>${value || 'a formula with no saved value'}</v></c>`;
    },
  );
}

export async function readSheets(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const parts = unpack(bytes);
    let cells = 0;
    for (const name of Object.keys(parts).filter((part) => part.includes('worksheets/'))) {
      // A sheet's own word on its extent, and cells that hold only formatting, are of no use here.
      const xml = new TextDecoder()
        .decode(parts[name])
        .replace(/<(\w+:)?(dimension|c|row)\b[^<>]*\/>/g, '');
      cells += checkExtent(xml);
      parts[name] = new TextEncoder().encode(withFaultsAsText(xml));
    }
    if (cells > MOST_CELLS)
      throw new InputError(
        `this workbook spreads past the limit of ${grouped(MOST_CELLS)} cells: copy the board to a new one.`,
      );
    const sheets = await readWorkbook(zipSync(parts, { level: 0 }).slice().buffer);
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: makeGrid(data) }));
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(
          `cannot read this as a workbook (${errorMessage(error)}): save it again as .xlsx or CSV.`,
        );
  }
}
