import { COMMAND_LINE, type Remedy } from './remedies.js';

/** Something that the user gave is wrong. The message says where, why, and what would be right. */
export class InputError extends Error {
  override readonly name = 'InputError';
  /** What is wrong, without the place. */
  readonly problem: string;

  constructor(
    /** Why, as far as that is the same wherever Rentier is used. */
    readonly reason: string,
    /** A path into the game file (`players.0.cash`), an option or a file's name. May be empty. */
    readonly place = '',
    readonly remedy?: Remedy,
    /** Places within that one, the outermost first. */
    readonly within: readonly string[] = [],
  ) {
    const problem = [...within, reason + (remedy?.(COMMAND_LINE) ?? '')].join(': ');
    super(place === '' ? problem : `${place}: ${problem}`);
    this.problem = problem;
  }

  /** The same error, within a file or an option. */
  inside(place: string): InputError {
    const within = [this.place, ...this.within].filter(Boolean);
    return new InputError(this.reason, place, this.remedy, within);
  }
}

/** Does some work, or something else if its input is bad. */
export function attempt<Answer>(
  work: () => Answer,
  instead: (error: InputError) => Answer,
): Answer {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return instead(error);
    throw error;
  }
}

/** Does some work, and says within which file or option any bad input lay. */
export function withPlace<Answer>(place: string, work: () => Answer): Answer {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? error.inside(place) : error;
  }
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const LONGEST_QUOTE = 60;

/** A value as it should stand in a message: short, and plainly set apart from our own words. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(
      value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value,
    );
  }
  if (Array.isArray(value)) return 'a list';
  if (value === undefined) return 'nothing';
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'number' || typeof value === 'boolean' || value === null)
    return String(value);
  return typeof value === 'object' ? 'a set of keys' : `a ${typeof value}`;
}

/** A whole number with its thousands marked, the same in every locale. */
export function grouped(whole: number): string {
  return String(whole).replace(/\B(?=(\d{3})+$)/g, ',');
}
