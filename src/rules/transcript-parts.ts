// A transcript's two parts: a game file, and after a line of dashes, the lines of play.
import { GAME_FILE_KEYS } from './game-file.js';

/** A phone turns two hyphens into a dash. */
const DASHES = /^\s*(-{3,}|-*[–—][-–—]*)\s*$/;
const NOTE_OR_BLANK = /^\s*(#(?!\d)|$)/;
const GAME_START = new RegExp(
  `^\\s*([{[]|/[/*]|- |(squares|${GAME_FILE_KEYS.join('|')})\\s*:)`,
  'i',
);
const A_THROW = /\s(throws|rolls)\s|\s\d+\s*\+\s*\d|^[^,;\t]+\s\d+\s*(#.*)?$/i;
const A_PLAIN_THROW =
  /^\p{L}([^,;\t|]{0,200}\s(throws|rolls)\s+\d|[^,;\t|\d]{0,200}\s\d\s*\+\s*\d)/iu;

export const isDashes = (line: string) => DASHES.test(line);
const saysSomething = (line: string) => !NOTE_OR_BLANK.test(line) && !isDashes(line);

/** Both keep their line numbers: the first part's lines are blank among those of play. */
export function partsOfTranscript(text: string): { head: string; lines: string[] } {
  const all = text.replace(/^\ufeff/, '').split(/\r\n?|\n/);
  const first = all.findIndex(saysSomething);
  const dashes = all.findIndex((line, at) => at > first && isDashes(line));
  // Dashes may also part the rounds, and the first key may be misspelt.
  const hasHead =
    first >= 0 && (GAME_START.test(all[first]) || (dashes >= 0 && !A_THROW.test(all[first])));
  if (!hasHead) return { head: '', lines: all };
  const end = dashes < 0 ? all.length : dashes;
  return {
    head: all
      .slice(0, end)
      .map((line) => (isDashes(line) ? '' : line))
      .join('\n'),
    lines: all.fill('', 0, end),
  };
}

/** Whether a text has lines of play, or is a .txt that is ready for them, and so is no plain game file. */
export function isTranscript(text: string, fileName = ''): boolean {
  const { head, lines } = partsOfTranscript(text);
  const first = lines.find(saysSomething);
  if (first === undefined)
    return (
      /\.txt$/i.test(fileName) && (lines.some(isDashes) || /^\p{L}[^:\n]* \d\+\d/mu.test(head))
    );
  return head === '' ? lines.some((line) => A_THROW.test(line)) : !GAME_START.test(first);
}

/** Room for a set-up with its board in place. Splitting all of a huge file would take seconds. */
const START = 200_000;

/** Stricter, for a text that may be a board, whose lines such as "Baltic 60" could pass for throws. */
export function isSurelyTranscript(text: string): boolean {
  const { head, lines } = partsOfTranscript(text.slice(0, START));
  const first = lines.find(saysSomething);
  if (first === undefined || GAME_START.test(first)) return false;
  return A_PLAIN_THROW.test(first.trim()) || /^(players|preset|board)\s*:/im.test(head);
}
