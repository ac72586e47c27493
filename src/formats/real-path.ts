import { readlink, realpath } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';

/** As many as Linux follows. */
const MOST_LINKS = 40;

/** Where a path leads once every link is followed, whether or not a file is there yet. */
export async function resolveLinks(path: string): Promise<string> {
  let place = path;
  for (let links = 0; links < MOST_LINKS; links++) {
    const real = await realpath(place).catch(() => null);
    if (real !== null) return real;
    const folder = await realpath(dirname(place)).catch(() => null);
    if (folder === null) return place;
    const target = await readlink(place).catch(() => null);
    if (target === null) return join(folder, basename(place));
    // `join` would cancel a ".." against the name before it, which may be a link.
    place = isAbsolute(target) ? target : folder + sep + target;
  }
  return path;
}
