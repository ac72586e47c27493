import { boardUnderRules } from './board-under-rules.js';
import type { Board } from './board.js';
import { BOARD_NAMES, type BoardName } from './boards/index.js';
import { quote } from './errors.js';
import { Field } from './field.js';
import { checkFormat, type Face, GAME_FILE_KEYS, type PlayerPosition } from './game-file.js';
import { LIMITS } from './limits.js';
import { readGameKeys } from './played-game.js';
import { readPlayerRef } from './player-ref.js';
import { type PresetName, readPreset, PRESETS } from './presets.js';
import { readBoard } from './read-board.js';
import { checkStock, readBuildings, readMortgaged } from './read-holdings.js';
import { readPlayers } from './read-players.js';
import { readThrows, readTopCards } from './read-script.js';
import { readSquareRef } from './square-ref.js';
import { readRules, type Rules, SWITCH_NAMES } from './switches.js';

/** A game file, checked and with nothing left out. It is all that the engine needs. */
export interface Setup {
  /** Set where the game names one. */
  readonly engine: number | null;
  readonly preset: PresetName;
  readonly rules: Rules;
  readonly board: Board;
  /** Set where the board is a built-in one. */
  readonly boardName: BoardName | null;
  readonly players: readonly PlayerPosition[];
  /** The switch, unless `next` or `throws` fixes the order. */
  readonly order: Rules['order'];
  /** The level of each built square. */
  readonly buildings: ReadonlyMap<number, number>;
  readonly mortgaged: readonly number[];
  readonly potBalance: number | null;
  readonly bankBalance: number | null;
  readonly next: number;
  readonly played: { readonly turns: number; readonly rounds: number };
  readonly topCards: ReadonlyMap<string, readonly number[]>;
  readonly throws: readonly (readonly Face[])[] | null;
}

function checkKeys(file: Field): void {
  readGameKeys(file);
  checkFormat(file.at('format'));
  const isOwn = (key: string) =>
    GAME_FILE_KEYS.some((name) => name === key) && file.at('played').given;
  const misplaced = SWITCH_NAMES.find((name) => file.keys().includes(name) && !isOwn(name));
  if (misplaced) file.at(misplaced).fail('this is a switch: put it under rules.');
  if (file.at('midTurn').given)
    file
      .at('midTurn')
      .fail(
        'this position is in the middle of a turn, and a game file is at the start of one. Save the game as a record instead.',
      );
  // Editors look for a schema under this key.
  file.onlyKeys('key', [...GAME_FILE_KEYS, '$schema']);
}

/** As any square, but a negative number counts from the end. */
function readStartSquare(field: Field, { squares }: Board): number {
  const fromEnd = field.isNumberAmong(squares) && Number(field.value) < 0;
  return fromEnd ? field.integer(-squares.length, -1) : readSquareRef(field, squares);
}

function readAccount(field: Field, name: 'pot' | 'bank', rules: Rules): number | null {
  if (!field.given) return rules[name];
  if (rules[name] === null)
    field.fail(`this needs the switch ${name}: give rules.${name} a number.`);
  return name === 'pot' ? field.integer(0, LIMITS.balance) : field.balance();
}

function readNext(field: Field, players: readonly PlayerPosition[]): number {
  if (!field.given) return 0;
  const next = readPlayerRef(field, players);
  const { name, out } = players[next];
  if (out) field.fail(`it cannot be the turn of ${quote(name)}, who is out.`);
  return next;
}

function readPlayed(field: Field): Setup['played'] {
  field.onlyKeys('key', ['turns', 'rounds']);
  return {
    turns: field
      .at('turns')
      .or(0)
      .integer(0, LIMITS.turns * LIMITS.players.max),
    rounds: field.at('rounds').or(0).integer(0, LIMITS.turns),
  };
}

/** Strategies are shown the rules and the board themselves, so these must not be writable. */
export function deepFreeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null)
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

const builtIn = new Map<unknown, Board>();

/** A review reads hundreds of positions, and most of each is its board. */
function printedBoard(field: Field): Board {
  const board = builtIn.get(field.value) ?? readBoard(field);
  if (typeof field.value === 'string') builtIn.set(field.value, board);
  return board;
}

/** Checks a game file, and fills in what it leaves out. Throws an `InputError` if it is wrong. */
export function readSetup(game: unknown): Setup {
  const file = new Field(game);
  checkKeys(file);
  const presetName = readPreset(file);
  const preset = PRESETS[presetName];
  const boardField = file.at('board').or(preset.board);
  const printed = printedBoard(boardField);
  const rules = readRules(file.at('rules'), preset.rules, (field) =>
    readStartSquare(field, printed),
  );
  const board = boardUnderRules(printed, rules);
  const players = readPlayers(
    file.at('players').or(preset.players),
    { board, rules },
    preset.players[0],
  );
  players.forEach((player) => deepFreeze(player.rules));
  const table = { board: deepFreeze(board), rules: deepFreeze(rules), players };
  const mortgaged = readMortgaged(file.at('mortgaged'), table);
  const buildings = readBuildings(file.at('buildings'), mortgaged, table);
  checkStock(file, buildings, table);
  return {
    engine: file.at('engine').given ? file.at('engine').integer(1, Infinity) : null,
    preset: presetName,
    ...table,
    boardName: typeof boardField.value === 'string' ? boardField.oneOf('board', BOARD_NAMES) : null,
    order: file.at('next').given || file.at('throws').given ? 'fixed' : rules.order,
    buildings,
    mortgaged,
    potBalance: readAccount(file.at('potBalance'), 'pot', rules),
    bankBalance: readAccount(file.at('bankBalance'), 'bank', rules),
    next: readNext(file.at('next'), players),
    played: readPlayed(file.at('played')),
    topCards: readTopCards(file.at('decks'), board, rules, players),
    throws: readThrows(file.at('throws'), rules, players),
  };
}

/** Whether a player has been round the board as a set-up begins. */
export function startsLapped({ players, played, rules }: Setup, index: number): boolean {
  const { lapped, deeds } = players[index];
  // In mid-game it is likely; and one who could not buy before, and has a deed, must have.
  return lapped ?? (played.turns > 0 || (deeds.length > 0 && !rules.firstLapBuying));
}
