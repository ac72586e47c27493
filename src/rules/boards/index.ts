import type { BoardFile } from '../board.js';
import { ATLANTIC_CITY } from './atlantic-city.js';
import { LONDON } from './london.js';
import { BUSINESS_HOUSE, FIVE_STREETS, REAL_ESTATE, TWENTY_STREETS } from './small.js';

/** The built-in boards, by the name that a game file or `--board` gives. */
export const BOARDS = {
  simple: TWENTY_STREETS,
  'simple-five': FIVE_STREETS,
  'real-estate': REAL_ESTATE,
  'business-house': BUSINESS_HOUSE,
  classic: ATLANTIC_CITY,
  london: LONDON,
} satisfies Record<string, BoardFile>;

export type BoardName = keyof typeof BOARDS;
export const BOARD_NAMES = Object.keys(BOARDS) as BoardName[];
