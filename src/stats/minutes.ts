// Games are measured in turns. Minutes are turns at a stated pace, and no measurement of people.
import type { Field } from '../rules/field.js';

/** Puts four players' typical classic game at a little over an hour. */
export const USUAL_TURN_SECONDS = 30;
const TURN_SECONDS = { least: 0.1, most: 3600 };

export const turnSeconds = {
  read: (field: Field) => field.number(TURN_SECONDS.least, TURN_SECONDS.most),
  schema: { type: 'number', minimum: TURN_SECONDS.least, maximum: TURN_SECONDS.most },
  inLinks: true,
  flag: '--turn-seconds <seconds>',
  help: 'how long one turn takes at your table, to give lengths in minutes',
} as const;

export const minutesIn = (turns: number, seconds: number) => (turns * seconds) / 60;
export const turnsIn = (minutes: number, seconds: number) =>
  Math.max(1, Math.round((minutes * 60) / seconds));
