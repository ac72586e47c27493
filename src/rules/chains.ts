// A move's square acts before the next effect, so effects form chains. Each must come to an end, and soon.
import { type Board, jailSquare, listsOn, type Square } from './board.js';
import { findDestination, type Effect } from './effects.js';
import { grouped } from './errors.js';
import type { Field } from './field.js';
import { LIMITS } from './limits.js';
import { squareLabel } from './square-ref.js';

/** It bounds the time that this check takes. */
const MOST_STEPS = 20_000_000;

const jails = (effect: Effect) => 'jail' in effect && effect.jail === 'go';

export function checkChains(board: Field, squares: readonly Square[], decks: Board['decks']): void {
  const acting: number[] = [];
  const lengths = new Map<number, number>();
  const endings = new Map<number, Set<number>>();
  const hasJail = jailSquare(squares) >= 0;
  let steps = 0;

  const squarePath = (square: number) =>
    squares[square].kind === 'card'
      ? board.at('decks')
      : board.at('squares').list('squares')[square].at('do');

  /** Goes through a list from a square, and calls `arrive` with the squares that each move can lead to. Gives where it can end. */
  function follow(
    effects: readonly Effect[],
    from: number,
    arrive: (squares: number[]) => void,
    toEnd: boolean,
  ): Set<number> {
    let places = new Set([from]);
    for (const [at, effect] of effects.entries()) {
      if (jails(effect)) return new Set();
      const arrivals = [
        ...new Set([...places].map((place) => findDestination(effect, place, squares))),
      ];
      if ((steps += places.size) > MOST_STEPS)
        squarePath(from).fail(
          `these effects lead to so many others that checking them is past the limit of ${grouped(MOST_STEPS)} steps.`,
        );
      if (arrivals.includes(-1)) continue;
      arrive(arrivals);
      if (toEnd || at < effects.length - 1)
        places = new Set(arrivals.flatMap((square) => [...findEndings(square)]));
    }
    return places;
  }

  /** Where a player who lands on a square can stand, still free, once it has acted. */
  function findEndings(square: number): Set<number> {
    const lists = listsOn(squares[square], decks);
    const stays = squares[square].kind === 'go-to-jail' && hasJail ? [] : [square];
    const found =
      endings.get(square) ??
      new Set(
        lists.length === 0
          ? stays
          : lists.flatMap((effects) => [...follow(effects, square, () => undefined, true)]),
      );
    endings.set(square, found);
    steps += found.size;
    return found;
  }

  /** The most effects that landing on a square can set off. */
  function lengthFrom(square: number): number {
    const known = lengths.get(square);
    if (known !== undefined) return known;
    if (acting.includes(square)) {
      const circle = acting.slice(acting.indexOf(square));
      const stops = [...circle.slice(0, 5), square].map((index) => squareLabel(index, squares));
      const what = circle.every((index) => squares[index].kind === 'card') ? 'cards' : 'effects';
      squarePath(square).fail(
        `${what} could send a player round in a circle: ${stops.join(' to ')}.`,
      );
    }
    acting.push(square);
    let longest = 0;
    for (const effects of listsOn(squares[square], decks)) {
      let length = effects.length;
      follow(
        effects,
        square,
        (arrivals) => (length += Math.max(0, ...arrivals.map(lengthFrom))),
        false,
      );
      longest = Math.max(longest, length);
    }
    acting.pop();
    if (longest > LIMITS.effectsInChain)
      squarePath(square).fail(
        `landing on ${squareLabel(square, squares)} could set off more effects than the limit of ${grouped(LIMITS.effectsInChain)}.`,
      );
    lengths.set(square, longest);
    return longest;
  }

  squares.forEach((_, square) => lengthFrom(square));
}
