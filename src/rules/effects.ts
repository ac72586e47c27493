// What a card or an action square can do: each effect's value, how that is written and checked, and where it moves a player.
import { jailSquare, type Square } from './board.js';
import type { Field } from './field.js';
import { LIMITS } from './limits.js';
import { readSquareRef } from './square-ref.js';

/** Each effect's value. `Target` is how a square is referred to. */
export interface EffectValues<Target = number> {
  advance: Target;
  nearest: 'railroad' | 'utility' | 'street';
  forward: number;
  back: number;
  jail: 'go' | 'free';
  cash: number;
  percent: number;
  each: number;
  repairs: readonly [house: number, hotel: number];
  skip: number;
}

export type EffectName = keyof EffectValues;

export type Effect<Target = number> = {
  [Name in EffectName]: Readonly<Pick<EffectValues<Target>, Name>>;
}[EffectName];

/** How a value is written. The checks, the schema and a spreadsheet's cells follow from it. */
export type Shape =
  | { readonly type: 'square' }
  | { readonly type: 'integer'; readonly min: number; readonly max: number }
  | { readonly type: 'choice'; readonly noun: string; readonly choices: readonly string[] }
  | { readonly type: 'amounts'; readonly noun: string; readonly length: number };

interface Definition<Value> {
  readonly shape: Shape;
  /** What the board lacks for this to work, if anything. */
  readonly lacks?: (value: Value, squares: readonly Square[]) => string | false;
  /** Where it moves a player who stands on `from`, jail aside. */
  readonly leadsTo?: (value: Value, from: number, squares: readonly Square[]) => number;
}

const money = { shape: { type: 'integer', min: -LIMITS.amount, max: LIMITS.amount } } as const;
const steps = { type: 'integer', min: 1, max: LIMITS.squares.max } as const;

function nextOfKind(kind: string, from: number, squares: readonly Square[]): number {
  const { length } = squares;
  for (let ahead = 1; ahead <= length; ahead++)
    if (squares[(from + ahead) % length].kind === kind) return (from + ahead) % length;
  return -1;
}

export const EFFECTS: { readonly [Name in EffectName]: Definition<EffectValues[Name]> } = {
  advance: { shape: { type: 'square' }, leadsTo: (square) => square },
  nearest: {
    shape: { type: 'choice', noun: 'kind', choices: ['railroad', 'utility', 'street'] },
    lacks: (kind, squares) => nextOfKind(kind, 0, squares) < 0 && kind,
    leadsTo: nextOfKind,
  },
  forward: { shape: steps, leadsTo: (count, from, { length }) => (from + count) % length },
  back: {
    shape: steps,
    leadsTo: (count, from, { length }) => (((from - count) % length) + length) % length,
  },
  jail: {
    shape: { type: 'choice', noun: 'choice', choices: ['go', 'free'] },
    lacks: (choice, squares) => choice === 'go' && jailSquare(squares) < 0 && 'jail',
  },
  cash: money,
  percent: { shape: { type: 'integer', min: -100, max: 1000 } },
  each: money,
  repairs: { shape: { type: 'amounts', noun: 'amounts (for a house and a hotel)', length: 2 } },
  skip: { shape: { type: 'integer', min: 1, max: 1000 } },
};

export const EFFECT_NAMES = Object.keys(EFFECTS) as EffectName[];

/** An effect's name with its value, for a table of all effects to take. */
export function splitEffect<Name extends EffectName = EffectName>(
  effect: Effect,
): [Name, EffectValues[Name]] {
  const name = EFFECT_NAMES.find((each) => each in effect) as Name;
  return [name, (effect as EffectValues)[name]];
}

/** Where an effect moves a player who stands on `from`, jail aside; -1 if it does not. */
export function findDestination<Name extends EffectName>(
  effect: Effect,
  from: number,
  squares: readonly Square[],
): number {
  const [name, value] = splitEffect<Name>(effect);
  return EFFECTS[name].leadsTo?.(value, from, squares) ?? -1;
}

function readValue(shape: Shape, field: Field, squares: readonly Square[]): unknown {
  switch (shape.type) {
    case 'square':
      return readSquareRef(field, squares);
    case 'integer':
      return shape.max === LIMITS.amount
        ? field.signedAmount()
        : field.integer(shape.min, shape.max);
    case 'choice':
      return field.oneOf(shape.noun, shape.choices);
    case 'amounts':
      return field.list(shape.noun, shape.length, shape.length).map((each) => each.amount());
  }
}

type Owner = 'card' | 'square';

function readEffect<Name extends EffectName>(
  name: Name,
  field: Field,
  squares: readonly Square[],
  owner: Owner,
): Effect {
  const { shape, lacks } = EFFECTS[name];
  const value = readValue(shape, field, squares) as EffectValues[Name];
  const lacking = lacks?.(value, squares);
  if (lacking) field.fail(`this ${owner} has no target: the board has no ${lacking}.`);
  if (name === 'jail' && value === 'free' && owner === 'square')
    field.fail('only a card can be kept to leave jail with.');
  return { [name]: value } as unknown as Effect;
}

/** The one effect that is named among a field's keys. */
export function readOneEffect(field: Field, squares: readonly Square[], owner: Owner): Effect {
  const named = EFFECT_NAMES.filter((name) => field.at(name).given);
  if (named.length !== 1)
    field.fail(`give each effect an entry of its own, with one of ${EFFECT_NAMES.join(', ')}.`);
  return readEffect(named[0], field.at(named[0]), squares, owner);
}

export function readEffects(field: Field, squares: readonly Square[], owner: Owner): Effect[] {
  const effects = field.list('effects', 0, LIMITS.effectsInList).map((each) => {
    if (each.keys().includes('do'))
      each.at('do').fail('lists do not nest: put these effects in the outer list.');
    each.onlyKeys('effect', EFFECT_NAMES);
    return readOneEffect(each, squares, owner);
  });
  if (effects.filter((effect) => 'jail' in effect && effect.jail === 'free').length > 1)
    field.fail('a card can be kept only once.');
  return effects;
}
