import { type Board, listGroups, hotelsAt, housesAt, topLevel } from './board.js';
import { quote } from './errors.js';
import { Field } from './field.js';
import type { PlayerPosition } from './game-file.js';
import { LIMITS } from './limits.js';
import { readSquareKey, readSquareRef, squareLabel } from './square-ref.js';
import type { Rules } from './switches.js';

interface HoldingsContext {
  readonly board: Board;
  readonly rules: Rules;
  readonly players: readonly PlayerPosition[];
}

export function readMortgaged(field: Field, { board, rules, players }: HoldingsContext): number[] {
  const mortgaged = new Set<number>();
  for (const deed of field.list('squares', 0, LIMITS.squares.max)) {
    const square = readSquareRef(deed, board.squares);
    const label = squareLabel(square, board.squares);
    if (!rules.mortgages) deed.fail('nothing can be mortgaged while the switch mortgages is off.');
    if (!players.some(({ deeds }) => deeds.includes(square))) {
      deed.fail(`nobody owns ${label}, so it cannot be mortgaged.`);
    }
    if (mortgaged.has(square)) deed.fail(`${label} is listed twice.`);
    mortgaged.add(square);
  }
  return [...mortgaged].sort((a, b) => a - b);
}

/** The lots that are built on together with a street. */
function lotsWith(
  square: number,
  { board: { squares }, rules }: HoldingsContext,
): readonly number[] {
  const street = squares[square];
  const group = rules.building === 'groups' && street.kind === 'street' ? street.group : undefined;
  return listGroups(squares).get(group ?? '') ?? [square];
}

/** Why nothing may stand on a square in this position, or null if something may. */
function whyNotBuilt(square: number, table: HoldingsContext): string | null {
  const { board, rules, players } = table;
  const street = board.squares[square];
  if (rules.building === 'none') return 'the switch building is none';
  if (street.kind !== 'street' || topLevel(street) === 0) return 'it has no levels to build';
  const owner = players.find(({ deeds }) => deeds.includes(square));
  if (!owner) return 'nobody owns it';
  if (rules.building === 'groups') {
    if (street.group === undefined) return 'it is in no group';
    const lacking = lotsWith(square, table).find((lot) => !owner.deeds.includes(lot));
    if (lacking !== undefined) {
      return `${quote(owner.name)} lacks ${squareLabel(lacking, board.squares)} of its group`;
    }
  }
  return null;
}

/** The bank's stock follows from the buildings. Where a position states it too, the two must agree. */
export function checkStock(
  file: Field,
  levels: Map<number, number>,
  { board, rules }: HoldingsContext,
): void {
  if (rules.building !== 'groups') return;
  for (const [piece, piecesAt] of [
    ['houses', housesAt],
    ['hotels', hotelsAt],
  ] as const) {
    let used = 0;
    for (const [square, level] of levels) used += piecesAt(level, topLevel(board.squares[square]));
    const stock = rules[piece] ?? Infinity;
    if (used > stock)
      file.at('buildings').fail(`these take ${used} ${piece}, but the bank's stock is ${stock}.`);
    if (file.at(piece).given && file.at(piece).integer(0, Infinity) !== stock - used) {
      file
        .at(piece)
        .fail(
          `the buildings leave the bank ${stock === Infinity ? 'any number' : stock - used}. Leave this key out; the whole stock is the switch rules.${piece}.`,
        );
    }
  }
}

/** Each built square with its level. */
export function readBuildings(
  field: Field,
  mortgaged: readonly number[],
  table: HoldingsContext,
): Map<number, number> {
  const { squares } = table.board;
  const levels = new Map<number, number>();
  for (const key of field.keys()) {
    const entry = field.at(key);
    const square = readSquareKey(new Field(key, field.place), squares);
    const label = squareLabel(square, squares);
    if (levels.has(square)) entry.fail(`${label} is listed twice.`);
    const top = topLevel(squares[square]);
    if (!entry.numeric) entry.expected(`a level: the number of houses, or ${top} for a hotel`);
    const level = entry.integer(0, Infinity);
    const reason = level === 0 ? null : whyNotBuilt(square, table);
    if (reason !== null) entry.fail(`nothing can stand on ${label}: ${reason}.`);
    const pledged = lotsWith(square, table).find((lot) => mortgaged.includes(lot));
    if (level > 0 && pledged !== undefined && !table.rules.mortgageBuilt)
      entry.fail(
        `buildings on ${label} and a mortgage on ${squareLabel(pledged, squares)} cannot go together: take one of them away first.`,
      );
    if (level > top) entry.fail(`the levels of ${label} go up to ${top}, not ${level}.`);
    levels.set(square, level);
  }
  return levels;
}
