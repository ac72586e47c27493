import { ENGINE } from '../engine/version.js';
import type { Setup } from '../rules/setup.js';

const RESULT_FORMAT = 1;

/** What every result begins with. */
export interface ResultHeader {
  /** The version of the result's own shape. */
  format: number;
  /** Rises whenever one seed would play differently. */
  engine: number;
  preset: string;
}

export function resultHeader({ preset }: Setup): ResultHeader {
  return { format: RESULT_FORMAT, engine: ENGINE, preset };
}
