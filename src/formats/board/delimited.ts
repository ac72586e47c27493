import Papa from 'papaparse';
import { grouped, InputError } from '../../rules/errors.js';
import { BETWEEN_EFFECTS } from './effect-cell.js';
import { checkGridSize, makeGrid, type Remarks, type Row } from './grid.js';
import { isFigure } from './numbers.js';
import { OWN_TABLE } from './write.js';

const SEPARATORS = ['\t', ';', ',', '|'];
const OWN_SEPARATOR = new RegExp(`^"?${OWN_TABLE}"?([${SEPARATORS.join('')}])`);
const MOST_CELLS = 2_000_000;
const LINES_SAMPLED = 60;
const FIGURE = String.raw`[^\s\d,;]{0,3}\d(?:[\d.,']*\d)?[^\s\d,;]{0,3}`;
const LEAD = /^\s*(\d+)\s+(?=\p{L}{2})/u;
const PLAIN_LINE = new RegExp(String.raw`^\s*${FIGURE}(?: +${FIGURE})+\s*$`);

/** How many cells a separator makes, counting only the rows of the most rewarding width. */
function regularity(text: string, delimiter: string): number {
  const widths = Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    preview: LINES_SAMPLED,
    skipEmptyLines: true,
  }).data.map(({ length }) => length);
  // Commas also stand in numbers and in prose, so any other separator that is in most rows wins.
  const split = widths.filter((width) => width > 1).length;
  return delimiter !== ',' && 2 * split > widths.length ? 1e6 * split : split;
}

/** A sign that stands apart, as in "60 €", belongs to its figure. */
const splitWords = (line: string) =>
  line
    .trim()
    .split(/\s+/)
    .filter((word) => !/^\p{Sc}$/u.test(word));
const figuresAtEnd = (words: string[]) =>
  words.length - 1 - words.findLastIndex((word) => !/\d/.test(word));

/** Words with spaces between them, where a name may be several words long. */
function splitAtSpaces(line: string, usualFigures: number, isHeading: boolean): string[] {
  if (/\S {2,}\S/.test(line) && !PLAIN_LINE.test(line)) return line.trim().split(/ {2,}/);
  const words = splitWords(line);
  let firstFigure = words.length - figuresAtEnd(words);
  // In "Pier 9 80 14" the figure too many is too small for a price, so it ends the name.
  const oneTooMany =
    firstFigure > 0 && usualFigures > 1 && figuresAtEnd(words) === usualFigures + 1;
  if (oneTooMany && Number(words[firstFigure]) < Number(words[firstFigure + 1])) firstFigure++;
  return firstFigure < 2 || (isHeading && firstFigure === words.length)
    ? words
    : [words.slice(0, firstFigure).join(' '), ...words.slice(firstFigure)];
}

const STRAY_QUOTE =
  'a stray quote (") here takes in the cells that follow it. Put the whole cell in quotes, and double each one inside it.';

/** The parser reads on past a quote in the wrong place, and puts whole rows into one cell. */
function checkQuotes(
  rows: string[][],
  errors: Papa.ParseError[],
  delimiter: string,
  remarks: Remarks,
): void {
  for (const { code, row = 0, message } of errors) {
    const place = `row ${row + 1}`;
    if (code === 'MissingQuotes')
      throw new InputError('a quote (") is opened here and never closed.', place);
    if (code !== 'InvalidQuotes') throw new InputError(`this is not valid CSV: ${message}.`, place);
    const swallows = (cell: string) =>
      cell.includes('"') && (cell.includes('\n') || cell.includes(delimiter));
    if (rows[row].some(swallows)) throw new InputError(STRAY_QUOTE, place);
    remarks.warn(`Row ${row + 1} has a quote inside a quoted cell, which is kept as it stands.`);
  }
  // Two stray quotes make a pair, of which the parser does not complain.
  const holdsRow = (cell: string, width: number) => {
    const [first, ...lines] = cell.split('\n').map((line) => line.split(delimiter));
    return (
      lines.length > 0 &&
      [first, ...lines].some((cells) => cells.length === width && cells.some(isFigure))
    );
  };
  const swallowing = rows.findIndex(
    (cells) => cells.length > 2 && cells.some((cell) => holdsRow(cell, cells.length)),
  );
  if (swallowing >= 0) throw new InputError(STRAY_QUOTE, `row ${swallowing + 1}`);
}

/** The rows of CSV, TSV or plain lines, with any separator and any line ends. */
export function readDelimited(original: string, remarks: Remarks): Row[] {
  const declared = (/^"?sep=(.)"?[\r\n]/i.exec(original) ?? OWN_SEPARATOR.exec(original))?.[1];
  const text = original
    .replace(/\r+\n?/g, '\n')
    .replaceAll('\u001a', '')
    .replace(/^"?sep=."?\n/i, '\n');
  const lines = text.split('\n', 200_000);
  checkGridSize(lines.length, 0);
  if (text.split(/[,;\t|]/, MOST_CELLS).length === MOST_CELLS)
    throw new InputError(`this table is past the limit of ${grouped(MOST_CELLS)} cells.`);
  const sample = lines
    .filter((line) => /\d/.test(line))
    .slice(0, LINES_SAMPLED)
    .map((line) => line.slice(0, 1000));
  const best = SEPARATORS.map((delimiter) => ({
    delimiter,
    score: regularity(text.slice(0, 100_000).replace(BETWEEN_EFFECTS, ''), delimiter),
  })).reduce((a, b) => (b.score > a.score ? b : a));
  const isPlain =
    2 * sample.filter((line) => PLAIN_LINE.test(line)).length > sample.length || best.score < 2;
  if (declared === undefined && isPlain) {
    // Where names are joined by underscores, every space parts two cells.
    if (5 * sample.filter((line) => /\w_\w/.test(line)).length > sample.length)
      return makeGrid(lines.map((line) => splitWords(line.slice(0, 10_000))));
    const tally = sample.map((line) => figuresAtEnd(splitWords(line))).sort((a, b) => a - b);
    const usualFigures = tally[(tally.length - 1) >> 1] ?? 0;
    const first = lines.findIndex((line) => /\d/.test(line));
    // A number before every name is a cell of its own: a place, or a code for the kind.
    const lead = sample.every((line) => LEAD.test(line)) ? LEAD : /^$/;
    return makeGrid(
      lines.map((line, at) => [
        ...(lead.exec(line)?.slice(1) ?? []),
        ...splitAtSpaces(line.slice(0, 10_000).replace(lead, ''), usualFigures, at < first),
      ]),
    );
  }
  const delimiter = declared ?? best.delimiter;
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  checkQuotes(data, errors, delimiter, remarks);
  return makeGrid(
    data.map((cells) =>
      cells.map((cell) => cell.replace(/^\s+"([^"]*)"\s*$/, '$1').replace(/^="([^"]*)"$/, '$1')),
    ),
  );
}
