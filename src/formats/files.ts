import { createReadStream, rmSync, writeFileSync } from 'node:fs';
import { type FileHandle, open, realpath, rename, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { InputError, messageOf } from '../rules/errors.js';
import { LIMITS } from '../rules/limits.js';

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file is larger than the system allows',
  ENAMETOOLONG: 'the name is too long',
};

export function causeOf(error: unknown): string {
  return CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
}

export const STANDARD_INPUT = '-';

export function fileLabel(path: string): string {
  return path === STANDARD_INPUT ? 'standard input' : path;
}

/** A whole file, or standard input. Reading stops as soon as it passes the limit. */
export async function readBytes(path: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (path === STANDARD_INPUT
      ? process.stdin
      : createReadStream(path)) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > LIMITS.fileBytes) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw new InputError(`cannot read this file: ${causeOf(error)}.`, fileLabel(path));
  }
  if (size > LIMITS.fileBytes)
    throw new InputError(
      `this file is past the limit of ${LIMITS.fileBytes / 1e6} MB.`,
      fileLabel(path),
    );
  return Buffer.concat(chunks);
}

export type Append = (data: string | Uint8Array) => Promise<void>;

/** Where a file and its draft go. The draft is tried, and removed again. */
async function placesFor(path: string): Promise<{ target: string; draft: string; mode?: number }> {
  try {
    const target = await realpath(path).catch(() => path);
    const existing = await stat(target).catch(() => null);
    if (existing && !existing.isFile())
      throw new Error(existing.isDirectory() ? CAUSES.EISDIR : 'it is not an ordinary file');
    const draft = join(dirname(target), `.${basename(target)}.${process.pid}.part`);
    writeFileSync(draft, '');
    rmSync(draft);
    return { target, draft, mode: existing?.mode };
  } catch (error) {
    throw new InputError(`cannot write this file: ${causeOf(error)}.`, path);
  }
}

/**
 * Writes a file whole or not at all: under another name, which replaces it once `fill` has ended.
 * A path that cannot be written is refused before `fill` starts.
 */
export async function writeWhole<Answer>(
  path: string,
  fill: (append: Append) => Promise<Answer>,
): Promise<Answer> {
  const { target, draft, mode } = await placesFor(path);
  const explain = (error: unknown) => {
    throw new Error(`${path}: cannot write this file: ${causeOf(error)}.`);
  };
  let opening: Promise<FileHandle> | undefined;
  // Only once there is something to write, so that a process that is killed before then leaves nothing.
  const opened = () => (opening ??= open(draft, 'w', mode).catch(explain));
  const discard = () => rmSync(draft, { force: true });
  process.once('exit', discard);
  try {
    const answer = await fill(async (data) => (await opened()).appendFile(data).catch(explain));
    const handle = await opened();
    await handle.sync().catch(explain);
    await handle.close().catch(explain);
    await rename(draft, target).catch(explain);
    return answer;
  } finally {
    await (await opening?.catch(() => undefined))?.close();
    process.off('exit', discard);
    discard();
  }
}
