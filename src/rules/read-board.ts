import {
  type Board,
  NUMBER_KEY_NAMES,
  NUMBER_KEYS,
  type Square,
  SQUARE_KINDS,
  type SquareKind,
} from './board.js';
import { BOARD_NAMES, BOARDS } from './boards/index.js';
import { readEffects } from './effects.js';
import { Field, isRecord } from './field.js';
import { checkFormat } from './game-file.js';
import { LIMITS } from './limits.js';
import { readDecks } from './read-decks.js';

export const BOARD_KEYS = ['format', 'name', 'squares', 'decks'];

function readPriced(field: Field) {
  const [rent, mortgage] = [field.at('rent'), field.at('mortgage')];
  const rents = rent.numeric ? [rent] : rent.list('rents', 1, LIMITS.levels);
  return {
    price: field.at('price').amount(),
    rent: rents.map((each) => each.amount()),
    ...(mortgage.given && { mortgage: mortgage.amount() }),
  };
}

function readHouseCost(field: Field, levels: number): number | number[] {
  if (!Array.isArray(field.value)) return field.amount();
  const costs = field.list('costs');
  if (costs.length !== levels) {
    field.fail(
      `the rents give ${levels} levels to build, so give one cost or a list of ${levels}.`,
    );
  }
  return costs.map((cost) => cost.amount());
}

function readStreet(field: Field, name: string): Square {
  const priced = readPriced(field);
  const [group, houseCost, levelNames] = ['group', 'houseCost', 'levelNames'].map((key) =>
    field.at(key),
  );
  const { length } = priced.rent;
  return {
    name,
    kind: 'street',
    ...(group.given && { group: group.text() }),
    ...priced,
    ...(houseCost.given && { houseCost: readHouseCost(houseCost, length - 1) }),
    ...(levelNames.given && {
      levelNames: levelNames.list('names', length, length).map((level) => level.text()),
    }),
  };
}

function readSquare(field: Field, index: number, deckNames: string[]): Square {
  if (!isRecord(field.value)) field.expected('a square, with a kind');
  field.onlyKeys('key', [
    'name',
    'kind',
    ...Object.values(SQUARE_KINDS).flatMap(({ keys }) => keys),
  ]);
  const kind = field.at('kind').oneOf('kind', Object.keys(SQUARE_KINDS) as SquareKind[]);
  const keys = ['name', 'kind', ...SQUARE_KINDS[kind].keys];
  const stray = field.keys().find((key) => !keys.includes(key) && field.at(key).given);
  if (stray !== undefined) field.at(stray).fail(`a ${kind} square has only ${keys.join(', ')}.`);
  const name = field
    .at('name')
    .or(SQUARE_KINDS[kind].name?.(index) ?? SQUARE_KINDS[kind].title)
    .text();
  switch (kind) {
    case 'street':
      return readStreet(field, name);
    case 'railroad':
    case 'utility':
      return { name, kind, ...readPriced(field) };
    case 'card':
      return { name, kind, deck: field.at('deck').oneOf('deck', deckNames) };
    case 'action':
      // Its effects may name any square, so they are read once all are known.
      return { name, kind, do: [] };
    default: {
      const numbers = NUMBER_KEY_NAMES.filter((key) => keys.includes(key)).map((key) => {
        const { min, max } = NUMBER_KEYS[key];
        return [key, field.at(key).integer(min, max)];
      });
      return { name, kind, ...Object.fromEntries(numbers) } as Square;
    }
  }
}

/** A number stands for so many squares that do nothing. */
function listOfSquares(field: Field): Field[] {
  const { min, max } = LIMITS.squares;
  if (!field.numeric) return field.list('squares', min, max);
  return Array.from(
    { length: field.integer(min, max) },
    (_, index) => new Field({ kind: 'rest', name: `Square ${index}` }),
  );
}

/** Checks a board given in place, or by a built-in's name. */
export function readBoard(field: Field): Board {
  if (typeof field.value === 'string') {
    return readBoard(new Field(BOARDS[field.oneOf('board', BOARD_NAMES)], field.place));
  }
  field.onlyKeys('key', BOARD_KEYS);
  checkFormat(field.at('format'));
  const deckNames = field.at('decks').keys();
  const fields = listOfSquares(field.at('squares'));
  const named = fields.map((square, index) => readSquare(square, index, deckNames));
  const squares = named.map((square, index) => {
    if (square.kind !== 'action') return square;
    const effects = fields[index].at('do');
    return {
      ...square,
      do: effects.given
        ? readEffects(effects, named, 'square')
        : effects.expected('a list of effects'),
    };
  });
  return {
    name: field.at('name').or('Custom board').text(),
    squares,
    decks: readDecks(field, squares),
  };
}
