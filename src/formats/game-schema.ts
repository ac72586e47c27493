// The game file in zod, for documents such as OpenAPI. `readSetup` stays the judge: it also knows
// what a schema cannot say, so whatever it accepts must pass here.
import { z } from 'zod';
import { ENGINE } from '../engine/version.js';
import { BOARD_NAMES } from '../rules/boards/index.js';
import { EFFECT_NAMES, EFFECTS, type Shape } from '../rules/effects.js';
import { InputError } from '../rules/errors.js';
import { Field } from '../rules/field.js';
import { GAME_FILE_FORMAT, type GAME_FILE_KEYS, type PLAYER_KEYS } from '../rules/game-file.js';
import { LIMITS } from '../rules/limits.js';
import { PRESET_NAMES } from '../rules/presets.js';
import { byNumberKey, NUMBER_KEYS, SQUARE_KINDS, type SquareKey } from '../rules/board.js';
import { SPEED_WORDS } from '../rules/read-script.js';
import { OWN_SWITCHES, type Switch, SWITCH_NAMES, SWITCHES } from '../rules/switches.js';

type SchemaOfEach<Keys extends readonly string[]> = Record<Keys[number], z.ZodType>;

/** Describes the plain spelling, and accepts the others that the reader does, such as `"5"`. */
function lenient<Schema extends z.ZodType>(read: (field: Field) => unknown, schema: Schema) {
  return z.preprocess((value) => {
    try {
      return read(new Field(value));
    } catch (error) {
      if (error instanceof InputError) return value;
      throw error;
    }
  }, schema);
}

const readWhole = (field: Field) => field.integer(-Infinity, Infinity);

const whole = (min: number, max: number) => lenient(readWhole, z.int().min(min).max(max));

const oneOf = <Name extends string>(names: readonly Name[]) =>
  lenient((field) => field.oneOf('name', names), z.enum(names));

/** As everywhere in a game file, null stands for a key left out. */
const optionalKeys = (shape: Record<string, z.ZodType>) =>
  Object.fromEntries(Object.entries(shape).map(([key, schema]) => [key, schema.nullish()]));

const optionalObject = (shape: Record<string, z.ZodType>) => z.strictObject(optionalKeys(shape));
const oneOrList = (schema: z.ZodType) => z.union([schema, z.array(schema)]);

const flag = lenient((field) => field.boolean(), z.boolean());
const text = lenient((field) => field.text(), z.string().min(1).max(LIMITS.textLength));
/** The name of something that the file defines elsewhere, which may look like a number. */
const reference = z.union([z.string(), z.number()]);
const amount = whole(0, LIMITS.amount);
// `z.int()` stops one short of the limit.
const balance = lenient(
  readWhole,
  z.number().multipleOf(1).min(-LIMITS.balance).max(LIMITS.balance),
);
const format = whole(1, GAME_FILE_FORMAT);
const squareRef = z.union([z.int(), z.string()]).describe("A square's number, from 0, or its name");

function valueSchema(entry: Switch | Shape): z.ZodType {
  switch (entry.type) {
    case 'integer':
      return 'nullable' in entry && entry.nullable
        ? whole(entry.min, entry.max).nullable()
        : whole(entry.min, entry.max);
    case 'boolean':
      return flag;
    case 'choice':
      return oneOf(entry.choices);
    case 'dice':
      return oneOrList(whole(LIMITS.faces.min, LIMITS.faces.max));
    case 'amounts':
      return z.array(amount).length(entry.length);
    case 'square':
      return squareRef;
  }
}

const switches = (names: readonly (keyof typeof SWITCHES)[]) =>
  Object.fromEntries(
    names.map((name) => [
      name,
      valueSchema(SWITCHES[name]).optional().describe(SWITCHES[name].help),
    ]),
  );

const rules = z.strictObject(switches(SWITCH_NAMES));

const effects = Object.fromEntries(
  EFFECT_NAMES.map((name) => [name, valueSchema(EFFECTS[name].shape)]),
);

const effectList = z
  .array(optionalObject(effects).describe('Has exactly one key'))
  .max(LIMITS.effectsInList);

