import type { Board, Card, Square } from './board.js';
import { checkChains } from './chains.js';
import { type Effect, EFFECT_NAMES, splitEffect, readEffects, readOneEffect } from './effects.js';
import { grouped, quote } from './errors.js';
import type { Field } from './field.js';
import { LIMITS } from './limits.js';

const summariseEffects = (effects: readonly Effect[]) =>
  effects.map((effect) => splitEffect(effect).flat().join('-')).join('+') || 'nothing';

function readDeck(field: Field, squares: readonly Square[]): Card[] {
  const effectOfId = new Map<string, string>();
  let size = 0;
  return field.list('cards', 0, LIMITS.cardsInDeck).flatMap((card, place) => {
    card.onlyKeys('key', ['id', 'text', 'copies', 'do', ...EFFECT_NAMES]);
    const isList = card.at('do').given;
    if (EFFECT_NAMES.filter((name) => card.at(name).given).length !== Number(!isList))
      card.fail(
        `a card has exactly one of ${EFFECT_NAMES.join(', ')}; or else do, a list of them.`,
      );
    const effects = isList
      ? readEffects(card.at('do'), squares, 'card')
      : [readOneEffect(card, squares, 'card')];
    const summary = summariseEffects(effects);
    const id = card
      .at('id')
      .or(summary.length > LIMITS.textLength ? `card-${place + 1}` : summary)
      .text();
    if ((effectOfId.get(id) ?? summary) !== summary) {
      card.at('id').fail(`${quote(id)} is also the id of a card that does something else.`);
    }
    effectOfId.set(id, summary);
    const copies = card.at('copies').or(1).integer(1, LIMITS.cardsInDeck);
    if ((size += copies) > LIMITS.cardsInDeck)
      field.fail(
        `with their copies, these are past the limit of ${grouped(LIMITS.cardsInDeck)} cards.`,
      );
    const text = card.at('text').given && { text: card.at('text').text() };
    return Array.from({ length: copies }, (): Card => ({
      id,
      ...(isList ? { do: effects } : effects[0]),
      ...text,
    }));
  });
}

/** A board's decks, checked with its squares for effects that never end. */
export function readDecks(board: Field, squares: readonly Square[]): Board['decks'] {
  const field = board.at('decks');
  const names = field.keys();
  if (names.length > LIMITS.decks) field.fail(`too many decks: the limit is ${LIMITS.decks}.`);
  const decks = Object.fromEntries(names.map((name) => [name, readDeck(field.at(name), squares)]));
  checkChains(board, squares, decks);
  return decks;
}
