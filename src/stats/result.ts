import { readEngine } from '../engine/version.js';
import type { Setup } from '../rules/setup.js';

const RESULT_FORMAT = 1;

// OpenAPI gives a result's keys of these two types their ranges.
/** A whole number from 0. */
export type Count = number;
/** From 0 to 1. */
export type Share = number;

/** What every result begins with. */
export interface ResultHeader {
  /** The version of the result's own shape. */
  format: Count;
  /** The engine that played. It rises whenever one seed would play differently. */
  engine: Count;
  preset: string;
}

export function resultHeader(setup: Setup): ResultHeader {
  return { format: RESULT_FORMAT, engine: readEngine(setup), preset: setup.preset };
}
