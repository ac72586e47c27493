// The settings that a search varies, and the values that each may take.
import { parseValue, pathKeys, splitSetting } from '../../rules/amend.js';
import { grouped, InputError, withPlace } from '../../rules/errors.js';
import { Field, isRecord } from '../../rules/field.js';
import { LIMITS } from '../../rules/limits.js';
import type { Parameter } from '../../strategies/definition.js';
import type { ChosenStrategy } from '../../strategies/registry.js';

const MOST_AXES = 16;
const MOST_VALUES = 1001;
/** A refusal repeats the option, which may list a thousand values. */
const LONGEST_QUOTED = 100;
const RANGE = /^([^.,]*(?:\.\d+)?)\.\.([^:,]*)(?::(.*))?$/;

export interface Axis {
  readonly path: string;
  readonly values: readonly unknown[];
  /** The option to blame for a bad value. */
  readonly place: string;
}

/** A candidate: for each axis, the index of a value. */
export type Point = readonly number[];

function expandRange(from: number, to: number, step: number): number[] {
  if (step <= 0) throw new InputError('the step must be above 0.');
  if (to < from) throw new InputError(`the range is empty: write it from low to high.`);
  // The allowance and the rounding let 0..0.3:0.1 end on 0.3.
  const length = Math.floor((to - from) / step + 1e-9) + 1;
  if (length > MOST_VALUES) {
    throw new InputError(
      `this is past the limit of ${grouped(MOST_VALUES)} values: take a larger step.`,
    );
  }
  return Array.from({ length }, (_, index) => {
    const value = from + index * step;
    return Number.isInteger(value) ? value : Number(value.toFixed(10));
  });
}

/** Splits at the commas that are outside brackets, so that `[6,6],[12]` is two values. */
function splitItems(text: string): string[] {
  const items = [''];
  let depth = 0;
  for (const character of text) {
    if ('[{'.includes(character)) depth++;
    if (']}'.includes(character)) depth--;
    if (character === ',' && depth === 0) items.push('');
    else items[items.length - 1] += character;
  }
  return items;
}

function readValues(text: string, path: string): unknown[] {
  const range = RANGE.exec(text);
  if (range) {
    const [from, to, step] = [range[1], range[2], range.at(3) ?? 1].map((part) =>
      new Field(part).number(-LIMITS.balance, LIMITS.balance),
    );
    return expandRange(from, to, step);
  }
  return splitItems(text).map((item) => {
    if (item.trim() === '') {
      throw new InputError(
        'a value is missing: write a range like 0..500:100, or a list like 0,200,500.',
      );
    }
    const value = parseValue(item, path);
    return typeof value === 'string' && String(Number(value)) === value ? Number(value) : value;
  });
}

function makeAxis(path: string, given: unknown, place: string): Axis {
  return withPlace(place, () => {
    pathKeys(path);
    const values = new Field(given).list('values', 1, MOST_VALUES).map(({ value }) => value);
    const distinct = new Map(values.map((value) => [JSON.stringify(value), value]));
    return { path, values: [...distinct.values()], place };
  });
}

function readAxis(field: Field): Axis {
  const text = typeof field.value === 'string' ? field.value : field.expected('PATH=FROM..TO:STEP');
  const place = `vary ${text.length > LONGEST_QUOTED ? `${text.slice(0, LONGEST_QUOTED)}…` : text}`;
  const [path, written] = withPlace(place, () => splitSetting(text));
  return makeAxis(
    path,
    withPlace(place, () => readValues(written, path)),
    place,
  );
}

export function readAxes(vary: unknown): Axis[] {
  const listed = isRecord(vary) ? Object.entries(vary) : vary;
  const fields = new Field(listed, 'vary').list('settings', 0, MOST_AXES);
  const axes = isRecord(vary)
    ? Object.entries(vary).map(([path, values]) => makeAxis(path, values, `vary ${path}`))
    : fields.map(readAxis);
  const paths = axes.map(({ path }) => pathKeys(path).join('.'));
  const repeat = axes.find((_, index) => paths.indexOf(paths[index]) < index);
  if (repeat)
    throw new InputError('this is varied twice: give all its values at once.', repeat.place);
  return axes;
}

function valuesToTune(parameter: Parameter, current: number | string): readonly unknown[] {
  if ('choices' in parameter) return parameter.choices;
  if (!parameter.search) return [];
  const { from, to, step } = parameter.search;
  return [...new Set([...expandRange(from, to, step), Number(current)])].sort((a, b) => a - b);
}

/** The first player's choices, and those of its numbers that declare a range to search. */
export function strategyAxes({ key, definition, settings }: ChosenStrategy): Axis[] {
  const axes = Object.entries(definition.parameters ?? {})
    .map(([name, parameter]) => {
      const path = `players.0.strategy.${name}`;
      const values = withPlace(path, () => valuesToTune(parameter, settings[name]));
      return { path, values, place: path };
    })
    .filter(({ values }) => values.length > 0);
  if (axes.length > 0) return axes;
  throw new InputError(
    `the first player, ${key}, has nothing to tune. Say what to vary, like startCash=100..500:100, or put a strategy such as cautious first.`,
    'vary',
  );
}
