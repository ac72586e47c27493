// Effects as a spreadsheet's cell holds them: "forward 3; cash -50; repairs 25|100".
import {
  type Effect,
  EFFECT_NAMES,
  type EffectName,
  EFFECTS,
  splitEffect,
} from '../../rules/effects.js';
import { attempt, grouped, InputError, quote } from '../../rules/errors.js';
import { isRecord } from '../../rules/field.js';
import { type Cell, Remarks } from './grid.js';
import { Figures, isFigure, isNothing } from './numbers.js';

/** An effect or a card as a game file has it. It is checked with the board. */
export type RawEffect = Record<string, unknown>;

const LONGEST_CELL = 10_000;
const EMPTY_LIST = 'nothing';
const HINT = `Write effects like "forward 3; cash -50; repairs 25/100", with any of ${EFFECT_NAMES.join(', ')}.`;
const STEPS = String.raw`(\d+) (?:squares?|spaces?|steps?)`;
const COLLECT = '(?:collect|receive|gain|win)';
const EVERYONE = '(?:(?:each|every)(?: other)? player|everyone)';

/** Everyday ways to say an effect, each with the same in a game file's words. The first that fits is used. */
const PHRASES = (
  [
    ['(?:go (?:directly )?to )?jail', 'jail go'],
    ['get out of jail(?: free)?(?: card)?', 'jail free'],
    [
      '(?:repairs:? )?pay (\\S+) (?:a|per) house,? (?:and )?(\\S+) (?:a|per) hotel',
      'repairs $1|$2',
    ],
    ['next (railroad|utility)', 'nearest $1'],
    [String.raw`(?:go |move |step )?back(?:wards?)? (?:${STEPS}|(\d+))`, 'back $1$2'],
    [String.raw`(?:go |move )?(?:forwards?|ahead) (?:${STEPS}|(\d+))`, 'forward $1$2'],
    [`(?:advance|move|move on) ${STEPS}`, 'forward $1'],
    ['(?:advance|go|move|move on) to (?:the )?(?:nearest|next) (.+)', 'nearest $1'],
    ['(?:advance|go|move|move on) to (.+)', 'advance $1'],
    ['(?:miss|skip|lose) (?:a|one|(?:your )?next) turn', 'skip 1'],
    [String.raw`(?:miss|skip|lose) (\d+) turns?`, 'skip $1'],
    [String.raw`(?:pay|lose) (\d+) ?%(?: of your cash)?`, 'percent -$1'],
    [String.raw`${COLLECT} (\d+) ?%(?: of your cash)?`, 'percent $1'],
    [`pay (?:${EVERYONE} ([^-−+]+)|([^-−+]+) to ${EVERYONE})`, 'each -$1$2'],
    [`${COLLECT} ([^-−+]+) from ${EVERYONE}`, 'each $1'],
    ['pay ([^-−+]+) each', 'each -$1'],
    ['(?:pay|lose) ([^-−+]+?)(?: to the bank)?', 'cash -$1'],
    [`${COLLECT} ([^-−+]+?)(?: from the bank)?`, 'cash $1'],
  ] as const
).map(([words, plain]) => [new RegExp(`^${words}$`, 'i'), plain] as const);

const OPENERS = [...EFFECT_NAMES, 'go|move|step|get|miss|lose|pay', COLLECT].join('|');
/** A comma or "and" may be a name's own, so it parts effects only where another begins. */
const BREAK = new RegExp(
  String.raw`("(?:[^"]|"")*"|“[^”]*”)|[;\r\n]|(?:,? (?:and then|and|then) |, ?|\. )(?=(?:${OPENERS})\b)`,
  'gi',
);

/** A semicolon between two effects, which says nothing of how a table's cells are parted. */
export const BETWEEN_EFFECTS = new RegExp(`;(?= ?(?:${OPENERS}) )`, 'gi');

const partsIn = (text: string) =>
  text
    .replace(/[^\S\r\n]+/g, ' ')
    .replace(BREAK, (_, quoted?: string) => quoted ?? '\0')
    .split('\0')
    .map((part) => part.trim().replace(/[.!]$/, ''))
    .filter(Boolean);

