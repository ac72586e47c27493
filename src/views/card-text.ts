import type { Board, Card } from '../rules/board.js';
import { counted, decimal } from './wording.js';

/** What a card says: its own text if the board gives one, or else what it does. */
export function cardText(card: Card, { squares }: Board): string {
  if (card.text !== undefined) return card.text;
  if ('advance' in card) return `Move on to ${squares[card.advance].name}`;
  if ('nearest' in card) {
    return card.nearest === 'railroad'
      ? 'Move on to the next railroad, where any rent is doubled'
      : 'Move on to the next utility, where any rent is ten times a new throw';
  }
  if ('back' in card) return `Step back ${counted(card.back, 'square')}`;
  if ('jail' in card)
    return card.jail === 'go'
      ? 'You are taken to jail'
      : 'Keep this card to leave jail without a fine';
  if ('cash' in card)
    return card.cash < 0 ? `Pay ${decimal(-card.cash)}` : `The bank pays you ${decimal(card.cash)}`;
  if ('each' in card) {
    return card.each < 0
      ? `Pay each player ${decimal(-card.each)}`
      : `Each player pays you ${decimal(card.each)}`;
  }
  return `Repairs: pay ${decimal(card.repairs[0])} a house and ${decimal(card.repairs[1])} a hotel`;
}
