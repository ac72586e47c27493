import { randomBytes } from 'node:crypto';
import { existsSync, rmSync, type Stats, writeFileSync } from 'node:fs';
import { type FileHandle, open, rename, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../rules/errors.js';
import { describeCause } from './files.js';
import { resolveLinks } from './real-path.js';

type Data = string | Uint8Array;
/** Takes data, or a way to make it, whose failure is then a failure to write the file. */
export type Append = (data: Data | (() => Promise<Data>)) => Promise<void>;

/** Where a file and its draft go. The draft is tried, and removed again. */
async function placesFor(
  path: string,
): Promise<{ target: string; draft: string; existing?: Stats }> {
  try {
    const target = await resolveLinks(path);
    const existing = await stat(target).catch(() => undefined);
    if (existing && !existing.isFile())
      throw new Error(existing.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
    // Not hidden, so that one left by a killed run is seen. The name must fit in 255 bytes.
    const name = [...basename(target)].slice(0, 48).join('');
    const draft = join(dirname(target), `${name}.${randomBytes(4).toString('hex')}.part`);
    writeFileSync(draft, '');
    rmSync(draft);
    return { target, draft, existing };
  } catch (error) {
    throw new InputError(`cannot write this file: ${describeCause(error)}.`, path);
  }
}

/** As far as it is allowed: only root may give a file away, and some disks keep no owner or mode. */
async function copyAccess({ uid, gid, mode }: Stats, draft: FileHandle): Promise<void> {
  await draft
    .chown(uid, gid)
    .catch(() => draft.chown(-1, gid))
    .catch(() => undefined);
  // The mode that it was opened with was narrowed by the umask.
  await draft.chmod(mode & 0o777).catch(() => undefined);
}

function raise(failure: Error): never {
  throw failure;
}

/**
 * Writes a file whole or not at all: under another name, which replaces it once `fill` has ended.
 * A path that cannot be written is refused before `fill` starts. A later failure goes to `onFailure`,
 * and unless that throws, `fill` goes on to give its answer.
 */
export async function writeWhole<Answer>(
  path: string,
  fill: (append: Append) => Promise<Answer>,
  onFailure: (failure: Error) => void = raise,
): Promise<Answer> {
  const { target, draft, existing } = await placesFor(path);
  const explain = (error: unknown, more = '') =>
    onFailure(new Error(`${path}: cannot write this file: ${describeCause(error)}.${more}`));
  let opening: Promise<FileHandle> | undefined;
  let state: 'open' | 'failed' | 'finished' = 'open';
  // Only once there is something to write, so that a process that is killed before then leaves nothing.
  const opened = () => (opening ??= open(draft, 'w', existing?.mode));
  const close = async () => (await opening)?.close();
  const discard = () => {
    try {
      if (state !== 'finished') rmSync(draft, { force: true });
    } catch {
      // The failure that led here is the one to tell.
    }
  };

  async function attempt(step: () => Promise<void>): Promise<void> {
    if (state === 'failed') return;
    try {
      await step();
    } catch (error) {
      state = 'failed';
      // If the disk is full, the other outputs need the room.
      await close().catch(() => undefined);
      discard();
      explain(error);
    }
  }

  const append: Append = (data) =>
    attempt(async () => {
      const made = typeof data === 'function' ? await data() : data;
      await (await opened()).appendFile(made);
    });

  async function finish(): Promise<void> {
    const handle = await opened();
    if (existing) await copyAccess(existing, handle);
    await handle.sync();
    await handle.close();
    state = 'finished';
  }

  async function putInPlace(): Promise<void> {
    if (state !== 'finished') return;
    await rename(draft, target).catch((error: unknown) =>
      explain(error, existsSync(draft) ? ` The finished file is kept as ${draft}` : ''),
    );
  }

  process.once('exit', discard);
  try {
    const answer = await fill(append);
    await attempt(finish);
    await putInPlace();
    return answer;
  } finally {
    await close().catch(() => undefined);
    process.off('exit', discard);
    discard();
  }
}
