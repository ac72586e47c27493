import { type Card, isDeed, jailSquare, type Square } from '../../rules/board.js';
import { ATLANTIC_CITY } from '../../rules/boards/atlantic-city.js';
import { findDestination } from '../../rules/effects.js';
import { InputError, quote } from '../../rules/errors.js';
import type { Draft } from './drafts.js';
import { folded, type Remarks } from './grid.js';
import { scaled, priceScale, withMoney } from './scale.js';
import { WORDS } from './words.js';

/** Gives each card square a deck: a listed one that it names, or the only one; a classic one that it names; or else one for each different name, by turns. */
export function chooseDecks(drafts: Draft[], listed: string[], remarks: Remarks): void {
  const squares = drafts.filter(({ kind, deck }) => kind === 'card' && deck === undefined);
  const baseName = ({ name, words }: Draft) => folded(name ?? words).replace(/ \d+$/, '');
  const names = [...new Set(squares.map(baseName))];
  const unused = () => listed.filter((name) => !drafts.some(({ deck }) => deck === name));
  const only = names.length === 1 && unused().length === 1 ? unused()[0] : undefined;
  for (const square of squares) {
    const texts = [baseName(square), square.words ?? ''];
    const named = (holds: (text: string, deck: string) => boolean, decks: string[]) =>
      texts.flatMap((text) => decks.filter((deck) => holds(text, deck))).at(0);
    square.deck =
      named((text, deck) => ` ${text} `.includes(` ${folded(deck)} `), listed) ??
      only ??
      named((text, deck) => WORDS[deck as 'chest'].test(text), ['chest', 'chance']) ??
      (names.length > 1 && names.indexOf(texts[0]) % 2 === 0 ? 'chest' : 'chance');
  }
  for (const { deck = '', open, row } of unused().length > 0 ? squares : []) {
    if (listed.includes(deck)) continue;
    open.push('deck');
    const problem = `nothing says which deck this square draws from, and no square draws from ${quote(unused()[0])}.`;
    remarks.questions.push(new InputError(problem, `row ${row}`));
  }
}

/** The square as far round this board as a classic one is round that, and of its kind if there is one. */
function matching(target: number, squares: readonly Square[]): number {
  const { kind } = ATLANTIC_CITY.squares[target];
  const ideal = (target * squares.length) / ATLANTIC_CITY.squares.length;
  const candidates = [...squares.keys()].filter((index) =>
    target === 0 ? index === 0 : isDeed(squares[index]),
  );
  const distance = (index: number) =>
    Math.abs(index - ideal) + (squares[index].kind === kind ? 0 : squares.length);
  return candidates.reduce(
    (nearest, index) => (nearest < 0 || distance(index) < distance(nearest) ? index : nearest),
    -1,
  );
}

function adapted(card: Card, squares: readonly Square[], scale: number): Card | null {
  const cardSquares = [...squares.keys()].filter((index) => squares[index].kind === 'card');
  if ('jail' in card) return jailSquare(squares) < 0 ? null : card;
  if ('nearest' in card) return squares.some(({ kind }) => kind === card.nearest) ? card : null;
  if ('advance' in card) {
    const advance = matching(card.advance, squares);
    return advance < 0 || cardSquares.includes(advance)
      ? null
      : { id: `advance-${advance}`, advance };
  }
  if (!('back' in card)) return withMoney(card, (amount) => scaled(amount, scale));
  // Going back must not lead from card square to card square for ever.
  const circles = cardSquares.some((from) => {
    let at = from;
    for (let steps = 0; steps <= cardSquares.length; steps++)
      if (squares[(at = findDestination(card, at, squares))].kind !== 'card') return false;
    return true;
  });
  return circles ? null : card;
}

/** A classic deck for a board that has none of this name. */
export function classicDeck(name: string, squares: readonly Square[], remarks: Remarks): Card[] {
  const scale = priceScale(squares.filter(isDeed).map(({ price }) => price));
  const source = WORDS.chest.test(folded(name)) ? 'chest' : 'chance';
  const cards = ATLANTIC_CITY.decks[source].map((card) => adapted(card, squares, scale));
  const kept = cards.filter((card) => card !== null);
  const drawing = squares.filter((square) => square.kind === 'card' && square.deck === name);
  const users = [...new Set(drawing.map((square) => square.name))];
  const less =
    kept.length < cards.length
      ? `, less ${cards.length - kept.length} cards that have no place on this board`
      : '';
  remarks.assume(
    `No cards are listed for ${users.slice(0, 3).join(', ')}, so it has the classic ${source} deck${scale === 1 ? '' : ', scaled'}${less}.`,
  );
  return kept;
}