/** A key that is missing here also needs reading, in `readSquare`, and a column in a spreadsheet. */
const SQUARE_VALUES: Record<SquareKey, z.ZodType> = {
  price: amount,
  rent: oneOrList(amount),
  mortgage: amount,
  group: text,
  houseCost: oneOrList(amount),
  levelNames: z.array(text),
  ...byNumberKey((key) => whole(NUMBER_KEYS[key].min, NUMBER_KEYS[key].max)),
  deck: reference,
  do: effectList,
};

function squareKey(key: SquareKey): [string, z.ZodType] {
  const kinds = Object.entries(SQUARE_KINDS).filter(([, { keys }]) => keys.includes(key));
  return [key, SQUARE_VALUES[key].describe(`For ${kinds.map(([kind]) => kind).join(', ')}`)];
}

const square = z.strictObject({
  kind: oneOf(Object.keys(SQUARE_KINDS)),
  ...optionalKeys({
    name: text,
    ...Object.fromEntries(Object.values(SQUARE_KINDS).flatMap(({ keys }) => keys.map(squareKey))),
  }),
});

const card = optionalObject({
  id: text,
  text,
  copies: whole(1, LIMITS.cardsInDeck),
  do: effectList,
  ...effects,
}).describe(`Has exactly one of ${EFFECT_NAMES.join(', ')}; or else do, a list of them`);

const board = z.strictObject({
  squares: z.union([
    z.array(square).min(LIMITS.squares.min).max(LIMITS.squares.max),
    whole(LIMITS.squares.min, LIMITS.squares.max).describe('So many squares that do nothing'),
  ]),
  ...optionalKeys({
    format,
    name: text,
    decks: z.record(z.string(), z.array(card).max(LIMITS.cardsInDeck).nullable()),
  }),
});

const strategyName = z.string().describe('A name, with any parameters: buyer:reserve=300');

const player = optionalObject({
  name: text,
  strategy: z.union([
    strategyName,
    z.object({ name: text }).catchall(z.union([z.number(), z.string(), z.boolean()])),
  ]),
  cash: balance,
  position: squareRef,
  deeds: z.array(squareRef),
  jail: amount.describe('In jail, the failed throws so far'),
  jailCards: z
    .union([z.array(reference), whole(0, LIMITS.turns)])
    .describe('The deck of each jail-free card held, or how many there are'),
  out: flag,
  lapped: flag,
  skips: whole(0, LIMITS.skips).describe('How many turns they have still to miss'),
  rules: optionalObject(switches(OWN_SWITCHES)).describe('Switches of their own'),
} satisfies SchemaOfEach<typeof PLAYER_KEYS>);

export const gameSchema = optionalObject({
  $schema: z.unknown(),
  ...({
    format,
    engine: whole(1, ENGINE).describe('An earlier engine, whose built-in strategies then play'),
    preset: oneOf(PRESET_NAMES),
    rules,
    board: z.union([oneOf(BOARD_NAMES), board]),
    players: z
      .array(z.union([strategyName, player]).nullable())
      .min(LIMITS.players.min)
      .max(LIMITS.players.max),
    buildings: z.record(z.string(), whole(0, LIMITS.levels)).describe('The level of each square'),
    mortgaged: z.array(squareRef),
    potBalance: balance,
    bankBalance: balance,
    houses: amount.describe('What the bank has left, as an observed position says beside played'),
    hotels: amount,
    next: reference.describe('Whose turn it is, by place in the list (from 0) or by name'),
    played: optionalObject({ turns: amount, rounds: amount }),
    decks: z
      .record(z.string(), z.array(reference).nullable())
      .describe('The ids of the cards on top of each deck'),
    throws: z
      .array(oneOrList(z.union([whole(1, LIMITS.faces.max), oneOf(SPEED_WORDS)])))
      .describe('Scripted dice'),
  } satisfies SchemaOfEach<typeof GAME_FILE_KEYS>),
}).meta({ id: 'Game', description: 'A whole set-up, or a position at the start of a turn' });
