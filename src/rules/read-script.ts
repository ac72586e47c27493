import { type Board, isJailFree } from './board.js';
import { quote } from './errors.js';
import type { Field } from './field.js';
import type { PlayerPosition } from './game-file.js';
import { LIMITS } from './limits.js';
import type { Rules } from './switches.js';

/** The faces of each scripted throw, or null where the dice are random. */
export function readThrows(field: Field, { dice }: Rules): number[][] | null {
  if (!field.given) return null;
  return field.list('throws').map((thrown) => {
    const faces = Array.isArray(thrown.value) ? thrown.list('faces') : [thrown];
    if (faces.length !== dice.length) {
      thrown.fail(`give a face for each die, such as [${dice.map(() => 1).join(', ')}].`);
    }
    return faces.map((field, die) => {
      const face = field.integer(-Infinity, Infinity);
      if (face < 1 || face > dice[die])
        field.fail(`a die of ${dice[die]} faces cannot show ${face}.`);
      return face;
    });
  });
}

/** For each deck, the cards asked for on top, as indexes into the deck. */
export function readTopCards(
  field: Field,
  board: Board,
  rules: Rules,
  players: readonly PlayerPosition[],
): Map<string, number[]> {
  field.onlyKeys('deck', Object.keys(board.decks));
  const held = players.flatMap(({ jailCards }) => jailCards);
  const entries = field.keys().map((deck): [string, number[]] => {
    const cards = board.decks[deck];
    const ids = cards.map(({ id }) => id);
    const spareJailCards =
      cards.filter(isJailFree).length - held.filter((name) => name === deck).length;
    const top: number[] = [];
    for (const card of field.at(deck).list('cards', 0, LIMITS.cardsInDeck)) {
      const id = card.oneOf('card', ids);
      if (rules.cardDraw === 'replace') {
        top.push(ids.indexOf(id));
        continue;
      }
      const index = ids.findIndex((other, at) => other === id && !top.includes(at));
      if (index < 0) card.fail(`${quote(id)} is listed more often than the deck holds it.`);
      top.push(index);
      if (top.filter((at) => isJailFree(cards[at])).length > spareJailCards) {
        card.fail(`${quote(id)} cannot be in the deck, because a player holds it.`);
      }
    }
    return [deck, top];
  });
  return new Map(entries);
}
