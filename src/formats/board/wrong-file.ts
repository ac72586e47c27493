// Files that are no board, told apart so that the refusal can say what to do.
import { InputError } from '../../rules/errors.js';
import type { Remedy } from '../../rules/remedies.js';

const SAVE_AGAIN = 'save it as .xlsx or CSV';
const typeIn: Remedy = ({ sampleTable }) =>
  ` Put the names, prices and rents in a spreadsheet; ${sampleTable}.`;

export const deckRefusal = () =>
  new InputError(
    'this looks like a deck of cards, not a board.',
    '',
    ({ ownCards }) =>
      ` To give a board its own cards, ${ownCards}, and put them in that table under "deck,card,effect,value,text".`,
  );

export const gameFileRefusal = () =>
  new InputError('this is a game file, not a board.', '', ({ asGame }) => ` ${asGame}`);

type Signs = readonly (readonly [RegExp, reason: string, remedy?: Remedy])[];

/** By how a file begins, read as Latin-1. */
const BY_BYTES: Signs = [
  [/^%PDF-/, 'this is a PDF, whose tables cannot be read.', typeIn],
  [
    /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0{4}|II\*\0|MM\0\*|.{4}ftyp(hei|avif|mif))/s,
    'this is a picture, which cannot be read.',
    typeIn,
  ],
  [/^\xd0\xcf/, `this is an old or locked Excel file: ${SAVE_AGAIN}.`],
  [
    /^\{\\rtf/,
    `this is a word processor's document. Copy its table to a spreadsheet, and ${SAVE_AGAIN}.`,
  ],
  [/^\p{Cc}\x8b/u, 'this is a compressed file: unpack it first.'],
];

/** By how a text begins. */
const BY_TEXT: Signs = [
  [/^\s*(<[?!][^>]*>\s*)*<svg\b/i, 'this is a picture (SVG), which cannot be read.', typeIn],
  [
    /^\s*(<[?!][^>]*>\s*)*<(html|table|head|body)\b|^\s*<!doctype html/i,
    `this is a web page (HTML). Copy its table to a spreadsheet, and ${SAVE_AGAIN}.`,
  ],
  [
    /^\s*(<\?xml|<!--|<[\w:]+(\s[^<>]*)?>\s*<)/,
    `this is XML, which cannot be read as a board. Open it in a spreadsheet, with a row for each square, and ${SAVE_AGAIN}.`,
  ],
];

/** By the name of a part in an archive. */
const BY_PART: Signs = [
  [/^content\.xml$/, `this is an OpenDocument file: open it, and ${SAVE_AGAIN}.`],
  [/^word\//, `this is a Word document. Copy its table to a spreadsheet, and ${SAVE_AGAIN}.`],
  [/^Index\/.*\.iwa$/, `this is a Numbers file: open it, and export it as .xlsx or CSV.`],
  [/./, 'this is a ZIP archive that holds no Excel workbook: unpack it first.'],
];

const START = 2000;

function refuseAny(signs: Signs, texts: readonly string[]): void {
  const found = signs.find(([sign]) => texts.some((text) => sign.test(text)));
  if (found) throw new InputError(found[1], '', found[2]);
}

export const checkBytes = (bytes: Uint8Array) =>
  refuseAny(BY_BYTES, [String.fromCharCode(...bytes.subarray(0, 16))]);

export const checkText = (text: string) => refuseAny(BY_TEXT, [text.slice(0, START)]);

export function checkParts(names: readonly string[]): void {
  if (!names.some((name) => name.startsWith('xl/'))) refuseAny(BY_PART, names);
}
