// What the designer has fixed, or left out.
import { pathKeys } from '../../rules/amend.js';
import { type Board, isDeed } from '../../rules/board.js';
import { InputError, quote } from '../../rules/errors.js';
import { Field } from '../../rules/field.js';
import { readSquareNumber, readSquareRef, squaresNamed } from '../../rules/square-ref.js';
import { unknownName } from '../../rules/suggest.js';
import { SWITCH_NAMES } from '../../rules/switches.js';
import type { Holding } from '../balance/holdings.js';
import { FIGURE_KEYS, figuresIn, type IsKept } from '../balance/tuner/redraw.js';

const PLACE = 'keep';
const KEYS = [...FIGURE_KEYS, 'mortgage'] as const;
const EVERY = { price: 'prices', houseCost: 'house costs', rent: 'rents', mortgage: 'mortgages' };

/** What is left out stands for all. */
interface KeptFigures {
  square?: number;
  key?: (typeof KEYS)[number];
  level?: number;
}

const plain = (name: string) => name.toLowerCase().replace(/[\s_-]+/g, '');

function keptByPath(path: string, { squares }: Board): KeptFigures[] {
  // A square's name at the end of a path has no key after it.
  const named = /^board\.squares\.(.+)$/.exec(path)?.[1] ?? '';
  const [top, list, ref, key, level] =
    squaresNamed(named, squares).length > 0 ? ['board', 'squares', named] : pathKeys(path);
  if (top !== 'board') return [];
  if (list !== 'squares' || !ref) throw new InputError(`${quote(path)} names no deed.`, PLACE);
  const field = new Field(ref, PLACE);
  const square = (field.numeric ? readSquareNumber : readSquareRef)(field, squares);
  const deed = squares[square];
  if (!isDeed(deed)) return [];
  if (!key) return [{ square }];
  const known = new Field(key, PLACE).oneOf('figure', KEYS);
  if (!level) return [{ square, key: known }];
  const last = known === 'mortgage' ? 0 : figuresIn(deed, known).length - 1;
  return [{ square, key: known, level: new Field(level, `${PLACE} ${path}`).integer(0, last) }];
}

export function readKeep(given: readonly string[], board: Board, holdings: readonly Holding[]) {
  const isNamed = (name: string) => given.some((each) => plain(each) === plain(name));
  const kept = given.flatMap((what): KeptFigures[] => {
    if (holdings.some(({ name }) => plain(name) === plain(what))) return [];
    const key = KEYS.find((each) => [each, EVERY[each]].map(plain).includes(plain(what)));
    if (key) return [{ key }];
    const squares = squaresNamed(what, board.squares);
    if (squares.length > 0) return squares.map((square) => ({ square }));
    const isPath =
      /^(board|rules|players)\./.test(what) || SWITCH_NAMES.some((name) => name === what);
    if (isPath) return keptByPath(what, board);
    const names = [...holdings, ...board.squares.filter(isDeed)].map(({ name }) => name);
    throw new InputError(
      unknownName('holding, deed or figure', what, [...Object.values(EVERY), ...names]),
      PLACE,
    );
  });
  const isKept: IsKept = (square, key, level) =>
    kept.some(
      (each) =>
        (each.square ?? square) === square &&
        (each.key ?? key) === key &&
        (each.level ?? level) === level,
    );
  return { isKept, tuned: [...holdings.keys()].filter((at) => !isNamed(holdings[at].name)) };
}
