// A throw or a card, from the words that a person has for it.
import { facesFor } from '../engine/decisions/legal.js';
import type { Action, Decision } from '../engine/decisions/types.js';
import { readEffectsCell } from '../formats/board/effect-cell.js';
import { type Board, type Card, cardEffects } from '../rules/board.js';
import { type Effect, splitEffect, readEffects } from '../rules/effects.js';
import { InputError, quote } from '../rules/errors.js';
import { Field } from '../rules/field.js';
import { readFaces } from '../rules/read-script.js';
import { nearestName } from '../rules/suggest.js';
import { cardText, effectsText } from '../views/card-text.js';
import { folded } from './lines.js';

const MOST_LISTED = 20;

/** Faces that make up a total, and are no doubles. */
function facesOfTotal(total: number, sides: readonly number[]): number[] {
  const faces = sides.map(() => 1);
  const most = sides.reduce((sum, each) => sum + each);
  if (total < sides.length || total > most)
    throw new InputError(`these dice throw from ${sides.length} to ${most}, and never ${total}.`);
  for (let left = total - sides.length, die = sides.length - 1; left > 0; die--) {
    const more = Math.min(left, sides[die] - 1);
    faces[die] += more;
    left -= more;
  }
  if (faces.length !== 2 || faces[0] !== faces[1]) return faces;
  if (faces[0] < sides[0] && faces[1] > 1) return [faces[0] + 1, faces[1] - 1];
  throw new InputError(
    `a total alone is no doubles, and ${total} can only be: write ${faces.join('+')}.`,
  );
}

export function readThrow(words: string, decision: Decision): Action {
  const { sides = [], speedDie = false } = decision;
  const faces = words.match(/\w+/g)?.filter((word) => word.toLowerCase() !== 'and') ?? [];
  if (faces.length === 1 && !speedDie)
    return { type: 'dice', faces: facesOfTotal(Number(faces[0]), sides) };
  const dice = facesFor(decision);
  if (dice.length === 1) throw new InputError('this game has one die: give its face alone.');
  if (faces.length !== dice.length) {
    const example = dice.map((each, die) => each.at(die < sides.length ? die % 2 : -2));
    const which = speedDie ? ', with the speed die last' : '';
    throw new InputError(
      `this throw takes a face for each die${which}, as in ${example.join('+')}.`,
    );
  }
  return { type: 'dice', faces: readFaces(new Field(faces), sides, speedDie) };
}

const plain = (text: string) => folded(text).replace(/^["“]|[.!"”]+$/g, '');

const effectsKey = (effects: readonly Effect[]) =>
  JSON.stringify(effects.map((each) => splitEffect(each)));

function effectsIn(words: string, { squares }: Board): Effect[] | null {
  // A printed card also says what follows by itself, such as the salary at Go.
  const said = words
    .replace(/ ?\(.*\)| ave$/gi, '')
    .replace(/^get (?=\W?\d)/i, 'collect ')
    .replace(/\bthree\b/i, '3');
  try {
    return readEffects(new Field(readEffectsCell(said)), squares, 'card');
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** The cards of a deck that these words stand for: by id, or else by text, or else by what they do. */
export function cardsNamed(words: string, deck: string, board: Board): Card[] {
  const said = plain(words);
  const tests: (() => (card: Card) => boolean)[] = [
    () =>
      ({ id }) =>
        id === words,
    () => (card) =>
      [card.id, card.id.replaceAll('-', ' '), cardText(card, board)].some(
        (text) => plain(text) === said,
      ),
    () => (card) => plain(effectsText(cardEffects(card), board)) === said,
    () => {
      const effects = effectsIn(words, board);
      return (card) => effects !== null && effectsKey(cardEffects(card)) === effectsKey(effects);
    },
  ];
  for (const test of tests) {
    const cards = board.decks[deck].filter(test());
    if (cards.length > 0) return cards;
  }
  return [];
}

export function readDraw(words: string, { deck = '', choices }: Decision, board: Board): Action {
  const cards = cardsNamed(words, deck, board);
  const action = choices.find(
    (choice) => 'card' in choice && cards.some(({ id }) => id === choice.card),
  );
  if (action) return action;
  if (cards.length > 0)
    throw new InputError(`a player holds that card of ${deck}. Has a "uses a card" been left out?`);
  const other = Object.keys(board.decks).find((name) => cardsNamed(words, name, board).length > 0);
  const known = [
    ...new Set(board.decks[deck].map((card) => effectsText(cardEffects(card), board))),
  ];
  const nearest = nearestName(words, known);
  const mend = other
    ? `${other} has one: check the throw.`
    : nearest
      ? `Did you mean ${quote(nearest)}?`
      : `Say what it does, as in "collect 50". If none has your sum, take the nearest, and put the cash right with "has". It has: ${known.slice(0, MOST_LISTED).join('; ')}.`;
  throw new InputError(`${deck} has no card ${quote(words)}. ${mend}`);
}
