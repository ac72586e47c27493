// Lengths in minutes, which are always said with the time for a turn that they rest on.
import { counted } from './wording.js';

export const aboutMinutes = (minutes: number) =>
  minutes < 1 ? 'under a minute' : `about ${counted(Math.round(minutes), 'minute')}`;

/** "30 seconds a turn" */
export const paceText = (seconds: number) => `${seconds} second${seconds === 1 ? '' : 's'} a turn`;
