import { listGroups, jailSquare, topLevel } from './board.js';
import { quote } from './errors.js';
import { alsoAName } from './number-names.js';
import type { Setup } from './setup.js';
import { squareLabel } from './square-ref.js';

/** What is allowed in a set-up, but is probably not what its author meant. */
export function setupWarnings({ rules, board: { squares }, buildings }: Setup): string[] {
  const warnings: string[] = [];
  const canGoOut =
    rules.shortfall === 'bankrupt' ||
    rules.outAt === 'zero' ||
    (rules.outAt === 'below-zero' && rules.shortfall === 'overdraw');
  if (!canGoOut && rules.onLimit === 'draw' && rules.goalWorth === null) {
    warnings.push(
      `Nobody can ever win: with shortfall=${rules.shortfall} and outAt=${rules.outAt} nobody goes out, ` +
        'and onLimit=draw names no winner. Try onLimit=worth.',
    );
  }
  if (jailSquare(squares) < 0 && squares.some(({ kind }) => kind === 'go-to-jail')) {
    warnings.push('The board has no jail, so its go-to-jail square does nothing.');
  }
  if (rules.pot !== null && !squares.some(({ kind }) => kind === 'parking')) {
    warnings.push('The board has no parking square, so nobody can take the pot.');
  }
  const costless = squares.findIndex(
    (square) =>
      square.kind === 'street' && square.rent.length > 1 && square.houseCost === undefined,
  );
  if (costless >= 0 && rules.building !== 'none') {
    warnings.push(
      `${squareLabel(costless, squares)} has no houseCost, so nothing can be built on it.`,
    );
  }
  const levelAt = (square: number) => buildings.get(square) ?? 0;
  const isUneven = (lots: readonly number[]) =>
    lots.some(
      (low) =>
        levelAt(low) < topLevel(squares[low]) &&
        lots.some((high) => levelAt(high) > levelAt(low) + 1),
    );
  for (const [group, lots] of rules.building === 'groups' && rules.evenBuilding
    ? listGroups(squares)
    : [])
    if (isUneven(lots))
      warnings.push(
        `The group ${quote(group)} is built unevenly, which play under these rules cannot lead to.`,
      );
  // One example will do: a board that numbers its squares from 1 would have one for each building.
  const doubts = [...buildings.keys()].flatMap((square) =>
    alsoAName('buildings', square, squares, 'square'),
  );
  return [...warnings, ...doubts.slice(0, 1)];
}
