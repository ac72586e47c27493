import type { Board, Square } from './board.js';
import type { Rules } from './switches.js';

/** Leaves out the levels of houses past the last one before the hotel. */
function withFewerHouses(square: Square, houses: number): Square {
  if (square.kind !== 'street' || square.rent.length <= houses + 2) return square;
  const { rent, houseCost, levelNames } = square;
  const kept = <Item>(list: readonly Item[], first: number) => [
    ...list.slice(0, first),
    ...list.slice(-1),
  ];
  return {
    ...square,
    rent: kept(rent, houses + 1),
    ...(typeof houseCost === 'object' && { houseCost: kept(houseCost, houses) }),
    ...(levelNames && { levelNames: kept(levelNames, houses + 1) }),
  };
}

/** The income tax is the board's first tax square, and the luxury tax its last, where it has several. */
export function taxSquares(squares: readonly Square[]): { income: number; luxury: number } {
  const income = squares.findIndex(({ kind }) => kind === 'tax');
  const last = squares.findLastIndex(({ kind }) => kind === 'tax');
  return { income, luxury: last === income ? -1 : last };
}

/** The board as the switches change it, so that every view shows what is played. A second time changes nothing. */
export function boardUnderRules(board: Board, { housesBeforeHotel, luxuryTax }: Rules): Board {
  const { luxury } = taxSquares(board.squares);
  const squares = board.squares.map((square, index) => {
    if (index === luxury && luxuryTax !== null) return { ...square, amount: luxuryTax };
    return housesBeforeHotel === null ? square : withFewerHouses(square, housesBeforeHotel);
  });
  return { ...board, squares };
}
