import { createReadStream } from 'node:fs';
import { InputError, errorMessage } from '../rules/errors.js';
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
  EBUSY: 'it is in use',
  ENAMETOOLONG: 'the name is too long',
};

export function describeCause(error: unknown): string {
  return CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? errorMessage(error);
}

export const STANDARD_INPUT = '-';

export function fileLabel(path: string): string {
  return path === STANDARD_INPUT ? 'standard input' : path;
}

/** A whole file, or standard input. Reading stops as soon as it passes the limit. */
export async function readBytes(
  path: string,
  limit: number = LIMITS.fileBytes,
): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (path === STANDARD_INPUT
      ? process.stdin
      : createReadStream(path)) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > limit) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw new InputError(`cannot read this file: ${describeCause(error)}.`, fileLabel(path));
  }
  checkSize(path, size, limit);
  return Buffer.concat(chunks);
}

export function checkSize(path: string, size: number, limit: number): void {
  if (size > limit)
    throw new InputError(`this file is past the limit of ${limit / 1e6} MB.`, fileLabel(path));
}
