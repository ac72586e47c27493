// A checkpoint is a header of fixed size, then the run's batches in order, each with its length.
// Batches are appended, and only then does the header take them in, with one small write. So a run
// that is killed at any moment leaves a whole checkpoint, and anything else that is amiss is damage.
import { createHash, type Hash } from 'node:crypto';
import {
  closeSync,
  fstatSync,
  fsyncSync,
  openSync,
  readSync,
  realpathSync,
  rmSync,
  statSync,
  writeSync,
} from 'node:fs';
import { setImmediate as pause } from 'node:timers/promises';
import { deserialize, serialize } from 'node:v8';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { ENGINE } from '../../engine/version.js';
import { describeCause } from '../../formats/files.js';
import { lock, type Unlock } from '../../formats/lock.js';
import { writeWhole } from '../../formats/write-whole.js';
import { InputError } from '../../rules/errors.js';
import { isRecord } from '../../rules/field.js';
import { readSeed } from '../../rules/seed.js';
import type { Journal, JournalEntry } from '../runner.js';

const CHECKPOINT_FORMAT = 1;
const HEADER_BYTES = 512;
const LENGTH_BYTES = 4;
const BYTES_A_READ = 1 << 20;
const MILLISECONDS_BETWEEN_SAVES = 500;

interface CheckpointHeader {
  rentier: 'checkpoint';
  format: number;
  engine: number;
  /** The command's method, where that is not 1. */
  method?: number;
  /** A hash of all that decides the result, but the engine, the method and the seed. */
  run: string;
  seed: number;
  /** Where the saved batches end. */
  end: number;
  digest: string;
}

type Run = Required<Pick<CheckpointHeader, 'run' | 'engine' | 'method'>>;

const headerMethod = ({ method = 1 }: CheckpointHeader) => method;

