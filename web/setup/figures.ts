// Fractions and lists of figures, as people type them.
import { Remarks } from '../../src/formats/board/grid.js';
import { Figures } from '../../src/formats/board/numbers.js';
import { grouped, InputError, quote } from '../../src/rules/errors.js';
import { readFigure } from '../parts/figure.js';

const WITH_THOUSANDS = /^\D*\d{1,3}(,\d{3})+\D*$/;

export const figuresText = (value: unknown) =>
  [value ?? []]
    .flat()
    .map((each) => grouped(Number(each)))
    .join(' ');

/** One figure, or a list: `2 10 30`, `2,10,30` or `$950, $1,100`. `former` is what it replaces. */
export function readFigures(text: string, former: unknown): number | number[] {
  const parts = text
    .replace(/(^|\s)(\p{Sc})\s+(?=\d)|(\d)\s+\p{Sc}(?=[\s,;/]|$)/gu, '$1$2$3')
    .split(/,?[\s;/]+|,$/)
    .filter(Boolean);
  const wasList = Array.isArray(former) && former.length > 1;
  // "50,150,450" rises as rents do, and "1,250" is seldom meant as two.
  const groups =
    parts.length === 1 && WITH_THOUSANDS.test(parts[0]) ? (parts[0].match(/\d+/g) ?? []) : [];
  const rises = groups.every((group, at) => at === 0 || Number(group) > Number(groups[at - 1]));
  const mayBeList = wasList || (rises && groups.join('').length > 4);
  if (groups.length > 0 && mayBeList && !parts[0].includes(',0'))
    throw new InputError(
      `${quote(text)} could be one figure or several. Put spaces between figures, or leave the commas out.`,
    );
  const figures = parts
    .flatMap((part) => (WITH_THOUSANDS.test(part) ? [part] : part.split(/,(?!\d+[km]$)/i)))
    .map((part) => readFigure(part));
  return figures.length > 1 ? figures : (figures.at(0) ?? readFigure(''));
}

/** A figure that need not be whole: 0.5, 0,5 or 1,250. */
export function readNumber(typed: string): number {
  const text = typed.trim();
  if (/^-?0?[.,]\d+$/.test(text)) return Number(text.replace(',', '.'));
  return new Figures([text], new Remarks()).read(text) ?? readFigure(text);
}
