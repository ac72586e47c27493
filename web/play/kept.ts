// What the browser keeps: the game under way, a few earlier ones, and how people like to play.
import { Field } from '../../src/rules/field.js';
import type { GameRecord } from '../../src/stepping/record.js';
import { recall, remember } from '../store/storage.js';
import type { Wishes } from './jobs.js';
import type { TradeOffer } from './offer-filter.js';
import { type PlayerKind, PLAYER_KINDS } from './seats.js';

export const GAME_KEY = 'rentier-play';
const EARLIER_KEY = 'rentier-play-earlier';
const SETTINGS_KEY = 'rentier-play-settings';
const FORMAT = 1;

export const PACES = ['steady', 'quick', 'instant'] as const;
export const STOPS = ['build', 'turn-end', 'always'] as const satisfies Wishes['stops'][];

export interface PlaySettings {
  readonly coach: boolean;
  /** For the next game. */
  readonly realDice: boolean;
  readonly pace: (typeof PACES)[number];
  readonly stops: Wishes['stops'];
  readonly sitters: readonly PlayerKind[];
}

export interface SavedGame {
  readonly record: GameRecord;
  readonly quietUntil: readonly number[];
  /** Offers that people have asked to make at their next chance. */
  readonly counters: readonly { readonly seat: number; readonly offer: TradeOffer }[];
  /** How many answers the record had before each thing that a person did. */
  readonly taps: readonly number[];
  /** Whether it began as a moment of a review. */
  readonly isMoment: boolean;
}

export interface Earlier {
  readonly title: string;
  readonly kept: SavedGame;
}

function stored(key: string): Field {
  const field = new Field(JSON.parse(recall(key) ?? `{"format":${FORMAT}}`));
  field.at('format').integer(1, FORMAT);
  return field;
}

const store = (key: string, value: object) =>
  remember(key, JSON.stringify({ format: FORMAT, ...value }));

/** The record is checked when it is played. */
function readKept(field: Field): SavedGame {
  const count = (each: Field) => each.integer(0, Infinity);
  return {
    record: field.at('record').value as GameRecord,
    counters: field
      .at('counters')
      .list('offers')
      .map((each) => ({
        seat: count(each.at('seat')),
        offer: each.at('offer').value as TradeOffer,
      })),
    taps: field.at('taps').list('places').map(count),
    isMoment: field.at('isMoment').or(false).boolean(),
    quietUntil: field.at('quietUntil').list('turns').map(count),
  };
}

/** Throws if what is stored is damaged. */
export const recallGame = () => (recall(GAME_KEY) === null ? null : readKept(stored(GAME_KEY)));

export function recallEarlier(): Earlier[] {
  try {
    return stored(EARLIER_KEY)
      .at('games')
      .list('games')
      .map((each) => ({ title: each.at('title').text(), kept: readKept(each.at('kept')) }));
  } catch {
    return [];
  }
}

/** Keeps as many of the latest as there is room for. */
export function rememberEarlier(games: readonly Earlier[]): void {
  for (let most = games.length; most >= 0; most--)
    if (store(EARLIER_KEY, { games: games.slice(0, most) })) return;
}

/** Returns whether the browser took it. Earlier games make room for it, the oldest first. */
export function rememberGame(kept: SavedGame): boolean {
  if (store(GAME_KEY, kept)) return true;
  const earlier = recallEarlier();
  while (earlier.pop()) {
    rememberEarlier(earlier);
    if (store(GAME_KEY, kept)) return true;
  }
  return false;
}

function readSettings(field: Field): PlaySettings {
  return {
    coach: field.at('coach').or(true).boolean(),
    realDice: field.at('realDice').or(false).boolean(),
    pace: field.at('pace').or('steady').oneOf('pace', PACES),
    stops: field.at('stops').or('build').oneOf('stop', STOPS),
    sitters: field
      .at('sitters')
      .or(['person'])
      .list('seats')
      .map((each) => each.oneOf('seat', PLAYER_KINDS)),
  };
}

export function recallSettings(): PlaySettings {
  try {
    return readSettings(stored(SETTINGS_KEY));
  } catch {
    return readSettings(new Field({}));
  }
}

export const rememberSettings = (settings: PlaySettings) => store(SETTINGS_KEY, settings);
