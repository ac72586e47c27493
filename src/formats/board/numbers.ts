import { InputError, quote } from '../../rules/errors.js';
import type { Cell, Remarks } from './grid.js';

const CURRENCY = String.raw`(?:[A-Z]{0,2}\p{Sc}|[A-Z]{3}|[Ee]uros?|[Dd]ollars?|[Pp]ounds?|[Rr]eais|DM|Fr?\.?|kr\.?|[M₥ℳ])`;
const FIGURE = new RegExp(
  String.raw`^([-−+]?)\s?${CURRENCY}?\s?([-−]?)(\d(?:[\d.,'’\s]*\d)?(?:[eE]\+?\d+)?|[.,]\d+)(?:[.,][-–])?\s?([kKM]|[Mm]io\.?|[x×])?\s?${CURRENCY}?$`,
  'u',
);
const NOTHING = /^([-–—]+|\p{Sc}\s*-+|-+\s*\p{Sc}|n\/?a|none|null|nil|nan|x|\?)?$/iu;

const LONGEST_LIST = 300;

const matchFigure = (cell: string) => (cell.length > 40 ? null : FIGURE.exec(cell));

export const isNothing = (cell: Cell | undefined) =>
  typeof cell !== 'number' && NOTHING.test(cell ?? '');
export const isFigure = (cell: Cell | undefined) =>
  typeof cell === 'number' || matchFigure(cell ?? '') !== null;

/** A square's number, as in "7", "7." or a spreadsheet's "7.00". */
export function parsePosition(cell: Cell): number | undefined {
  const text = String(cell).replace(',', '.');
  const value = /^\d+(?:\.\d*)?(?:e\+\d\d)?$/i.test(text) ? Number(text) : NaN;
  return Number.isInteger(value) ? value : undefined;
}

export const isPosition = (cell: Cell) => parsePosition(cell) !== undefined;

/** The entries of a cell that holds a list, as "2 10 30" and "[2, 10]" do; else the cell alone. */
export function splitList(cell: Cell): Cell[] {
  if (typeof cell === 'number' || cell.length > LONGEST_LIST) return [cell];
  const entries = cell.split(/[\s,;:|/()[\]{}-]+/).filter((entry) => entry !== '');
  if (entries.length < 2 || !entries.every((entry) => /^\p{Sc}?\d+$/u.test(entry))) return [cell];
  const values = entries.map((entry) => Number(entry.replace(/\D/g, '')));
  const rises = values.every((value, at) => at === 0 || value === 0 || value > values[at - 1]);
  // Spaces and commas also stand within one figure, as in "1 200 300" and "2,50".
  const isOne = isFigure(cell) && (entries.length === 2 || /^\D?\d+([\s,]\d{3})+$/.test(cell));
  return rises && !isOne && !/^\d+-\d+$/.test(cell) ? entries : [cell];
}

/** The decimal mark that a figure proves, if it proves one. "1,500" proves nothing. */
function provenMark(digits: string): string | null {
  const marks = digits.match(/[.,]/g) ?? [];
  const last = marks.at(-1);
  if (last === undefined) return null;
  if (marks.length > 1 && marks.every((mark) => mark === last)) return last === ',' ? '.' : ',';
  return marks.length > 1 || !/^[1-9]\d{0,2}[.,]\d{3}$/.test(digits) ? last : null;
}

/** Reads a table's figures, all by one convention, which it takes from the table as a whole. */
export class Figures {
  private readonly decimalMark: string | undefined;
  /** Some editions write their money with an M, which is then no multiplier. */
  private readonly hasMillions: boolean;

  constructor(
    cells: readonly Cell[],
    private readonly remarks: Remarks,
  ) {
    const parts = cells
      .flatMap((cell) => (typeof cell === 'string' ? [matchFigure(cell)] : []))
      .filter((found) => found !== null);
    const [points, commas] = ['.', ','].map(
      (mark) => parts.find(([, , , digits]) => provenMark(digits) === mark)?.[0],
    );
    if (points && commas)
      throw new InputError(
        `${quote(points)} has a decimal point, but ${quote(commas)} a decimal comma: write all figures one way.`,
      );
    this.decimalMark = points ? '.' : commas && ',';
    this.hasMillions = parts.some(
      ([, , , digits, unit]) =>
        unit?.toLowerCase() === 'k' || (unit === 'M' && provenMark(digits) !== null),
    );
  }

  /** Null for anything but a figure. */
  read(cell: Cell | undefined): number | null {
    if (typeof cell === 'number') return cell;
    const parts = matchFigure(cell ?? '');
    if (parts === null) return null;
    const [, signBefore, signAfter, digits, unit = ''] = parts;
    const [whole, fraction = '', ...more] = this.decimalMark
      ? digits.split(this.decimalMark)
      : [digits];
    if (
      more.length > 0 ||
      !/^(\d*|\d{1,3}([.,'’\s]\d{2,3})*[.,'’\s]\d{3})([eE]\+?\d+)?$/.test(whole)
    )
      return null;
    if (this.decimalMark === undefined && /[.,]/.test(whole))
      this.remarks.assume('A point or comma before three digits marks thousands.');
    if (unit === 'M' && !this.hasMillions)
      this.remarks.assume('An M after a figure is the currency, not millions.');
    const factor = /^k/i.test(unit)
      ? 1e3
      : /^mio/i.test(unit) || (unit === 'M' && this.hasMillions)
        ? 1e6
        : 1;
    const value = Number(whole.replace(/[.,'’\s]/g, '') + (fraction && `.${fraction}`)) * factor;
    return Number.isNaN(value) ? null : /[-−]/.test(signBefore + signAfter) ? -value : value;
  }

  /** The first figure in some words, such as "Pay £200". */
  within(text: string): number | null {
    const digits = /\d+(?:[.,'’ ]\d{3})*(?:[.,]\d+)?(?:\s?[kKM]\b)?(?!\s?%|\d)/.exec(text)?.[0];
    return digits === undefined ? null : this.read(digits);
  }
}
