import { type Board, type Card, cardEffects } from '../../rules/board.js';
import { capitalised } from '../wording.js';
import { cutOuts, type PrintedSheet, Text } from './sheet.js';
import { instructions } from './square-text.js';

export const CARD = { width: 62, height: 42 };
const WIDTH = CARD.width - 6;

/** A card's own text need not say what it does, so its effects are always given too. */
function Face({ board, deck, card }: { board: Board; deck: string; card: Card }) {
  const { text } = card;
  return (
    <>
      <Text text={capitalised(deck)} width={WIDTH} height={7} size={3.8} bold />
      <hr />
      {text && <Text text={text} width={WIDTH} height={13} size={3.8} bold />}
      <Text
        text={instructions(cardEffects(card), board)}
        width={WIDTH}
        height={text ? 17 : 30}
        size={3.8}
      />
    </>
  );
}

export function cardSheets(board: Board): PrintedSheet[] {
  const faces = Object.entries(board.decks).flatMap(([deck, cards]) =>
    cards.map((card) => <Face board={board} deck={deck} card={card} />),
  );
  return cutOuts('cards', 'Cards', CARD, faces);
}
