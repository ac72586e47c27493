// An answer as it is made and as it waits for its reader: JSON in small, compressed pieces.
import { deflateRawSync, inflateRawSync } from 'node:zlib';

export interface JsonChunk {
  /** Its length once unpacked. */
  readonly bytes: number;
  readonly packed: Uint8Array;
}

function packChunk(text: string): JsonChunk {
  const plain = Buffer.from(text);
  // The copy lets go of zlib's larger buffer.
  return { bytes: plain.length, packed: new Uint8Array(deflateRawSync(plain, { level: 1 })) };
}

/** Stands in an answer for a list that is too long to hold. Its items are packed as they come. */
export class PackedList {
  readonly pieces: JsonChunk[] = [];

  add(items: readonly unknown[]): void {
    if (items.length === 0) return;
    const comma = this.pieces.length > 0 ? ',' : '';
    this.pieces.push(packChunk(comma + JSON.stringify(items).slice(1, -1)));
  }
}

/** What `JSON.stringify` would give, where any of the answer's own keys may hold a `PackedList`. */
export function pack(answer: object): JsonChunk[] {
  const pieces: JsonChunk[] = [];
  let text = '{';
  const entries = Object.entries(answer).filter(([, value]) => value !== undefined);
  for (const [index, [key, value]] of entries.entries()) {
    text += `${index > 0 ? ',' : ''}${JSON.stringify(key)}:`;
    if (value instanceof PackedList) {
      pieces.push(packChunk(`${text}[`), ...value.pieces);
      text = ']';
    } else text += JSON.stringify(value);
  }
  return [...pieces, packChunk(`${text}}`)];
}

export const totalBytes = (pieces: readonly JsonChunk[]) =>
  pieces.reduce((sum, { bytes }) => sum + bytes, 0);

/** Unpacks each piece only when the reader is ready for it. */
export function unpacking(pieces: readonly JsonChunk[]): ReadableStream<Uint8Array> {
  let next = 0;
  return new ReadableStream({
    pull(controller) {
      controller.enqueue(inflateRawSync(pieces[next++].packed));
      if (next === pieces.length) controller.close();
    },
  });
}
