import { InputError, quote } from './errors.js';
import { Field, isRecord } from './field.js';
import { GAME_FILE_KEYS, type GameFile } from './game-file.js';
import { readGameKeys } from './played-game.js';
import { readPreset, PRESETS, printedBoard } from './presets.js';
import { readSquareKey, readSquareNumber, readSquareRef } from './square-ref.js';
import { readStrategyRef } from './strategy-ref.js';
import { unknownName } from './suggest.js';
import { SWITCH_NAMES } from './switches.js';

const LONGEST_PATH = 8;

/** The same game with its preset named, so that a later change cannot alter which one it is. */
export function withPreset(game: GameFile): GameFile & { preset: keyof typeof PRESETS } {
  const file = new Field(game);
  return { ...readGameKeys(file), preset: readPreset(file) };
}

/** A path's keys from the top of the game file. A switch may stand alone. */
export function pathKeys(path: string): string[] {
  const keys = path.split('.').map((key) => key.trim());
  // A square's name may have dots of its own, so it runs up to the square's key.
  const named = /^board\.squares\.(?!\d+\.)(.+)\.([a-z]+(?:\.\d+)?)$/i.exec(path);
  if (named) return ['board', 'squares', named[1], ...named[2].split('.')];
  if (keys.includes('') || keys.length > LONGEST_PATH) {
    throw new InputError(`cannot read the path ${quote(path)}: write it like players.0.cash.`);
  }
  if (SWITCH_NAMES.some((name) => name === keys[0])) return ['rules', ...keys];
  if (GAME_FILE_KEYS.some((name) => name === keys[0])) return keys;
  throw new InputError(unknownName('switch or key', keys[0], [...SWITCH_NAMES, ...GAME_FILE_KEYS]));
}

/** What a path leads through, with short forms and the preset's defaults written out. */
function opened(field: Field, game: ReturnType<typeof withPreset>): unknown {
  const preset = PRESETS[game.preset];
  if (field.place === 'board') return printedBoard(game);
  if (field.place === 'players') return field.or(preset.players).value;
  if (field.place === 'rules.dice') return field.or(preset.rules.dice).value;
  if (/^players\.\d+\.rules\.dice$/.test(field.place))
    return field.or(game.rules?.dice ?? preset.rules.dice).value;
  if (/^players\.\d+$/.test(field.place) && typeof field.value === 'string') {
    return { strategy: field.value };
  }
  if (/^players\.\d+\.strategy$/.test(field.place)) {
    const { name, settings } = readStrategyRef(field.or(preset.players[0]));
    return { name, ...settings };
  }
  return field.or({}).value;
}

/** An item's place in a list. Squares and players may also be picked by name. */
function indexIn(list: Field, key: string, game: ReturnType<typeof withPreset>): number {
  const index = new Field(key, list.place);
  const items = list.list('items');
  if (list.place === 'board.squares') {
    return (index.numeric ? readSquareNumber : readSquareRef)(index, printedBoard(game).squares);
  }
  const names = (list.place === 'players' ? items : [])
    .map((player) => player.at('name').or(player.value).value)
    .map((name) => (typeof name === 'string' || typeof name === 'number' ? String(name) : ''));
  if (list.place === 'players' && !index.numeric)
    return names.indexOf(index.oneOf('player', names.filter(Boolean)));
  const at = index.integer(-Infinity, Infinity);
  if (at >= 0 && at < items.length) return at;
  return list.fail(
    `there is no item ${at}: this list has ${items.length}, counted from 0.` +
      (names.includes(key) ? ` The one named ${quote(key)} is item ${names.indexOf(key)}.` : ''),
  );
}

/** The key that already stands for the same square, in whatever words; or else the key itself. */
function sameSquareIn(parent: Field, key: string, game: GameFile): string {
  const { squares } = printedBoard(game);
  const findSquare = (name: string) => readSquareKey(new Field(name, parent.place), squares);
  const square = findSquare(key);
  return parent.keys().find((other) => findSquare(other) === square) ?? key;
}

/** A copy of the game with one value changed. The value is checked when the game is read. */
export function amend(original: GameFile, path: string, value: unknown): GameFile {
  const game = withPreset(original);
  function replace(field: Field, [key, ...rest]: string[]): unknown {
    const parent = new Field(opened(field, game), field.place);
    const next = (child: Field) => (rest.length === 0 ? value : replace(child, rest));
    if (Array.isArray(parent.value)) {
      const at = indexIn(parent, key, game);
      return parent.list('items').map((item, index) => (index === at ? next(item) : item.value));
    }
    if (!isRecord(parent.value))
      return parent.fail(`this is a single value, with no ${quote(key)} in it.`);
    // A computed key makes an own property even of "__proto__", which the checks then refuse.
    const own = parent.place === 'buildings' ? sameSquareIn(parent, key, game) : key;
    return { ...parent.value, [own]: next(parent.at(own)) };
  }
  const keys = pathKeys(path);
  // A number of squares is a new board, which has neither the old one's name nor its cards.
  if (keys.join('.') === 'board.squares' && new Field(value).numeric)
    return { ...game, board: { squares: value } } as GameFile;
  return replace(new Field(game), keys) as GameFile;
}

/** A value as typed after `=`: JSON, a list of words in brackets or numbers with commas, or text. */
export function parseValue(text: string, path: string): unknown {
  const trimmed = text.trim();
  // Numbers stay text here, so that the reader that knows what is wanted can judge "1.500".
  if (new Field(trimmed).numeric)
    return /^-?(0|[1-9]\d{0,14})$/.test(trimmed) ? Number(trimmed) : trimmed;
  try {
    return JSON.parse(trimmed);
  } catch {
    const bracketed = /^\[([^[\]]*)\]$/.exec(trimmed)?.[1];
    const takesList = /(^|\.)(dice|deeds|mortgaged|jailCards)$/.test(path) && trimmed.includes(',');
    const items = bracketed ?? (takesList ? trimmed : undefined);
    return items === undefined ? trimmed : items.split(',').map((item) => parseValue(item, ''));
  }
}

/** A value as it would be typed after `=`. */
export function valueText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** Splits `PATH=VALUE` at its first equals sign. */
export function splitSetting(setting: string): [path: string, value: string] {
  const equals = setting.indexOf('=');
  if (equals < 1)
    throw new InputError(`cannot read ${quote(setting)}: write it as PATH=VALUE, like pot=500.`);
  return [setting.slice(0, equals).trim(), setting.slice(equals + 1)];
}

export type Setting = readonly [path: string, value: unknown];

export function readSetting(setting: string): Setting {
  const [path, text] = splitSetting(setting);
  return [path, parseValue(text, path)];
}

export function applySetting(game: GameFile, setting: string): GameFile {
  return amend(game, ...readSetting(setting));
}
