// The rule that no output may be an input, or another output, by whatever path or link.
import { type BigIntStats, fstatSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { InputError } from '../rules/errors.js';
import { resolveLinks } from './real-path.js';

/** A path, or the descriptor of a standard stream. */
type File = string | number;

export interface Output {
  readonly file: File;
  /** As a message names it, such as `--each rows.csv`. */
  readonly place: string;
  /** The role of an input that it is meant to replace. */
  readonly mayReplace?: string;
}

const IGNORES_CASE = ['darwin', 'win32'].includes(process.platform);

const inodeId = ({ dev, ino }: BigIntStats) => `${dev}:${ino}`;
const tryStat = (path: string) => stat(path, { bigint: true }).catch(() => null);

/** The same for every way to one file, made or yet to be. Null for what cannot be overwritten, such as a pipe. */
async function identifyFile(file: File): Promise<string | null> {
  const found = typeof file === 'number' ? fstatSync(file, { bigint: true }) : await tryStat(file);
  if (found) return found.isFile() ? inodeId(found) : null;
  const path = await resolveLinks(String(file));
  const [folder, name] = [await tryStat(dirname(path)), basename(path)];
  return folder && `${inodeId(folder)}/${IGNORES_CASE ? name.normalize().toLowerCase() : name}`;
}

async function outputAt(file: File, outputs: readonly Output[]): Promise<Output | undefined> {
  const identity = outputs.length === 0 ? null : await identifyFile(file);
  if (identity === null) return undefined;
  const others = await Promise.all(outputs.map((output) => identifyFile(output.file)));
  return outputs.find((_, index) => others[index] === identity);
}

export async function checkOutputsDiffer(outputs: readonly Output[]): Promise<void> {
  for (const [index, { file, place }] of outputs.entries()) {
    const other = await outputAt(file, outputs.slice(index + 1));
    if (other)
      throw new InputError(
        `this is the same file as ${other.place}, and one would overwrite the other. Name another file.`,
        place,
      );
  }
}

/** `role` says what the input is, such as "the game file". */
export async function checkIsNoOutput(
  input: File,
  role: string,
  outputs: readonly Output[],
): Promise<void> {
  const barred = outputs.filter(({ mayReplace }) => mayReplace !== role);
  const output = await outputAt(input, barred);
  if (!output) return;
  const name = typeof input === 'number' ? 'standard input' : input;
  throw new InputError(`this would overwrite ${role} (${name}). Name another file.`, output.place);
}