/** The same text for the same values, whatever the order of their keys. */
const canonical = (value: unknown) =>
  JSON.stringify(value, (_, inner: unknown) =>
    isRecord(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );

const headerText = (header: CheckpointHeader) =>
  `${JSON.stringify(header).padEnd(HEADER_BYTES - 1)}\n`;
const startHash = ({ run, seed }: Pick<CheckpointHeader, 'run' | 'seed'>) =>
  createHash('sha256').update(`${run} ${seed}`);

function readAt(file: number, position: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  return bytes.subarray(0, readSync(file, bytes, 0, length, position));
}

function readHeader(file: number): CheckpointHeader | null {
  try {
    const header = JSON.parse(
      readAt(file, 0, HEADER_BYTES).toString(),
    ) as Partial<CheckpointHeader>;
    return header.rentier === 'checkpoint' && Number.isSafeInteger(header.end)
      ? (header as CheckpointHeader)
      : null;
  } catch {
    return null;
  }
}

/** The engine that began a checkpoint, if that was an earlier one. `open` says what is wrong with any other file. */
export function readEarlierEngine(path: string, method: number): number | null {
  let file: number | undefined;
  try {
    if (!statSync(path).isFile()) return null;
    file = openSync(path, 'r');
    const header = readHeader(file);
    const engine = header && headerMethod(header) === method ? header.engine : ENGINE;
    return Number.isInteger(engine) && engine >= 1 && engine < ENGINE ? engine : null;
  } catch {
    return null;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** Checks that a file is a whole checkpoint of this run. Returns its header, and its hash so far. */
async function verify(
  file: number,
  { run, engine, method }: Run,
  seed: number | null,
  refuse: (why: string) => never,
): Promise<[CheckpointHeader, Hash]> {
  const header = readHeader(file) ?? refuse('this is not a checkpoint, or it is damaged');
  if (header.format !== CHECKPOINT_FORMAT || (header.run === run && headerMethod(header) > method))
    refuse('this checkpoint needs a newer Rentier');
  if (header.engine > ENGINE)
    refuse(
      `this checkpoint is of engine ${header.engine}, and needs a newer Rentier: this one has engine ${ENGINE}`,
    );
  if (header.engine !== engine && headerMethod(header) === method)
    refuse(
      `this checkpoint is of engine ${header.engine}, and engine ${engine} plays its seed differently`,
    );
  if (header.end < HEADER_BYTES || header.end > fstatSync(file).size)
    refuse('this checkpoint is damaged: it has been cut short');
  const hash = startHash(header);
  for (let at = HEADER_BYTES; at < header.end; at += BYTES_A_READ) {
    hash.update(readAt(file, at, Math.min(BYTES_A_READ, header.end - at)));
    // A checkpoint may have gigabytes, and Ctrl-C must be heard meanwhile.
    await pause();
  }
  if (hash.copy().digest('hex') !== header.digest) refuse('this checkpoint is damaged');
  if (header.run !== run)
    refuse('this checkpoint is of another run: its command, game or options differ');
  if (seed !== null && seed !== header.seed)
    refuse(`this checkpoint is of another run, with seed ${header.seed}`);
  return [header, hash];
}

async function openOrBegin(
  path: string,
  { run, engine, method }: Run,
  seed: number | null,
  afresh = false,
): Promise<number> {
  try {
    if (afresh || !statSync(path, { throwIfNoEntry: false })?.size) {
      const start = { run, seed: readSeed(seed) };
      const header: CheckpointHeader = {
        rentier: 'checkpoint',
        format: CHECKPOINT_FORMAT,
        engine,
        ...(method > 1 && { method }),
        ...start,
        end: HEADER_BYTES,
        digest: startHash(start).digest('hex'),
      };
      await writeWhole(path, (append) => append(headerText(header)));
    }
    return openSync(path, 'r+');
  } catch (error) {
    throw error instanceof Error && 'code' in error
      ? new InputError(`cannot open this checkpoint: ${describeCause(error)}.`, path)
      : error;
  }
}

export class Checkpoint implements Journal {
  readonly seed: number;
  /** Set once the file could not be written. It then takes no more batches. */
  failure: string | null = null;
  #read = HEADER_BYTES;
  #written: number;
  #savedAt = performance.now();

  private constructor(
    private readonly path: string,
    private readonly file: number,
    private readonly header: CheckpointHeader,
    private readonly hash: Hash,
    private readonly unlock: Unlock,
    private readonly signal?: AbortSignal,
    private readonly onNotice?: (message: string) => void,
  ) {
    this.seed = header.seed;
    this.#written = header.end;
  }

  /** Opens the checkpoint of the run that `question` describes, or begins one. With no seed, it has the checkpoint's. */
  static async open(
    path: string,
    question: unknown,
    playedBy: Omit<Run, 'run'>,
    seed: number | null,
    signal?: AbortSignal,
    onNotice?: (message: string) => void,
  ): Promise<Checkpoint> {
    const run = {
      run: createHash('sha256').update(canonical(question)).digest('hex'),
      ...playedBy,
    };
    const unlock = await lock(path);
    if (!unlock)
      throw new InputError(
        'another run is using this checkpoint: wait until it ends, or name another file.',
        path,
      );
    let file: number | undefined;
    try {
      file = await openOrBegin(path, run, seed);
      const refuse = (why: string): never => {
        throw new InputError(
          `${why}. It is left as it is: name another file, or delete this one to start again.`,
          path,
        );
      };
      let [header, hash] = await verify(file, run, seed, refuse);
      if (headerMethod(header) < run.method) {
        onNotice?.(
          `${path} was begun when this question was answered by an earlier method, whose games are of no use now. It is answered afresh, with the same seed.`,
        );
        closeSync(file);
        file = undefined;
        file = await openOrBegin(path, run, header.seed, true);
        [header, hash] = await verify(file, run, seed, refuse);
      }
      return new Checkpoint(path, file, header, hash, unlock, signal, onNotice);
    } catch (error) {
      if (file !== undefined) closeSync(file);
      unlock();
      throw error;
    }
  }

  // An interrupted run may play a little more to round off its answer, which an unbroken run would not.
  recall(): JournalEntry | null {
    if (this.#read >= this.#written || this.signal?.aborted) return null;
    const length = readAt(this.file, this.#read, LENGTH_BYTES).readUInt32LE();
    const packed = readAt(this.file, this.#read + LENGTH_BYTES, length);
    this.#read += LENGTH_BYTES + length;
    return deserialize(inflateRawSync(packed)) as JournalEntry;
  }

  note(entry: JournalEntry): void {
    if (this.signal?.aborted || this.failure !== null) return;
    const packed = deflateRawSync(serialize(entry), { level: 1 });
    const record = Buffer.concat([Buffer.alloc(LENGTH_BYTES), packed]);
    record.writeUInt32LE(packed.length);
    this.#attempt(() => {
      this.#write(record, this.#written);
      this.hash.update(record);
      this.#read = this.#written += record.length;
      if (performance.now() - this.#savedAt > MILLISECONDS_BETWEEN_SAVES) this.#save();
    });
    if (this.failure !== null)
      this.onNotice?.(`${this.path} can take no more, so the run goes on without it.`);
  }

  close(): void {
    this.#attempt(() => this.#save());
    this.#attempt(() => closeSync(this.file));
    // A question that was refused must not leave a checkpoint that refuses the corrected one.
    if (this.#written === HEADER_BYTES)
      this.#attempt(() => rmSync(realpathSync.native(this.path), { force: true }));
    this.unlock();
  }

  /** The run's result is worth more than its checkpoint, so a failure is only noted. */
  #attempt(step: () => void): void {
    try {
      step();
    } catch (error) {
      this.failure ??= `${this.path}: cannot write this checkpoint: ${describeCause(error)}. What it holds so far is whole.`;
    }
  }

  #save(): void {
    const { header } = this;
    if (header.end === this.#written) return;
    fsyncSync(this.file);
    header.end = this.#written;
    header.digest = this.hash.copy().digest('hex');
    this.#write(Buffer.from(headerText(header)), 0);
    this.#savedAt = performance.now();
  }

  #write(bytes: Buffer, position: number): void {
    for (let done = 0; done < bytes.length;)
      done += writeSync(this.file, bytes, done, bytes.length - done, position + done);
  }
}