export const effectNamed = (word: string) =>
  EFFECT_NAMES.find((name) => name === word.toLowerCase());

function nameAndValue(part: string): [EffectName | undefined, string] {
  const [, word = '', value = ''] = /^([a-z]+)[\s:=]*(.*)$/is.exec(part) ?? [];
  return [effectNamed(word), value];
}

/** Whether a cell begins with an effect in a game file's own words, which prose does not. */
export function statesEffect(cell: Cell | undefined): boolean {
  const [name, value] = nameAndValue(partsIn(String(cell ?? '').slice(0, 200)).at(0) ?? '');
  if (name === undefined) return false;
  const { shape } = EFFECTS[name];
  return shape.type === 'choice'
    ? shape.choices.includes(value.toLowerCase())
    : value.split('|').every(isFigure);
}

export function readValueCell(name: EffectName, text: string, figures: Figures): unknown {
  function figure(part: string): number {
    const value = figures.read(part.trim());
    if (value !== null) return value;
    const found = part.trim() === '' ? 'nothing' : quote(part.trim());
    throw new InputError(`expected a figure for ${name}, but found ${found}. ${HINT}`);
  }
  switch (EFFECTS[name].shape.type) {
    case 'square':
      // A cell cannot tell a number from text, so digits are a square's number even where they are also a name.
      return /^\d+$/.test(text) ? Number(text) : text;
    case 'choice':
      return text;
    case 'amounts':
      return text.split(/[|/]|, /).map(figure);
    case 'integer':
      return figure(name === 'percent' ? text.replace(/%$/, '') : text);
  }
}

function readPart(part: string, figures: Figures, remarks: Remarks): RawEffect {
  const phrase = PHRASES.find(([words]) => words.test(part));
  const [name, value] = nameAndValue(phrase ? part.replace(...phrase) : part);
  if (name === undefined) throw new InputError(`cannot read ${quote(part)} as an effect. ${HINT}`);
  if (name !== 'advance') return { [name]: readValueCell(name, value, figures) };
  if (!phrase && /^\d+$/.test(value))
    remarks.assume(
      `${quote(part)} moves to square ${value}. To move so many squares on, write "forward ${value}".`,
    );
  const quoted = /^["“](.*)["”]$/s.exec(value)?.[1];
  return { advance: quoted?.replaceAll('""', '"') ?? readValueCell(name, value, figures) };
}

export function readEffectsCell(
  text: string,
  remarks = new Remarks(),
  figures = new Figures([], remarks),
): RawEffect[] {
  if (text.length > LONGEST_CELL)
    throw new InputError(
      `this list of effects is past the limit of ${grouped(LONGEST_CELL)} characters.`,
    );
  if (isNothing(text) || text.trim().toLowerCase() === EMPTY_LIST) return [];
  return partsIn(text).map((part) => readPart(part, figures, remarks));
}

export const effectsIn = (prose: string) =>
  attempt(
    () => readEffectsCell(prose),
    () => null,
  );

/** Whether prose says more than a tax, a bonus or a jail does: it is then a square's own effects. */
export function hasOwnEffects(prose: string): boolean {
  const names = effectsIn(prose)?.flatMap(Object.keys) ?? [];
  return statesEffect(prose) || !['', 'cash', 'jail'].includes(names.join());
}

export function valueCell(effect: Effect): string | number {
  const [, value] = splitEffect(effect);
  return typeof value === 'object' ? value.join('|') : value;
}

function partCell(effect: unknown): string {
  if (!isRecord(effect)) return String(effect);
  const parts = Object.entries(effect).map(([name, value]) =>
    name === 'advance'
      ? `advance to ${typeof value === 'string' ? `"${value.replaceAll('"', '""')}"` : String(value)}`
      : `${name} ${[value].flat().map(String).join('|')}`,
  );
  return parts.join('; ');
}

/** Takes a board's effects, or those that a list of records holds, as records or in words. */
export const effectsCell = (effects: readonly unknown[]) =>
  effects.map(partCell).join('; ') || EMPTY_LIST;
