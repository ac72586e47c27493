import { printable } from '../wording.js';
import { type Box, boxCentre } from './geometry.js';

const LINE_HEIGHT = 1.12;
/** How much wider bold letters are, in the widest font that a browser is likely to fall back on. */
export const BOLD_WIDENING = 1.12;

/** Roughly, in font sizes: a picture is laid out with no browser to measure it. */
export function measureText(text: string): number {
  let width = 0;
  for (const letter of text) {
    if (/[iIjl.,'’:;!| ]/.test(letter)) width += 0.29;
    else if (/[frt()-]/.test(letter)) width += 0.4;
    else if (/[mwMW%@]/.test(letter) || letter > '\u2e7f') width += 0.95;
    else width += /[a-z]/.test(letter) ? 0.59 : 0.67;
  }
  return width;
}

/** The text, cut short if it is wider than `room` font sizes. */
export function shortened(text: string, room: number, mark = '…'): string {
  const letters = [...printable(text)];
  if (measureText(text) <= room) return letters.join('');
  while (letters.length > 1 && measureText(letters.join('') + mark) > room) letters.pop();
  return letters.join('').trimEnd() + mark;
}

export function wrapped(text: string, room: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(/\s+/)) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && measureText(joined) <= room) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}

interface LabelProps {
  text: string;
  box: Box;
  /** The largest size that fits is used. At the smallest, what does not fit is cut. */
  sizes: readonly [largest: number, smallest: number];
  fill: string;
  weight?: number;
}

/** Text wrapped and centred in a box. */
export function Label({ text, box, sizes: [largest, smallest], fill, weight = 400 }: LabelProps) {
  const width = box.width / (weight > 400 ? BOLD_WIDENING : 1);
  const linesAt = (size: number) => wrapped(text, width / size);
  const roomAt = (size: number) => Math.max(1, Math.floor(box.height / (size * LINE_HEIGHT)));
  const fits = (size: number) =>
    linesAt(size).length <= roomAt(size) &&
    linesAt(size).every((line) => measureText(line) * size <= width);
  let size = largest;
  while (size > smallest && !fits(size)) size -= 0.5;
  const lines = linesAt(size).slice(0, roomAt(size));
  const { x, y } = boxCentre(box);
  return (
    <text font-size={size} font-weight={weight} fill={fill} text-anchor="middle">
      {lines.map((line, index) => (
        <tspan x={x} y={y + (index - (lines.length - 1) / 2) * size * LINE_HEIGHT + 0.35 * size}>
          {shortened(line, box.width / size, '.')}
        </tspan>
      ))}
    </text>
  );
}
