import { ENGINE } from '../engine/version.js';

/** What to add to a command for it to play the same games again. */
export function seedOptions(seed: number, engine: number): string {
  return `--seed ${seed}${engine === ENGINE ? '' : ` --set engine=${engine}`}`;
}
