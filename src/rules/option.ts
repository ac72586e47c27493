// An option of a command. Its flag, help, check, type and OpenAPI all come from one of these.
import { Field } from './field.js';

export interface Option<Value = unknown> {
  /** Checks a value that was given. */
  readonly read: (field: Field) => Value;
  /** Its JSON Schema. A request takes no option without one, so none that names a file or code has it. */
  readonly schema?: object;
  readonly default?: Value;
  /** Where it is taken, if not everywhere. `machine` is the command line and the library. */
  readonly only?: 'cli' | 'machine' | 'request';
  /** As `--help` shows it: `--seats <count>`, or `[file]` for an argument. The command line takes no option without one. */
  readonly flag?: string;
  /** `--help` adds the default. */
  readonly help?: string;
  /** Its heading in `--help`. */
  readonly group?: string;
  /** Whether its flag may be repeated, to give a list. */
  readonly repeats?: true;
  /** Whether its flag is refused a second time, where the later would otherwise replace the earlier. */
  readonly once?: true;
  /** Set where it names a file to write, which must not be an input, but for the one named here. */
  readonly writes?: { readonly mayReplace?: 'the board' };
  /** Set where it is a played game, which may also be given in the game's place. It says how a transcript is read. */
  readonly played?: { readonly endsTurn?: true };
  /** Whether the page keeps it in a link, and passes it on as it is. */
  readonly inLinks?: true;
}

export type Options = Readonly<Record<string, Option>>;

type ValueOf<One extends Option> = ReturnType<One['read']>;

/** Values for some options, less those that are only for these places. */
export type Given<Declared extends Options, Elsewhere = 'cli' | 'request'> = {
  readonly [
    Name in keyof Declared as Declared[Name] extends { only: Elsewhere } ? never : Name
  ]?: ValueOf<Declared[Name]>;
};

type Filled<One extends Option> = One extends { default: unknown }
  ? ValueOf<One>
  : ValueOf<One> | undefined;

/** Values that have been checked, with the defaults filled in. */
export type Checked<Declared extends Options> = {
  readonly [Name in keyof Declared]: Filled<Declared[Name]>;
};

export const whole = (min: number, max: number) => ({
  read: (field: Field) => field.integer(min, max),
  schema: { type: 'integer', minimum: min, maximum: max },
});

export const oneOf = <Name extends string>(noun: string, names: readonly Name[]) => ({
  read: (field: Field) => field.oneOf(noun, names),
  schema: { type: 'string', enum: names },
});

export const yesOrNo = { read: (field: Field) => field.boolean(), schema: { type: 'boolean' } };

export const text = {
  read: (field: Field) => (typeof field.value === 'string' ? field.value : field.expected('text')),
  schema: { type: 'string' },
};

export const nameOrNumber = {
  read: (field: Field): string | number =>
    typeof field.value === 'string' || typeof field.value === 'number'
      ? field.value
      : field.expected('a name or a number'),
  schema: { anyOf: [{ type: 'string' }, { type: 'number' }] },
};

/** For a value that only its user can judge, such as a function, or a change to the game. */
export const unchecked = <Value>() => ({ read: (field: Field) => field.value as Value });

/** The same options, each with these keys too. */
export function eachWith<const Extra extends Partial<Option>, const Declared extends Options>(
  extra: Extra,
  options: Declared,
) {
  return Object.fromEntries(
    Object.entries(options).map(([name, option]) => [name, { ...option, ...extra }]),
  ) as { [Name in keyof Declared]: Omit<Declared[Name], keyof Extra> & Extra };
}

export function optionsWhere(options: Options, test: (option: Option) => unknown): Options {
  return Object.fromEntries(Object.entries(options).filter(([, option]) => test(option)));
}

export const isInLibrary = ({ only }: Option) => only === undefined || only === 'machine';
export const isInRequests = ({ only, schema }: Option) =>
  schema !== undefined && (only === undefined || only === 'request');

/** Checks each value that is given, and fills in the defaults. Null stands for a value left out. */
export function readOptions<Declared extends Options>(
  options: Declared,
  given: { readonly [Name in keyof Declared]?: unknown },
  within = '',
): Checked<Declared> {
  return Object.fromEntries(
    Object.entries(options).map(([name, option]) => {
      const field = new Field(given[name], within + name);
      return [name, field.given ? option.read(field) : option.default];
    }),
  ) as Checked<Declared>;
}
