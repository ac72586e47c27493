/** Lays typed arrays end to end in one buffer, so that all of them can be copied in one step. */
export class Arena {
  readonly #buffer: ArrayBuffer;
  #taken = 0;

  constructor(bytes: number) {
    this.#buffer = new ArrayBuffer(bytes);
  }

  /** Take these first: they must start at a multiple of eight bytes. */
  doubles(length: number): Float64Array {
    return this.#take(new Float64Array(this.#buffer, this.#taken, length));
  }

  integers(length: number): Int32Array {
    return this.#take(new Int32Array(this.#buffer, this.#taken, length));
  }

  used(): Uint8Array {
    return new Uint8Array(this.#buffer, 0, this.#taken);
  }

  #take<Part extends ArrayBufferView>(part: Part): Part {
    this.#taken += part.byteLength;
    return part;
  }
}
