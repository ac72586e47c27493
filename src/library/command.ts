import type { CommandOptions, Declaration, Work } from '../commands/command.js';
import type { Setup } from '../rules/setup.js';
import type { Report, Viewing } from '../views/report/report.js';

/** Each is loaded when it is needed, so that no command waits for another's. */
interface CommandParts<Values, Result> {
  work(): Promise<{ work: Work<Values, Result> }>;
  report?(): Promise<{ report(this: void, result: Result, setup: Setup, view: Viewing): Report }>;
  /** For the terminal, in place of the report's words and tables. */
  text?(): Promise<{ text(this: void, result: Result, setup: Setup): string }>;
}

/** A row of the table of commands. */
export type Command<Result = object> = Declaration & CommandParts<object, Result>;

/** Has the compiler check that the parts fit the declaration, and each other. */
export function command<Declared extends Declaration, Result extends object>(
  declaration: Declared,
  parts: CommandParts<CommandOptions<Declared>, Result>,
): Command<Result> {
  return { ...declaration, ...(parts as CommandParts<object, Result>) };
}
