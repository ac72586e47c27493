import { InputError } from '../rules/errors.js';

/** UTF-16 shows itself by its byte order mark, or else by the zero half of a first ASCII letter. */
function unicodeEncoding([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
  return 'utf-8';
}

const LEGACY_ENCODINGS = { 'windows-1252': 'Windows-1252', macintosh: 'Mac Roman' };

/** How much the text looks like words and prices in a western European language. */
function plausibility(text: string): number {
  const count = (pattern: RegExp) => text.slice(0, 200_000).match(pattern)?.length ?? 0;
  const likely = count(
    /[àâäãáçèéêëíîïñóôõöùúûüß]|\u00a0|[£€](?=\s?\d)|(?<=\d\s?)€|(?<=\p{L})’(?=\p{L})|(?<!\p{L})[ÀÁÄÇÉÈÎÍÓÖÚÜ](?=\p{Ll})/gu,
  );
  return (
    likely -
    count(
      /(?<=\p{Ll})(?=\P{ASCII})\p{Lu}|(?<=\p{L})(?![\u00a0’–])[^\p{ASCII}\p{L}](?=\p{L})|[\u0080-\u009f]/gu,
    )
  );
}

export interface Decoded {
  readonly text: string;
  /** Set where the encoding had to be guessed. */
  readonly guessed?: string;
}

/** A file's text, without its byte order mark. */
export function decode(bytes: Uint8Array): Decoded {
  const encoding = unicodeEncoding(bytes);
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes) };
  } catch {
    if (encoding !== 'utf-8' || bytes.includes(0))
      throw new InputError('this is not a text file: save it again as UTF-8.');
  }
  // Without `stream`, Node takes a short cut through Latin-1, which loses the euro sign.
  const readings = Object.entries(LEGACY_ENCODINGS).map(([label, guessed]) => ({
    text: new TextDecoder(label).decode(bytes, { stream: true }),
    guessed,
  }));
  return readings.reduce((best, reading) =>
    plausibility(reading.text) > plausibility(best.text) ? reading : best,
  );
}

/** For a game file, which has no list of assumptions in which to own up to a guess. */
export function decodeText(bytes: Uint8Array): string {
  const { text, guessed } = decode(bytes);
  if (guessed) throw new InputError('this is not text in UTF-8 or UTF-16: save it again as UTF-8.');
  return text;
}
