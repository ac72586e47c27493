// A sheet of paper, and text that fits a box on it. All lengths are in millimetres.
import type { ComponentChildren } from 'preact';
import { BOLD_WIDENING, measureText, wrapped } from '../board/label.js';
import { printable } from '../wording.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface PrintedSheet {
  readonly kind: 'rules' | 'board' | 'deeds' | 'cards';
  readonly title: string;
  readonly content: ComponentChildren;
}

/** What A4's width and Letter's height leave inside the margin. */
export const PAPER = { width: 190, height: 258, margin: 9, head: 5 };
export const LINE_HEIGHT = 1.2;
/** Rather than shrink past this share of its size, a word is broken. */
const SMALLEST_UNBROKEN = 0.55;
/** The estimate of width is made for ordinary Latin text. Other scripts, and runs of capitals, can be this much wider. */
const WIDE = { letters: /[\u0370-\u1fff\u2300-\u{10ffff}]|\p{Lu}{5}/u, factor: 1.4 };

const mm = (length: number) => `${Number(length.toFixed(2))}mm`;

export const sized = ({ width, height }: Size) => ({ width: mm(width), height: mm(height) });
export const placed = (box: Size & { x: number; y: number }) => ({
  position: 'absolute',
  left: mm(box.x),
  top: mm(box.y),
  ...sized(box),
});

/** The width of each line that the text takes, as a share of `room` font sizes. Past 1, a word has to be broken. */
function lineShares(text: string, room: number): number[] {
  const safe = WIDE.letters.test(text) ? room / WIDE.factor : room;
  return wrapped(text, safe).map((line) => measureText(line) / safe);
}

export const countLines = (text: string, room: number) =>
  lineShares(text, room).reduce((lines, share) => lines + Math.ceil(share), 0);

/** The kit has no script to measure with, so the size is worked out here, and the browser only wraps. */
export function largestSize(largest: number, fits: (size: number) => boolean): string {
  let size = largest;
  while (!fits(size)) size *= 0.96;
  return mm(size);
}

interface TextProps extends Size {
  readonly text: string;
  /** The font's size, if the text fits at it. */
  readonly size: number;
  readonly bold?: boolean;
  readonly align?: 'left' | 'right';
}

/** Text that is made smaller until all of it fits its box. */
export function Text({ text, size: largest, bold, align, ...box }: TextProps) {
  const width = box.width / (bold ? BOLD_WIDENING : 1);
  // No larger size has the area, so a long text need not try them.
  const filling = Math.sqrt((width * box.height) / (measureText(text) * LINE_HEIGHT));
  const fontSize = largestSize(
    Math.min(largest, filling),
    (size) =>
      countLines(text, width / size) * size * LINE_HEIGHT <= box.height &&
      (size <= SMALLEST_UNBROKEN * largest ||
        lineShares(text, width / size).every((share) => share <= 1)),
  );
  return (
    <div class={bold ? 'text bold' : 'text'} style={{ ...sized(box), fontSize, textAlign: align }}>
      <p dir="auto">{printable(text)}</p>
    </div>
  );
}

/** Pieces of one size, side by side so that one cut parts two of them, on as many sheets as they need. */
export function cutOuts(
  kind: PrintedSheet['kind'],
  title: string,
  size: Size,
  pieces: readonly ComponentChildren[],
): PrintedSheet[] {
  const each =
    Math.floor(PAPER.width / size.width) * Math.floor((PAPER.height - PAPER.head) / size.height);
  return Array.from({ length: Math.ceil(pieces.length / each) }, (_, sheet) => ({
    kind,
    title: `${title}: cut along the dashed lines`,
    content: (
      <div class="cut-outs">
        {pieces.slice(sheet * each, (sheet + 1) * each).map((piece) => (
          <article style={sized(size)}>{piece}</article>
        ))}
      </div>
    ),
  }));
}
