/**
 * Random numbers by xoshiro128** (Blackman and Vigna). A stream is four words in an array that the
 * game owns, so that copying a game copies its luck.
 */
export const enum Stream {
  Words = 4,
  /** Then one stream for each seat, or each deck. */
  Dice = 0,
  Strategy = 16,
  Order = 32,
  Deck = 33,
}

const WORD = 2 ** 32;
const MIXING_ROUNDS = 6;

const rotate = (word: number, bits: number) => (word << bits) | (word >>> (32 - bits));

/** Starts a stream from the seed, the game and the stream's number. No two of these start alike. */
export function seedStream(
  words: Int32Array,
  stream: number,
  seed: number,
  gameNumber: number,
): void {
  let a = (seed % WORD) ^ 0x61707865;
  let b = (seed / WORD) ^ 0x3320646e;
  let c = (gameNumber % WORD) ^ 0x79622d32;
  let d = (gameNumber / WORD) ^ (stream << 22) ^ 0x6b206574;
  // ChaCha's quarter round, which can be undone and so never maps two inputs to one state.
  for (let round = 0; round < MIXING_ROUNDS; round++) {
    a = (a + b) | 0;
    d = rotate(d ^ a, 16);
    c = (c + d) | 0;
    b = rotate(b ^ c, 12);
    a = (a + b) | 0;
    d = rotate(d ^ a, 8);
    c = (c + d) | 0;
    b = rotate(b ^ c, 7);
  }
  const at = stream * Stream.Words;
  words[at] = a;
  words[at + 1] = b;
  words[at + 2] = c;
  words[at + 3] = d;
}

/** The stream's next 32 bits, as a signed integer. */
export function nextWord(words: Int32Array, stream: number): number {
  const at = stream * Stream.Words;
  const a = words[at];
  const b = words[at + 1];
  const c = words[at + 2] ^ a;
  const d = words[at + 3] ^ b;
  words[at] = a ^ d;
  words[at + 1] = b ^ c;
  words[at + 2] = c ^ (b << 9);
  words[at + 3] = rotate(d, 11);
  return Math.imul(rotate(Math.imul(b, 5), 7), 9);
}

/** A whole number from 0 to `count` - 1, without bias (Lemire's method). `count` is at most 2^15. */
export function nextBelow(words: Int32Array, stream: number, count: number): number {
  for (;;) {
    const scaled = Math.imul(nextWord(words, stream) >>> 16, count);
    const remainder = scaled & 0xffff;
    if (remainder >= count || remainder >= 0x10000 % count) return scaled >>> 16;
  }
}

/** A number from 0 up to, but not including, 1. */
export function nextFraction(words: Int32Array, stream: number): number {
  return (nextWord(words, stream) >>> 0) / WORD;
}

/** Shuffles `items` from `start` up to `end`, each order as likely as any other. */
export function shuffle(
  items: Int32Array,
  start: number,
  end: number,
  words: Int32Array,
  stream: number,
): void {
  for (let last = end - 1; last > start; last--) {
    const picked = start + nextBelow(words, stream, last - start + 1);
    const item = items[picked];
    items[picked] = items[last];
    items[last] = item;
  }
}
